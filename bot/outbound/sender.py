"""Sending one outbox item through the Bot API, with fallbacks for what a chat refuses."""

import logging
from contextlib import suppress
from typing import IO, Any, NamedTuple

from msgspec.structs import replace
from telegram import Bot, BotCommandScopeChat, InputFile, InputMediaPhoto
from telegram.constants import ParseMode
from telegram.error import BadRequest, EndPointNotFound, InvalidToken, RetryAfter, TelegramError

from bot.outbound.one_person import OnePersonMessages
from bot.outbound.text_calls import TextCalls
from bot.retry import retry_on_outage
from db import large_files, outbox
from db.outgoing import AnyOutboxItem, Attachment, Fallback, Menu, Pin, Removal, Text
from pictures.renderer import DrawingFailed, Renderer

log = logging.getLogger(__name__)

_MESSAGE_IS_GONE = ("message to edit not found", "message can't be edited", "message_id_invalid")
_IS_OF_ANOTHER_KIND = ("there is no text", "there is no media", "there is no caption")
_PICTURE = "picture.png"
_TOPIC_IS_CLOSED = ("topic_closed", "message thread not found", "topic_deleted")
_CHAT_IS_UNREACHABLE = (*_TOPIC_IS_CLOSED, "chat not found")


class Sent(NamedTuple):
    # Of the message, if a new one was sent.
    message_id: int | None = None
    # What Telegram has put off.
    later: Pin | None = None


