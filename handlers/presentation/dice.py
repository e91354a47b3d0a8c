"""Showing the arithmetic of a check or a roll."""

from collections.abc import Iterable, Sequence
from enum import Enum, auto
from functools import partial

from markupsafe import Markup, escape

from handlers.framework.text import (
    bold,
    bracketed,
    clip,
    dotted,
    italic,
    joined,
    labelled,
    lines,
    number,
    signed,
    some,
    spaced,
    units,
)
from handlers.presentation.terms import EDGES, OUTCOMES, key_name, source_name
from locales import _
from rules.checks import Check, Edge, Origin, Outcome, Term
from rules.dice import (
    Constant,
    DiceRoll,
    Expression,
    Face,
    NamedValue,
    Piece,
    Pool,
    Symbol,
    evaluate,
)
from rules.limits import Limit
from rules.plays import Payment, Reroll

# More sources than this are added up, so that a sheet at its limits still fits a message.
_MOST_SOURCES = 12


class _Detail(Enum):
    EVERY_DIE = auto()
    SUBTOTALS = auto()
    TOTAL = auto()


def _faces_line(check: Check) -> Markup:
    faces = spaced(", ".join(map(str, check.faces)), entered_mark(check.entered))
    match check.throw.edge:
        case Edge.ADVANTAGE:
            return _("d20 with Advantage: {faces}", faces=faces)
        case Edge.DISADVANTAGE:
            return _("d20 with Disadvantage: {faces}", faces=faces)
    return labelled("d20", faces)


def entered_mark(is_entered: bool) -> Markup | None:
    return bracketed(_("entered by hand")) if is_entered else None


def addends(terms: Sequence[Term], *, itemised: bool = True) -> Markup:
    """Such as "+ 2 (Ловкость) − 1 (Мастер)". An NPC's are one unnamed number."""
    shown = terms[:_MOST_SOURCES] if itemised else []
    parts: list[Markup | str | None] = [
        spaced(_addend(term.value), bracketed(source_name(term))) for term in shown
    ]
    if rest := terms[len(shown) :]:
        others = bracketed(_("the rest")) if itemised else None
        parts.append(spaced(_addend(sum(term.value for term in rest)), others))
    return spaced(*parts)


def _sum_line(check: Check, *, itemised: bool = True) -> Markup:
    return spaced(
        str(check.kept),
        addends(check.terms, itemised=itemised),
        added_dice(check),
        "=",
        bold(number(check.total)),
    )


def added_dice(check: Check) -> str | None:
    """Such as "+ [3] (d4)", or before the roll "+ d4"."""
    if check.added is None:
        return None
    spelt = clip(check.added.show(key_name), 60)
    if rolled := check.added_roll:
        detail = _Detail.EVERY_DIE if len(rolled.faces()) <= _MOST_SOURCES else _Detail.SUBTOTALS
        pieces = [_piece(each, detail, True) for each in rolled.sums()[0]]
        working = clip(check.added.with_notes(pieces), 120)
        is_explained = check.added.notes or detail is not _Detail.EVERY_DIE
        spelt = working if is_explained else f"{working} ({spelt.removeprefix('−')})"
    return f"− {spelt[1:]}" if spelt.startswith("−") else f"+ {spelt}"


def edge_sources(check: Check) -> Markup | None:
    """Where Advantage and Disadvantage come from, unless only from the card's own toggle."""
    if not check.edges or (len(check.edges) == 1 and check.edges[0].origin is Origin.CARD):
        return None
    sides = [
        labelled(_(EDGES[edge]), _sources(sources))
        for edge in (Edge.ADVANTAGE, Edge.DISADVANTAGE)
        if (sources := [source for source in check.edges if source.value == edge])
    ]
    cancelled = _("they cancel out") if check.throw.edge is Edge.NONE else None
    return italic(joined([joined(sides, "; "), cancelled], " — "))


def override_note(check: Check) -> Markup | None:
    if not check.overridden:
        return None
    if check.throw.edge is Edge.ADVANTAGE:
        return italic(_("The {face} beats Advantage.", face=check.kept))
    return italic(_("The {face} beats Disadvantage.", face=check.kept))


def verdict(outcome: Outcome, *, attack: bool = False) -> Markup:
    landed = _("Hit") if outcome.succeeded else _("Miss")
    return joined([_(OUTCOMES[outcome]), bold(landed) if attack else None], " — ")


def check_lines(check: Check, *, itemised: bool = True, attack: bool = False) -> Markup:
    outcome = check.outcome
    return lines(
        _faces_line(check),
        edge_sources(check) if itemised else None,
        _sum_line(check, itemised=itemised),
        verdict(outcome, attack=attack) if outcome else None,
        override_note(check),
    )


