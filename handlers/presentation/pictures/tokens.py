"""The few characters that stand for a fighter on the map and on buttons."""

import re
from collections.abc import Iterator
from itertools import count

from rules.table import Table

_LONGEST = 3
# Letters that the map's fonts have: Latin and Cyrillic.
_WORD = re.compile("[A-Za-zÀ-ÖØ-Þà-öø-þЀ-џҐґ]+")
_COPY_NUMBER = re.compile(r"(?<![0-9])[0-9]{1,2}$")
_LOOK_ALIKES = str.maketrans("АВЕЁЗКМНОРСТХУІ0", "ABEE3KMHOPCTXYIO")


def tokens(table: Table) -> dict[int, str]:
    """By character id. The oldest choose first, so a newly made NPC changes nobody's token."""
    fighters = table.fight.fighters if table.fight else []
    chosen: dict[int, str] = {}
    taken: set[str] = set()
    for character_id in sorted(fighter.id for fighter in fighters):
        options = _options(table.character(character_id).name)
        token = next(each for each in options if len(each) <= _LONGEST and _look(each) not in taken)
        chosen[character_id] = token
        taken.add(_look(token))
    return chosen


def _options(name: str) -> Iterator[str]:
    """The most telling first; they never run out."""
    words = _WORD.findall(name)
    number = "".join(_COPY_NUMBER.findall(name))
    if words:
        first, rest = words[0][0].upper(), "".join(words)[1:].lower()
        initials = [word[0].upper() for word in words[1:] if word[0].isupper()]
        if number:
            yield first + number
        yield from (first + letter + number for letter in [*initials, *rest[:1]])
        yield first + rest[:2] + number
        yield from (first + letter + number for letter in rest)
        yield from (letter.upper() + number for letter in first + rest)
    yield from map(str, count(int(number or 1)))


def _look(token: str) -> str:
    return token.upper().translate(_LOOK_ALIKES)
