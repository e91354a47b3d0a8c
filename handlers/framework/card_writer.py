"""Showing cards, and keeping the record of which messages show each."""

from typing import Any

from msgspec.structs import replace

from db.cards import Card
from db.models import CardMessage
from db.outgoing import Detour, Removal, Text
from db.rows import change
from handlers.framework import controls
from handlers.framework.cards import draw
from handlers.framework.outbox_items import as_text_item, fallback, shared_keys
from handlers.framework.outbox_writer import OutboxWriter
from handlers.framework.replies import Post, Redraw, TakeDown
from handlers.framework.request import Controls
from handlers.framework.view import Audience, Screen
from locales import _, speaking
from rules import documents


class CardWriter:
    def __init__(self, out: OutboxWriter) -> None:
        self._out, self.request = out, out.request

    async def post(self, reply: Post) -> None:
        to, card = reply.to or self.request.here, reply.card
        screen, old = reply.screen or self._draw(card, to), await card.message_in(to.chat_id)
        place = Controls.SHARED if self._is_pressed(old) else self._out.place(screen, to)
        if place is Controls.PRIVATE:
            await self._post_in_private(reply)
        elif place is Controls.ONE_PERSON:
            item = self._out.as_a_reply(replace(as_text_item(screen), cosmetic=reply.cosmetic))
            await self._post_alone(card, item, old)
        elif self.request.origin.pressed_one_person and _is_in_sight(old, reply):
            # It has been standing there all the while, and someone may be tapping it.
            controls.close(self.request)
            await self.redraw(Redraw(card))
        else:
            await self._post_shared(reply, screen, to)

    async def redraw(self, reply: Redraw) -> None:
        for shown in list(await reply.card.messages()):
            to = self._readers_of(shown)
            if to is None:
                continue
            screen = self._draw(reply.card, to)
            if shown.is_one_person:
                await self._redraw_alone(reply, screen, shown, to)
                continue
            item = as_text_item(screen)
            if (digest := documents.digest(item)) == shown.digest:
                continue
            is_over_a_picture = shown.has_picture and not item.picture
            await change(shown, digest=digest, has_picture=bool(item.picture))
            edit = replace(
                item,
                thread_id=shown.thread_id,
                message_id=shown.message_id,
                posting_id=shown.id,
                cosmetic=reply.cosmetic,
                lazy=reply.lazy,
                over_a_picture=is_over_a_picture,
                nudge=self._out.nudge(to),
            )
            await self._out.put(shown.chat_id, edit)

    async def take_down(self, reply: TakeDown) -> None:
        if reply.here_only:
            await self._drop(reply.card, await reply.card.message_in(self.request.origin.chat_id))
            return
        for shown in await reply.card.messages():
            await self._remove(shown, unpin_only=reply.unpin_only, buttons_only=reply.buttons_only)

    async def _post_shared(self, reply: Post, screen: Screen, to: Audience, **more: Any) -> None:
        card, item = reply.card, as_text_item(screen)
        digest = documents.digest(item)
        how = {"pin": reply.pin, "cosmetic": reply.cosmetic, "after_a_tap": reply.after_a_tap}
        how |= {"silent": reply.silent, "waits_quietly": reply.waits_quietly}
        item = replace(self._out.address(item, to, reply.fresh, **how), **more)
        if item.picture and reply.essential:
            with speaking(to.language):
                item = replace(item, fallback=fallback(is_a_document=False))
        old = await card.message_in(to.chat_id)
        if old and (item.posting_id == old.id or item.message_id == (old.message_id or 0)):
            # It stays where it is.
            if digest != old.digest or not reply.cosmetic:
                await change(old, digest=digest, has_picture=bool(item.picture))
                await self._out.put(to.chat_id, replace(item, posting_id=old.id))
            return
        await self._drop(card, old)
        if item.posting_id and not item.message_id:
            # The message to take over has not been sent yet, so there is no id to hand on.
            await self._out.put(to.chat_id, Removal(posting_id=item.posting_id))
        shown = await card.add_message(
            to.chat_id,
            to.thread_id,
            message_id=item.message_id,
            digest=digest,
            has_picture=bool(item.picture),
        )
        first = item.message_id is None
        keys = shared_keys(card, screen) if first and not to.is_private else None
        await self._out.put(
            to.chat_id, replace(item, posting_id=shown.id, first=first, shared_keys=keys)
        )

    async def _post_alone(self, card: Card[Any], item: Text, shown: CardMessage | None) -> None:
        here = self.request.here
        if not (shown and shown.is_one_person):
            await self._drop(card, shown)
            shown = await card.add_message(here.chat_id, here.thread_id, for_one_person=True)
        item = replace(item, posting_id=shown.id)
        await self._out.show_alone(item, Detour(here.chat_id, replace(item, cosmetic=False)))

    async def _post_in_private(self, reply: Post) -> None:
        request = self.request
        to = request.private_chat_of(request.user.id)
        name = request.view.mention(request.user.id, request.user.name)
        closed = Screen(
            _("{name}, I cannot write to you in private. Once more, please.", name=name)
        )
        detour = Detour(request.origin.chat_id, self._out.as_a_reply(as_text_item(closed)))
        self._out.point_to_the_private_chat()
        screen = reply.screen or self._draw(reply.card, to)
        await self._post_shared(reply, screen, to, nudge=None, detour=detour)

    async def _redraw_alone(
        self, reply: Redraw, screen: Screen, shown: CardMessage, to: Audience
    ) -> None:
        """A one-person message is edited only when tapped. A result is posted to the group."""
        target = self.request.edit_target
        if screen.personal is None:
            await self._post_shared(Post(reply.card, fresh=True), screen, to)
        elif target and target.posting_id == shown.id:
            item = replace(as_text_item(screen), cosmetic=reply.cosmetic)
            await self._post_alone(reply.card, self._out.as_a_reply(item), shown)

    def _is_pressed(self, shown: CardMessage | None) -> bool:
        """A menu that is on a shared message already goes on there."""
        target = self.request.edit_target
        is_shared = target and not self.request.origin.pressed_one_person
        return bool(shown and target and is_shared and target.posting_id == shown.id)

    async def _drop(self, card: Card[Any], shown: CardMessage | None) -> None:
        if shown:
            await self._remove(shown)
            await card.leave(shown.chat_id)

    def _draw(self, card: Card[Any], to: Audience) -> Screen:
        with speaking(to.language):
            return draw(self.request.view_for(to), card)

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

    async def _remove(self, shown: CardMessage, **how_much: Any) -> None:
        removal = Removal(message_id=shown.message_id, posting_id=shown.id, **how_much)
        await self._out.put(shown.chat_id, removal)


def _is_in_sight(shown: CardMessage | None, reply: Post) -> bool:
    return bool(shown and shown.message_id and not (reply.fresh or reply.screen or reply.to))
