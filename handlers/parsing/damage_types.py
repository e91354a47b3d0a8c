"""Types of damage: the book's three, and the GM's own."""

from game.visibility.sight import Sight, damage_types_of
from handlers.framework.arguments import Arguments
from handlers.framework.view import View
from handlers.parsing.keywords import read_damage_type
from handlers.presentation.terms import damage_type_name
from locales.forms import same_word
from rules.entries import PHYSICAL
from rules.limits import Limit


def type_options(view: View) -> dict[str, str]:
    """For buttons, which must not name a type that only an NPC's sheet has."""
    seen = (each for each in view.characters() if view.sees_numbers(each.who))
    return {kind: damage_type_name(kind) for kind in damage_types_of(seen)}


def known_type(word: str, sight: Sight) -> str | None:
    """A type that is in use at this table, named in any of its forms."""
    return sight.damage_type_like(read_damage_type(word), same_word)


def typed_type(arguments: Arguments, sight: Sight) -> str | None:
    return arguments.word(lambda word: known_type(word, sight))


def read_type(text: str, sight: Sight) -> str:
    """A known type, or else a new one of the GM's own."""
    text = " ".join(text.split())
    Limit.NAME.check(len(text))
    return known_type(text, sight) or read_damage_type(text) or PHYSICAL
