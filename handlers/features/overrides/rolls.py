"""The GM's hand on a roll: correcting its numbers, and showing a hidden one."""

from enum import StrEnum

from markupsafe import Markup

from db.cards import Card
from game.records import RollRecord
from handlers.framework.call import Call
from handlers.framework.declarations import command, on_button
from handlers.framework.refusals import Refusal, Stale
from handlers.framework.replies import Replies, Toast
from handlers.framework.request import Request
from handlers.framework.text import clip, dotted
from handlers.framework.view import Screen
from handlers.presentation.rolls import posting
from handlers.presentation.rolls.callbacks import Reveal
from handlers.presentation.rolls.card import subject_line
from handlers.presentation.terms import DIFFICULTIES, stat_options
from locales import _
from rules import conflict, reactions, rerolls
from rules.character import Character
from rules.documents import clone
from rules.plays import Revealed, Roll, Secrecy

_MODIFIERS = (-6, -4, -3, -2, -1, 0, 1, 2, 3, 4, 5, 6)


class Part(StrEnum):
    MODIFIER = "modifier"
    DIFFICULTY = "difficulty"
    AMOUNT = "amount"
    REACTION = "reaction"


@command("correct", master_only=True, needs_campaign=True)
async def correct_by_buttons(request: Request, call: Call) -> Replies:
    if call.card:
        card = await request.cards.get(call.card, RollRecord)
        rolls = enumerate(card.state.play.rolls)
        names = {i: roll.name for i, roll in rolls if _correctable(request, card, roll)}
        if not names:
            raise _nothing_to_correct()
        index = (
            call.choose("roll", _("Whose roll?"), names) if len(names) > 1 else next(iter(names))
        )
    else:
        found = {
            f"{card.id}-{index}": (card, index) for card, index in await _recent_rolls(request)
        }
        labels = {key: _describe(card, index) for key, (card, index) in found.items()}
        card, index = found[call.choose("roll", _("Which roll?"), labels, columns=1)]
    return await correct(request, call, card, index)


async def latest_roll(
    request: Request, character: Character | None
) -> tuple[Card[RollRecord], int]:
    for card, index in await _recent_rolls(request):
        who = card.state.play.rolls[index].who
        if character is None or (who and who.id == character.id):
            return card, index
    raise _nothing_to_correct()


async def correct(
    request: Request,
    call: Call,
    card: Card[RollRecord],
    index: int,
    values: dict[Part, int] | None = None,
) -> Replies:
    play = card.state.play
    roll, parts = play.rolls[index], _parts(request, card, index)
    if not values:
        part = (
            call.choose("part", _("What needs correcting?"), parts)
            if len(parts) > 1
            else next(iter(parts))
        )
        if part is Part.REACTION and play.deed:
            options = stat_options()
            play.deed.resisted_with = call.choose(
                "stat", _("Which characteristic is used to react to it?"), options
            )
            return await posting.refresh(request, card)
        quick = {Part.MODIFIER: _MODIFIERS, Part.DIFFICULTY: DIFFICULTIES}.get(part, range(15))
        values = {
            part: call.ask_number(
                "value", parts[part] + ":", quick, negative=part is not Part.AMOUNT
            )
        }
    if values.keys() - parts.keys():
        if roll.made:
            rerolls.check_open(request.table, play, roll, for_master=True)
        raise Refusal(_("That roll has no such number."))
    if not (roll.made or play.deed):
        conflict.set_modifier(roll, values[Part.MODIFIER])
    else:
        rerolls.correct(request.table, play, roll, **{part.value: n for part, n in values.items()})
    typed = (
        Screen(_("✏️ Corrected: {name}. The dice are as they were.", name=roll.name))
        if request.origin.typed_id or not call.card
        else None
    )
    return await posting.refresh(request, card), typed


@on_button(Reveal, master_only=True, spends=True)
async def reveal(request: Request, press: Reveal) -> Replies:
    card = await request.cards.get(press.card, RollRecord)
    play = card.state.play
    if play.secrecy not in (Secrecy.HIDDEN, Secrecy.SECRET) or request.game.campaign is None:
        raise Stale
    play.secrecy = Secrecy.OPEN
    for roll in (roll for roll in play.rolls if roll.made):
        request.table.record(Revealed(play.label, clone(roll)))
    return Toast(_("The group sees it now.")), await posting.refresh(request, card)


def _parts(request: Request, card: Card[RollRecord], index: int) -> dict[Part, Markup]:
    play = card.state.play
    roll, deed = play.rolls[index], play.deed if index == 0 else None
    table, parts = request.table, {}
    is_open = not deed or rerolls.is_open(table, play, roll, for_master=True)
    if is_open and (roll.check or play.contest):
        parts[Part.MODIFIER] = _("The GM's modifier")
    if is_open and roll.check and not (play.contest or play.initiative or (play.deed and index)):
        parts[Part.DIFFICULTY] = _("Defence") if deed and deed.attack else _("Difficulty")
    if deed and deed.targets and (is_open or reactions.can_recount(table, deed)):
        parts[Part.AMOUNT] = _("Healing") if deed.heals else _("Damage")
    if deed and rerolls.can_react(table, play):
        parts[Part.REACTION] = _("The Reaction's characteristic")
    return parts


def _correctable(request: Request, card: Card[RollRecord], roll: Roll) -> bool:
    play = card.state.play
    if card.state.undone or not request.view.sight.sees_results(card):
        return False
    if play.contest and not roll.made:
        return True
    if play.deed and roll is play.rolls[0]:
        return bool(_parts(request, card, 0)) and not play.cancelled
    has_numbers = roll.check is not None or bool(play.deed and play.deed.targets)
    return has_numbers and rerolls.is_open(request.table, play, roll, for_master=True)


async def _recent_rolls(request: Request) -> list[tuple[Card[RollRecord], int]]:
    cards = await posting.recent(request)
    rolls = [
        (card, index)
        for card in cards
        for index, roll in enumerate(card.state.play.rolls)
        if _correctable(request, card, roll)
    ]
    if not rolls:
        raise _nothing_to_correct()
    return rolls


def _describe(card: Card[RollRecord], index: int) -> str:
    play = card.state.play
    roll = play.rolls[index]
    what = play.deed.name or _("Attack") if play.deed else subject_line(roll.plan.stat, None)
    return dotted(clip(roll.name, 20), what, f"= {roll.check.total}" if roll.check else None)


def _nothing_to_correct() -> Refusal:
    return Refusal(_("There is no open roll to correct."))
