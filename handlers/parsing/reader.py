"""The reader of a command's words. Each one is used, is plainly free text, or is asked about.

A command names the parts that it takes. At every word each part in turn may take something;
a word that none takes is free text, unless it looks like a rule.
"""

import re
from collections.abc import Callable, Mapping
from typing import NamedTuple, TypeAlias, TypeVar

from markupsafe import Markup

from handlers.framework.arguments import Arguments
from handlers.framework.call import Call
from handlers.framework.text import EMOJI, clip, lines
from handlers.parsing import rule_words
from handlers.parsing.dashes import ARROW, LONE_DASH
from handlers.parsing.keywords import and_words, edge_words, is_a_preposition, is_keyword
from locales import _, words
from rules.limits import Limit
from rules.words import fold

T = TypeVar("T")

_QUOTED = re.compile(r'«[^»]*»?|"[^"]*"?|“[^”]*”?|„[^“]*“?')
_COMMENT = re.compile(r"#.*", re.DOTALL)
# A rule may be written close to a word: «атака+5», «урон:2d6», «[огонь]+1d4».
_FREE_WORD = re.compile(
    r"""
    \[ [^\W\d_] [^\[\]0-9]{0,64} \]
    | [^\W\d_]+ [:=] (?= [dкд]? [0-9] )
    | [^\s,;]+? (?= $ | [\s,;(\[&] | \+ [dкд]? [0-9] | [-−*/] [0-9]{0,3} [dкд] [0-9] )
    """,
    re.IGNORECASE | re.VERBOSE,
)
_SEPARATOR = re.compile(r"[,;\n]")
_OPENING = re.compile(r"\(")
_CLOSING_MARKS = re.compile(r"(?:[.!?…]+|:)(?![^\s,;)])|:(?=\w)")
_SMILE = re.compile(r"\)+(?![^\s,;])")
_BETWEEN_WORDS = re.compile(rf"[():!…{EMOJI}]+|{ARROW.pattern}|{LONE_DASH.pattern}")
_EMPTY_BRACKETS = re.compile(r"\([\s,;]*\)")
_DASH_AT_AN_END = re.compile(r"^[-–—]\s+(?![0-9])|\s[-–—]$")
_PLAIN_WORD = re.compile(r"[^\W\d_]+(?=[.!?]*(?:$|[\s,;]))[.!?]*")
_LONG_TEXT_WORDS = 40
_AS_TEXT = "text"


class Word(NamedTuple):
    start: int
    end: int
    # In quotes or after a #, so that nothing is to be read into it.
    is_quoted: bool = False


class Line:
    """A command's words, and which of them have been found to be free text so far."""

    def __init__(self, call: Call) -> None:
        self.call = call
        self.free: list[Word] = []

    @property
    def after_a_separator(self) -> bool:
        call = self.call
        return _SEPARATOR.search(call.text, call.position, call.start) is not None

    @property
    def previous(self) -> str:
        """The free word that stands right before the next one, folded; or nothing."""
        if not self.free or self.free[-1].end != self.call.position or self.after_a_separator:
            return ""
        word = self.call.text[self.free[-1].start : self.free[-1].end]
        return fold(word) if word[-1].isalnum() else ""

    @property
    def after_a_preposition(self) -> bool:
        return is_a_preposition(self.previous)

    @property
    def after_a_joint(self) -> bool:
        """After a comma or "and", as the next thing in a list is."""
        return self.after_a_separator or self.previous in (*and_words(), *words("or, then"))

    def keep(self, length: int, *, is_quoted: bool = False) -> None:
        """Takes the next characters as free text."""
        start = self.call.start
        self.call.skip(length)
        self.free.append(Word(start, self.call.position, is_quoted))

    def keep_since(self, start: int) -> None:
        """For words that are used, and belong in the label as well."""
        self.free.append(Word(start, self.call.position))

    def drop(self, start: int, spellings: tuple[str, ...]) -> None:
        """Takes back the free word before `start`, if it only leads up to what has been read."""
        text = self.call.text
        last = self.free[-1] if self.free else None
        is_adjacent = last and not text[last.end : start].strip()
        if last and is_adjacent and fold(text[last.start : last.end]) in spellings:
            self.free.pop()

    def ask(self, length: int, readings: Mapping[T, str], why: Markup | None = None) -> T | None:
        """Takes the next characters, and asks what they mean. None is for free text."""
        call = self.call
        typed = clip(call.text[call.start : call.start + length], 40)
        if readings:
            prompt = lines(_("What does “{words}” mean here?", words=typed), why)
        else:
            prompt = lines(
                why or _("I do not know what to do with “{words}” here.", words=typed),
                _(
                    "Send the command again, or leave it as plain words. "
                    "Words in quotes are never read."
                ),
            )
        numbered = {str(number): reading for number, reading in enumerate(readings)}
        options = {number: readings[reading] for number, reading in numbered.items()}
        options[_AS_TEXT] = _("It is only words")
        chosen = call.choose(f"at{call.start}", prompt, options, columns=1)
        if chosen == _AS_TEXT:
            self.keep(length, is_quoted=True)
            return None
        call.skip(length)
        return numbered[chosen]

    def ask_until(
        self, after: Arguments, readings: Mapping[T, str], why: Markup | None = None
    ) -> T | None:
        """The same as `ask`, about the words that a fork has read."""
        return self.ask(after.position - self.call.start, readings, why)

    def text(self, start: int = 0, end: int | None = None, *, quoted: bool = True) -> str:
        """The free text between two positions, as it was typed."""
        typed, pieces, last_end = self.call.text, list[str](), 0
        for word in self.free:
            if start <= word.start < (len(typed) if end is None else end):
                gap = typed[last_end : word.start]
                is_close = typed[last_end - 1 : last_end] == "(" or typed[word.start] == ")"
                pieces.append(gap if not gap.strip(" ,;\n\xa0\t") else "" if is_close else " ")
                pieces.append(typed[word.start : word.end] if quoted or not word.is_quoted else ",")
                last_end = word.end
        text = _EMPTY_BRACKETS.sub("", "".join(pieces[1:])).strip()
        if not any(word.is_quoted for word in self.free):
            text = _DASH_AT_AN_END.sub("", text).strip()
        return text if text.strip("-–—() ") else ""


