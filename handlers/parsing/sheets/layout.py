"""From a text to lines that each say one thing, and a place among them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from handlers.parsing.sheets import tables
from handlers.parsing.sheets.labels import Kind, Topic, kind_of, label_of
from handlers.parsing.sheets.lines import Line, read_lines, without_tags
from handlers.parsing.sheets.ranks import has_an_order, ranks_in
from handlers.parsing.typed_ranks import Pairs, named_ranks, ranks_in_order
from rules.editing import Field
from rules.entries import Section
from rules.limits import Limit
from rules.ranks import Stat

_NEXT_LABEL = re.compile(
    r"(?:[,;.]| ·| /) (?=(?P<label>[^\W\d_][\w ]{1,24}):|(?P<stat>[^\W\d_]{3,9}) [A-ZА-Я]{1,3}\b)"
    r"| (?=(?P<word>[A-ZА-Я][a-zа-яё]{2,20}):)"
)
_BRACKETED = re.compile(r"[\[<«]([^\[\]<>«»:]{2,40})[\]>»] ?(?=[\w«])")
_LINES_AHEAD = 40


@dataclass
class Cursor:
    lines: list[Line]
    place: int = 0

    @property
    def following(self) -> Line | None:
        return self.lines[self.place] if self.place < len(self.lines) else None

    def take(self) -> Line:
        self.place += 1
        return self.lines[self.place - 1]

    def take_rest(self) -> list[Line]:
        rest, self.place = self.lines[self.place :], len(self.lines)
        return rest

    def has_ranks_ahead(self) -> bool:
        ahead = self.lines[self.place : self.place + _LINES_AHEAD]
        return any(rank for line in ahead for _stat, rank in ranks_of(line))


def lines_of(numbered: list[tables.Numbered]) -> list[Line]:
    texts = without_tags("\n".join(line for _number, line in numbered)).split("\n")
    flat = ((numbered[place - 1][0], line) for place, line in tables.flatten(texts))
    lines = list(read_lines(flat if numbered else []))
    if lines[4:] and all(line.after_gap for line in lines[1:]):
        # It is double-spaced, so a gap means nothing.
        lines = [replace(line, after_gap=False) for line in lines]
    return [each for line in _with_ranks_from_below(lines) for each in _apart(_unbracketed(line))]


def ranks_of(line: Line) -> Pairs:
    return ranks_in(line.text)


def _with_ranks_from_below(lines: list[Line]) -> Iterator[Line]:
    """A line may name the characteristics, and the next give their ranks in that order."""
    cursor = Cursor(lines)
    while cursor.following:
        line, below = cursor.take(), cursor.following
        if below and has_an_order(line.text) and not (ranks_of(line) or named_ranks(below.text)):
            both = f"{line.text} {below.text}"
            # If that order cannot be read, the usual one would still be wrong.
            if ranks_in_order(below.text) or (ranks_in(both) and not ranks_of(below)):
                cursor.take()
                line = line.with_text(both)
        yield line


def _unbracketed(line: Line) -> Line:
    """Brackets round a label do for its colon. Quotes are round a name."""
    found = _BRACKETED.match(line.text)
    kind = kind_of(found[1]) if found and "«" not in line.prose[:8] else None
    # “[Agility] Acrobatics” is a proficiency.
    if found and kind and (not isinstance(kind, Stat) or named_ranks(line.text)):
        text = f"{found[1].strip()}: {line.text[found.end() :]}"
        return line.with_text(text)
    return line


def _apart(line: Line) -> Iterator[Line]:
    """Several labels may share a line."""
    label = label_of(line.text)
    start, kind = 0, label.kind
    if label.value and kind and kind is not Topic.RANKS and not named_ranks(line.text):
        for found in _NEXT_LABEL.finditer(line.text, len(label.head), Limit.TEXT.maximum):
            following = kind_of(found["label"] or found["stat"] or found["word"])
            # With only a space before it, it may end the name of an entry, as in “Iron Will:”.
            if found["word"] and (isinstance(kind, Section) or line.text[found.start() - 1] == ":"):
                continue
            if following and _can_follow(kind, following, has_colon=not found["stat"]):
                piece = line.text[start : found.start()]
                yield line.with_text(piece)
                start, kind = found.end(), following
    yield line.with_text(line.text[start:]) if start else line


def _can_follow(kind: Kind, following: Kind, *, has_colon: bool) -> bool:
    if kind is Field.BACKSTORY:
        return False
    if isinstance(kind, Section):
        # An entry has a rank and a description of its own.
        return has_colon and following not in (Topic.DERIVED, Field.DESCRIPTION)
    return has_colon or (isinstance(following, Stat) and not isinstance(kind, Stat))
