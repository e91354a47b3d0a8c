"""Taking a blow meant for an ally."""

from handlers.parsing.details.model import Detail, Details, TypedMechanic
from handlers.parsing.details.scanner import Scanner
from handlers.presentation import ability_words as a
from handlers.presentation import entry_words as w
from rules.mechanics import Kind, Mechanic

_PARTS = {
    "verb": a.TAKES,
    "blow": a.BLOWS,
    "instead": a.IN_THEIR_PLACE,
    "ally": a.OF_AN_ALLY,
    "all": w.ALL,
}
_MOST_PARTS = 8


def guard(scanner: Scanner) -> Detail | None:
    """A set phrase, or words for taking, a blow and "instead" in any order."""
    said = {"verb", "blow", "instead"} if scanner.take(a.GUARDS) else set()
    end = scanner.at
    for _part in range(_MOST_PARTS):
        scanner.at += bool(said) and scanner.sees_mark(",") and scanner.sees(a.OF_AN_ALLY, 1)
        if not (part := scanner.one_of(_PARTS)):
            break
        said.add(part)
        end = scanner.at
    scanner.at = end
    is_meant = said >= {"verb", "blow", "instead"}
    return (
        Detail(Details(mechanics=[TypedMechanic(Mechanic(kind=Kind.GUARD))])) if is_meant else None
    )
