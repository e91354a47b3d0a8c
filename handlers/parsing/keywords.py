"""The words that people type, in each language."""

from functools import cache, lru_cache

from handlers.framework.arguments import Arguments
from locales import current_language, words
from rules.checks import Edge
from rules.entries import MAGICAL, PHYSICAL, PSYCHIC
from rules.ranks import Stat, read_rank
from rules.words import fold

_SHORTEST_FORM = 3


def stat_spellings() -> dict[Stat, tuple[str, ...]]:
    return {
        Stat.BODY: words("body"),
        Stat.AGILITY: words("agility, dexterity"),
        Stat.MIND: words("mind"),
        Stat.INTUITION: words("intuition"),
        Stat.WILL: words("will"),
        Stat.INFLUENCE: words("influence"),
    }


@cache
def _stats_by_word(_language: str) -> dict[str, Stat]:
    return {
        spelling[:length]: stat
        for stat, spellings in stat_spellings().items()
        for spelling in spellings
        for length in range(_SHORTEST_FORM, len(spelling) + 1)
    }


def read_stat(word: str) -> Stat | None:
    return _stats_by_word(current_language()).get(fold(word))


def resembles_a_stat(text: str) -> bool:
    """Whether it has a nickname of one, as «ловка», or the name of another game's, as «сила»."""
    stems = tuple(own[:4] for each in stat_spellings().values() for own in each if own[4:])
    others = words("strength, constitution, wisdom, charisma")
    return any(word.startswith(stems) or word in others for word in fold(text).split())


def dice_vocabulary(word: str) -> str | None:
    """The named terms of a dice expression."""
    term = read_stat(word) or read_rank(word)
    return term.value if term else None


def edge_words() -> dict[Edge, tuple[str, ...]]:
    return {
        Edge.ADVANTAGE: words("with advantage, advantage, adv"),
        Edge.DISADVANTAGE: words("with disadvantage, disadvantage, dis"),
    }


def hidden_words() -> tuple[str, ...]:
    return words("hidden, blind")


def fallen_words() -> tuple[str, ...]:
    return words("rolled, it fell, on the die")


def difficulty_words() -> tuple[str, ...]:
    return words("dc, difficulty")


def rank_words() -> tuple[str, ...]:
    return words("rank, grade")


def and_words() -> tuple[str, ...]:
    return words("and, plus")


def everyone_words() -> tuple[str, ...]:
    return words("all, everyone, party")


def except_words() -> tuple[str, ...]:
    return words("except, but")


def too_words() -> tuple[str, ...]:
    return words("too, as well")


def removal_words() -> tuple[str, ...]:
    return words("remove, delete")


def taking_words() -> tuple[str, ...]:
    return (*words("take, pick up"), *words("take back"))


def damage_type_words() -> dict[str, tuple[str, ...]]:
    return {
        PHYSICAL: words("physical, phys"),
        MAGICAL: words("magical, magic"),
        PSYCHIC: words("psychic, psy"),
    }


def read_damage_type(word: str) -> str:
    """One of the book's types, or else the GM's own."""
    word = fold(word)
    return next(
        (kind for kind, spellings in damage_type_words().items() if word in spellings), word
    )


def is_keyword(word: str) -> bool:
    return _is_keyword(current_language(), word)


@lru_cache(maxsize=1024)
def _is_keyword(language: str, word: str) -> bool:
    return read_stat(word) is not None or fold(word) in _keywords(language)


@cache
def _keywords(_language: str) -> frozenset[str]:
    groups = [
        *edge_words().values(),
        hidden_words(),
        difficulty_words(),
        everyone_words(),
        removal_words(),
        [each for each in fallen_words() if " " not in each],
    ]
    return frozenset(part for group in groups for spelling in group for part in spelling.split())


def is_a_preposition(word: str) -> bool:
    return word in words("in, on, at, to, for, from, of, with, by, under, over, against, through")


def spelt_number(word: str) -> int | None:
    """As in "five". The lists of the languages follow one another."""
    numerals = words("one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve")
    if word in numerals:
        return numerals.index(word) % 12 + 1
    others = {
        1: words("a single, single"),
        2: words("a couple, couple"),
        15: words("fifteen"),
        20: words("twenty"),
    }
    return next((value for value, spellings in others.items() if word in spellings), None)


def sign_words() -> dict[int, tuple[str, ...]]:
    return {1: words("plus, bonus, with a bonus"), -1: words("minus, penalty, with a penalty")}


def take_spelt_number(arguments: Arguments) -> int | None:
    """In one word, or in two, as «двадцать пять» is."""
    value, after = arguments.word(spelt_number), arguments.fork()
    is_apart = arguments.text[arguments.position : arguments.start].strip()
    if value == 20 and not is_apart and (units := after.word(spelt_number)) and units < 10:
        arguments.position = after.position
        return value + units
    return value


def unit_words() -> tuple[str, ...]:
    return (*words("damage, dmg"), *words("hp, health"), *words("points, units"))
