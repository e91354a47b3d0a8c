"""Putting a Russian phrase into the nominative, as far as the dictionary allows."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import takewhile

from handlers.presentation import entry_words as w
from locales.forms import can_be, is_an_ordinary_word, is_counted_by, lemmas
from rules.words import fold

_ADJECTIVE_ENDINGS = {
    "masc": ("ый", "ий", "ой"),
    "femn": ("ая", "яя"),
    "neut": ("ое", "ее"),
    "plur": ("ые", "ие"),
}


def nominative(parts: list[str], count: int = 1) -> list[str] | None:
    """The first noun and the adjectives before it change. None if there is no such noun."""
    for at, word in enumerate(parts):
        is_last = at == len(parts) - 1
        if not is_last and can_be(fold(word), "ADJF") and not can_be(fold(parts[at + 1]), "PREP"):
            continue
        noun = _noun(fold(word), is_counted=count > 1 and is_counted_by(count, fold(word)))
        adjectives = [noun and _agreeing(fold(each), noun) for each in parts[:at]]
        changed = [each for each in (*adjectives, noun) if each]
        if len(changed) <= at:
            return None
        return [*map(_spelt_as, parts, changed), *parts[at + 1 :]]
    return None


def coin_name(word: str, held: Sequence[str] = ()) -> str | None:
    """«Золотых» is «золото», unless the sheet has its own word for that."""
    coins = next((each for each in w.COINS if fold(word) in each), None)
    own = (name for name in held if coins and fold(name) in coins)
    return next(own, _spelt_as(word, coins.name_like(word))) if coins else None


def as_a_name(word: str) -> str:
    """«Маны» names «Мана»."""
    return (nominative([word]) or [word])[0].capitalize()


@lru_cache(maxsize=1024)
def is_a_verb(word: str) -> bool:
    return not can_be(word, "NOUN") and (can_be(word, "VERB") or can_be(word, "GRND"))


@lru_cache(maxsize=1024)
def _noun(word: str, *, is_counted: bool) -> str | None:
    if not (can_be(word, "NOUN") and is_an_ordinary_word(word)):
        return None
    found = [each for each in lemmas(word) if can_be(each, "NOUN", "nomn")]
    # After a number or a preposition, «гранаты» is more likely of a grenade than pomegranates.
    # Counted, «свитка» is of a scroll, though it is a word by itself too.
    governed = lemmas(word, "gent") if is_counted or word not in found else ()
    return min(
        found,
        key=lambda each: (not is_an_ordinary_word(each), each not in governed, len(each), each),
        default=None,
    )


def _agreeing(adjective: str, noun: str) -> str | None:
    kinds = [kind for kind in _ADJECTIVE_ENDINGS if can_be(noun, "NOUN", "nomn", kind)]
    kind = "plur" if not can_be(noun, "NOUN", "nomn", "sing") else next(iter(kinds), "masc")
    for lemma in sorted(lemmas(adjective)):
        for form in (lemma[:-2] + ending for ending in _ADJECTIVE_ENDINGS[kind]):
            if is_an_ordinary_word(form) and can_be(form, "ADJF", "nomn", kind):
                return form
    return None


def _spelt_as(typed: str, form: str) -> str:
    """With the capitals and the «ё» that were typed."""
    shared = len(
        [*takewhile(lambda pair: pair[0] == pair[1], zip(fold(typed), form, strict=False))]
    )
    return typed[:shared] + form[shared:]
