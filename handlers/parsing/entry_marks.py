"""Marks in an entry's line that are no part of its name: «факел-1», «золото = 35», «ключ))»."""

import re
from collections.abc import Sequence

from handlers.framework.refusals import BadInput
from handlers.parsing import rule_words
from handlers.parsing.dashes import ARROW
from handlers.parsing.details.model import COUNTED
from handlers.parsing.held_names import entries_ahead
from handlers.presentation import entry_words as w
from locales import _
from rules.character import Character
from rules.entries import Entry, Item, Section
from rules.words import fold

_GLUED_MINUS = re.compile(r"([^\n:#«“„\"]{0,63}[^\W\d_])[-−–—](?= ?[0-9])")
_NUMBERED = re.compile(r".*-[0-9]+")
_FREE_TEXT = re.compile(r"[:#«“„\"]")
_NAME = r"([^\n:#«“„\"=→>]{0,63}[^\W\d_])"
_TO = f"(?:{ARROW.pattern})"
_NEW_AMOUNT = re.compile(rf"{_NAME}(?:\s*=|(?::?\s+[0-9]{{1,9}})?\s*{_TO})\s*([0-9][0-9/ ]*)")
_NEW_RANK = re.compile(rf"{_NAME}:?\s+[A-FS]{{1,3}}\s*{_TO}\s*([A-FS]{{1,3}})")
_AFTER_A_COLON = re.compile(rf"{_NAME}:\s*([-−–+]?)([0-9]+)")
_A_CHANGE = re.compile(rf"{_NAME}\s*[-−–+][0-9]+")
_ARROW = re.compile(f"{_TO}|=$")


def without_marks(line: str, section: Section, bearers: Sequence[Character]) -> str:
    if "(" not in line and not _FREE_TEXT.search(line):
        line = line.rstrip().rstrip(")") or line
    if found := _NEW_RANK.fullmatch(line.strip()):
        return f"{found[1]} {found[2]}"
    if section not in COUNTED:
        return line
    held = [entry for each in bearers for entry in amounts_of(each, section)]
    _refuse_a_second_change(line, held)
    if found := _NEW_AMOUNT.fullmatch(line.strip()):
        return f"{found[1]} {found[2]}"
    found = _AFTER_A_COLON.fullmatch(line.strip())
    # «Код от сейфа: 4512» is a description.
    if found and any(found[2] or _is_counted(each) for each in _named(found[1], held)):
        return f"{found[1]} {found[2]}{found[3]}"
    return _with_its_minus_apart(line, held)


def refuse_an_arrow(name: str) -> None:
    """For a new entry's name. «Факел -> Торн» is not one."""
    if found := _ARROW.search(name):
        raise BadInput(_("I do not understand “{word}”.", word=found[0]))


def amounts_of(character: Character, section: Section) -> list[Entry]:
    """The entries that a line may count. /item reaches money that is kept as a counter."""
    purses = character.sheet.counters if section is Section.ITEMS else []
    return [*character.sheet.section(section), *purses]


def _with_its_minus_apart(line: str, held: list[Entry]) -> str:
    """«Стрела-1» is one arrow fewer for someone who has arrows, but «АК-47» is a name."""
    glued = _GLUED_MINUS.match(line)
    if glued is None or rule_words.DICE.search(line):
        return line
    named = _named(glued[1], held)
    if not named or any(_NUMBERED.match(each.name) for each in named):
        return line
    return f"{glued[1]} -{line[glued.end() :]}"


def _refuse_a_second_change(line: str, held: list[Entry]) -> None:
    """It would become the description of the first thing."""
    first, _break, rest = line.partition("\n")
    found = _A_CHANGE.fullmatch(rest.partition("\n")[0].strip())
    if found and not _FREE_TEXT.search(first) and _named(found[1], held):
        raise BadInput(
            _("That is two changes. Send “{words}” as a command of its own.", words=found[0])
        )


def _named(typed: str, held: list[Entry]) -> list[Entry]:
    found = entries_ahead(typed, held, shortest=None)
    return found.candidates if found.length == len(typed) else []


def _is_counted(entry: Entry) -> bool:
    return not isinstance(entry, Item) or entry.count > 1 or fold(entry.name) in w.MONEY
