"""How much of a label a phone 320 px wide can show.

Telegram makes the buttons of a row equally wide, and cuts a label that does not fit. The figures
are those of the demo page, in pixels, where tests/demo/test_narrow_screen.py measures them.
"""

import re
import unicodedata
from functools import lru_cache

_ROW = 272
_GAP = 3
_PADDING = 4
# At 13 px, in the wider of Roboto Medium and Arial.
_LETTERS = {
    3.5: "'ijl|",
    4: " !,.:;I[]·\xa0",
    4.5: "()-`rt{}‹›",
    5.5: '"f/\\г',
    6.5: "*^vxyzтух",
    7: "cksзсэ",
    7.5: "$+0123456789<=>?JL_abdeghnopquГабвеийклнопрчьяё−–±«»×",
    8.5: "#FTZЗТдцБКУЬъ",
    9.5: "&ABEKPSVXY~АВЕРХЧЁCDHNRUИЙЛНПСЭЯ",
    10.5: "wДЦмGOQОФЪжыю",
    11.5: "фш✓%MmМЫщ",
    13.5: "WЖШЩ…—→@Ю",
}
_WIDTHS = {letter: pixels for pixels, letters in _LETTERS.items() for letter in letters}
_EMOJI = 17
# Words in a row. A figure ends them, and so does a copy's letter, as in "Guard II".
_WORDS = re.compile(r"([^\W\d](?:[^\W\d]|,?[ '-](?![A-ZА-Я]{1,3}\b)(?=[^\W\d]))*…?)")
# No word of the interface is longer than the first of these.
_SHORTEST_CUTS = (12, 4)


@lru_cache(maxsize=1024)
def width(label: str) -> float:
    return sum(_WIDTHS.get(each) or _unlisted(each) for each in label)


def room(buttons_in_row: int) -> float:
    return (_ROW + _GAP) / buttons_in_row - _GAP - _PADDING


def shortened(label: str, limit: float) -> str:
    """Only words give way, so a copy's number, a chance or a distance stays.

    The last go first, since a label starts with what the button does.
    """
    if width(label) <= limit:
        return label
    parts = _WORDS.split(label)
    for shortest in _SHORTEST_CUTS:
        for index in reversed(range(1, len(parts), 2)):
            while len(words := parts[index].removesuffix("…")) > shortest:
                parts[index] = words[:-1].rstrip(" ,'-") + "…"
                if width("".join(parts)) <= limit:
                    return "".join(parts)
    return _without_its_middle(label, limit)


def _without_its_middle(label: str, limit: float) -> str:
    head, tail = label[: len(label) // 2], label[len(label) // 2 :]
    while (head or tail) and width(f"{head}…{tail}") > limit:
        head, tail = (head[:-1], tail) if width(head) > width(tail) else (head, tail[1:])
    return f"{head}…{tail}"


def _unlisted(character: str) -> float:
    """Accents and joiners take no room. Anything else is taken to be as wide as an emoji."""
    return 0 if unicodedata.category(character) in ("Mn", "Cf") else _EMOJI
