"""Naming numbered NPCs: «гоблину №2», «второму гоблину», «всем оркам»."""

import re
from collections.abc import Sequence
from functools import lru_cache

from handlers.framework.arguments import Arguments
from handlers.framework.call import Call
from handlers.framework.refusals import BadInput
from handlers.framework.text import clip
from handlers.parsing.keywords import and_words, is_keyword, take_spelt_number
from handlers.parsing.names import Found, find_name
from locales import _, words
from locales.forms import can_be, lemmas
from rules.character import Character
from rules.limits import Limit
from rules.words import fold

_NUMBERED = re.compile(r"(.+)[- ]([0-9]{1,3})")
_NUMBER_SIGN = re.compile("[№#](?=\\s*[0-9])")
_ORDINAL_IN_DIGITS = re.compile(r"([0-9]{1,3})(?:-[а-я]{1,3}|st|nd|rd|th)")
_STEM_BEFORE_A_NUMBER = re.compile(r"([^0-9№#,;]{1,64}?)[- ]*(?=[№#0-9])")
_NUMBERS = re.compile(
    r"(?:[№#]\s*)?([0-9]{1,3})(?:[-–]([0-9]{1,3})|-[а-я]{1,3})?(?![^\s,;:])", re.IGNORECASE
)
_FIGURE = re.compile(r"[-+−]?[dкд]?[0-9]", re.IGNORECASE)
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


def listed(call: Call, pool: Sequence[Character]) -> list[Character]:
    """As in «гоблинам 1 и 3», «оркам 1-3» or «первому и третьему гоблину»."""
    ahead = call.fork()
    numbers = [] if ahead.sees(_FIGURE) else _listed_numbers(ahead)
    is_sure, word = bool(numbers), fold(ahead.next_word())
    stem = ahead.sees(_STEM_BEFORE_A_NUMBER) if not numbers else None
    kind = _copies_named(stem[1] if stem else ahead.ahead, pool)
    if not kind.candidates[1:]:
        return []
    ahead.skip(len(stem[0]) if stem and kind.length == len(stem[1]) else kind.length)
    start = ahead.position
    numbers = numbers or _listed_numbers(ahead)
    if not numbers[1:]:
        return []
    copies = {_number_of(each): each for each in kind.candidates}
    are_there = all(each in copies for each in numbers)
    is_sure |= _is_before_a_share(ahead) or (are_there and bool(ahead.sees(_FIGURE)))
    if not is_sure:
        # In «гоблин 1, 3» and «оркам 1 и 2 Мире» an amount is among them.
        is_plural = can_be(word, "plur") or word.endswith(("ам", "ям"))
        is_a_list = is_plural or "," not in call.text[start : ahead.position]
        named = find_name(ahead.ahead, ((each.name, each) for each in pool), is_keyword, None)
        is_an_amount = call.takes_amount and not ahead.sees(_FIGURE)
        if not is_a_list or (is_an_amount and (named.candidates or not are_there)):
            return []
    if not are_there:
        missing = next(each for each in numbers if each not in copies)
        raise unknown_name(f"{_stem(kind.candidates[0].name)}-{missing}")
    call.position = ahead.position
    return [copies[each] for each in dict.fromkeys(numbers)]


def _listed_numbers(ahead: Arguments) -> list[int]:
    """Mere spaces join them only before «по», and no comma comes after "and"."""
    numbers: list[int] = []
    after, kept, is_closed, is_spaced = ahead.fork(), 0, False, False
    while len(numbers) < Limit.CHARACTERS.maximum:
        has_a_comma = "," in after.text[after.position : after.start]
        has_and = bool(numbers) and after.keyword(and_words())
        is_spaced |= bool(numbers) and not (has_and or (has_a_comma and not is_closed))
        is_closed |= has_and
        if found := after.match(_NUMBERS):
            first, last = int(found[1]), int(found[2] or found[1])
            if last < first:
                break
            numbers += range(first, last + 1)
        elif number := ordinal(fold(after.next_word())):
            after.skip(len(after.next_word()))
            numbers.append(number)
        else:
            break
        if not is_spaced or _is_before_a_share(after):
            kept, ahead.position = len(numbers), after.position
    return numbers[:kept]


def _is_before_a_share(ahead: Arguments) -> bool:
    """«По 2», but not «по голове»."""
    after = ahead.fork()
    is_led = after.keyword(words("each, apiece"))
    return is_led and bool(after.sees(_FIGURE) or take_spelt_number(after))


def by_ordinal(call: Call, pool: Sequence[Character]) -> Character | None:
    first = call.next_word()
    number = None if is_keyword(first) else ordinal(fold(first))
    if number is None:
        return _by_leading_number(call, pool) if first.isdecimal() else None
    found = _copies_named(call.ahead[len(first) :], pool)
    if not found.candidates:
        return None
    length = len(first) + found.length
    copies = [each for each in found.candidates if _number_of(each) == number]
    if len(copies) != 1:
        raise unknown_name(call.ahead[:length])
    call.skip(length)
    return copies[0]


def _by_leading_number(call: Call, pool: Sequence[Character]) -> Character | None:
    """«2 бандиту 7». In «2 бандиту 3» either figure may be the copy's, and it is the second."""
    ahead = call.fork()
    number = ahead.number() if call.takes_amount else None
    word = fold(ahead.next_word())
    if number is None or not can_be(word, "sing", "datv"):
        return None
    kind = _copies_named(ahead.ahead, pool)
    copies = {_number_of(each): each for each in kind.candidates}
    ahead.skip(kind.length)
    is_a_copys = ahead.fork().number() in copies.keys() - {None}
    if number not in copies or is_a_copys or not ahead.sees(_FIGURE):
        return None
    call.position = ahead.position
    return copies[number]


def of_one_kind(character: Character, pool: Sequence[Character]) -> list[Character]:
    return [each for each in pool if _stem(each.name) == _stem(character.name)]


def by_bare_ordinals(
    call: Call, pool: Sequence[Character], others: Sequence[Character] = ()
) -> list[Character]:
    """As in «кроме первого», where the kind has been named already. `others` may be named next."""
    ahead = call.fork()
    numbers, end = list[int](), call.position
    while number := ordinal(fold(ahead.next_word())):
        ahead.skip(len(ahead.next_word()))
        numbers, end = [*numbers, number], ahead.position
        Limit.CHARACTERS.check(len(numbers))
        ahead.keyword(and_words())
    ahead.position = end
    if not numbers or _copies_named(ahead.ahead, others or pool).candidates:
        return []
    chosen = [each for each in pool if _number_of(each) in numbers]
    if any(sum(_number_of(each) == number for each in chosen) != 1 for number in numbers):
        raise unknown_name(call.text[call.start : ahead.position])
    call.position = ahead.position
    return chosen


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


@lru_cache(maxsize=4096)
def _stem(name: str) -> str:
    return found[1] if (found := _NUMBERED.fullmatch(name)) else name


def _number_of(character: Character) -> int | None:
    return _number_in(character.name)


@lru_cache(maxsize=4096)
def _number_in(name: str) -> int | None:
    return int(found[2]) if (found := _NUMBERED.fullmatch(name)) else None


def ordinal(word: str) -> int | None:
    if found := _ORDINAL_IN_DIGITS.fullmatch(word):
        return int(found[1])
    ordinals = words("first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth")
    # Any other word is told from these without loading the dictionary.
    forms = {word, *lemmas(word)} if any(each[:3] == word[:3] for each in ordinals) else set()
    return next((index % 10 + 1 for index, each in enumerate(ordinals) if each in forms), None)
