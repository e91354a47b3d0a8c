"""A Difficulty, in any of the ways in which it is said."""

import re

from markupsafe import Markup

from handlers.framework.arguments import Arguments, whole_number
from handlers.framework.refusals import BadInput
from handlers.parsing.keywords import (
    difficulty_words,
    is_keyword,
    rank_words,
    take_spelt_number,
)
from handlers.parsing.reader import Line, ends_a_phrase
from locales import _, words
from locales.forms import can_be, is_a_plain_noun, is_counted_by, lemmas
from rules.ranks import read_rank
from rules.words import fold

_COLON = re.compile(r"[:=]|[-–—](?=\s)")
_AT_LEAST = re.compile(r"(?:>=|=>|≥)\s*([0-9]+)\b|([0-9]+)\+(?![^\s,;)])(?!\s+[dкд]?[0-9])")
_MORE_THAN = re.compile(r">\s*([0-9]+)\b")
_CAPITAL_RANK = re.compile(r"(?:[A-FS]|FFF?|SSS?)(?=\s*(?:$|[,;+-]))")
# After a label, a number in this range is a Difficulty far more often than anything else.
_USUAL = range(8, 26)
_LOWEST, _HIGHEST = 5, 40


def caption(difficulty: int) -> Markup:
    return _("Difficulty {difficulty}", difficulty=difficulty)


def number(arguments: Arguments) -> int | None:
    """A number in digits or in words."""
    value = arguments.number()
    return take_spelt_number(arguments) if value is None else value


def named(arguments: Arguments) -> int | None:
    """As in "dc 15", "dc B", "against 15" or ">= 15"; not "against 3 goblins"."""
    start = arguments.position
    if found := arguments.match(_AT_LEAST):
        return whole_number(found[1] or found[2])
    is_against = arguments.keyword(words("against, vs, need, at least"))
    if not is_against:
        arguments.keyword(words("at, with (a Difficulty)"))
    if arguments.keyword(difficulty_words()) or (
        is_against and arguments.keyword(words("defence, defense, ac"))
    ):
        arguments.match(_COLON)
        arguments.keyword(rank_words())
        value = arguments.signed()
        value = number(arguments) if value is None else value
        if value is None and (rank := arguments.rank()):
            value = rank.difficulty
    else:
        value = number(arguments) if is_against else None
        value = None if value is None or _counts_something(value, arguments) else value
    if value is None:
        arguments.position = start
    return value


def take(line: Line, *, after_dice: bool = False) -> int | None:
    """Takes a Difficulty. If the person says that it is only words, takes them and gives None.

    `after_dice` is for a d20 with no characteristic, where a lone number may be a modifier too.
    """
    call = line.call
    if (value := named(call)) is not None:
        return value
    if not line.previous and call.fork().keyword(difficulty_words()):
        raise BadInput(_("A Difficulty is a number or a rank."))
    if found := call.sees(_MORE_THAN):
        value = whole_number(found[1])
        return line.ask(len(found[0]), {each: caption(each) for each in (value, value + 1)})
    after = call.fork()
    is_a_rank = after.keyword(rank_words()) or (not line.previous and after.sees(_CAPITAL_RANK))
    if is_a_rank and (rank := read_rank(after.next_word())):
        length = after.start + len(after.next_word()) - call.start
        return line.ask(length, {rank.difficulty: caption(rank.difficulty)})
    return _bare(line, after_dice=after_dice)


def _bare(line: Line, *, after_dice: bool) -> int | None:
    call, after = line.call, line.call.fork()
    is_aimed_at = after.keyword(words("for"))
    is_in_text = bool(line.previous)
    value = after.number() if is_in_text and not is_aimed_at else number(after)
    if value is None:
        return None
    following, length = fold(after.next_word()), after.position - call.start
    is_counting = _counts_something(value, after)
    stands_alone = not following[:1].isalpha() or is_keyword(following) or ends_a_phrase(after)
    if not (is_in_text or is_aimed_at or after_dice):
        if not is_counting or is_a_plain_noun(following):
            call.skip(length)
            return value
        return None if value < _LOWEST else line.ask(length, {value: caption(value)})
    if (
        is_counting
        or not _LOWEST <= value <= _HIGHEST
        or (line.after_a_preposition and not stands_alone)
    ):
        return None
    is_numbering = line.after_a_preposition or _is_numbered(line)
    # In «атлетика 12 лезу на стену» the label goes on after it.
    stands_alone |= can_be(following, "VERB", "1per") and not can_be(following, "NOUN")
    if value in _USUAL and (is_aimed_at or (stands_alone and not (is_numbering or after_dice))):
        call.skip(length)
        return value
    return line.ask(length, {value: caption(value)})


def _counts_something(value: int, after: Arguments) -> bool:
    following = fold(after.next_word()).rstrip(".!?)")
    if ends_a_phrase(after) or not following.isalpha() or is_keyword(following):
        return False
    return following in words("m, kg, times") or is_counted_by(value, following)


def _is_numbered(line: Line) -> bool:
    """Whether the word before has a number of its own, as a room, a floor or an agent does."""
    if not line.previous:
        return False
    is_a_name = line.call.text[line.free[-1].start].isupper() and len(line.free) > 1
    numbered = words("number, room, floor, level, round, page, cell, door, sector")
    return is_a_name or not {line.previous, *lemmas(line.previous)}.isdisjoint(numbered)
