"""The forms of Russian words, by their endings and by a dictionary. Words come folded."""

import re
from functools import cache, lru_cache
from typing import Any

_ENDINGS = (
    "а я у ю е и ы о ь й ом ем ой ей ам ям ах ях ов ев ью "
    "ий ый ая яя ое ее ого его ому ему ым им ую юю"
)
# Павел → Павлу, Лев → Льва, боец → бойца, стрелок → стрелка.
_FLEETING_VOWEL = re.compile(r"[ое](?=[вклнцбм]$)")
_NOT_ORDINARY = {"Name", "Surn", "Patr", "Erro", "Dist"}
_RUSSIAN = re.compile("[а-я]{1,64}")


@lru_cache(maxsize=4096)
def _stems(word: str) -> frozenset[str]:
    stems = {word, word.removesuffix("'s")}
    stems.update(word.removesuffix(ending) for ending in _ENDINGS.split())
    stems.update(_FLEETING_VOWEL.sub(filler, word) for filler in ("", "ь", "й"))
    return frozenset(stem for stem in stems if len(stem) >= 2 or stem == word)


def same_word(first: str, second: str) -> bool:
    """By endings alone. Names are Russian even in an English chat, so this always applies."""
    return not _stems(first).isdisjoint(_stems(second))


def is_listed_form(word: str, name: str) -> bool:
    """Whether the dictionary gives the word among the name's forms, as «псу» of «пёс»."""
    return word[:1] == name[:1] and word in _listed_forms(name)


def is_an_ordinary_word(word: str) -> bool:
    """Not a person's name: among those the dictionary lists even «Алексндр»."""
    return any(each.is_known and not _NOT_ORDINARY & each.tag.grammemes for each in _parses(word))


def lemmas(word: str) -> set[str]:
    return {each.normal_form.replace("ё", "е") for each in _parses(word)}


def can_be(word: str, *grammemes: str) -> bool:
    """The grammemes are OpenCorpora's, such as NOUN, anim and plur."""
    return any(set(grammemes) in each.tag for each in _parses(word))


def is_a_creatures_phrase(adjective: str, noun: str) -> bool:
    """As «старому псу» is, and «старому огнём» is not."""
    cases = {each.tag.case for each in _parses(adjective) if "ADJF" in each.tag}
    return any(can_be(noun, "NOUN", "anim", case) for case in cases)


@lru_cache(maxsize=4096)
def _listed_forms(name: str) -> frozenset[str]:
    nominatives = [each for each in _parses(name) if "nomn" in each.tag]
    return frozenset(form.word.replace("ё", "е") for each in nominatives for form in each.lexeme)


def _parses(word: str) -> list[Any]:
    return list(_dictionary().parse(word)) if _RUSSIAN.fullmatch(word) else []


@cache
def _dictionary() -> Any:
    # It takes 27 MB, which a bot that only rolls dice never needs.
    from pymorphy3 import MorphAnalyzer

    return MorphAnalyzer()
