"""Rolling the checks on a card."""

from handlers.core import forms
from handlers.core.call import Call, Invocation
from handlers.core.cards import Card, Spent
from handlers.core.declare import command, on_button
from handlers.core.refusals import Stale
from handlers.core.replies import Post, Replies, TakeDown, Toast
from handlers.core.request import Request
from handlers.plays import showing
from handlers.plays.state import ROLLS_A_PAGE, Discard, OpenOwn, PlayCard, Throw, ThrowStat
from handlers.plays.tuning import own_roll
from locales import _
from rules import conflict, rerolls, rolling
from rules.character import Character
from rules.documents import clone
from rules.plans import Plan
from rules.plays import Play, Roll, Secrecy

# After that, a typed check is taken to be about something else.
_CALL_SECONDS = 30 * 60


@on_button(Throw)
@on_button(ThrowStat)
async def throw(request: Request, press: Throw | ThrowStat) -> Replies:
    card = await request.cards.get(press.card, PlayCard)
    pending = [roll for roll in card.state.play.rolls if not roll.made]
    if card.state.shared and request.player.is_master and pending:
        own = [roll for roll in pending if roll.player in (None, request.user.id)]
        if not own:
            request.canvas = None
            return await forms.run(request, Invocation(command="rollfor", card=card.id))
        return await _roll(request, card, own)
    roll = own_roll(request, card)
    if isinstance(press, ThrowStat) and roll.plan.stat is None:
        roll.plan.stat = press.stat
    if card.state.parent:
        return await _roll_on_parent(request, card, roll)
    return await _roll(request, card, [roll])


@command("rollfor", master_only=True)
async def roll_for_the_absent(request: Request, call: Call) -> Replies:
    card = await request.cards.get(call.card, PlayCard)
    pending = {
        index: roll.name for index, roll in enumerate(card.state.play.rolls) if not roll.made
    }
    if not (pending and card.state.shared):
        raise Stale
    chosen = call.choose_many("who", _("Roll for whom?"), pending, pending)
    return await _roll(request, card, [card.state.play.rolls[index] for index in chosen])


@on_button(OpenOwn)
async def open_personal_card(request: Request, press: OpenOwn) -> Replies:
    shared = await request.cards.get(press.card, PlayCard)
    play, roll = shared.state.play, own_roll(request, shared)
    if not shared.state.shared:
        raise Stale
    index = next(index for index, each in enumerate(play.rolls) if each is roll)
    own = Play(label=play.label, secrecy=play.secrecy, rolls=[clone(roll)])
    card = await request.new_card(PlayCard(own, parent=(shared.id, index)))
    if request.view.sees_numbers(roll.who):
        return Post(card, fresh=True)
    toast = Toast(_("An NPC's traits are secret, so its card is in our private chat."))
    return toast, Post(card, request.private_chat_of(request.user.id))


@on_button(Discard, spends=True)
async def discard(request: Request, press: Discard) -> Replies:
    card = await request.cards.get(press.card, PlayCard)
    own_roll(request, card)
    if card.state.shared or card.state.called_for or card.state.play.resisting:
        raise Stale
    return TakeDown(card.become(Spent()))


async def answer_the_call(request: Request, character: Character, typed: Plan) -> Replies:
    """Makes a typed check on the card that is waiting for it. None if there is no such card."""
    for card, roll in await _calls_on(request, character):
        # Matching a hidden Difficulty would be a way to guess it.
        known = None if card.state.play.secrecy is Secrecy.HIDDEN else roll.plan.difficulty
        if roll.plan.stat in (None, typed.stat) and typed.difficulty in (None, known):
            plan = roll.plan
            plan.stat, plan.edge = typed.stat, typed.edge or plan.edge
            plan.bonus = typed.bonus or plan.bonus
            # The card comes down to the foot of the chat, where the answer is looked for.
            return Post(card), await _roll(request, card, [roll])
    return None


async def _calls_on(request: Request, character: Character) -> list[tuple[Card[PlayCard], Roll]]:
    """Newest first."""
    if not (character.is_awaited and request.game.campaign):
        return []
    calls = [
        (card, roll)
        for card in await showing.recent(request)
        if (card.state.called_for or card.state.shared) and not card.state.undone
        if request.origin.now - card.row.created_at < _CALL_SECONDS
        for roll in card.state.play.rolls
        if roll.who and roll.who.id == character.id and not roll.made
    ]
    character.is_awaited = bool(calls)
    return calls


async def _roll_on_parent(request: Request, personal: Card[PlayCard], tuned: Roll) -> Replies:
    assert personal.state.parent
    parent_id, index = personal.state.parent
    parent = await request.cards.get(parent_id, PlayCard)
    roll = parent.state.play.rolls[index]
    gone = TakeDown(personal.become(Spent()))
    if roll.made:
        return Toast(_("The roll has been made.")), gone
    roll.plan.edge, roll.plan.bonus, roll.plan.toggles = (
        tuned.plan.edge,
        tuned.plan.bonus,
        tuned.plan.toggles,
    )
    return await _roll(request, parent, [roll]), gone


async def _roll(request: Request, card: Card[PlayCard], rolls: list[Roll]) -> Replies:
    table, play = request.table, card.state.play
    for roll in rolls:
        index = next(index for index, each in enumerate(play.rolls) if each is roll)
        showing.keep_check_for_undo(request, card, index)
        # Someone who has left since is rolled for all the same, or the card would wait for ever.
        if (
            roll.who
            and card.state.shared
            and request.player.is_master
            and not table.find(roll.who.id)
        ):
            roll.who = None
        if character := rolling.roller(table, roll):
            table.check_able(character, request.player)
        if play.contest:
            conflict.check_modifier(roll.plan.bonus + roll.plan.master_bonus)
        rolling.make_check(table, play, roll)
    rerolls.settle(table, play)
    if play.resisting:
        showing.keep_for_undo(request, card)
    made = [roll for roll in play.rolls if roll.made]
    card.state.page = next(n for n, roll in enumerate(made) if roll is rolls[-1]) // ROLLS_A_PAGE
    return await showing.refresh(request, card)
