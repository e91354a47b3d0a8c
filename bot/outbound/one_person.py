"""Messages in a group that one person sees, and what is known of how the server treats them."""

from collections import OrderedDict
from contextlib import suppress
from typing import NamedTuple

from telegram.error import BadRequest, EndPointNotFound, TelegramError

from bot.clock import Clock
from bot.outbound.text_calls import TextCalls
from bot.retry import retry_on_outage
from db.models import ServerFact
from db.outgoing import OnePerson, Removal, Text

_LACKING, _COUNTED = "no one-person messages", "one-person messages count"
# A server may be upgraded, and a 429 may have had another cause.
_TRUSTED_SECONDS = {_LACKING: 7 * 24 * 3600, _COUNTED: 6 * 3600}
_LIFETIME_SECONDS = 25 * 60
_TAP_SECONDS = 15
_MINUTE = 60


class Undeliverable(Exception):
    """The server will not show it to one person, so it goes by its detour."""


class _Shown(NamedTuple):
    at: float
    # Of the person's open menu.
    message_id: int | None


class OnePersonMessages:
    def __init__(self, calls: TextCalls, clock: Clock) -> None:
        self._calls, self._clock = calls, clock
        self._facts: dict[str, float] = {}
        self._latest: OrderedDict[tuple[int, int], _Shown] = OrderedDict()

    @property
    def are_available(self) -> bool:
        return not self._holds(_LACKING)

    @property
    def are_counted(self) -> bool:
        """Toward the flood limit, as far as is known."""
        return self._holds(_COUNTED)

    async def load(self) -> None:
        self._facts = {each.name: each.found_at for each in await ServerFact.all()}

    async def note_flood(self, chat_id: int, *, by_one: bool) -> None:
        """Ordinary messages are paced, so a 429 among these means that these count too."""
        since = self._clock.now() - _MINUTE
        recent = (chat for (chat, _person), shown in self._latest.items() if shown.at > since)
        if by_one or chat_id in recent:
            await self._learn(_COUNTED)

    async def send(self, chat_id: int, item: Text | Removal) -> int | None:
        """Returns an id only if the server has shown the message to everybody."""
        to = item.one_person
        assert to
        is_fresh = self._clock.now() - to.at < _TAP_SECONDS
        tapped = to.message_id if is_fresh else None
        if isinstance(item, Removal):
            if is_fresh:
                await self._close(chat_id, to, tapped)
            return None
        if tapped is not None and await self._edit(chat_id, to, tapped, item):
            return None
        if not self.are_available:
            raise Undeliverable
        address = {"receiver_user_id": to.receiver}
        try:
            message = await self._calls.send(
                chat_id,
                item,
                item.thread_id,
                ephemeral_message_parameters=address
                | ({"callback_query_id": to.tap} if to.tap and is_fresh else {}),
            )
        except BadRequest as error:
            raise Undeliverable from error
        if message["message_id"]:
            await self._learn(_LACKING)
            return int(message["message_id"])
        menu_id = message.get("ephemeral_message_id") if item.keyboard else None
        if menu_id is not None and menu_id != self._open_menu(chat_id, to):
            # A failure here must not send the new one again.
            with suppress(TelegramError):
                await self._close(chat_id, to, None)
        self._remember(chat_id, to, menu_id)
        return None

    async def _edit(self, chat_id: int, to: OnePerson, message_id: int, text: Text) -> bool:
        try:
            await self._calls.with_text(
                "editEphemeralMessageText",
                text,
                chat_id=chat_id,
                receiver_user_id=to.receiver,
                ephemeral_message_id=message_id,
            )
        except BadRequest as error:
            return "not modified" in error.message
        except EndPointNotFound:
            return False
        self._remember(chat_id, to, message_id)
        return True

    async def _close(self, chat_id: int, to: OnePerson, message_id: int | None) -> None:
        """With no id, whichever menu the person has open."""
        self._forget_old()
        shown = self._latest.get((chat_id, to.receiver))
        if shown and message_id in (None, shown.message_id):
            message_id = shown.message_id
            self._latest[chat_id, to.receiver] = _Shown(shown.at, None)
        if message_id is not None:
            with suppress(BadRequest, EndPointNotFound):
                await self._calls.raw(
                    "deleteEphemeralMessage",
                    chat_id=chat_id,
                    receiver_user_id=to.receiver,
                    ephemeral_message_id=message_id,
                )

    def _open_menu(self, chat_id: int, to: OnePerson) -> int | None:
        return self._latest.get((chat_id, to.receiver), _Shown(0, None)).message_id

    def _remember(self, chat_id: int, to: OnePerson, menu_id: int | None) -> None:
        self._forget_old()
        open_id = self._open_menu(chat_id, to) if menu_id is None else menu_id
        self._latest.pop((chat_id, to.receiver), None)
        self._latest[chat_id, to.receiver] = _Shown(self._clock.now(), open_id)

    def _forget_old(self) -> None:
        expired = self._clock.now() - _LIFETIME_SECONDS
        while self._latest and next(iter(self._latest.values())).at < expired:
            self._latest.popitem(last=False)

    def _holds(self, fact: str) -> bool:
        found_at = self._facts.get(fact)
        return found_at is not None and self._clock.now() - found_at < _TRUSTED_SECONDS[fact]

    async def _learn(self, fact: str) -> None:
        self._facts[fact] = now = self._clock.now()
        await retry_on_outage(lambda: ServerFact.update_or_create({"found_at": now}, name=fact))
