"""New messages and answers to taps.

The content is checked before the chat, so that a 403 or a 429 never hides a violation.
"""

from sandbox.chats import Chat
from sandbox.entities import RichText
from sandbox.errors import Violation, bad_request
from sandbox.files import StoredFile
from sandbox.keyboards import checked_markup, one_person_markup
from sandbox.messages import Message
from sandbox.methods.addressing import is_for_one_person, read_address
from sandbox.methods.content import check_length, read_caption, read_file, read_text
from sandbox.one_person import LIFETIME_SECONDS, OnePersonMessage
from sandbox.params import Params
from sandbox.taps import ANSWER_SECONDS, STALE_QUERY
from sandbox.users import Json
from sandbox.world import World

MAX_ANSWER = 200


def send_message(world: World, params: Params) -> Json:
    return _send(world, params, read_text(world, params), None)


def send_photo(world: World, params: Params) -> Json:
    return _send(world, params, read_caption(world, params), read_file(world, params, "photo"))


def send_document(world: World, params: Params) -> Json:
    return _send(world, params, read_caption(world, params), read_file(world, params, "document"))


def answer_callback_query(world: World, params: Params) -> bool:
    text = params.text("text")
    check_length(text, MAX_ANSWER, "MESSAGE_TOO_LONG")
    tap = world.taps.get(params.require("callback_query_id", str))
    if tap is None:
        raise Violation(STALE_QUERY, detail="no such tap")
    if tap.answered:
        raise Violation(STALE_QUERY, detail=f"the tap on {tap.data!r} was answered twice")
    if world.now() - tap.pressed_at > ANSWER_SECONDS:
        raise bad_request(STALE_QUERY)
    tap.url = params.get("url", str)
    tap.answered, tap.text, tap.alert = True, text or None, params.flag("show_alert")
    return True


def _send(world: World, params: Params, content: RichText, file: StoredFile | None) -> Json:
    for_one = is_for_one_person(world, params)
    markup = (one_person_markup if for_one else checked_markup)(params.get("reply_markup", dict))
    chat = world.chats.open_to_bot(params.chat_id())
    address = read_address(world, params, chat) if for_one else None
    reply_to = _replied_message(chat, params, required=for_one)
    thread = params.get("message_thread_id", int) or (reply_to.thread if reply_to else None)
    chat.check_bot_may_post(f"{file.kind}s" if file else "text messages", thread)
    if address is None or world.one_person.counted:
        world.charge(chat)
    if address is None:
        return chat.post(
            world.bot, content, file=file, markup=markup, thread=thread, reply_to=reply_to
        ).to_json()
    message = OnePersonMessage(
        id=0,
        chat=chat,
        origin=chat.to_json(),
        sender=world.bot,
        from_bot=True,
        date=world.date(),
        content=content,
        file=file,
        markup=markup,
        thread=thread,
        reply_to=reply_to,
        receiver=address.receiver,
        ephemeral_id=chat.one_person.free_id(),
        expires_at=world.now() + LIFETIME_SECONDS,
        position=len(chat.history),
        replaces=address.replaces,
        lost=world.one_person.loses("send"),
    )
    chat.one_person.add(message)
    return message.to_json()


def _replied_message(chat: Chat, params: Params, *, required: bool) -> Message | None:
    if params.values.get("reply_parameters"):
        reply = params.section("reply_parameters")
        message_id = reply.require("message_id", int)
        if reply.values.get("chat_id", chat.id) != chat.id:
            raise Violation("replies to another chat are not simulated")
    else:
        reply, message_id = params, params.get("reply_to_message_id", int) or 0
    if not message_id:
        return None
    message = chat.find(message_id)
    if message is None and (required or not reply.flag("allow_sending_without_reply")):
        raise bad_request("message to be replied not found")
    return message
