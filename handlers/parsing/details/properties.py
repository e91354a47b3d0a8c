"""The properties of items, shells and effects that a word or two names."""

from handlers.parsing.details.damage import type_list
from handlers.parsing.details.model import Certainty, Detail, Details
from handlers.parsing.details.scanner import Scanner
from handlers.parsing.details.usage import bracketed_stat
from handlers.presentation import entry_words as w
from rules.entries import Refill, Section, Tone
from rules.limits import Limit

_WORDS = (
    (w.QUICK, Details(quick=True), Certainty.WEAK),
    (w.CONSUMABLE, Details(consumable=True), Certainty.LIKELY),
    (w.BODY_PART, Details(natural=True), Certainty.LIKELY),
    (w.PACKED, Details(worn=False), Certainty.WEAK),
    (w.VITAL, Details(vital=True), Certainty.LIKELY),
    (w.TEMPORARY, Details(temporary=True), Certainty.WEAK),
    (w.GOOD, Details(tone=Tone.GOOD), Certainty.WEAK),
    (w.BAD, Details(tone=Tone.BAD), Certainty.WEAK),
)


_REFILLS = {Refill.SHORT_REST: w.SHORT_REST, Refill.LONG_REST: w.LONG_REST, Refill.NEVER: w.NEVER}
_UNTIL = {Refill.SHORT_REST: w.UNTIL_SHORT_REST, Refill.LONG_REST: w.UNTIL_LONG_REST}


def switch(scanner: Scanner) -> Detail | None:
    return next(
        (Detail(says, certainty) for each, says, certainty in _WORDS if scanner.take(each)), None
    )


def weapon(scanner: Scanner) -> Detail | None:
    is_quick = scanner.take(w.QUICK_WEAPON)
    if not (is_quick or scanner.take(w.WEAPON)):
        return None
    says = Details(weapon=True, quick=is_quick or None, stat=scanner.attempt(bracketed_stat))
    return Detail(says, Certainty.NOUN)


def proficiency(scanner: Scanner) -> Detail | None:
    if scanner.section is not Section.ITEMS or not (
        scanner.take(w.PROFICIENCY) and scanner.mark(":")
    ):
        return None
    name = scanner.plain_words()
    Limit.NAME.check(len(name))
    return Detail(Details(proficiency=name)) if name else None


def swallowing(scanner: Scanner) -> Detail | None:
    if not scanner.take(w.SWALLOWS):
        return None
    scanner.attempt(lambda each: (each.mark(",") and each.take(w.THAT_BREAKS_IT)) or None)
    return Detail(Details(swallows=True), Certainty.LIKELY)


def refill(scanner: Scanner) -> Detail | None:
    """As in "refills on a short rest", "long rest" or "does not refill"."""
    if scanner.section not in (Section.RESOURCES, Section.SHELLS):
        return None
    # Of a shell the same words say how long it lasts.
    if scanner.section is Section.RESOURCES and (until := scanner.one_of(_UNTIL)):
        return Detail(Details(refill=until))
    is_never = scanner.take(w.NEVER)
    if scanner.take(w.NEVER_REFILLS):
        end = scanner.at
        _skip_lead_in(scanner)
        if not scanner.take(w.RESTING):
            scanner.at = end
        return Detail(Details(refill=Refill.NEVER))
    if is_never:
        return Detail(Details(refill=Refill.NEVER), Certainty.LIKELY)
    _skip_lead_in(scanner)
    is_named = scanner.take(w.REFILLS)
    _skip_lead_in(scanner)
    is_any_rest = scanner.sees(w.RESTING)
    found = scanner.one_of(_REFILLS)
    if found is Refill.SHORT_REST and is_any_rest:
        found = Refill.USUAL
    if found is None:
        return None
    return Detail(Details(refill=found), Certainty.SURE if is_named else Certainty.LIKELY)


def _skip_lead_in(scanner: Scanner) -> None:
    for _word in range(3):
        scanner.take(w.REFILL_LEADS)


def stopping(scanner: Scanner) -> Detail | None:
    """As in "magical", "against fire and cold" or "stops: plasma"."""
    if scanner.section is not Section.SHELLS:
        return None
    is_named = scanner.take(w.STOPS)
    if scanner.take(w.ANY_DAMAGE):
        return Detail(Details(), Certainty.WEAK)
    if scanner.sees_mark(":") and not is_named:
        return None
    found = type_list(scanner)
    scanner.take(w.DAMAGE)
    return Detail(Details(stops=found), Certainty.WEAK) if found else None
