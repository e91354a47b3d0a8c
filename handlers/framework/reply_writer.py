"""Turning a handler's replies into rows of the outbox."""

import logging
from dataclasses import dataclass, field
from typing import Any

from markupsafe import Markup, escape
from msgspec.structs import replace

from db import outbox, sql
from db.cards import Card
from db.models import CardMessage
from db.outbox import Queued
from db.outgoing import AnyOutboxItem, Fallback, Nudge, Removal, Text
from db.rows import change
from handlers.framework.buttons import fitted, link
from handlers.framework.cards import draw
from handlers.framework.replies import (
    Attach,
    Delete,
    Post,
    Redraw,
    Replies,
    Send,
    SetMenu,
    TakeDown,
    Toast,
    flatten,
)
from handlers.framework.request import EditTarget, Request
from handlers.framework.text import MESSAGE_UNITS, clip, fits, plain
from handlers.framework.view import Audience, Screen, View
from locales import _, speaking
from rules import documents

log = logging.getLogger(__name__)


@dataclass
class Output:
    """What is handed to delivery once the transaction has committed."""

    items: list[Queued] = field(default_factory=list)
    toast: Toast | None = None


async def write(request: Request, replies: Replies) -> Output:
    writer = _Writer(request)
    for reply in flatten(replies):
        match reply:
            case Toast():
                writer.output.toast = writer.output.toast or reply
            case Screen():
                await writer.show(reply, request.here)
            case Send():
                await writer.send(reply)
            case Post():
                await writer.post(reply)
            case Redraw():
                await writer.redraw(reply)
            case TakeDown():
                await writer.take_down(reply)
            case Delete():
                await writer.put(request.origin.chat_id, Removal(message_id=reply.message_id))
            case Attach():
                await writer.attach(reply)
            case SetMenu():
                await writer.put(reply.to.chat_id, reply.menu)
    await writer.delete_unused_target()
    return writer.output


def as_text_item(screen: Screen) -> Text:
    text = screen.text
    if not fits(text):
        log.error("A screen of %d characters had to be cut", len(text))
        text = escape(clip(plain(text), MESSAGE_UNITS))
    rows = [[button.to_dict() for button in row if button] for row in fitted(screen.keyboard)]
    return Text(html=str(text), keyboard=rows)


def _fallback(reply: Attach, view: View) -> Fallback:
    forbidden = (
        _("⚠️ I am not allowed to send files in this group. An admin can allow it.")
        if reply.attachment.filename
        else _("⚠️ I am not allowed to send photos in this group. An admin can allow it.")
    )
    return Fallback(
        if_not_drawn=str(_("⚠️ I could not draw it. Try again a little later.")),
        if_not_allowed=str(forbidden),
        if_not_taken=str(_("⚠️ Telegram would not take the file.")),
        text=str(reply.as_text(view)) if reply.as_text else reply.attachment.caption,
    )


