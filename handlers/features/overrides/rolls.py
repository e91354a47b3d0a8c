"""The GM corrects a roll's numbers, or shows a hidden roll."""

from markupsafe import Markup

from db.cards import Card
from game import roll_records
from game.operations import corrections
from game.operations.corrections import Part
from game.records import RollRecord
from handlers.framework.call import Call
from handlers.framework.declarations import command, on_button
from handlers.framework.refusals import Refusal
from handlers.framework.replies import Replies, Toast
from handlers.framework.request import Request
from handlers.framework.text import clip, dotted
from handlers.framework.view import Screen
from handlers.presentation.rolls import posting
from handlers.presentation.rolls.callbacks import Reveal
from handlers.presentation.rolls.card_lines import subject_line
from handlers.presentation.rolls.result_rows import roll_caption
from handlers.presentation.terms import DIFFICULTIES, stat_options
from locales import _
from rules.character import Character

_MODIFIERS = (-6, -4, -3, -2, -1, 0, 1, 2, 3, 4, 5, 6)


@command("correct", master_only=True, needs_campaign=True)
async def correct_by_buttons(request: Request, call: Call) -> Replies:
    if call.card:
        card = await request.cards.get(call.card, RollRecord)
        rolls = enumerate(card.state.play.rolls)
        names = {
            i: roll_caption(card.state.play, i)
            for i, _roll in rolls
            if _correctable(request, card, i)
        }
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
            prompt = _("Which characteristic is used to react to it?")
            stat = call.choose("stat", prompt, stat_options())
            await corrections.set_reaction_stat(request.game, card.id, stat)
            return await posting.refresh(request, card)
        quick = {Part.MODIFIER: _MODIFIERS, Part.DIFFICULTY: DIFFICULTIES}.get(part, range(15))
        values = {
            part: call.ask_number(
                "value", parts[part] + ":", quick, negative=part is not Part.AMOUNT
            )
        }
    await corrections.correct(request.game, card.id, index, values)
    typed = (
        Screen(_("✏️ Corrected: {name}. The dice are as they were.", name=roll.name))
        if request.origin.typed_id or not call.card
        else None
    )
    return await posting.refresh(request, card), typed


@on_button(Reveal, master_only=True, spends=True)
async def reveal(request: Request, press: Reveal) -> Replies:
    card = await corrections.reveal(request.game, press.card)
    return Toast(_("The group sees it now.")), await posting.refresh(request, card)


def _parts(request: Request, card: Card[RollRecord], index: int) -> dict[Part, Markup]:
    deed = card.state.play.deed if index == 0 else None
    names = {
        Part.MODIFIER: _("The GM's modifier"),
        Part.DIFFICULTY: _("Defence") if deed and deed.attack else _("Difficulty"),
        Part.AMOUNT: _("Healing") if deed and deed.heals else _("Damage"),
        Part.REACTION: _("The Reaction's characteristic"),
    }
    return {part: names[part] for part in corrections.parts_of(request.game, card, index)}


def _correctable(request: Request, card: Card[RollRecord], index: int) -> bool:
    is_seen = request.view.sight.sees_results(card)
    return is_seen and corrections.is_correctable(request.game, card, index)


async def _recent_rolls(request: Request) -> list[tuple[Card[RollRecord], int]]:
    rolls = [
        (card, index)
        for card in await roll_records.recent(request.game)
        for index in range(len(card.state.play.rolls))
        if _correctable(request, card, index)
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
