"""Naming numbered NPCs: «гоблину №2», «второму гоблину», «всем оркам»."""

import re
from collections.abc import Sequence

from handlers.framework.arguments import Arguments
from handlers.framework.call import Call
from handlers.framework.refusals import BadInput
from handlers.framework.text import clip
from handlers.parsing.keywords import is_keyword
from handlers.parsing.names import Found, find_name
from locales import _, words
from locales.forms import can_be, lemmas
from rules.character import Character
from rules.words import fold

_NUMBERED = re.compile(r"(.+)[- ]([0-9]{1,3})")
_NUMBER_SIGN = re.compile("[№#](?=\\s*[0-9])")
_ORDINAL_IN_DIGITS = re.compile(r"([0-9]{1,3})(?:-[а-я]{1,3}|st|nd|rd|th)")
# Not the instrumental: «всем крысами» says what the party is hurt with.
_CASES_OF_TARGETS = ("nomn", "datv", "accs")
_PLURAL_ENDINGS = ("ам", "ям", "ы", "и", "ов", "ев", "ей", "s")


def unknown_name(typed: str) -> BadInput:
    return BadInput(_("I know no character called “{name}”.", name=clip(typed, 40)))


def by_number(call: Call, pool: Sequence[Character], found: Found[Character]) -> Character | None:
    """The copy that a number after the name means, unless that number may be the amount."""
    ahead = Arguments(call.ahead[found.length :])
    is_marked, number = ahead.match(_NUMBER_SIGN), ahead.number()
    amount_follows = ahead.next_word()[:1].isdecimal()
    if number is None or (
        call.takes_amount and not (is_marked or any(map(str.isdigit, ahead.ahead)))
    ):
        return None
    typed = call.ahead[: found.length + ahead.position]
    is_sure = is_marked or (call.takes_amount and amount_follows)
    candidates = [
        *found.candidates,
        *(_copies_named(call.ahead[: found.length], pool).candidates if is_sure else []),
    ]
    copies = {each.id: each for each in candidates if _number_of(each) == number}
    if len(copies) == 1 and (is_sure or found.candidates[1:]):
        call.skip(len(typed))
        return next(iter(copies.values()))
    if is_marked and not copies:
        raise unknown_name(typed)
    if is_sure and not copies:
        raise BadInput(
            _(
                "There are two numbers here, and nobody is called “{name}”. Keep just the one.",
                name=clip(typed, 40),
            )
        )
    return None


def by_ordinal(call: Call, pool: Sequence[Character]) -> Character | None:
    first = call.next_word()
    number = None if is_keyword(first) else ordinal(fold(first))
    if number is None:
        return None
    found = _copies_named(call.ahead[len(first) :], pool)
    if not found.candidates:
        return None
    length = len(first) + found.length
    copies = [each for each in found.candidates if _number_of(each) == number]
    if len(copies) != 1:
        raise unknown_name(call.ahead[:length])
    call.skip(length)
    return copies[0]


def all_of_a_kind(call: Call, pool: Sequence[Character]) -> list[Character]:
    """The copies that a plural names, as in «всем оркам». Empty if no kind is named."""
    word = fold(call.next_word())
    if call.keyword(words("players, characters, heroes")) or is_keyword(word):
        return []
    npcs = [each for each in pool if each.is_npc]
    found = _copies_named(call.ahead, npcs)
    if not found.candidates and word.endswith("s"):
        found = _copies_named(word[:-1], npcs)._replace(length=len(word))
    is_their_own_name = any(fold(_stem(each.name)) == word for each in found.candidates)
    is_plural = word.endswith(_PLURAL_ENDINGS) or can_be(word, "plur")
    if found.candidates and is_plural and not is_their_own_name:
        call.skip(found.length)
        return found.candidates
    are_creatures = any(can_be(word, "NOUN", "anim", "plur", case) for case in _CASES_OF_TARGETS)
    if not found.candidates and are_creatures and not can_be(word, "sing"):
        raise unknown_name(call.next_word())
    return []


def is_a_plural(call: Call, pool: Sequence[Character]) -> bool:
    """Whether the next word can only mean several copies."""
    word = fold(call.next_word())
    if not word.endswith(_PLURAL_ENDINGS) or any(fold(each.name).startswith(word) for each in pool):
        return False
    numbered = [each for each in pool if each.is_npc and _number_of(each)]
    several = _copies_named(call.ahead, numbered).candidates[1:]
    return bool(several) and can_be(word, "plur") and not can_be(word, "sing")


def _copies_named(typed: str, pool: Sequence[Character]) -> Found[Character]:
    """Those whose name, without its number, starts the text."""
    stems = [_stem(each.name) for each in pool]
    found = find_name(typed, {stem: stem for stem in stems}.items(), is_keyword, None)
    named = [each for stem, each in zip(stems, pool, strict=True) if stem in found.candidates]
    return Found(named, found.length)


def _stem(name: str) -> str:
    return found[1] if (found := _NUMBERED.fullmatch(name)) else name


def _number_of(character: Character) -> int | None:
    found = _NUMBERED.fullmatch(character.name)
    return int(found[2]) if found else None


def ordinal(word: str) -> int | None:
    if found := _ORDINAL_IN_DIGITS.fullmatch(word):
        return int(found[1])
    ordinals = words("first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth")
    # Any other word is told from these without loading the dictionary.
    forms = {word, *lemmas(word)} if any(each[:3] == word[:3] for each in ordinals) else set()
    return next((index % 10 + 1 for index, each in enumerate(ordinals) if each in forms), None)
