"""Cards: messages whose buttons act on state kept in the database."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from msgspec import Struct
from tortoise.expressions import Q

from db import sql
from db.models import CardMessage, CardRow
from db.rows import change
from handlers.framework.refusals import Stale
from handlers.framework.view import Screen, View
from rules.documents import dump, load


class CardState(Struct, tag_field="kind"):
    @classmethod
    def kind(cls) -> str:
        return str(cls.__struct_config__.tag)


class Spent(CardState, tag="spent"):
    """A card that has done its work."""


S = TypeVar("S", bound=CardState)


@dataclass
class Card(Generic[S]):
    row: CardRow
    state: S
    # Loaded when first needed.
    postings: list[CardMessage] | None = None

    @property
    def id(self) -> int:
        return int(self.row.id)

    def become(self, state: CardState) -> "Card[Any]":
        """The same message goes on as another kind of card."""
        card: Card[Any] = self
        card.state = state
        return card

    async def posted(self) -> list[CardMessage]:
        if self.postings is None:
            self.postings = await sql.postings_of(self.id)
        return self.postings

    async def leave(self, chat_id: int) -> None:
        """Gives up its message in a chat to another card."""
        if posting := await self.posting_in(chat_id):
            (await self.posted()).remove(posting)
            await posting.delete()

    async def posting_in(self, chat_id: int) -> CardMessage | None:
        return next((each for each in await self.posted() if each.chat_id == chat_id), None)


Drawer = Callable[[View, Card[S]], Screen]
_DRAWERS: dict[type[CardState], Drawer[Any]] = {}


def draws(kind: type[S]) -> Callable[[Drawer[S]], Drawer[S]]:
    def register(drawer: Drawer[S]) -> Drawer[S]:
        _DRAWERS[kind] = drawer
        return drawer

    return register


def draw(view: View, card: Card[Any]) -> Screen:
    return _DRAWERS[type(card.state)](view, card)


class Cards:
    """The cards that one update has touched; they are saved with it."""

    def __init__(self, now: float) -> None:
        self._now = now
        self._loaded: dict[int, Card[Any]] = {}

    async def create(self, state: S, campaign_id: int | None, owner_id: int | None) -> Card[S]:
        row = CardRow(
            campaign_id=campaign_id,
            owner_id=owner_id,
            kind=state.kind(),
            state=dump(state),
            created_at=self._now,
        )
        await sql.insert(row)
        self._loaded[row.id] = card = Card(row, state, postings=[])
        return card

    async def find(self, card_id: int | None, kind: type[S]) -> Card[S] | None:
        card = self._loaded.get(card_id or 0)
        if card is None and card_id and (row := await sql.card_with(card_id)):
            card = self._keep(row)
        return card if card and isinstance(card.state, kind) else None

    async def get(self, card_id: int, kind: type[S]) -> Card[S]:
        if card := await self.find(card_id, kind):
            return card
        raise Stale

    async def shown_in(self, chat_id: int, message_id: int | None, kind: type[S]) -> Card[S] | None:
        """The card that a message shows now: a later one may have taken the message over."""
        postings = CardMessage.filter(chat_id=chat_id, message_id=message_id).order_by("-id")
        posting = await postings.first() if message_id else None
        return await self.find(posting.card_id if posting else None, kind)

    async def recent(
        self, campaign_id: int, kind: type[S], limit: int, *conditions: Q
    ) -> list[Card[S]]:
        """Newest first."""
        rows = CardRow.filter(*conditions, campaign_id=campaign_id, kind=kind.kind()).order_by(
            "-id"
        )
        cards = [self._loaded.get(row.id) or self._keep(row) for row in await rows.limit(limit)]
        return [card for card in cards if isinstance(card.state, kind)]

    async def save(self) -> None:
        for card in self._loaded.values():
            await change(card.row, kind=card.state.kind(), state=dump(card.state))

    def _keep(self, row: CardRow) -> Card[Any]:
        kinds = {kind.kind(): kind for kind in CardState.__subclasses__()}
        self._loaded[row.id] = card = Card(row, load(row.state, kinds[row.kind]))
        return card
