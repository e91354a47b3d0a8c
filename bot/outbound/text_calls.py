"""Bot API calls that carry a text or a caption with its buttons.

Answers are taken raw: PTB's `Message` is slow to build, and lacks the newest fields.
"""

from typing import Any

from telegram import Bot
from telegram.constants import ParseMode

from db.outgoing import Text


class TextCalls:
    def __init__(self, bot: Bot) -> None:
        self._bot = bot

    async def raw(self, method: str, **parameters: object) -> Any:
        return await self._bot.do_api_request(method, parameters)

    async def with_buttons(self, method: str, item: Text, **parameters: object) -> Any:
        markup = {"inline_keyboard": item.keyboard} if item.keyboard else None
        return await self.raw(method, reply_markup=markup, **parameters)

    async def with_text(self, method: str, item: Text, **parameters: object) -> Any:
        return await self.with_buttons(
            method,
            item,
            text=item.html,
            parse_mode=ParseMode.HTML,
            link_preview_options={"is_disabled": True},
            **parameters,
        )

    async def with_caption(self, method: str, item: Text, **parameters: object) -> Any:
        return await self.with_buttons(
            method, item, caption=item.html, parse_mode=ParseMode.HTML, **parameters
        )

    async def send(self, chat_id: int, item: Text, thread_id: int | None, **more: object) -> Any:
        """With a `photo` among the parameters, the text is its caption."""
        quoted = {"message_id": item.reply_to, "allow_sending_without_reply": True}
        is_photo = "photo" in more
        return await (self.with_caption if is_photo else self.with_text)(
            "sendPhoto" if is_photo else "sendMessage",
            item,
            chat_id=chat_id,
            message_thread_id=thread_id,
            disable_notification=item.silent or None,
            reply_parameters=quoted if item.reply_to else None,
            **more,
        )
