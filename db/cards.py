"""Cards: state kept in the database, and the messages that show it."""

from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from msgspec import Struct
from tortoise.expressions import Q

from db import sql, statements
from db.models import CardMessage, CardRow
from db.rows import change
from rules.documents import dump, load
from rules.errors import RuleError


class NoSuchCard(RuleError):
    """It has been pruned, or has become a card of another kind."""


class CardState(Struct, tag_field="kind"):
    @classmethod
    def kind(cls) -> str:
        return str(cls.__struct_config__.tag)


S = TypeVar("S", bound=CardState)


class Spent(CardState, tag="spent"):
    """A card that has done its work."""


@dataclass
class Card(Generic[S]):
    row: CardRow
    state: S
    # Loaded when first needed.
    _messages: list[CardMessage] | None = None
    is_unsaved: bool = False

    @property
    def id(self) -> int:
        return int(self.row.id)

    @property
    def is_new(self) -> bool:
        """Whether it has been made, or has become this kind of card, since the last save."""
        return self.is_unsaved or self.row.kind != self.state.kind()

    def become(self, state: CardState) -> "Card[Any]":
        """The same message goes on as another kind of card."""
        card: Card[Any] = self
        card.state = state
        return card

    async def messages(self) -> list[CardMessage]:
        if self._messages is None:
            self._messages = await sql.messages_of(self.id)
        return self._messages

    async def add_message(self, chat_id: int, thread_id: int | None, **more: Any) -> CardMessage:
        messages = await self.messages()
        shown = await statements.insert(
            CardMessage, card_id=self.id, chat_id=chat_id, thread_id=thread_id, **more
        )
        messages.append(shown)
        return shown

    async def leave(self, chat_id: int) -> None:
        """Gives up its message in a chat to another card."""
        if shown := await self.message_in(chat_id):
            (await self.messages()).remove(shown)
            await shown.delete()

    async def message_in(self, chat_id: int) -> CardMessage | None:
        return next((each for each in await self.messages() if each.chat_id == chat_id), None)


class Cards:
    """The cards that one update has touched; they are saved with it."""

    def __init__(self, now: float) -> None:
        self._now = now
        self._loaded: dict[int, Card[Any]] = {}
        # What `recent` has found, until a row is written.
        self._latest: dict[tuple[int, str, int], list[CardRow]] = {}

    async def create(self, state: S, campaign_id: int | None, owner_id: int | None) -> Card[S]:
        row = await statements.insert(
            CardRow,
            campaign_id=campaign_id,
            owner_id=owner_id,
            kind=state.kind(),
            state=dump(state),
            created_at=self._now,
        )
        self._latest.clear()
        self._loaded[row.id] = card = Card(row, state, _messages=[], is_unsaved=True)
        return card

    async def find(self, card_id: int | None, kind: type[S]) -> Card[S] | None:
        card = self._loaded.get(card_id or 0)
        if card is None and card_id and (row := await sql.card_with(card_id)):
            card = self._keep(row)
        return card if card and isinstance(card.state, kind) else None

    async def get(self, card_id: int, kind: type[S]) -> Card[S]:
        if card := await self.find(card_id, kind):
            return card
        raise NoSuchCard

    async def shown_in(self, chat_id: int, message_id: int | None, kind: type[S]) -> Card[S] | None:
        """The card that a message shows now: a later one may have taken the message over."""
        rows = CardMessage.filter(chat_id=chat_id, message_id=message_id).order_by("-id")
        shown = await rows.first() if message_id else None
        return await self.find(shown.card_id if shown else None, kind)

    async def recent(
        self, campaign_id: int, kind: type[S], limit: int, *conditions: Q
    ) -> list[Card[S]]:
        """Newest first."""
        if conditions:
            found = CardRow.filter(*conditions, campaign_id=campaign_id, kind=kind.kind())
            rows = await found.order_by("-id").limit(limit)
        elif (asked := (campaign_id, kind.kind(), limit)) in self._latest:
            rows = self._latest[asked]
        else:
            rows = self._latest[asked] = await sql.latest_cards(*asked)
        cards = [self._loaded.get(row.id) or self._keep(row) for row in rows]
        return [card for card in cards if isinstance(card.state, kind)]

    def loaded(self, kind: type[S]) -> list[Card[S]]:
        return [card for card in self._loaded.values() if isinstance(card.state, kind)]

    async def save(self) -> set[str]:
        """Returns the kinds that those which are new or changed have, or have had."""
        kinds = set()
        self._latest.clear()
        for card in self._loaded.values():
            kind, state = card.state.kind(), dump(card.state)
            if card.is_unsaved or state != card.row.state:
                kinds |= {kind, card.row.kind}
                await change(card.row, kind=kind, state=state)
            card.is_unsaved = False
        return kinds

    def _keep(self, row: CardRow) -> Card[Any]:
        kinds = {kind.kind(): kind for kind in CardState.__subclasses__()}
        self._loaded[row.id] = card = Card(row, load(row.state, kinds[row.kind]))
        return card
