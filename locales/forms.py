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
_LONG_STEM = 6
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


def lemmas(word: str, *grammemes: str) -> set[str]:
    parses = (each for each in _parses(word) if set(grammemes) in each.tag)
    return {each.normal_form.replace("ё", "е") for each in parses}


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


@lru_cache(maxsize=1024)
def _parses(word: str) -> list[Any]:
    return list(_dictionary().parse(word)) if _RUSSIAN.fullmatch(word) else []


@cache
def _dictionary() -> Any:
    # It takes 27 MB, which a bot that only rolls dice never needs.
    from pymorphy3 import MorphAnalyzer

    return MorphAnalyzer()


def is_counted_by(number: int, word: str) -> bool:
    """Whether the word agrees with the number, as «гоблинов» does with 15."""
    if word.isascii():
        return number != 1 and word.endswith("s") and not word.endswith("ss")
    if number % 10 == 1 and number != 11:
        return False
    # The dictionary has «к» and «и» as letters' names too, which are the same in every case.
    if can_be(word, "Fixd") or can_be(word, "PREP"):
        return False
    is_few = number % 10 in (2, 3, 4) and number not in (12, 13, 14)
    tags = [
        each.tag
        for each in _parses(word)
        if each.is_known and not _NOT_ORDINARY & each.tag.grammemes
    ]
    return any(
        {"gent", "plur"} in tag or (is_few and {"NOUN", "gent", "sing"} in tag) for tag in tags
    )


def is_a_plain_noun(word: str) -> bool:
    """Whether its likeliest reading is a noun in the nominative."""
    return any({"NOUN", "nomn"} in each.tag for each in _parses(word)[:1])


def are_related(first: str, second: str) -> bool:
    """Forms of one word, or words of one long stem such as «ослушание» and «ослушаться»."""
    if first[:1] != second[:1]:
        return False
    is_long_stem = len(first) > _LONG_STEM and first[:_LONG_STEM] == second[:_LONG_STEM]
    is_plural = second in (f"{first}s", first.removesuffix("s"))
    if is_long_stem or is_plural or same_word(first, second):
        return True
    return not lemmas(first).isdisjoint(lemmas(second))


def noun_of_action(verb: str) -> str | None:
    """«Оглушение» of «оглушает», if the dictionary has such a noun."""
    if not verb.endswith(("ает", "яет")):
        return None
    noun = f"{verb[:-3]}ение"
    return noun if is_an_ordinary_word(noun) else None


def is_a_dative(name: str) -> bool:
    """By its ending, since most names at a table are in no dictionary."""
    return name.endswith(("е", "у", "ю", "ии"))


def singular(word: str) -> str:
    """The dictionary form of a noun; any other word as it is."""
    nouns = [each.normal_form for each in _parses(word) if "NOUN" in each.tag]
    return str(nouns[0]) if nouns else word


def one_of_them(name: str) -> str:
    """«Чумная крыса» of «чумных крыс», which has stood after a number."""
    *epithets, last = name.lower().split()
    noun = next((each for each in _parses(last) if "NOUN" in each.tag), None)
    adjectives = [next((p for p in _parses(each) if "ADJF" in p.tag), None) for each in epithets]
    if noun is None or not all(adjectives) or not last.isalpha():
        return name
    wanted = {"nomn", "sing", *filter(None, [noun.normalized.tag.gender])}
    agreeing = [each.inflect(wanted) or each for each in adjectives if each]
    return " ".join([*(each.word for each in agreeing), noun.normal_form])


def is_an_epithet(adjective: str, noun: str) -> bool:
    """Whether they agree, as in «скрытая атака»."""
    tags = [each.tag for each in _parses(adjective) if each.tag.POS in ("ADJF", "PRTF")]
    return any(can_be(noun, "NOUN", tag.case, tag.gender or tag.number) for tag in tags)