class Sender:
    def __init__(self, bot: Bot, renderer: Renderer, one_person: OnePersonMessages) -> None:
        self._bot, self._renderer, self._one_person = bot, renderer, one_person
        self._calls = TextCalls(bot)
        self._uploads = large_files.Uploads(retry_on_outage)

    async def send(self, chat_id: int, item: AnyOutboxItem) -> Sent:
        try:
            if item.one_person and isinstance(item, Text | Removal):
                return Sent(await self._one_person.send(chat_id, item))
            try:
                return await self._send_item(chat_id, item, item.thread_id)
            except BadRequest as error:
                if not _mentions(error, *_TOPIC_IS_CLOSED):
                    raise
            # Better in the general topic than nowhere.
            item = replace(item, reply_to=None) if isinstance(item, Text) else item
            return await self._send_item(chat_id, item, None, edit=False)
        except EndPointNotFound:
            # That is how a raw request reports a revoked token.
            raise InvalidToken from None

    async def _send_item(
        self, chat_id: int, item: AnyOutboxItem, thread_id: int | None, *, edit: bool = True
    ) -> Sent:
        match item:
            case Attachment():
                await self._attach_or_fall_back(chat_id, item, thread_id)
            case Menu(commands=[]):
                await self._bot.delete_my_commands(BotCommandScopeChat(chat_id))
            case Menu():
                await self._bot.set_my_commands(item.commands, BotCommandScopeChat(chat_id))
            case Pin():
                await self._bot.pin_chat_message(chat_id, item.message_id, True)
            case Removal():
                await self._remove(chat_id, await _message_of(item), item)
            case Text():
                message_id = await _message_of(item) if edit else None
                sent = await self._show(chat_id, item, thread_id, message_id)
                pinned = (sent or message_id) if item.pin else None
                return Sent(sent, await self._pin(chat_id, pinned) if pinned else None)
        return Sent()

    async def _pin(self, chat_id: int, message_id: int) -> Pin | None:
        """Without the right to pin, the card is just a message."""
        try:
            await self._bot.pin_chat_message(chat_id, message_id, disable_notification=True)
        except TelegramError as error:
            return Pin(message_id=message_id) if isinstance(error, RetryAfter) else None
        return None

    async def _show(
        self, chat_id: int, text: Text, thread_id: int | None, message_id: int | None
    ) -> int | None:
        if text.photo and message_id is None:
            try:
                message = await self._calls.send(chat_id, text, thread_id, photo=text.photo)
                return int(message["message_id"])
            except BadRequest as error:
                # It may be another bot's, after an import. The words still go.
                _why_not_sent(chat_id, error, None)
        if text.picture:
            try:
                picture = await self._renderer.draw(text.picture, b"", pdf=False)
                return await self._edit_or_send(chat_id, text, thread_id, message_id, picture)
            except (DrawingFailed, BadRequest) as error:
                reason = _why_not_sent(chat_id, error, text.fallback)
            if reason:
                await self._calls.send(chat_id, Text(html=reason, silent=True), thread_id)
        return await self._edit_or_send(chat_id, text, thread_id, message_id, None)

    async def _edit_or_send(
        self,
        chat_id: int,
        text: Text,
        thread_id: int | None,
        message_id: int | None,
        picture: bytes | None,
    ) -> int | None:
        is_in_the_way = False
        try:
            if message_id and await self._edit(chat_id, message_id, text, picture):
                return None
            is_in_the_way = message_id is not None
        except BadRequest as error:
            if _mentions(error, "message is not modified"):
                return None
            is_in_the_way = _mentions(error, *_IS_OF_ANOTHER_KIND)
            if not (is_in_the_way or _mentions(error, *_MESSAGE_IS_GONE)):
                raise
        photo = {"photo": InputFile(picture, _PICTURE)} if picture else {}
        message = await self._calls.send(chat_id, text, thread_id, **photo)
        if is_in_the_way:
            # A failure here must not send the new one again.
            with suppress(TelegramError):
                await self._remove(chat_id, message_id, Removal())
        return int(message["message_id"])

    async def _edit(self, chat_id: int, message_id: int, text: Text, picture: bytes | None) -> bool:
        """Returns False for a photo that would have to become a text."""
        calls, where = self._calls, {"chat_id": chat_id, "message_id": message_id}
        if picture:
            media = InputMediaPhoto(picture, text.html, ParseMode.HTML, filename=_PICTURE)
            await calls.with_buttons("editMessageMedia", text, media=media, **where)
        elif not text.over_a_picture:
            await calls.with_text("editMessageText", text, **where)
        elif text.is_menu:
            await calls.with_caption("editMessageCaption", text, **where)
        else:
            return False
        return True

    async def _remove(self, chat_id: int, message_id: int | None, removal: Removal) -> None:
        if message_id is None:
            return
        try:
            if removal.unpin_only:
                await self._bot.unpin_chat_message(chat_id, message_id)
            elif removal.buttons_only:
                await self._bot.edit_message_reply_markup(chat_id, message_id)
            else:
                await self._bot.delete_message(chat_id, message_id)
        except BadRequest as error:
            # After two days a message cannot be deleted, but it can lose its buttons and its pin.
            if _mentions(error, "can't be deleted"):
                with suppress(BadRequest):
                    await self._bot.edit_message_reply_markup(chat_id, message_id)
                with suppress(BadRequest):
                    await self._bot.unpin_chat_message(chat_id, message_id)

    async def _attach_or_fall_back(
        self, chat_id: int, file: Attachment, thread_id: int | None
    ) -> None:
        try:
            async with self._uploads.opened(file) as (whole, content):
                await self._attach(chat_id, whole, content, thread_id)
        except (DrawingFailed, BadRequest) as error:
            if file.fallback is None:
                raise
            reason = _why_not_sent(chat_id, error, file.fallback)
            words = Text(html=f"{reason}\n\n{file.fallback.text}".strip())
            await self._calls.send(chat_id, words, thread_id)

    async def _attach(
        self, chat_id: int, file: Attachment, content: bytes | IO[bytes], thread_id: int | None
    ) -> None:
        if file.drawing:
            photo = await self._download(file.drawing.photo)
            content = await self._renderer.draw(file.drawing, photo, pdf=bool(file.filename))
        options: dict[str, Any] = {
            "caption": file.caption or None,
            "parse_mode": ParseMode.HTML,
            "message_thread_id": thread_id,
        }
        if file.filename:
            document = InputFile(content, file.filename, read_file_handle=False)
            await self._bot.send_document(chat_id, document, **options)
        else:
            await self._bot.send_photo(chat_id, InputFile(content, _PICTURE), **options)

    async def _download(self, file_id: str) -> bytes:
        """Returns nothing for a file that Telegram refuses, such as another bot's portrait."""
        with suppress(BadRequest):
            if file_id:
                return bytes(await (await self._bot.get_file(file_id)).download_as_bytearray())
        return b""


def _why_not_sent(
    chat_id: int, error: DrawingFailed | BadRequest, fallback: Fallback | None
) -> str:
    """Raises the error again if words would not get through either."""
    if isinstance(error, BadRequest) and _mentions(error, *_CHAT_IS_UNREACHABLE):
        raise error
    log.warning("A file for chat %d is replaced by words: %s", chat_id, error)
    if fallback is None:
        return ""
    if isinstance(error, DrawingFailed):
        return fallback.if_not_drawn
    forbidden = _mentions(error, "not enough rights", "_forbidden")
    return fallback.if_not_allowed if forbidden else fallback.if_not_taken


async def _message_of(item: Text | Removal) -> int | None:
    posting_id = item.posting_id
    if item.message_id or posting_id is None or (isinstance(item, Text) and item.first):
        return item.message_id
    return await retry_on_outage(lambda: outbox.message_of(posting_id))


def _mentions(error: BadRequest, *phrases: str) -> bool:
    return any(phrase in error.message.lower() for phrase in phrases)
