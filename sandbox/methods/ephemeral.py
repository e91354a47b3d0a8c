"""Editing and deleting one-person messages. Success does not mean that the app was reached."""

from sandbox.chats import Chat
from sandbox.entities import RichText
from sandbox.errors import bad_request
from sandbox.files import StoredFile
from sandbox.keyboards import one_person_markup
from sandbox.methods.content import read_caption, read_media, read_text
from sandbox.one_person import OnePersonMessage
from sandbox.params import Params
from sandbox.world import World


def edit_text(world: World, params: Params) -> bool:
    return _edit(world, params, "text", read_text(world, params))


def edit_caption(world: World, params: Params) -> bool:
    return _edit(world, params, "caption", read_caption(world, params))


def edit_media(world: World, params: Params) -> bool:
    return _edit(world, params, "media", *read_media(world, params))


def edit_reply_markup(world: World, params: Params) -> bool:
    return _edit(world, params, None, None)


def delete(world: World, params: Params) -> bool:
    chat, message = _held_message(world, params, "delete")
    chat.one_person.release(message)
    if not world.one_person.loses("delete"):
        message.erase()
    return True


def _edit(
    world: World,
    params: Params,
    part: str | None,
    content: RichText | None,
    file: StoredFile | None = None,
) -> bool:
    markup = one_person_markup(params.get("reply_markup", dict))
    chat, message = _held_message(world, params, "edit")
    if part and part not in (("caption", "media") if message.file else ("text",)):
        # Not a violation: the id may have passed to a message of another kind.
        raise bad_request(f"there is no {part} in the message to edit")
    if world.one_person.counted:
        world.charge(chat)
    if not world.one_person.loses("edit"):
        message.file = file or message.file
        message.revise(message.content if content is None else content, markup, world.date())
    return True


def _held_message(world: World, params: Params, action: str) -> tuple[Chat, OnePersonMessage]:
    receiver_id = params.require("receiver_user_id", int)
    ephemeral_id = params.require("ephemeral_message_id", int)
    chat = world.chats.open_to_bot(params.chat_id())
    message = chat.one_person.find(receiver_id, ephemeral_id)
    if message is None:
        raise bad_request(f"message to {action} not found")
    return chat, message