class _Writer:
    def __init__(self, request: Request) -> None:
        self.request = request
        self.output = Output()

    async def show(self, screen: Screen, to: Audience, *, fresh: bool = False, **how: bool) -> None:
        await self.put(to.chat_id, self._address(as_text_item(screen), to, fresh, **how))

    async def send(self, reply: Send) -> None:
        to = reply.to or self.request.here
        with speaking(to.language):
            screen = reply.draw(self.request.view_for(to))
        if screen:
            await self.show(
                screen,
                to,
                fresh=reply.fresh,
                silent=reply.silent,
                waits_quietly=reply.waits_quietly,
            )

    async def post(self, reply: Post) -> None:
        to, card = reply.to or self.request.here, reply.card
        item = as_text_item(reply.screen) if reply.screen else self._draw(card, to)
        digest = documents.digest(item)
        item = self._address(
            item,
            to,
            reply.fresh,
            pin=reply.pin,
            cosmetic=reply.cosmetic,
            after_a_tap=reply.after_a_tap,
        )
        old = await card.message_in(to.chat_id)
        if old and (item.posting_id == old.id or item.message_id == (old.message_id or 0)):
            # It stays where it is.
            if digest != old.digest or not reply.cosmetic:
                await change(old, digest=digest)
                await self.put(to.chat_id, replace(item, posting_id=old.id))
            return
        if old:
            await self._remove(old)
            await old.delete()
            (await card.messages()).remove(old)
        if item.posting_id and not item.message_id:
            # The message to take over has not been sent yet, so there is no id to hand on.
            await self.put(to.chat_id, Removal(posting_id=item.posting_id))
        shown = CardMessage(
            card_id=card.id,
            chat_id=to.chat_id,
            thread_id=to.thread_id,
            message_id=item.message_id,
            digest=digest,
        )
        (await card.messages()).append(await sql.insert(shown))
        first = item.message_id is None
        await self.put(to.chat_id, replace(item, posting_id=shown.id, first=first))

    async def redraw(self, reply: Redraw) -> None:
        for shown in await reply.card.messages():
            to = self._readers_of(shown)
            if to is None:
                continue
            item = self._draw(reply.card, to)
            if (digest := documents.digest(item)) == shown.digest:
                continue
            await change(shown, digest=digest)
            edit = replace(
                item,
                thread_id=shown.thread_id,
                message_id=shown.message_id,
                posting_id=shown.id,
                cosmetic=reply.cosmetic,
                nudge=self._nudge(to),
            )
            await self.put(shown.chat_id, edit)

    async def take_down(self, reply: TakeDown) -> None:
        for shown in await reply.card.messages():
            await self._remove(shown, unpin_only=reply.unpin_only, buttons_only=reply.buttons_only)

    async def attach(self, reply: Attach) -> None:
        to = reply.to or self.request.here
        item = replace(reply.attachment, thread_id=to.thread_id, nudge=self._nudge(to))
        with speaking(to.language):
            fallback = _fallback(reply, self.request.view_for(to)) if reply.essential else None
        await self.put(to.chat_id, replace(item, fallback=fallback))

    async def delete_unused_target(self) -> None:
        edit_target = self.request.edit_target
        if edit_target and edit_target.spent:
            removal = Removal(message_id=edit_target.message_id, posting_id=edit_target.posting_id)
            await self.put(self.request.origin.chat_id, removal)

    def _address(self, item: Text, to: Audience, fresh: bool, **options: Any) -> Text:
        request, edit_target, reply_to = self.request, EditTarget(None), None
        if to.chat_id == request.origin.chat_id:
            if request.edit_target and not fresh:
                edit_target, request.edit_target = request.edit_target, None
            elif not to.is_private and not self._wrote_to(to.chat_id):
                reply_to = request.origin.typed_id
        return replace(
            item,
            thread_id=to.thread_id,
            message_id=edit_target.message_id,
            posting_id=edit_target.posting_id,
            reply_to=reply_to,
            nudge=self._nudge(to),
            **options,
        )

    def _wrote_to(self, chat_id: int) -> bool:
        return any(each.chat_id == chat_id for each in self.output.items)

    def _draw(self, card: Card[Any], to: Audience) -> Text:
        with speaking(to.language):
            return as_text_item(draw(self.request.view_for(to), card))

    def _readers_of(self, shown: CardMessage) -> Audience | None:
        request = self.request
        if shown.chat_id == request.origin.chat_id:
            return request.here
        if shown.chat_id < 0:
            return request.group if request.game.is_running else None
        user = request.game.user_with(shown.chat_id)
        if user is None and shown.chat_id == request.user.telegram_id:
            user = request.user
        return Audience.private(user) if user else None

    def _nudge(self, to: Audience) -> Nudge | None:
        """A bot cannot write first, so the reader is asked in the group to open the chat."""
        request = self.request
        if not to.is_private or to.chat_id == request.origin.chat_id:
            return None
        if request.is_private and not request.game.is_running:
            return None
        group = request.group
        view, reader = (
            request.view_for(group),
            request.game.users.get(to.user_id or 0, request.user),
        )
        with speaking(group.language):
            text: Markup = _(
                "{name}, I have a private message for you. Open the chat with me and it will "
                "arrive.",
                name=view.mention(reader.id, reader.name),
            )
            screen = Screen(text, [[link(_("Open the chat"), view.link("mail"))]])
        return Nudge(group.chat_id, replace(as_text_item(screen), thread_id=group.thread_id))

    async def _remove(self, shown: CardMessage, **how_much: bool) -> None:
        removal = Removal(message_id=shown.message_id, posting_id=shown.id, **how_much)
        await self.put(shown.chat_id, removal)

    async def put(self, chat_id: int, item: AnyOutboxItem) -> None:
        self.output.items.append(await outbox.post(chat_id, item, self.request.origin.now))
