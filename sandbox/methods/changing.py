"""Editing, deleting and pinning."""

from sandbox.chats import Chat
from sandbox.entities import RichText
from sandbox.errors import Violation, bad_request
from sandbox.files import StoredFile
from sandbox.keyboards import inline_markup
from sandbox.messages import Message
from sandbox.methods.content import read_caption, read_media, read_text
from sandbox.params import Params
from sandbox.users import Json
from sandbox.world import World

DELETABLE_SECONDS = 48 * 60 * 60

_NOT_MODIFIED = (
    "message is not modified: specified new message content and reply markup are exactly the "
    "same as a current content and reply markup of the message"
)


def edit_message_text(world: World, params: Params) -> Json:
    content, markup = read_text(world, params), _inline_markup(params)
    message = _editable_message(world, params)
    if message.file:
        raise Violation("there is no text in the message to edit")
    return _revise(world, message, content, markup)


def edit_message_caption(world: World, params: Params) -> Json:
    content, markup = read_caption(world, params), _inline_markup(params)
    message = _editable_message(world, params)
    if not message.file:
        raise Violation("there is no caption in the message to edit")
    return _revise(world, message, content, markup)


def edit_message_media(world: World, params: Params) -> Json:
    (content, file), markup = read_media(world, params), _inline_markup(params)
    return _revise(world, _editable_message(world, params), content, markup, file)


def edit_message_reply_markup(world: World, params: Params) -> Json:
    markup = _inline_markup(params)
    message = _editable_message(world, params)
    return _revise(world, message, message.content, markup)


def delete_message(world: World, params: Params) -> bool:
    message = _message(world.chats.open_to_bot(params.chat_id()), params, "delete")
    too_old = world.now() - message.date > DELETABLE_SECONDS
    if too_old or not (message.from_bot or message.chat.bot_may_moderate):
        raise bad_request("message can't be deleted")
    message.erase()
    return True


def pin_chat_message(world: World, params: Params) -> bool:
    chat = _chat_for_pinning(world, params)
    message = _message(chat, params, "pin")
    if message not in chat.pins:
        chat.pins.add(message)
        # A bot hears of its own pins, though not of its own messages.
        chat.announce(world.bot, {"pinned_message": message.to_json(nested=True)}, message.thread)
    return True


def unpin_chat_message(world: World, params: Params) -> bool:
    chat = _chat_for_pinning(world, params)
    if params.get("message_id", int):
        chat.pins.discard(_message(chat, params, "unpin"))
    elif chat.pins:
        chat.pins.discard(chat.pinned[-1])
    else:
        raise bad_request("message to unpin not found")
    return True


def _message(chat: Chat, params: Params, action: str) -> Message:
    message_id = params.require("message_id", int)
    if message_id == 0:
        raise Violation(f"message to {action} not found", detail="0 is a one-person message's id")
    message = chat.find(message_id)
    if message is None:
        raise bad_request(f"message to {action} not found")
    return message


def _chat_for_pinning(world: World, params: Params) -> Chat:
    chat = world.chats.open_to_bot(params.chat_id())
    if not chat.bot_may_moderate:
        raise bad_request("not enough rights to manage pinned messages in the chat")
    return chat


def _inline_markup(params: Params) -> Json | None:
    return inline_markup(params.get("reply_markup", dict))


def _editable_message(world: World, params: Params) -> Message:
    message = _message(world.chats.open_to_bot(params.chat_id()), params, "edit")
    if not message.from_bot or message.service:
        # Not a violation: after an upgrade, a remembered id may belong to anyone's message.
        raise bad_request("message can't be edited")
    if message.markup and not message.keyboard:
        raise Violation("message can't be edited", detail=f"it was sent with {message.markup}")
    return message


def _revise(
    world: World,
    message: Message,
    content: RichText,
    markup: Json | None,
    file: StoredFile | None = None,
) -> Json:
    file = file or message.file
    if (content, markup, file) == (message.content, message.markup, message.file):
        raise bad_request(_NOT_MODIFIED)
    world.charge(message.chat)
    message.file = file
    message.revise(content, markup, world.date())
    return message.to_json()
