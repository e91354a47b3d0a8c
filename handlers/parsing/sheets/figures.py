"""Counters and resources that stand by themselves on a sheet, as «Стресс: 2/10» does."""

import re

from handlers.parsing.details.nominative import nominative
from handlers.parsing.details.properties import refill
from handlers.parsing.details.scanner import Scanner
from handlers.parsing.sheets.labels import Topic, key_of, kind_of
from handlers.presentation import ability_words as a
from handlers.presentation import entry_words as w
from locales import _, words
from rules.entries import Counter, Refill, Resource, Section
from rules.limits import Limit
from rules.words import fold

_COUNTED = w.COUNTERS | a.BURDENS
_NUMBER = r"[0-9]{1,3}(?:[ \u00a0\u202f][0-9]{3}){1,2}|[0-9]{1,9}"
_WORD = r"[^\W\d_]+"
_FIGURE = re.compile(
    rf"""
    (?P<name> {_WORD} (?:[ -]{_WORD}){{0,3}}? (?:\s\({_WORD}(?:\s{_WORD})?\))? )?
    \s? (?P<colon>[:=—–]|-(?=\s))? \s?
    (?P<sign>[-−+])? (?P<current>{_NUMBER})
    (?: \s? (?: / | (?P<joint>[^\W\d_]{{2}}) ) \s? (?P<maximum>{_NUMBER}) )?
    (?: \s? (?P<unit>[^\W\d_]{{1,12}}|[$€₽]) )?
    (?: (?:,\s|\s\() (?P<remark>[^\d()]+?) \)? )? \.?
    """,
    re.VERBOSE,
)
_BETWEEN = re.compile(r"(?:[,;]| [·|]) (?=[^,;·|]*[0-9])")
_LONGEST_LINE = 300

Figure = Counter | Resource


def figures_in(text: str) -> list[Figure]:
    """The counters and resources of a line. Empty if it holds anything else."""
    pieces = _BETWEEN.split(text) if len(text) <= _LONGEST_LINE else []
    found = [figure for figure in map(_figure, pieces) if figure]
    return found if len(found) == len(pieces) else []


def is_money(name: str) -> bool:
    return _first_word(name) in w.MONEY


def is_a_counters_name(name: str) -> bool:
    return _first_word(name) in _COUNTED


def _figure(piece: str) -> Figure | None:
    found = _FIGURE.fullmatch(piece.strip())
    name = found and _name(found)
    if not (found and name):
        return None
    current = int("".join(found["current"].split())) * (-1 if found["sign"] in ("-", "−") else 1)
    maximum = int("".join(found["maximum"].split())) if found["maximum"] else None
    if maximum is not None and not (maximum and 0 <= current <= maximum):
        return None
    remark = found["remark"] or ""
    refills = _refill(remark)
    if refills or _first_word(name) in w.RESOURCES:
        size, text = maximum or current, "" if refills else remark
        gauge = Resource(name=name, text=text, current=current, maximum=size)
        gauge.refill = refills or gauge.refill
        return gauge if size > 0 else None
    # Any other word needs a colon and a maximum. It is a counter, so that no rest changes it.
    is_a_scale = found["colon"] and maximum and kind_of(name) is None and not remark
    if not (is_a_counters_name(name) or is_money(name) or is_a_scale):
        return None
    notes = [found["unit"] if found["name"] else None, remark]
    if maximum and _first_word(name) in words("experience, xp"):
        # It is the next level's, and no bound.
        maximum, notes = None, [str(_("the next level is at {figure}", figure=maximum))]
    return Counter(name=name, text=", ".join(filter(None, notes)), current=current, maximum=maximum)


def _name(found: re.Match[str]) -> str | None:
    name, unit = found["name"], fold(found["unit"] or "")
    if found["joint"] and fold(found["joint"]) not in w.OUT_OF:
        return None
    if name is None or fold(name) in words("money"):
        # As in «17 золотых».
        return str(_("Money")) if name else unit.capitalize() if unit in w.MONEY else None
    is_free = kind_of(name) in (None, Topic.ABOUT) and (found["colon"] or " " not in name)
    has_its_unit = not unit or unit in w.POINTS or is_money(name)
    if not (is_free and has_its_unit and len(name) <= Limit.NAME.maximum):
        return None
    return " ".join(nominative(name.split()) or [name]).capitalize() if name.islower() else name


def _refill(remark: str) -> Refill | None:
    scanner = Scanner(remark, Section.RESOURCES)
    found = refill(scanner)
    return found.says.refill if found and scanner.done else None


def _first_word(name: str) -> str:
    return key_of(name).partition(" ")[0]
