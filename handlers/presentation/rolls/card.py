"""Choosing how a roll's card is drawn, and drawing one person's result."""

from markupsafe import Markup

from db.cards import Card
from game.records import RollRecord
from game.visibility.rolls import is_masked
from handlers.framework.cards import draws
from handlers.framework.text import (
    Line,
    abridged,
    bold,
    clip,
    dotted,
    italic,
    labelled,
    lines,
    number,
    plain,
    spaced,
    units,
)
from handlers.framework.view import Screen, View
from handlers.presentation import dice
from handlers.presentation.rolls import check_card, result_rows, shared_card
from handlers.presentation.rolls.callbacks import (
    ROLLS_A_PAGE,
)
from handlers.presentation.rolls.card_lines import (
    gift_line,
    heading_line,
    label_line,
    practice_note,
    subject_line,
)
from handlers.presentation.rolls.deed_text import counts, deed_text
from locales import _
from rules.plays import Play, Roll, Secrecy

_ROOM = 3900


@draws(RollRecord)
def draw_play(view: View, card: Card[RollRecord]) -> Screen:
    state, seen = card.state, view.sight.roll(card)
    play = seen.play
    roll = play.rolls[0]
    if state.undone:
        what = shared_card.heading(play) if state.shared else roll.name
        return Screen(labelled(what, italic(_("taken back by the GM"))))
    if state.shared:
        text, rows = shared_card.text_and_rows(view, card, seen)
    elif not (roll.made or play.deed):
        return check_card.draw(view, card, play)
    elif is_masked(roll):
        return Screen(_masked(play, roll), handle="")
    elif play.is_a_series:
        text = _series(view, play)
        rows = result_rows.shared_rows(view, card, seen, list(range(len(play.rolls))))
    else:
        text = deed_text(view, play) if play.deed else _result(view, play, roll)
        text = lines(text, *(gift_line(view, each) for each in play.rolls[:4]))
        numbered = enumerate(play.rolls[:ROLLS_A_PAGE])
        indexes = [i for i, each in numbered if not (i and play.deed) or counts(play.deed, each)]
        rows = [
            row for i in indexes for row in result_rows.roll_rows(view, card, seen, i, named=i > 0)
        ]
        rows += result_rows.deed_rows(view, card, seen) if play.deed else []
    onward = result_rows.turn_rows(view, card, play)
    if picker := result_rows.die_picker(view, card, play):
        assert state.picking
        name = result_rows.roll_caption(play, state.picking.roll)
        prompt = _("{name}: which die?", name=name)
        return Screen(
            lines(text, bold(prompt)),
            [
                *picker,
                *(shared_card.pending_rows(view, card, play) if state.shared else []),
                *onward,
            ],
        )
    # Buttons that somebody is waiting to press must not be a tap further away.
    is_awaited = state.shared or onward or play.deed
    return Screen(
        text,
        [*rows, *result_rows.service_rows(view, card, seen), *onward],
        handle=None if is_awaited else _detach_label(roll),
    )


def _detach_label(roll: Roll) -> str:
    total = roll.check.total if roll.check else roll.dice.total if roll.dice else None
    return plain(spaced("⋯", None if total is None else f"{number(total)} ·", roll.name))


def _masked(play: Play, roll: Roll) -> Markup:
    if play.secrecy is not Secrecy.HIDDEN:
        return _("🙈 {name} makes a secret roll.", name=roll.name)
    heading = heading_line("🙈", roll.name, subject_line(roll.plan.stat, None))
    return lines(heading, label_line(play), _("The roll is made. Only the GM knows the result."))


def _result(view: View, play: Play, roll: Roll) -> Markup:
    itemised, mark = view.sees_numbers(roll.who), _mark(play)
    note = practice_note(play) or dice.reroll_lines(roll.rerolls)
    if roll.check:
        heading = heading_line(
            mark, roll.name, subject_line(roll.check.stat, roll.check.difficulty)
        )
        freed = _("The effect ends.") if play.shaken_off else None
        body = lines(note, dice.check_lines(roll.check, itemised=itemised), freed)
    else:
        assert roll.dice
        spelt = dice.shown_notation(roll.dice, itemised=itemised)
        notation = spaced(spelt, dice.entered_mark(roll.entered))
        heading = heading_line(mark, roll.name, notation)
        # The label comes back whole if that can be done by showing fewer dice.
        room = _ROOM - units(lines(heading, note)) - units(play.label)
        body = lines(note, dice.roll_lines(roll.dice, max(room, 400), itemised=itemised))
    return lines(heading, label_line(play, _ROOM - units(heading) - units(body)), body)


def _series(view: View, play: Play) -> Markup:
    """Several rolls typed in one line, each under its number."""
    first = play.rolls[0]
    itemised, room = view.sees_numbers(first.who), (_ROOM - 200) // len(play.rolls)
    blocks: list[Line] = []
    for place, roll in enumerate(play.rolls, 1):
        if check := roll.check:
            subject: Line = subject_line(check.stat, check.difficulty)
            body = dice.check_lines(check, itemised=itemised)
        else:
            assert roll.dice
            subject = clip(dice.shown_notation(roll.dice, itemised=itemised), room // 4)
            body = dice.roll_lines(roll.dice, room // 3, itemised=itemised)
        heading = spaced(bold(f"{place}."), dotted(subject, clip(roll.label, room // 4)))
        blocks.append(
            lines(heading, dice.reroll_lines(roll.rerolls[-1:]), body, gift_line(view, roll))
        )
    return lines(
        spaced(_mark(play), first.name), practice_note(play), abridged(blocks, _ROOM - 200)
    )


def _mark(play: Play) -> str:
    return "🎲" if play.secrecy in (Secrecy.OPEN, Secrecy.PRACTICE) else "🙈"
