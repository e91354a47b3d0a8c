"""Rolling the checks on a card."""

from db.cards import Card, Spent
from game.records import RollRecord
from handlers.features.rolls import personal_card
from handlers.features.rolls.own_rolls import own_rolls
from handlers.framework import forms
from handlers.framework.call import Call, Invocation
from handlers.framework.declarations import command, on_button
from handlers.framework.refusals import Stale
from handlers.framework.replies import Post, Replies, TakeDown, Toast
from handlers.framework.request import Request
from handlers.presentation.rolls import posting
from handlers.presentation.rolls.callbacks import ROLLS_A_PAGE, Discard, Throw, ThrowStat
from locales import _
from rules import conflict, rerolls, rolling
from rules.character import Character
from rules.plans import Plan
from rules.plays import Roll, Secrecy
from rules.words import fold

# After that, a typed check is taken to be about something else.
_CALL_SECONDS = 30 * 60


@on_button(Throw)
@on_button(ThrowStat)
async def throw(request: Request, press: Throw | ThrowStat) -> Replies:
    card = await request.cards.get(press.card, RollRecord)
    pending = [roll for roll in card.state.play.rolls if not roll.made]
    only_players_left = all(roll.player not in (None, request.user.id) for roll in pending)
    if card.state.shared and request.player.is_master and pending and only_players_left:
        request.edit_target = None
        return await forms.run(request, Invocation(command="rollfor", card=card.id))
    own = own_rolls(request, card)
    if isinstance(press, ThrowStat) and own[0].plan.stat is None:
        own[0].plan.stat = press.stat
    if card.state.parent:
        return await _roll_on_parent(request, card)
    # One character who cannot act does not hold up the same player's others.
    return await _roll(request, card, [roll for roll in own if _is_able(request, roll)] or own)


@command("rollfor", master_only=True)
async def roll_for_the_absent(request: Request, call: Call) -> Replies:
    card = await request.cards.get(call.card, RollRecord)
    pending = {
        index: roll.name for index, roll in enumerate(card.state.play.rolls) if not roll.made
    }
    if not (pending and card.state.shared):
        raise Stale
    chosen = call.choose_many("who", _("Roll for whom?"), pending, pending)
    return await _roll(request, card, [card.state.play.rolls[index] for index in chosen])


@on_button(Discard, spends=True)
async def discard(request: Request, press: Discard) -> Replies:
    card = await request.cards.get(press.card, RollRecord)
    [roll, *_others] = own_rolls(request, card)
    if card.state.shared or card.state.called_for or card.state.play.resisting:
        raise Stale
    if card.state.opened_with:
        roll.plan = card.state.opened_with
        await personal_card.keep_alike(request, card, [roll])
    return TakeDown(card.become(Spent()))


async def answer_the_call(
    request: Request, character: Character, typed: Plan, label: str = "", *, hidden: bool = False
) -> Replies:
    """Makes a typed check on the card that is waiting for it. None if there is no such card."""
    found = await call_meant(request, character, typed, label, hidden=hidden)
    if found is None:
        return None
    card, roll = found
    plan = roll.plan
    plan.stat, plan.edge, plan.bonus = (
        typed.stat,
        typed.edge or plan.edge,
        typed.bonus or plan.bonus,
    )
    # The card comes down to the foot of the chat, where the answer is looked for.
    return Post(card), await _roll(request, card, [roll])


async def call_meant(
    request: Request, character: Character, typed: Plan, label: str = "", *, hidden: bool = False
) -> tuple[Card[RollRecord], Roll] | None:
    """The newest that fits. A hidden call takes any Difficulty, or one could be guessed."""
    fitting = []
    for card, roll in await _calls_on(request, character):
        play = card.state.play
        is_hidden = play.secrecy is Secrecy.HIDDEN
        is_exact = not is_hidden and typed.difficulty in (None, roll.plan.difficulty)
        if roll.plan.stat not in (None, typed.stat):
            continue
        if is_hidden or (is_exact and not hidden and fold(label) in ("", fold(play.label))):
            fitting.append((is_hidden and typed.difficulty is not None, card, roll))
    return min(fitting, key=lambda each: each[0])[1:] if fitting else None


async def _calls_on(request: Request, character: Character) -> list[tuple[Card[RollRecord], Roll]]:
    """Newest first."""
    if not (character.is_awaited and request.game.campaign):
        return []
    calls = [
        (card, roll)
        for card in await posting.recent(request)
        if (card.state.called_for or card.state.shared) and not card.state.undone
        if request.origin.now - card.row.created_at < _CALL_SECONDS
        for roll in card.state.play.rolls
        if roll.who and roll.who.id == character.id and not roll.made
    ]
    character.is_awaited = bool(calls)
    return calls


async def _roll_on_parent(request: Request, card: Card[RollRecord]) -> Replies:
    assert card.state.parent
    parent_id, index = card.state.parent
    parent = await request.cards.get(parent_id, RollRecord)
    roll = parent.state.play.rolls[index]
    await personal_card.keep_alike(request, card, card.state.play.rolls)
    gone = TakeDown(card.become(Spent()))
    if roll.made:
        return Toast(_("The roll has been made.")), gone
    return await _roll(request, parent, [roll]), gone


def _is_able(request: Request, roll: Roll) -> bool:
    character = request.table.find(roll.who.id if roll.who else None)
    able = character is not None and character.sheet.can_act(request.table.rules)
    return able or request.player.is_master


async def _roll(request: Request, card: Card[RollRecord], rolls: list[Roll]) -> Replies:
    table, play = request.table, card.state.play
    for roll in rolls:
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
    made = [roll for roll in play.rolls if roll.made]
    card.state.page = next(n for n, roll in enumerate(made) if roll is rolls[-1]) // ROLLS_A_PAGE
    return await posting.refresh(request, card), await personal_card.take_down(request, card, rolls)
