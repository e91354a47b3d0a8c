"""A map typed as lines of characters."""

import re

from handlers.framework.refusals import BadInput
from handlers.framework.text import clip
from locales import _
from rules.ground import MAX_SIDE, MIN_SIDE, Grid, Tile
from rules.words import visible

# What phones and editors make of the characters.
_AS_MEANT = str.maketrans(
    {"…": "...", "·": ".", "•": ".", "№": "#", "♯": "#", "∼": "~", "˜": "~", "`": None, "\t": None}
)
_SPACES = re.compile(r"\s+")


def is_drawn(text: str) -> bool:
    """Zones may be on several lines too, but they have names."""
    typed = _SPACES.sub("", text.translate(_AS_MEANT))
    return 2 * sum(each in set(Tile) for each in typed) > len(typed)


def read_map(text: str) -> Grid:
    """Spaces between cells and empty lines do not count."""
    lines = [line for line in visible(text).translate(_AS_MEANT).splitlines() if line.strip()]
    rows = [_SPACES.sub("", line) for line in lines[: MAX_SIDE + 1]]
    for number, row in enumerate(rows, 1):
        if complaint := _flaw_of(row, number, rows[0]):
            where = _("Line {number}: {line}", number=number, line=clip(row, 40))
            raise BadInput(where + "\n" + complaint)
    if len(rows) < MIN_SIDE or len(rows[0]) < MIN_SIDE:
        raise BadInput(_("A map has at least {low} lines of {low} cells.", low=MIN_SIDE))
    return Grid.of_rows(rows)


def _flaw_of(row: str, number: int, first: str) -> str | None:
    if unknown := next((each for each in row if each not in set(Tile)), None):
        return _(
            "I do not know “{mark}”. The marks are: . floor, # wall, + door, ~ difficult ground, "
            "@ the party's start, ! the foes'.",
            mark=unknown,
        )
    if max(number, len(row)) > MAX_SIDE:
        return _("A map has at most {high} lines of {high} cells.", high=MAX_SIDE)
    if len(row) != len(first):
        return _(
            "Cells in it: {have}, and in the first line: {need}. All lines have to be as long.",
            have=len(row),
            need=len(first),
        )
    return None
