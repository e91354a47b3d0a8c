"""Reading a command's arguments from left to right, forgivingly."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import TypeVar

from handlers.framework.refusals import BadInput
from handlers.framework.text import clip
from locales import _
from rules.limits import Limit, LimitExceeded
from rules.ranks import Rank, read_rank
from rules.words import fold

T = TypeVar("T")

_MINUSES = "-−–—"
_GAP = re.compile(r"[\s,;]*")
# Longer than any name. Without a bound, each mark of a long run would read all the rest of it.
WORD = re.compile(r"[^\s,;]{1,80}")
_LETTERS = re.compile(r"[^\W\d_]+\.?")
# A number must end where a word does: the 2 of "2к6" or "2,5" is not one.
_END = rf"(?=$|[\s;]|,(?![0-9])|[.!?)]+(?![^\s,;])|[{_MINUSES}+]\s*[dкд]?[0-9])"
_WORD_END = re.compile(rf"$|[\s,;:]|[.!?)]+(?![^\s,;])|[{_MINUSES}+=]?[0-9]|\+[dкд][0-9]")
_NUMBER = re.compile(rf"([0-9]+){_END}")
_SIGNED = re.compile(rf"([{_MINUSES}+])\s*([0-9]+){_END}")
_FRACTION = re.compile(r"([0-9]+)\s*/\s*([0-9]+)$")
_TIMES = re.compile(r"(?:[xх×*]\s?([0-9]+)|([0-9]+)\s?(?:[xх×]|шт\.?))(?=$|[\s,;:])", re.IGNORECASE)


class Arguments:
    """Each reader either takes what it is looking for, or takes nothing and gives None."""

    def __init__(self, text: str) -> None:
        self.start_over(text)

    def start_over(self, text: str) -> None:
        self.text, self.position = text, 0
        # Many readers try the same word in turn, and forks share these.
        self._starts: dict[int, int] = {}
        self._letters: dict[int, tuple[str, int]] = {}

    @property
    def ahead(self) -> str:
        return self.text[self.start :]

    @property
    def done(self) -> bool:
        return self.start == len(self.text)

    def match(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        found = pattern.match(self.text, self.start)
        if found:
            self.position = found.end()
        return found

    def sees(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        """Like `match`, but takes nothing."""
        return pattern.match(self.text, self.start)

    def fork(self, length: int = 0) -> "Arguments":
        """A copy for looking ahead, this many characters further on."""
        fork = Arguments.__new__(Arguments)
        vars(fork).update(vars(self), position=self.start + length if length else self.position)
        return fork

    def skip(self, length: int) -> None:
        self.position = self.start + length

    def next_word(self) -> str:
        found = WORD.match(self.text, self.start)
        return found[0] if found else ""

    def word(self, read: Callable[[str], T | None]) -> T | None:
        """A run of letters that `read` recognises. A number may follow it directly."""
        letters, end = self._next_letters()
        value = read(letters) if letters else None
        if value is not None:
            self.position = end
        return value

    def keyword(self, spellings: Iterable[str]) -> bool:
        """A spelling may be several words."""
        start, (first, _end) = self.position, self._next_letters()
        for parts in _by_first_word(tuple(spellings)).get(first, ()):
            if all(self.word({part: True}.get) for part in parts):
                return True
            self.position = start
        return False

    def one_of(self, choices: Mapping[T, Iterable[str]]) -> T | None:
        return next((key for key, spellings in choices.items() if self.keyword(spellings)), None)

    def rank(self) -> Rank | None:
        word = self.next_word().rstrip(":")
        rank = read_rank(word)
        if rank:
            self.skip(len(word))
        return rank

    def number(self) -> int | None:
        found = self.match(_NUMBER)
        return whole_number(found[1]) if found else None

    def signed(self) -> int | None:
        found = self.match(_SIGNED)
        return whole_number(found[2]) * (1 if found[1] == "+" else -1) if found else None

    def integer(self) -> int | None:
        value = self.signed()
        return self.number() if value is None else value

    def times(self) -> int | None:
        """A count, as in "x3"."""
        found = self.match(_TIMES)
        return whole_number(found[1] or found[2]) if found else None

    def fraction(self) -> tuple[int, int] | None:
        """A current value and a maximum that end the line, as in "4/12"."""
        found = self.match(_FRACTION)
        return (whole_number(found[1]), whole_number(found[2])) if found else None

    def rest(self) -> str:
        text, self.position = self.ahead.strip(), len(self.text)
        Limit.TEXT.check(len(text))
        return text

    def finish(self) -> None:
        if not self.done:
            raise self.puzzled()

    def puzzled(self) -> BadInput:
        return BadInput(_("I do not understand “{word}”.", word=clip(self.next_word(), 40)))

    @property
    def start(self) -> int:
        """Where the next word begins."""
        if self.position not in self._starts:
            gap = _GAP.match(self.text, self.position)
            self._starts[self.position] = gap.end() if gap else self.position
        return self._starts[self.position]

    def _next_letters(self) -> tuple[str, int]:
        """Folded, and where they end. Empty unless they are a word by themselves."""
        if self.position not in self._letters:
            found = _LETTERS.match(self.text, self.start)
            is_a_word = found and _WORD_END.match(self.text, found.end())
            self._letters[self.position] = (
                (fold(found[0].rstrip(".")), found.end()) if found and is_a_word else ("", 0)
            )
        return self._letters[self.position]


@lru_cache(maxsize=1024)
def _by_first_word(spellings: tuple[str, ...]) -> dict[str, list[list[str]]]:
    """The longest spelling is tried first."""
    index: dict[str, list[list[str]]] = {}
    for parts in sorted(map(str.split, spellings), key=len, reverse=True):
        index.setdefault(parts[0], []).append(parts)
    return index


def whole_number(digits: str) -> int:
    digits = digits.lstrip("0") or "0"
    if len(digits) > len(str(Limit.NUMBER.maximum)):
        raise LimitExceeded(Limit.NUMBER)
    Limit.NUMBER.check(int(digits))
    return int(digits)
