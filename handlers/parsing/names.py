"""Finding which name a text starts with."""

import re
from collections.abc import Callable, Iterable
from enum import IntEnum, auto
from functools import lru_cache
from itertools import islice
from typing import Generic, NamedTuple, TypeVar

from handlers.framework.arguments import WORD
from locales.forms import is_listed_form, same_word
from rules.words import fold

T = TypeVar("T")

_MOST_WORDS = 32
_SHORTEST_LATER_WORD = 3
_HYPHEN_BETWEEN_WORDS = re.compile(r"(?<=[^\W\d])-(?=[^\W\d]{3})")
_BETWEEN_PARTS = re.compile(r"-|(?<=[^\W\d]{3})(?=[0-9]+$)")
_SAME_MARKS = str.maketrans("−–—’‘ʼ`´", "---'''''")
# No word is this long, so no mere beginning of one counts.
_WHOLE = 1000


class Found(NamedTuple, Generic[T]):
    # More than one is an ambiguity.
    candidates: list[T]
    length: int


class _Match(IntEnum):
    EXACT = auto()
    LOOSE = auto()
    BY_A_LATER_WORD = auto()
    # These two come beside a loose one.
    IN_FULL = auto()
    IRREGULAR = auto()


def find_name(
    text: str,
    named: Iterable[tuple[str, T]],
    is_keyword: Callable[[str], bool] = lambda _: False,
    shortest_beginning: int | None = 1,
) -> Found[T]:
    """The longest exact name wins; failing that, declined forms and beginnings compete.

    The last resort is a later word of the name: "сабля" for «Ржавая сабля».
    """
    spans = list(islice(WORD.finditer(text), _MOST_WORDS))
    typed = tuple(_tidy(span[0]) for span in spans)
    matched: dict[_Match, list[tuple[int, T]]] = {kind: [] for kind in _Match}
    for name, thing in named if typed else ():
        for kind, count in _matches(typed[: _parts(name)], name, is_keyword, shortest_beginning):
            matched[kind].append((count, thing))
    exact, loose, irregular = (
        matched[each] for each in (_Match.EXACT, _Match.LOOSE, _Match.IRREGULAR)
    )
    in_full = {id(thing) for _count, thing in matched[_Match.IN_FULL]}
    if len(loose) > 1:
        # «Пса» is Пёс, though it also begins Псарь.
        longest_loose = max(count for count, _ in loose)
        loose = [match for match in irregular if match[0] == longest_loose] or loose
        # «Гоблину» is Гоблин, though it also begins Гоблин-шаман.
        if any(count == longest_loose and id(thing) in in_full for count, thing in loose):
            loose = [m for m in loose if m[0] < longest_loose or id(m[1]) in in_full]
    longest_exact = max((count for count, _ in exact), default=0)
    # "Агенту 47" is Агент 47, not Агент; but an exact "Агент 47" is never anyone else.
    matches = exact if longest_exact >= max((c for c, _ in loose), default=0) else loose
    matches = matches or matched[_Match.BY_A_LATER_WORD]
    longest = max((count for count, _ in matches), default=0)
    # By identity: comparing each of 200 copies with every other takes too long.
    candidates = [*{id(thing): thing for count, thing in matches if count == longest}.values()]
    if not candidates:
        return Found([], 0)
    last = spans[longest - 1]
    return Found(candidates, last.start() + len(last[0].rstrip(":!?") or last[0]))


@lru_cache(maxsize=4096)
def _matches(
    head: tuple[str, ...], name: str, is_keyword: Callable[[str], bool], shortest: int | None
) -> list[tuple[_Match, int]]:
    """With the number of typed words of each. Cached, as a line may name 200 copies 200 times."""
    typed, found = [*head], []
    for words, is_joined in _spellings(name):
        if (is_joined and "-" not in typed[0]) or typed[0][:1] not in [each[:1] for each in words]:
            continue
        if typed[0] not in words and is_keyword(typed[0]):
            continue
        if typed[: len(words)] == words:
            found.append((_Match.EXACT, len(words)))
        elif count := _loosely(typed, words, is_keyword, shortest):
            found.append((_Match.LOOSE, count))
            if _is_in_full(typed, words):
                found.append((_Match.IN_FULL, count))
            if _is_an_irregular_form(typed[0], words[0]):
                found.append((_Match.IRREGULAR, count))
        elif shortest is not None and len(typed[0]) >= _SHORTEST_LATER_WORD:
            tails = (words[start:] for start in range(1, len(words)) if words[start][0].isalpha())
            if count := max((_loosely(typed, t, is_keyword, _WHOLE) for t in tails), default=0):
                found.append((_Match.BY_A_LATER_WORD, count))
    return found


@lru_cache(maxsize=4096)
def _parts(name: str) -> int:
    """No more typed words than this can stand for it."""
    return max(
        (max(len(words), len(_word_parts(words))) for words, _joined in _spellings(name)), default=0
    )


@lru_cache(maxsize=4096)
def _spellings(name: str) -> list[tuple[list[str], bool]]:
    """A hyphen and a space stand for each other. True marks words that a hyphen has joined."""
    words = [_tidy(word) for word in WORD.findall(name)]
    apart = [part for word in words for part in _HYPHEN_BETWEEN_WORDS.split(word)]
    spellings = [(words, False)] if words else []
    if apart != words:
        spellings.append((apart, False))
    if len(words) == 2 and words[1].isalpha():
        spellings.append((["-".join(words)], True))
    return spellings


@lru_cache(maxsize=4096)
def _tidy(word: str) -> str:
    return fold(word.strip('«»"“”:!?.()').removeprefix("№") or word).translate(_SAME_MARKS)


@lru_cache(maxsize=4096)
def _is_an_irregular_form(word: str, own: str) -> bool:
    return not same_word(word, own) and is_listed_form(word, own)


def _is_in_full(typed: list[str], words: list[str]) -> bool:
    """Every word of the name is there in some form, whether or not a copy's number is."""
    own = _word_parts(words)
    parts = [part for word in typed[: len(own)] for part in word.split("-")]
    return len(parts) >= len(own) and all(map(_is_a_form, parts, own))


def _word_parts(words: list[str]) -> list[str]:
    return [part for word in words for part in word.split("-") if not part.isdecimal()]


def _loosely(
    typed: list[str], words: list[str], is_keyword: Callable[[str], bool], shortest: int | None
) -> int:
    """How many typed words stand for this name."""
    count = 0
    for word, own in zip(typed, words, strict=False):
        if word != own and is_keyword(word):
            break
        if _declined(word, own):
            count += 1
            continue
        # A number is never the beginning of a name: it is the next argument.
        begins = own.startswith(word) and not word[0].isdigit()
        count += begins and shortest is not None and (count > 0 or len(word) >= shortest)
        break
    whole = count == len(words)
    return count if whole or shortest is not None else 0


@lru_cache(maxsize=4096)
def _declined(word: str, own: str) -> bool:
    """ "Бандита-2" is Бандит-2, as is "бандита2"; "бандита" may be any Бандит-N."""
    parts, own_parts = _BETWEEN_PARTS.split(word), _BETWEEN_PARTS.split(own)
    if word == own.replace("-", ""):
        return True
    return len(parts) <= len(own_parts) and all(map(_is_a_form, parts, own_parts))


@lru_cache(maxsize=4096)
def _is_a_form(word: str, own: str) -> bool:
    return same_word(word, own) or is_listed_form(word, own)
