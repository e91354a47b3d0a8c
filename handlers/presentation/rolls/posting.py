"""Which chats a roll's card is shown in."""

from functools import partial
from typing import Any

from db.cards import Card
from game.operations.checks import RollOutcome
from game.records import AimRecord, RollRecord
from handlers.framework.replies import Post, Redraw, Replies, Send, TakeDown, Toast
from handlers.framework.request import Request
from handlers.presentation.reports import news_screen
from handlers.presentation.rolls.callbacks import ROLLS_A_PAGE
from handlers.presentation.turns import turn_card
from locales import _
from rules import deeds
from rules.deeds import Aim
from rules.entries import Secret
from rules.events import Consequence, FightStarted, Recounted, TurnNoted
from rules.plans import toggles_for
from rules.plays import Secrecy


async def show(request: Request, card: Card[RollRecord], *, fresh: bool = False) -> Replies:
    """Posts a new card here, and wherever else it belongs."""
    roll = card.state.play.rolls[0]
    is_pending = roll.who and not (roll.made or card.state.play.deed or card.state.shared)
    own = with_secret_toggles(request, card, roll.who.id) if roll.who and is_pending else None
    here = {request.origin.chat_id}
    elsewhere = await _post_elsewhere(request, card, here, is_made_openly=request.is_in_the_open)
    return Post(card, fresh=fresh), elsewhere, own


async def show_initiative(
    request: Request, card: Card[RollRecord], *, fresh: bool = False
) -> Replies:
    """What the first turn's start has brought about is left for the turn card to tell."""
    is_a_start = any(isinstance(each, FightStarted) for each in request.game.events)
    is_shown = bool(await card.messages())
    replies = await (refresh(request, card) if is_shown else show(request, card, fresh=fresh))
    if is_a_start:
        request.mark_shown(0)
    return replies


def with_secret_toggles(request: Request, card: Card[Any], character_id: int) -> Post | None:
    """Such toggles cannot stand on the group's card, so their player gets it in private too."""
    user = request.game.users.get(request.table.character(character_id).place.owner or 0)
    if not (user and user.has_private_chat) or user.telegram_id == request.origin.chat_id:
        return None
    character = request.game.seen_by(user.id).table.find(character_id)
    toggles = toggles_for(character.sheet, None) if character and character.secrecy else []
    if not any(each.entry.secret is Secret.PLAYER for each in toggles):
        return None
    return Post(card, request.private_chat_of(user.id), silent=True, waits_quietly=True)


async def refresh(request: Request, card: Card[RollRecord], *, also_in: int = 0) -> Replies:
    """`also_in` is a chat where the caller posts it."""
    shown_in = {shown.chat_id for shown in await card.messages()} | {also_in}
    return Redraw(card), await _post_elsewhere(request, card, shown_in)


def is_secret(request: Request, aim: Aim) -> bool:
    actor = request.own_view_of(request.controlled(aim.actor))
    return deeds.secret_of(actor, deeds.usable(actor, aim.entry)) is not None


async def ask_for_approval(request: Request, card: Card[AimRecord]) -> Replies:
    """Shows a request for approval wherever else the GM may be looking."""
    group = await turn_card.group_of_the_fight(request)
    places = [group, *await turn_card.following_consoles(request)]
    if is_secret(request, card.state.aim):
        places = request.consoles
    return [Post(card, to) for to in places if to.chat_id != request.origin.chat_id]


async def show_outcome(request: Request, outcome: RollOutcome) -> Replies:
    card, gone = outcome.card, [TakeDown(each) for each in outcome.closed]
    if outcome.last is None:
        return Toast(_("The roll has been made.")), gone
    made_before = sum(roll.made for roll in card.state.play.rolls[: outcome.last])
    card.state.page = made_before // ROLLS_A_PAGE
    return await refresh(request, card), gone


async def _post_elsewhere(
    request: Request, card: Card[RollRecord], shown_in: set[int], *, is_made_openly: bool = False
) -> Replies:
    play, running = card.state.play, request.game.is_running
    unshown = request.take_unshown()
    felt = [event for event in unshown if isinstance(event, Consequence)]
    # The card may be far up the chat, so what it now means for the fight is told afresh.
    while unshown and isinstance(unshown.pop(), Recounted | TurnNoted):
        request.mark_shown(request.events_shown - 1)
    request.showed_a_roll = True
    # Who struck from off the scene is a secret, but the wound is not.
    unseen_blow = running and play.deed and play.secrecy is Secrecy.SECRET
    news = Send(partial(news_screen, felt), request.group) if unseen_blow else None
    audiences = []
    is_announced = card.state.called_for or is_made_openly
    if play.secrecy is Secrecy.OPEN or (play.secrecy is Secrecy.HIDDEN and is_announced):
        audiences += [await turn_card.group_of_the_fight(request)] if running else []
    made = any(roll.made for roll in play.rolls)
    if play.secrecy is Secrecy.OPEN and (made or play.deed or play.contest):
        audiences += await turn_card.following_consoles(request)
    if made and play.secrecy is Secrecy.HIDDEN:
        audiences += request.consoles
    if (made or play.deed) and play.secrecy is Secrecy.SECRET:
        audiences += [request.private_chat_of(card.row.owner_id or 0), *request.consoles]
    needs_a_ruling = bool(play.deed and play.deed.is_open_ended and not request.player.is_master)
    audiences += request.consoles if needs_a_ruling and running else []
    fresh = {each.chat_id: each for each in audiences if each.chat_id not in shown_in}
    # A call to open the private chat would tell the group that there is a secret.
    quietly = needs_a_ruling or bool(play.deed and play.deed.secret)
    return [Post(card, to, fresh=True, waits_quietly=quietly) for to in fresh.values()], news
