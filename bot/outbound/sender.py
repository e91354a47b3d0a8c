"""Sending one outbox item through the Bot API, with fallbacks for what a chat refuses."""

import logging
from contextlib import suppress
from typing import Any

from telegram import Bot, BotCommandScopeChat, InputFile
from telegram.constants import ParseMode
from telegram.error import BadRequest, EndPointNotFound, InvalidToken, TelegramError

from bot.retry import retry_on_outage
from db import outbox
from db.outgoing import AnyOutboxItem, Attachment, Menu, Removal, Text
from pictures.renderer import DrawingFailed, Renderer

log = logging.getLogger(__name__)

_MESSAGE_IS_GONE = ("message to edit not found", "message can't be edited", "message_id_invalid")
_TOPIC_IS_CLOSED = ("topic_closed", "message thread not found", "topic_deleted")
_CHAT_IS_UNREACHABLE = (*_TOPIC_IS_CLOSED, "chat not found")


class Sender:
    def __init__(self, bot: Bot, renderer: Renderer) -> None:
        self._bot = bot
        self._renderer = renderer

    async def send(self, chat_id: int, item: AnyOutboxItem) -> int | None:
        """Returns the id of the message, if it sent a new one."""
        try:
            return await self._send_item(chat_id, item, item.thread_id)
        except BadRequest as error:
            if not _mentions(error, *_TOPIC_IS_CLOSED):
                raise
        # Better in the general topic than nowhere.
        return await self._send_item(chat_id, item, None, edit=False)

    async def _send_item(
        self, chat_id: int, item: AnyOutboxItem, thread_id: int | None, *, edit: bool = True
    ) -> int | None:
        if isinstance(item, Attachment):
            await self._attach_or_fall_back(chat_id, item, thread_id)
            return None
        if isinstance(item, Menu):
            await self._bot.set_my_commands(item.commands, BotCommandScopeChat(chat_id))
            return None
        message_id = await _message_of(item)
        if isinstance(item, Removal):
            await self._remove(chat_id, message_id, item)
            return None
        sent = None
        if not (edit and message_id and await self._edit(chat_id, message_id, item)):
            sent = await self._send_text(chat_id, item, thread_id, reply=edit)
        if item.pin and (pinned := sent or message_id):
            # Without the right to pin, the card is just a message.
            with suppress(TelegramError):
                await self._bot.pin_chat_message(chat_id, pinned, disable_notification=True)
        return sent

    async def _send_text(
        self, chat_id: int, text: Text, thread_id: int | None, *, reply: bool
    ) -> int:
        quoted = {"message_id": text.reply_to, "allow_sending_without_reply": True}
        message = await self._call_with_text(
            "sendMessage",
            text,
            chat_id=chat_id,
            message_thread_id=thread_id,
            disable_notification=text.silent or None,
            reply_parameters=quoted if reply and text.reply_to else None,
        )
        return int(message["message_id"])

    async def _edit(self, chat_id: int, message_id: int, text: Text) -> bool:
        """Returns False if the message no longer exists or can no longer be edited."""
        try:
            await self._call_with_text(
                "editMessageText", text, chat_id=chat_id, message_id=message_id
            )
        except BadRequest as error:
            if _mentions(error, *_MESSAGE_IS_GONE):
                return False
            if not _mentions(error, "message is not modified"):
                raise
        return True

    async def _call_with_text(self, method: str, text: Text, **parameters: object) -> Any:
        """Asks for the raw answer: PTB's `Message` is slow to build, and only its id is needed."""
        parameters |= {
            "text": text.html,
            "parse_mode": ParseMode.HTML,
            "link_preview_options": {"is_disabled": True},
            "reply_markup": {"inline_keyboard": text.keyboard} if text.keyboard else None,
        }
        try:
            return await self._bot.do_api_request(method, parameters)
        except EndPointNotFound:
            # That is how a raw request reports a revoked token.
            raise InvalidToken from None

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
            # After two days a message cannot be deleted, but it can still lose its buttons.
            if _mentions(error, "can't be deleted"):
                with suppress(BadRequest):
                    await self._bot.edit_message_reply_markup(chat_id, message_id)

    async def _attach_or_fall_back(
        self, chat_id: int, file: Attachment, thread_id: int | None
    ) -> None:
        fallback = file.fallback
        try:
            await self._attach(chat_id, file, thread_id)
        except (DrawingFailed, BadRequest) as error:
            unreachable = isinstance(error, BadRequest) and _mentions(error, *_CHAT_IS_UNREACHABLE)
            if fallback is None or unreachable:
                raise
            log.warning("A file for chat %d is replaced by words: %s", chat_id, error)
            reason = fallback.if_not_drawn
            if isinstance(error, BadRequest):
                forbidden = _mentions(error, "not enough rights", "_forbidden")
                reason = fallback.if_not_allowed if forbidden else fallback.if_not_taken
            words = Text(html=f"{reason}\n\n{fallback.text}".strip())
            await self._send_text(chat_id, words, thread_id, reply=False)

    async def _attach(self, chat_id: int, file: Attachment, thread_id: int | None) -> None:
        content = file.content.encode()
        if file.drawing:
            photo = await self._download(file.drawing.photo)
            content = await self._renderer.draw(file.drawing, photo, pdf=bool(file.filename))
        options: dict[str, Any] = {
            "caption": file.caption or None,
            "parse_mode": ParseMode.HTML,
            "message_thread_id": thread_id,
        }
        if file.filename:
            await self._bot.send_document(chat_id, InputFile(content, file.filename), **options)
        else:
            await self._bot.send_photo(chat_id, InputFile(content, "picture.png"), **options)

    async def _download(self, file_id: str) -> bytes:
        """Returns nothing for a file that Telegram refuses, such as another bot's portrait."""
        with suppress(BadRequest):
            if file_id:
                return bytes(await (await self._bot.get_file(file_id)).download_as_bytearray())
        return b""


async def _message_of(item: Text | Removal) -> int | None:
    posting_id = item.posting_id
    if item.message_id or posting_id is None or (isinstance(item, Text) and item.first):
        return item.message_id
    return await retry_on_outage(lambda: outbox.message_of(posting_id))


def _mentions(error: BadRequest, *phrases: str) -> bool:
    return any(phrase in error.message.lower() for phrase in phrases)
