"""Types of damage: the book's three, and the GM's own."""

from collections.abc import Iterable

from handlers.framework.arguments import Arguments
from handlers.framework.view import View
from handlers.parsing.keywords import read_damage_type
from handlers.presentation.terms import damage_type_name
from locales.forms import same_word
from rules.character import Character
from rules.entries import BOOK_DAMAGE_TYPES, PHYSICAL, Usable
from rules.limits import Limit
from rules.table import Table


def type_options(view: View) -> dict[str, str]:
    """For buttons, which must not name a type that only an NPC's sheet has."""
    seen = (each for each in view.characters() if view.sees_numbers(each.who))
    return {kind: damage_type_name(kind) for kind in _types_of(seen)}


def known_type(word: str, table: Table) -> str | None:
    """A type that is in use at this table, named in any of its forms."""
    kind, known = read_damage_type(word), _types_of(table.characters.values())
    return kind if kind in known else next((each for each in known if same_word(each, kind)), None)


def typed_type(arguments: Arguments, table: Table) -> str | None:
    return arguments.word(lambda word: known_type(word, table))


def read_type(text: str, table: Table) -> str:
    """A known type, or else a new one of the GM's own."""
    text = " ".join(text.split())
    Limit.NAME.check(len(text))
    return known_type(text, table) or read_damage_type(text) or PHYSICAL


def _types_of(characters: Iterable[Character]) -> list[str]:
    found = list(BOOK_DAMAGE_TYPES)
    for sheet in (each.sheet for each in characters):
        found += [kind for shell in sheet.shells for kind in shell.stops]
        usables: list[Usable] = [*sheet.items, *sheet.every_ability()]
        found += [each.damage_type for each in usables]
    return list(dict.fromkeys(found))
