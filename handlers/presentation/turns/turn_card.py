"""Keeping one live turn card, whatever has changed the fight.

A turn costs the group one new message. The old card is deleted, which Telegram does not count,
unless an attack has already turned it into a result. So whatever the table must not miss, such as
a death or a lost turn, is never left to the card: it gets a message that stays.
"""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import cast

from db.cards import Card, Spent
from handlers.framework import controls
from handlers.framework.declarations import after_every_update
from handlers.framework.replies import (
    CloseMenu,
    Post,
    Redraw,
    Replies,
    Send,
    TakeDown,
    Toast,
)
from handlers.framework.request import Controls, Request
from handlers.framework.text import abridged
from handlers.framework.view import Audience, Personal
from handlers.presentation.events import tell
from handlers.presentation.reports import news_screen
from handlers.presentation.turns.callbacks import UNKNOWN_TOPIC, TurnCard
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
_MOST_KEPT = 4


async def current(request: Request) -> Card[TurnCard] | None:
    cards = await request.cards.recent(request.campaign.id, TurnCard, 1)
    return cards[0] if cards else None


async def following_consoles(request: Request) -> list[Audience]:
    """The private chats from which the fight is being run."""
    card = await current(request) if request.game.in_fight and request.game.is_running else None
    return _consoles(request, card.state.consoles if card else [])


async def group_of_the_fight(request: Request) -> Audience:
    """The group, in the forum topic where the fight is."""
    is_elsewhere = request.is_private and request.game.in_fight
    return _group(request, await current(request) if is_elsewhere else None)


def _group(request: Request, card: Card[TurnCard] | None) -> Audience:
    is_known = request.is_private and card and card.state.thread_id != UNKNOWN_TOPIC
    return (
        replace(request.group, thread_id=card.state.thread_id)
        if card and is_known
        else request.group
    )


async def show_here(request: Request, *, at_the_foot: bool = False) -> Replies:
    """In place of the pressed message, or at the foot of the chat.

    A one-person menu just closes, since the card has been standing above it.
    """
    fight, card = turns.current_fight(request.table), await current(request)
    if card is None or card.state.turn != fight.turn:
        if request.game.events:
            # The turn has just passed, and its card is on the way.
            return None
        # A fight that has been imported, or left for long, has no card.
        card = await request.game.new_card(TurnCard(fight.turn))
    card.state.consoles = _followers(request, card.state)
    is_above = request.origin.pressed_one_person and await card.message_in(request.origin.chat_id)
    if is_above and not at_the_foot:
        controls.close(request)
        return Toast(abridged(tell(request.view, request.game.events), 200))
    return Post(card, fresh=request.origin.pressed_one_person)


async def bring_back(request: Request) -> Replies:
    """To the group, if another screen has taken its message there."""
    card = await current(request) if request.game.in_fight else None
    group = _group(request, card)
    is_missing = card and not await card.message_in(group.chat_id)
    return Post(card, group, fresh=True) if card and is_missing else None


async def make_way_for_a_result(request: Request, turn: int | None) -> Replies:
    """A result from a one-person menu carries the turn on, as one on the card itself would."""
    card = await current(request) if turn and request.origin.pressed_one_person else None
    if card is None or card.state.turn != turn or len(request.table.acting) > 1:
        return None
    return TakeDown(card, here_only=True)


async def give_way(request: Request, to: Personal | None = None) -> None:
    """Frees the pressed message for another screen, if it shows the turn card."""
    if controls.place_for(request, to) is not Controls.SHARED:
        return
    card = await current(request) if request.game.in_fight and request.edit_target else None
    shown = await card.message_in(request.origin.chat_id) if card else None
    if (
        card
        and shown
        and request.edit_target
        and shown.message_id == request.edit_target.message_id
    ):
        await card.leave(shown.chat_id)


