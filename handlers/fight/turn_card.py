"""Keeping one live turn card, whatever has changed the fight.

A turn costs the group one new message. The old card is deleted, which Telegram does not count,
unless an attack has already turned it into a result.
"""

from collections.abc import Iterable
from typing import cast

from handlers.core.cards import Card, Spent
from handlers.core.declare import after_every_update
from handlers.core.replies import Post, Redraw, Replies, TakeDown
from handlers.core.request import Request
from handlers.fight.state import TurnCard
from rules import events as happened
from rules import plays, turns
from rules.events import Event, TurnNote
from rules.journal import AnyEvent

_TOLD_ELSEWHERE = (
    happened.FightStarted,
    happened.FightArranged,
    happened.RoundBegan,
    happened.TieBroken,
    happened.Undone,
    plays.Rolled,
)
_MOST_KEPT = 40


async def current(request: Request) -> Card[TurnCard] | None:
    cards = await request.cards.recent(request.game.campaign_id, TurnCard, 1)
    return cards[0] if cards else None


async def show_here(request: Request) -> Replies:
    """In place of the pressed message, or at the foot of the chat."""
    fight, card = turns.current_fight(request.table), await current(request)
    if card is None or card.state.turn != fight.turn:
        return None
    if (
        request.is_private
        and request.player.is_master
        and request.user.id not in card.state.consoles
    ):
        card.state.consoles.append(request.user.id)
    return Post(card)


async def give_way(request: Request) -> None:
    """Called by a card that is about to take the pressed message, which may be the turn card."""
    card = await current(request) if request.table.fight and request.canvas else None
    posting = await card.posting_in(request.origin.chat_id) if card else None
    if card and posting and request.canvas and posting.message_id == request.canvas.message_id:
        await card.leave(posting.chat_id)


@after_every_update(order=20)
async def follow_the_fight(request: Request) -> Replies:
    table = request.table
    may_have_ended = any(isinstance(e, happened.FightEnded | happened.Undone) for e in table.events)
    if not (request.game.is_running and table.events and (table.fight or may_have_ended)):
        return None
    turns.settle(table)
    card, events = await current(request), _worth_telling(request.take_untold())
    if card and table.fight and card.state.turn == table.fight.turn:
        if any(isinstance(event, happened.Undone) for event in table.events):
            card.state.log = []
        card.state.log = (card.state.log + events)[-_MOST_KEPT:]
        return Redraw(card, cosmetic=True)
    old = card.state if card else TurnCard(0)
    gone = TakeDown(card.become(Spent())) if card else None
    if table.fight is None:
        return gone
    consoles = [master.id for master in table.masters if master.id in old.consoles]
    if request.is_private and request.player.is_master and request.user.id not in consoles:
        consoles.append(request.user.id)
    undone = any(isinstance(event, happened.Undone) for event in table.events)
    preface = events if undone else old.log[-4:] + events
    new = await request.new_card(
        TurnCard(table.fight.turn, preface[-_MOST_KEPT:], consoles=consoles)
    )
    audiences = [request.group, *map(request.private_chat_of, consoles)]
    return [Post(new, audience, fresh=True) for audience in audiences], gone


def _worth_telling(events: Iterable[Event]) -> list[AnyEvent]:
    return [
        cast(AnyEvent, event)
        for event in events
        if not isinstance(event, _TOLD_ELSEWHERE)
        and not (isinstance(event, happened.TurnNoted) and event.note is TurnNote.ENDED)
    ]
