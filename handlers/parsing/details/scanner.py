"""A line as tokens, and a place among them."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self, TypeVar

from handlers.framework.arguments import whole_number
from handlers.parsing.keywords import read_stat
from handlers.presentation import entry_words as w
from handlers.presentation.phrases import Phrases
from locales.forms import same_word
from rules.entries import Secret, Section
from rules.ranks import Stat
from rules.sheet import Sheet
from rules.words import fold

T = TypeVar("T")

DASHES = "-−–—"
_THOUSANDS = r"""
    # Not the end of «АК-47», «№5», «Т34» or «2к8+1».
    (?<![^\W\d]-) (?<![№\#]) (?<![^\W\dxх]) (?<![0-9][-+])
    # «Фляга 2 500 мл» is two flasks.
    (?! (?!1\s) [0-9]+ \s [0-9]{3} \s? (?:г|мл|g|ml)\b )
    # «Отсек 7 100/250» is how the bot prints a resource called «Отсек 7».
    (?! [0-9]+ \s [0-9]{3} / [0-9]+ (?![0-9]|\s[0-9]{3}) )
    [1-9][0-9]{0,2} (?: [ \u00a0\u2009\u202f] [0-9]{3} )+ (?![0-9]|[dкд][0-9])
"""
_TOKEN = re.compile(
    rf"""
      (?P<quoted> «[^«»]+» | “[^“”]+” | „[^„“]+“ | (?<!\w)"[^"]+" )
    | (?P<dice> [0-9]{{0,9}} [dкд] (?:[0-9]+|%|f) !? (?:[kd][hl][0-9]*)? !? (?!\w) )
    | (?P<number> (?: {_THOUSANDS} | [0-9]+ ) (?:[.,][0-9]+ (?![dкд][0-9]))? )
    | (?P<word> [^\W\d_]+ (?:['’-][^\W\d_]+)* )
    | (?P<mark> \n | \S )
    """,
    re.IGNORECASE | re.VERBOSE,
)


class Token(NamedTuple):
    kind: str
    typed: str
    start: int
    end: int
    # With no space before it.
    is_glued: bool

    @property
    def is_mark(self) -> bool:
        return self.kind in ("mark", "end")


@dataclass(frozen=True)
class Known:
    """What the table and the sheet already have, which a line may name."""

    names: Sequence[str] = ()
    resources: Sequence[str] = ()
    counters: Sequence[str] = ()
    damage_type: Callable[[str], str | None] = lambda _word: None
    # Whose a secret is, if the line does not say.
    secret: Secret = Secret.PLAYER

    @classmethod
    def of(cls, sheet: Sheet) -> Self:
        return cls(
            resources=[each.name for each in sheet.resources],
            counters=[each.name for each in sheet.counters],
        )


class Scanner:
    """A cursor over tokens. Each method takes what it is looking for, or takes nothing."""

    def __init__(self, source: str, section: Section, known: Known | None = None) -> None:
        self.source, self.section, self.known = source, section, known or Known()
        self.tokens: list[Token] = []
        end = -1
        for found in _TOKEN.finditer(source):
            kind = found.lastgroup or ""
            typed = "".join(found[0].split()) if kind == "number" else found[0]
            self.tokens.append(Token(kind, typed, *found.span(), found.start() == end))
            end = found.end()
        self.folded = [each.typed if each.is_mark else fold(each.typed) for each in self.tokens]
        self._end = Token("end", "", len(source), len(source), False)
        self.at = 0

    def token(self, at: int) -> Token:
        return self.tokens[at] if 0 <= at < len(self.tokens) else self._end

    def peek(self, ahead: int = 0) -> Token:
        return self.token(self.at + ahead)

    @property
    def word(self) -> str:
        """The next token folded, if it is a word."""
        return self.folded[self.at] if self.peek().kind == "word" else ""

    @property
    def done(self) -> bool:
        return self.at >= len(self.tokens)

    @property
    def is_usable(self) -> bool:
        """Whether the line is about an ability or an item."""
        return self.section in (Section.ABILITIES, Section.ITEMS)

    def earlier(self, count: int) -> list[str]:
        """So many folded tokens before this place."""
        return self.folded[max(0, self.at - count) : self.at]

    def has_dice_since(self, start: int) -> bool:
        return any(each.kind == "dice" for each in self.tokens[start : self.at])

    def between(self, start: int, end: int) -> str:
        return self.source[self.token(start).start : self.token(end - 1).end] if end > start else ""

    def sees(self, phrases: Phrases, ahead: int = 0) -> bool:
        return self.at + ahead >= 0 and phrases.length_at(self.folded, self.at + ahead) > 0

    def sees_mark(self, marks: str, ahead: int = 0) -> bool:
        token = self.peek(ahead)
        return token.kind == "mark" and token.typed in marks

    def take(self, phrases: Phrases) -> bool:
        length = phrases.length_at(self.folded, self.at)
        self.at += length
        return length > 0

    def label(self, phrases: Phrases) -> bool:
        """Takes a phrase, and the colon after it if there is one."""
        found = self.take(phrases)
        if found:
            self.mark(":")
        return found

    def one_of(self, choices: Mapping[T, Phrases]) -> T | None:
        """The choice with the longest phrase."""
        best, longest = None, 0
        for key, each in choices.items():
            if (length := each.length_at(self.folded, self.at)) > longest:
                best, longest = key, length
        self.at += longest
        return best

    def one_named(self, names: Sequence[str]) -> str | None:
        """The first of the names that stands here, in any case."""
        for name in names if self.word else ():
            own = fold(name).split()
            typed = self.folded[self.at : self.at + len(own)]
            if len(typed) == len(own) and all(map(same_word, typed, own)):
                self.at += len(own)
                return name
        return None

    def mark(self, marks: str) -> bool:
        found = self.sees_mark(marks)
        self.at += found
        return found

    def attempt(self, read: Callable[["Scanner"], T | None]) -> T | None:
        """For a reader that may give up halfway."""
        start = self.at
        found = read(self)
        if found is None:
            self.at = start
        return found

    def number(self) -> int | None:
        token = self.peek()
        if token.kind != "number" or not token.typed.isdecimal():
            return None
        self.at += 1
        return whole_number(token.typed)

    def amount(self) -> int | None:
        """In digits, or in words, as «двадцать пять» is."""
        if not self.sees(w.ANY_NUMERAL):
            return self.number()
        total, room = 0, 1000
        while value := self.one_of({n: each for n, each in w.NUMERALS.items() if n < room}):
            total += value
            room = 100 if value == 100 else 10 if value >= 20 else 0
            if not room:
                break
        return total or None

    def signed(self) -> int | None:
        """A dash with a space after it is not a minus."""
        is_minus = (self.sees_mark(DASHES) and self.peek(1).is_glued) or self.sees(w.MINUS)
        is_plus = self.sees_mark("+") or self.sees(w.PLUS)
        is_spelt = bool(self.word) and self.peek(1).kind == "word"
        if not (is_minus or is_plus) or not (is_spelt or self.peek(1).typed.isdecimal()):
            return None
        self.at += 1
        value = self.amount()
        self.at -= value is None
        return -value if value and is_minus else value

    def integer(self) -> int | None:
        """With a sign or without."""
        value = self.signed()
        return self.number() if value is None else value

    def stat(self) -> Stat | None:
        # «Раз» is short for Разум, but not in «раз за бой».
        is_a_count = self.sees(w.OCCASIONS) and self.sees(w.PER, 1)
        stat = read_stat(self.word) if self.word and not is_a_count else None
        self.at += stat is not None
        return stat

    def quoted(self) -> str | None:
        token = self.peek()
        self.at += token.kind == "quoted"
        return token.typed[1:-1] if token.kind == "quoted" else None

    def plain_words(self) -> str:
        """A quotation, or the words up to the next mark or figure, as they were typed."""
        start = self.at
        if quoted := self.quoted():
            return quoted
        while self.word:
            self.at += 1
        return self.between(start, self.at)

    def can_start(self) -> bool:
        """Not in the middle of something like «АК-47» or «№5»."""
        if not self.peek().is_glued or self.sees_mark("+×*"):
            return True
        return (
            self.sees_mark("([,;:|\n", -1)
            or (self.sees_mark("—–", -1) and bool(self.word))
            or (self.sees_mark("/", -1) and self.peek().kind == "dice")
        )

    def can_end(self) -> bool:
        """Not in the middle of something like «3-й», «9мм» or «50%»."""
        following = self.peek()
        if not following.is_glued or self.peek(-1).is_mark:
            return True
        joins = self.sees_mark("-/") and self.peek(1).is_glued and not self.peek(1).is_mark
        return following.is_mark and not joins and not self.sees_mark("%")