def check_in_brief(check: Check, *, itemised: bool = True) -> Markup:
    # A phone wraps this line just about here, and must not part the verdict from its mark.
    outcome = _(OUTCOMES[check.outcome]).replace(" ", "\xa0", 1) if check.outcome else None
    return dotted(spaced(_faces_line(check), "→", _sum_line(check, itemised=itemised)), outcome)


def roll_lines(
    roll: DiceRoll, room: int, *, extra: Sequence[Term] = (), itemised: bool = True
) -> Markup:
    """Every die if they fit in `room`, and otherwise as much as does."""
    repeats = roll.sums()
    totals = list(map(evaluate, repeats))
    # Bonuses are added once, to the last repeat.
    extras = [()] * (len(repeats) - 1) + [extra]
    # No piece takes less than a character, so a very long sum need not be tried.
    for detail in _Detail if sum(map(len, repeats)) <= room else [_Detail.TOTAL]:
        line = partial(_roll_line, roll.expression, detail, itemised)
        if text := _within(room, map(line, repeats, totals, extras)):
            break
    else:
        share = max(8, room // len(repeats) - 3)
        text = lines(*(f"= {clip(number(total), share)}" for total in totals))
    if roll.capped:
        note = _("The explosions stopped at {limit} dice.", limit=Limit.DICE.maximum)
        return lines(text, italic(note))
    return text


def notation(roll: DiceRoll) -> str:
    return clip(roll.notation(key_name), Limit.EXPRESSION.maximum)


def shown_notation(roll: DiceRoll, *, itemised: bool) -> str:
    """Empty if it would name the characteristics of a hidden sheet."""
    return notation(roll) if itemised or not roll.values else ""


def face_text(value: int, *, fate: bool = False) -> str:
    return signed(value) if fate and value else number(value)


def reroll_lines(rerolls: Sequence[Reroll], *, names_dice: bool = False) -> Markup | None:
    """Unless it is named, a die of damage would pass for the d20 beside these lines."""

    def die(reroll: Reroll) -> Markup | None:
        # A Fate die is stored as a d3.
        is_named = names_dice and reroll.sides not in (20, 3)
        return bracketed(f"d{reroll.sides}") if is_named else None

    return lines(*(spaced(reroll_line(e), die(e)) for e in rerolls[-3:])) if rerolls else None


def reroll_line(reroll: Reroll) -> Markup:
    change = {"old": number(reroll.old), "new": number(reroll.new), "name": reroll.payer}
    match reroll.payment:
        case Payment.INSPIRATION:
            return _("✨ {name} spends Inspiration: {old} → {new}", **change)
        case Payment.GIFT:
            return _("🎁 {name} gives Inspiration: {old} → {new}", **change)
        case Payment.ANTI_INSPIRATION:
            return _("🌑 The GM spends Anti-Inspiration: {old} → {new}", **change)


def _sources(sources: Iterable[Term]) -> Markup:
    names = [source_name(source) for source in sources]
    return some(names, _MOST_SOURCES // 2)


def _addend(value: int) -> str:
    return f"{'−' if value < 0 else '+'} {abs(value)}"


def _within(room: int, rows: Iterable[Markup]) -> Markup | None:
    """Gives up at the first row that does not fit, so the rest are never worded."""
    kept: list[Markup] = []
    for row in rows:
        room -= units(row) + bool(kept)
        if room < 0:
            return None
        kept.append(row)
    return lines(*kept)


def _roll_line(
    expression: Expression,
    detail: _Detail,
    itemised: bool,
    pieces: list[Piece],
    total: int,
    extra: Sequence[Term],
) -> Markup:
    shown = [] if detail is _Detail.TOTAL else pieces
    working = escape(expression.with_notes([_piece(piece, detail, itemised) for piece in shown]))
    total += sum(term.value for term in extra)
    return spaced(working or "…", addends(extra, itemised=itemised), "=", bold(number(total)))


def _piece(piece: Piece, detail: _Detail, itemised: bool) -> str:
    match piece:
        case Symbol():
            return str(piece)
        case Constant():
            return str(piece.value)
        case NamedValue(key, value):
            shown = f"({number(value)})" if value < 0 else str(value)
            return f"{shown} ({key_name(key)})" if itemised else shown
        case Pool() if detail is _Detail.SUBTOTALS:
            return f"{number(piece.total)} ({piece.notation})"
        case Pool():
            return f"[{', '.join(map(_face, piece.faces))}]"


def _face(face: Face) -> str:
    return ("" if face.kept else "✗") + face_text(face.value, fate=face.fate) + "!" * face.exploded