# Takes words and says so, or takes nothing.
Part: TypeAlias = Callable[[Line], bool]


def read(call: Call, *parts: Part) -> Line:
    """Reads to the end. What is left of the words is the line's text."""
    line = Line(call)
    while not call.done:
        start = call.position
        if _take_word_of_a_long_text(line):
            continue
        call.count_a_term()
        if any(part(line) for part in parts):
            assert call.position > start, "a part has taken nothing"
            _pass_closing_marks(line)
        elif not _take_quoted(line):
            _take_free_word(line)
    Limit.TEXT.check(len(line.text()))
    return line


def ends_a_phrase(arguments: Arguments) -> bool:
    """Whether what has been taken is followed by nothing, or at once by a separator."""
    return arguments.done or arguments.text[arguments.position] in ",;\n"


def take_conjunction(arguments: Arguments) -> bool:
    """Takes an "and" if there is one, and says whether that or a comma continues a list."""
    is_after_a_comma = arguments.text[arguments.position :].lstrip().startswith(",")
    return arguments.keyword(and_words()) or is_after_a_comma


def take_a_mark(arguments: Arguments) -> bool:
    """Punctuation or an emoji, where there is no label for it to be part of."""
    return arguments.match(_BETWEEN_WORDS) is not None


def only_for_a_check() -> Markup:
    return _("Advantage, Disadvantage and a Difficulty are for a d20 check.")


def no_text(line: Line) -> bool:
    """The last part of a command that has no label. Only politeness is passed over."""
    call = line.call
    if call.keyword((*words("please, now, let us"), *and_words())) or take_a_mark(call):
        return True
    raise call.puzzled()


def no_edge(line: Line) -> bool:
    """The last part of a command that rolls no d20, and has a label."""
    after = line.call.fork()
    if after.one_of(edge_words()) is None or line.previous in words("for, because"):
        return False
    line.ask_until(after, {}, only_for_a_check())
    return True


def _pass_closing_marks(line: Line) -> None:
    call = line.call
    is_used = not line.free or line.free[-1].end != call.position
    if is_used and call.start == call.position:
        call.match(_CLOSING_MARKS)
        if "(" not in call.text[: call.position]:
            call.match(_SMILE)


def _take_word_of_a_long_text(line: Line) -> bool:
    """Deep in a long text only figures and keywords are read, which keeps it cheap."""
    found = line.call.sees(_PLAIN_WORD) if len(line.free) >= _LONG_TEXT_WORDS else None
    if found is None or is_keyword(fold(found[0].rstrip(".!?"))):
        return False
    line.keep(len(found[0]))
    return True


def _take_quoted(line: Line) -> bool:
    call = line.call
    is_leading = not line.previous or call.next_word() == "#"
    found = call.sees(_QUOTED) or (call.sees(_COMMENT) if is_leading else None)
    if found:
        line.keep(len(found[0]), is_quoted=True)
    return found is not None


def _take_free_word(line: Line) -> None:
    call = line.call
    if doubt := rule_words.ahead(call, in_text=bool(line.previous) and not line.after_a_joint):
        line.ask(doubt.length, {}, doubt.why)
    else:
        found = call.sees(_OPENING) or call.sees(_FREE_WORD)
        assert found
        line.keep(len(found[0]))