@after_every_update(order=20)
async def follow_the_fight(request: Request) -> Replies:
    game = request.game
    may_have_ended = any(isinstance(e, happened.FightEnded | happened.Undone) for e in game.events)
    if not (game.is_running and game.events and (game.in_fight or may_have_ended)):
        return None
    table = request.table
    card, unshown = await current(request), request.take_unshown()
    old = card.state if card else TurnCard(0)
    group = _group(request, card)
    if is_undone := any(isinstance(event, happened.Undone) for event in game.events):
        old.log = []
    if any(isinstance(event, happened.TimerSwitched) for event in unshown):
        # "Paused" must not stand on the card of a timer that runs again.
        old.log = [each for each in old.log if not isinstance(each, happened.TimerSwitched)]
    log = (old.log + _for_the_card(unshown))[-_MOST_KEPT:]
    if card and table.fight and old.turn == table.fight.turn:
        if game.has_only_rolled:
            return None
        old.log = log
        # The result that had taken its place may be the very thing undone.
        back = await bring_back(request) if is_undone else None
        news = _news(request, group, old.consoles, unshown)
        return news, Redraw(card, cosmetic=True, lazy=True), back
    gone = TakeDown(card.become(Spent())) if card else None
    if table.fight is None:
        return gone
    consoles = _followers(request, old)
    is_first = any(isinstance(event, happened.FightStarted) for event in game.events)
    blows = {} if is_first else old.last_blows
    state = TurnCard(table.fight.turn, log, [], consoles, blows, group.thread_id)
    new = await game.new_card(state)
    # A second tap would be on another message, and would end the next turn too.
    is_theirs_too = request.origin.pressed_id and any(map(request.controls, table.acting))
    tapped_in = request.origin.chat_id if is_theirs_too else None
    posts = [
        Post(new, to, fresh=True, after_a_tap=to.chat_id == tapped_in, essential=is_first)
        for to in [group, *_consoles(request, consoles)]
    ]
    has_ended = any(_ends_a_turn(event) for event in unshown)
    news = _news(request, group, consoles, unshown)
    return news, posts, gone, CloseMenu() if has_ended else None


def _followers(request: Request, state: TurnCard) -> list[int]:
    """A GM who has once run the fight from the console gets every turn there."""
    here = None if request.is_in_the_open else request.user.id
    return [each.id for each in request.table.masters if each.id in (here, *state.consoles)]


def _consoles(request: Request, followers: list[int]) -> list[Audience]:
    return [console for console in request.consoles if console.user_id in followers]


def _news(request: Request, group: Audience, followers: list[int], unshown: list[Event]) -> Replies:
    # A report in the group has told only the group. A play's card is in the consoles too.
    unseen = unshown if request.is_private or request.showed_a_roll else request.game.events
    sends = []
    for to in [group, *_consoles(request, followers)]:
        if news := [event for event in (unseen if to.is_private else unshown) if _must_stay(event)]:
            sends.append(Send(partial(news_screen, news), to, fresh=True, silent=True))
    return sends


def _must_stay(event: Event) -> bool:
    if isinstance(event, happened.TurnNoted):
        return event.note not in (TurnNote.ENDED, TurnNote.DELAYED)
    if isinstance(event, happened.Moved):
        return event.move is happened.Move.SENT_AWAY
    if isinstance(event, happened.Declared):
        # A Reaction comes out of turn, when nobody is watching the card for it.
        return event.action is None
    return isinstance(event, happened.Consequence | happened.Aided | happened.Recounted)


def _for_the_card(events: Iterable[Event]) -> list[AnyEvent]:
    """What matters only for a turn or two, such as a step or a declared action."""
    return [
        cast(AnyEvent, event)
        for event in events
        if not (isinstance(event, _TOLD_ELSEWHERE) or _must_stay(event) or _ends_a_turn(event))
    ]


def _ends_a_turn(event: Event) -> bool:
    return isinstance(event, happened.TurnNoted) and event.note is TurnNote.ENDED
