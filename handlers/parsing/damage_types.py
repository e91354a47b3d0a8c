"""Types of damage: the book's three, and the GM's own."""

from game.visibility.sight import Sight, damage_types_of
from handlers.framework.view import View
from handlers.parsing.keywords import read_damage_type
from handlers.presentation.terms import damage_type_name
from locales import words
from locales.forms import lemmas, same_word
from rules.entries import MAGICAL, PHYSICAL, PSYCHIC
from rules.limits import Limit


def type_options(view: View) -> dict[str, str]:
    """The types to offer on buttons. One that only a hidden sheet has is left out."""
    seen = (each for each in view.characters() if view.sees_numbers(each.who))
    return {kind: damage_type_name(kind) for kind in damage_types_of(seen)}


def known_type(word: str, sight: Sight) -> str | None:
    """A type that is in use at this table, named in any of its forms."""
    return sight.damage_type_like(read_damage_type(word), same_word)


def read_type(text: str, sight: Sight) -> str:
    """A known type, or else a new one of the GM's own."""
    text = " ".join(text.split())
    Limit.NAME.check(len(text))
    return known_type(text, sight) or read_damage_type(text) or PHYSICAL


def type_meant_by(word: str, sight: Sight) -> str | None:
    """The type that a word implies: «огнём», «ядовитый», «колющий», «мечом», «падение»."""
    if not word.isalpha() or len(word) < 2:
        return None
    if known := known_type(word, sight):
        return known
    forms = {word, *lemmas(word)}
    for kind, spellings in _book_words().items():
        if not forms.isdisjoint(spellings):
            return kind
    for spellings in _elements():
        if not forms.isdisjoint(spellings):
            in_use = filter(None, (known_type(each, sight) for each in spellings))
            name = word if word.isascii() else next(e for e in spellings if not e.isascii())
            return next(in_use, name)
    return None


def names_a_weapon(word: str) -> bool:
    return not {word, *lemmas(word)}.isdisjoint(words("sword, axe, bow, knife, spear, club, gun"))


def _book_words() -> dict[str, tuple[str, ...]]:
    physical = (
        *words("piercing, slashing, bludgeoning, fall, bite, claw, punch, arrow, bullet"),
        *words("sword, axe, bow, knife, spear, club, gun"),
    )
    return {PHYSICAL: physical, MAGICAL: words("spell, arcane"), PSYCHIC: words("mental, psionic")}


def _elements() -> list[tuple[str, ...]]:
    """Types that most tables have. The first word of each list is its name."""
    return [
        words("fire, flame"),
        words("poison, venom"),
        words("cold, frost, ice"),
        words("lightning, electric"),
        words("acid, corrosive"),
        words("radiation, radioactive"),
        words("necrotic, necro"),
    ]
