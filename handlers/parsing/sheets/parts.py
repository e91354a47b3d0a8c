"""Several messages as one text. Telegram cuts a long one anywhere, and trims the pieces."""

import re

from handlers.framework.text import MESSAGE_UNITS, units
from handlers.parsing.sheets.labels import label_of
from handlers.parsing.sheets.lines import read_lines
from handlers.parsing.typed_ranks import named_ranks
from locales.forms import is_an_ordinary_word
from rules.words import fold

# The apps look for a space or a line's end this far back from the limit.
_CUT_BY_THE_APP = MESSAGE_UNITS - 300
_SHORT_LINE = 80
# What a desktop app puts before each of several messages that are copied together.
_TIME = r"\[[0-9]{1,2}[./][0-9]{1,2}[./][0-9]{2,4},? [0-9]{1,2}:[0-9]{2}[^\]\n]{0,8}\]"
_SENDER = re.compile(rf"^(?:[^\n]{{1,64}}, {_TIME}$|{_TIME} [^:\n]{{1,64}}: )", re.MULTILINE)


def was_cut(part: str) -> bool:
    return units(part) >= _CUT_BY_THE_APP and len(part) <= MESSAGE_UNITS


def join(parts: list[str]) -> tuple[list[str], list[int]]:
    """The lines, and the number of each that begins a message written on its own."""
    lines: list[str] = []
    starts: list[int] = []
    for previous, part in zip(["", *parts], parts, strict=False):
        new = _SENDER.sub("", part).splitlines() or [""]
        if not was_cut(previous):
            starts.append(len(lines) + 1)
        elif (glue := _glue(lines[-3:], new[0], units(previous))) is not None:
            lines[-1] += glue + new.pop(0)
        lines += new
    return lines, starts


def _glue(before: list[str], after: str, length: int) -> str | None:
    """What stood at the cut. None is the end of a line."""
    last = before[-1]
    line = next(read_lines([(0, after[:200])]), None)
    if not any(map(str.isalnum, last)):
        return " " if len(last.strip()) == 1 and line else None
    if re.fullmatch(r"\s*[0-9]{1,3}[.)]?", last):
        return "" if last[-1].isdecimal() else " "
    if line is None:
        return "" if len(after) == 1 else None
    has_ended = last.endswith((".", "!", "?", "…", ":", ";"))
    is_a_dash = line.marker in ("—", "–", "-") and not has_ended
    is_listed = any(each.lstrip().startswith(line.marker[:1]) for each in before)
    if line.marker and after[0] not in ".,:;)!?" and (is_listed or not is_a_dash):
        return None
    is_label = label_of(line.text).kind and not after[0].islower()
    if line.decoration.startswith("#") or is_label or (named_ranks(after) and last[-1] not in ",·"):
        return None
    if length >= MESSAGE_UNITS and _is_inside_a_word(last, after):
        return ""
    is_whole = len(last) < _SHORT_LINE and last[-1] not in ":,—–-(·"
    is_a_value = len(line.text) <= 3
    begins_alike = after[0].isupper() or (last[0].islower() and len(after) < _SHORT_LINE)
    return None if is_whole and begins_alike and not is_a_value else " "


def _is_inside_a_word(last: str, after: str) -> bool:
    if after[0] in ".,:;)!?»/" or last[-1] in "(«+−×/":
        return True
    end, start = re.search(r"\w*$", last[-40:]), re.match(r"\w+", after[:40])
    if not (end and end[0] and start) or (start[0][0].isupper() and not end[0].isupper()):
        return False
    is_a_word = len(end[0]) > 1 and end[0].isalpha()
    if is_a_word and (re.match("[xхdк]?[0-9]", start[0]) or end[0].isascii() != start[0].isascii()):
        return False
    first, second = fold(end[0]), fold(start[0])
    are_two = is_an_ordinary_word(first) and is_an_ordinary_word(second)
    return is_an_ordinary_word(first + second) or not are_two
