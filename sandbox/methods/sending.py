"""New messages and answers to taps.

The content is checked before the chat, so that a 403 or a 429 never hides a violation.
"""

from sandbox.chats import Chat
from sandbox.entities import RichText
from sandbox.errors import Violation, bad_request
from sandbox.files import FileKind, StoredFile
from sandbox.keyboards import checked_markup
from sandbox.messages import Message
from sandbox.methods.content import check_length, read_caption, read_text
from sandbox.params import Params, Upload
from sandbox.users import Json
from sandbox.world import World

MAX_ANSWER = 200
ANSWER_SECONDS = 15
MAX_UPLOAD_BYTES = {"photo": 10 * 2**20, "document": 50 * 2**20}

_STALE_QUERY = "query is too old and response timeout expired or query ID is invalid"


def send_message(world: World, params: Params) -> Json:
    return _send(world, params, read_text(world, params), None)


def send_photo(world: World, params: Params) -> Json:
    return _send(world, params, read_caption(world, params), _file(world, params, "photo"))


def send_document(world: World, params: Params) -> Json:
    return _send(world, params, read_caption(world, params), _file(world, params, "document"))


def answer_callback_query(world: World, params: Params) -> bool:
    text = params.text("text")
    check_length(text, MAX_ANSWER, "MESSAGE_TOO_LONG")
    tap = world.taps.get(params.require("callback_query_id", str))
    if tap is None:
        raise Violation(_STALE_QUERY, detail="no such tap")
    if tap.answered:
        raise Violation(_STALE_QUERY, detail=f"the tap on {tap.data!r} was answered twice")
    if world.now() - tap.pressed_at > ANSWER_SECONDS:
        raise bad_request(_STALE_QUERY)
    tap.url = params.get("url", str)
    tap.answered, tap.text, tap.alert = True, text or None, params.flag("show_alert")
    return True


def _send(world: World, params: Params, content: RichText, file: StoredFile | None) -> Json:
    markup = checked_markup(params.get("reply_markup", dict))
    chat = world.chats.open_to_bot(params.chat_id())
    reply_to = _replied_message(chat, params)
    thread = params.get("message_thread_id", int) or (reply_to.thread if reply_to else None)
    chat.check_bot_may_post(f"{file.kind}s" if file else "text messages", thread)
    world.flood.spend(chat.id)
    sent = chat.post(world.bot, content, file=file, markup=markup, thread=thread, reply_to=reply_to)
    return sent.to_json()


def _replied_message(chat: Chat, params: Params) -> Message | None:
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
    if message is None and not reply.flag("allow_sending_without_reply"):
        raise bad_request("message to be replied not found")
    return message


def _file(world: World, params: Params, kind: FileKind) -> StoredFile:
    source = params.values.get(kind)
    if isinstance(source, str) and source.startswith("attach://"):
        source = params.values.get(source.removeprefix("attach://"))
    if isinstance(source, Upload):
        if not source.data:
            raise Violation("file must be non-empty")
        if len(source.data) > MAX_UPLOAD_BYTES[kind]:
            raise Violation(f"file is too big for a {kind}")
        return world.files.add(kind, source.data, source.name)
    if not source or not isinstance(source, str):
        raise Violation(f"there is no {kind} in the request")
    file = world.files.by_id.get(source)
    if file is None:
        # Not a violation: a stored id goes stale when the bot's token is replaced by another bot's.
        raise bad_request("wrong file identifier/HTTP URL specified")
    if file.kind != kind:
        raise Violation(f"can't use file of type {file.kind.title()} as {kind.title()}")
    return file
