"""Questions about members and files."""

from sandbox.errors import Violation, bad_request
from sandbox.groups import Group
from sandbox.params import Params
from sandbox.users import Json
from sandbox.world import World

MAX_DOWNLOAD_BYTES = 20 * 2**20


def get_chat_member(world: World, params: Params) -> Json:
    user = world.users.get(params.require("user_id", int))
    chat = world.chats.open_to_bot(params.chat_id())
    if user is None:
        raise bad_request("user not found")
    if isinstance(chat, Group) and chat.members_hidden:
        visible = chat.bot_may_moderate or user is world.bot or chat.is_admin(user)
        if not visible:
            raise bad_request("CHAT_ADMIN_REQUIRED")
    return chat.member_json(user)


def get_chat_administrators(world: World, params: Params) -> list[Json]:
    chat = world.chats.open_to_bot(params.chat_id())
    if not isinstance(chat, Group):
        raise Violation("there are no administrators in the private chat")
    return [chat.member_json(admin) for admin in chat.admins]


def get_file(world: World, params: Params) -> Json:
    file = world.files.by_id.get(params.require("file_id", str))
    if file is None:
        raise bad_request("invalid file_id")
    if len(file.data) > MAX_DOWNLOAD_BYTES:
        raise bad_request("file is too big")
    world.files.downloadable[file.path] = file
    return file.identity() | {"file_path": file.path}
