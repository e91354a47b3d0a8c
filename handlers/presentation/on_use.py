"""Describing what an ability does besides its dice and its effect."""

from markupsafe import Markup

from handlers.framework.text import Line, bracketed, joined, labelled, number, signed, spaced
from handlers.presentation.quoting import own_words, quoted
from handlers.presentation.terms import count_mark, damage_type_name, duration_of, stat_name
from locales import N_, _
from rules.entries import BOOK_DAMAGE_TYPES, Duration
from rules.on_use import Cleansing, OnUse, Relief, Resistance, Summoning, Taken, Tally, Warding

TAKEN = {
    Taken.HALF: N_("on a success half damage"),
    Taken.NONE: N_("on a success no damage"),
    Taken.ALL: N_("on a success full damage"),
}


def part_text(part: OnUse, roll: str = "") -> Markup:
    """`roll` is the ability's dice, as they are shown."""
    match part:
        case Resistance():
            against = None if part.difficulty is None else number(part.difficulty)
            check = _("the target resists: {check}", check=spaced(stat_name(part.stat), against))
            return joined([check, _(TAKEN[part.taken]) if roll else None])
        case Summoning():
            rank = bracketed(_("rank {rank}", rank=part.rank)) if part.rank else None
            count = count_mark(part.count)
            creature = _("summons {name}", name=quoted(part.name))
            time = duration_of(part)
            is_counted = part.duration is Duration.ROUNDS
            return spaced(creature, count, rank, _("for {time}", time=time) if is_counted else time)
        case Tally():
            change = spaced(quoted(part.name), signed(part.change))
            return labelled(_("to self") if part.own else _("to the target"), change)
    return (
        labelled(_("to self"), _benefit_text(part, roll)) if part.own else _benefit_text(part, roll)
    )


def _benefit_text(part: Cleansing | Relief | Warding, roll: str) -> Markup:
    match part:
        case Relief(points=None):
            return _("removes all Exhaustion")
        case Relief():
            return _("removes {points} Exhaustion", points=part.points)
        case Warding():
            stops = _("stops: {types}", types=joined(map(type_text, part.stops)))
            shell = _("a shell of {points}", points=part.points or roll or 0)
            return spaced(shell, bracketed(stops) if part.stops else None)
        case Cleansing() if part.effect:
            return _("removes {effect}", effect=quoted(part.effect))
    return _("removes all harmful effects") if part.every else _("removes one harmful effect")


def type_text(damage_type: str) -> Line:
    is_the_books = damage_type in BOOK_DAMAGE_TYPES
    return damage_type_name(damage_type) if is_the_books else own_words(damage_type)
