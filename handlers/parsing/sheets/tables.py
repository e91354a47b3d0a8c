"""Tables, whether Markdown, tabs or CSV, rewritten as the lines that they stand for."""

import csv
import re
from collections.abc import Iterator
from itertools import groupby, zip_longest
from typing import TypeAlias

from handlers.parsing.keywords import read_stat
from handlers.parsing.sheets.labels import (
    Label,
    Topic,
    key_of,
    kind_of,
    label_of,
    one_entry_words,
    pieces_of,
)
from handlers.parsing.sheets.lines import bare
from handlers.parsing.sheets.phrases import is_detail
from handlers.parsing.typed_ranks import named_ranks
from locales import words
from rules.editing import Field
from rules.entries import Section
from rules.ranks import Stat

Numbered: TypeAlias = tuple[int, str]
Row: TypeAlias = tuple[int, list[str]]

_MOST_COLUMNS = 60
_BREAK = re.compile(r"<br ?/?>")
_BORDER = re.compile(r"(?<!\\)[|│┃║]")
_FIRST_CELL = re.compile(r'[;,]{0,3}"?([^;,:"]{1,40})"? ?([;,])')


def flatten(lines: list[str]) -> Iterator[Numbered]:
    """Each line with the number that it had."""
    if delimiter := _delimiter(lines):
        yield from _table(_csv_rows(list(enumerate(lines, 1)), delimiter))
        return
    for border, group in groupby(_bordered(lines), key=lambda each: each[0]):
        run = [line for _border, line in group]
        if border == "|":
            yield from _table([(number, _between_bars(line)) for number, line in run])
        elif border == "\t":
            yield from _table(_csv_rows(run, border))
        elif border == " ":
            yield from _table([(number, bare(line).split()) for number, line in run])
        else:
            yield from run


def _delimiter(lines: list[str]) -> str:
    """A CSV file has it straight after its labels, where other sheets have a colon."""
    firsts = [found for line in lines if (found := _FIRST_CELL.match(line))]
    with_colons = sum(bool(label.separator and label.kind) for label in map(label_of, lines))
    for mark in ";,":
        down = sum(found[2] == mark and kind_of(found[1]) is not None for found in firsts)
        heads = (line.split(mark)[:_MOST_COLUMNS] for line in lines[:10] if ":" not in line)
        across = max((sum(isinstance(kind_of(c), Stat) for c in row) for row in heads), default=0)
        has_a_list = any(
            _is_list_header([key_of(cell) for cell in line.split(mark)[:_MOST_COLUMNS]])
            for line in lines[:10]
        )
        if (down >= 2 and down > with_colons) or ((across >= 3 or has_a_list) and not with_colons):
            return mark
    return ""


def _bordered(lines: list[str]) -> Iterator[tuple[str, Numbered]]:
    border, is_quoted, under_names = "", False, False
    for number, line in enumerate(lines, 1):
        stripped = line.strip()
        cells = stripped.split()[:_MOST_COLUMNS]
        names = len(cells) >= 3 and all(read_stat(cell) for cell in cells)
        if is_quoted or (
            "\t" in stripped and not re.match(r"(?:\W{1,2}|[0-9]+[.)])\t[^\t]*$", stripped)
        ):
            border = "\t"
            # A spreadsheet quotes a cell of several lines.
            is_quoted ^= line.count('"') % 2 == 1 and (is_quoted or '\t"' in line)
        elif _BORDER.search(stripped):
            border = "|"
        elif names or (under_names and stripped):
            border = " "
        elif not (border == "\t" and line.startswith("\t") and line.endswith("\t")):
            is_rule = border == "|" and stripped and not any(map(str.isalnum, stripped))
            border = "|" if is_rule else ""
        under_names = names
        yield border, (number, line)


def _between_bars(line: str) -> list[str]:
    cells = _BORDER.split(line.strip())
    cells = cells if cells[0] else cells[1:]
    return [_BREAK.sub("\n", cell).replace("\\|", "|") for cell in cells]


def _csv_rows(run: list[Numbered], delimiter: str) -> list[Row]:
    reader = csv.reader(
        (f"{line}\n" for _number, line in run),
        delimiter=delimiter,
        strict=True,
        skipinitialspace=True,
    )
    try:
        return [(run[reader.line_num - 1][0], row) for row in reader]
    except csv.Error:
        # The quotes are part of the text.
        return [(number, line.split(delimiter)) for number, line in run]


def _table(rows: list[Row]) -> Iterator[Numbered]:
    header: list[str] = []
    is_list, rows_under = False, 0
    rows = [
        (number, [c.strip() if any(map(str.isalnum, c)) else "" for c in row])
        for number, row in rows
    ]
    rows, remarks = _without_remarks(rows)
    for (number, cells), (_number, below) in zip_longest(rows, _next_rows(rows)):
        filled = [cell for cell in cells if cell]
        keys = [key_of(cell) for cell in filled[:_MOST_COLUMNS]]
        lines: Iterator[str] | list[str]
        if not filled:
            # The rule under a Markdown header ends nothing.
            goes_on = is_list and _is_a_row_of(header, below)
            header, lines = ([], [""]) if rows_under and not goes_on else (header, [])
        elif len(filled) > _MOST_COLUMNS:
            lines = [" | ".join(filled)]
        elif _is_list_header(keys):
            header, is_list, rows_under = cells, True, 0
            lines = [f"{each}:" for each in _heading_for(filled)]
        elif len(keys) > 1 and all(key in _column_words() for key in keys):
            header, lines = [], []
        elif _is_header(filled, below):
            header, is_list, rows_under, lines = cells, False, 0, []
        elif filled[2:] and all(map(_is_label, filled)):
            # A form that nobody has filled in.
            header, lines = [], [_pair(cell, "") for cell in filled]
        elif header and is_list and keys[0] in words("total, in all"):
            # It is worked out from the rows above.
            lines = []
        elif header and is_list and not _is_labelled_row(filled):
            lines, rows_under = _entry(header, cells), rows_under + 1
        elif header and not is_list and not _is_labelled_row(filled):
            lines, rows_under = _by_columns(header, cells), rows_under + 1
        else:
            header, lines = [], _by_rows(filled)
        yield from ((number, line) for text in lines for line in text.split("\n"))
    yield from remarks


def _without_remarks(rows: list[Row]) -> tuple[list[Row], list[Numbered]]:
    """A third column of remarks beside labels and values is description, never more values."""
    first = next((cells for _number, cells in rows if any(cells)), [])
    keys = [key_of(cell) for cell in first[:3]]
    if len(first) != 3 or _is_list_header(keys) or keys[2] not in words("remarks, notes, comment"):
        return rows, []
    kept, remarks, label = [], [], words("description, appearance, looks")[0]
    for number, cells in rows:
        has_a_remark = len(cells) == 3 and cells[1] and cells[2] and kind_of(cells[0]) is not None
        kept.append((number, cells[:2] if has_a_remark or cells is first else cells))
        if has_a_remark and cells is not first:
            remarks.append((number, f"{label}: {cells[0]} ({' '.join(cells[2].split())})"))
    return kept, remarks


def _next_rows(rows: list[Row]) -> list[Row]:
    """For each row, the next one with anything in it."""
    below: list[Row] = [(0, [])]
    for row in reversed(rows[1:]):
        below.append(row if any(row[1]) else below[-1])
    return below[::-1][: len(rows)]


def _name_words() -> tuple[str, ...]:
    return (*words("title, item name"), *(w for each in one_entry_words().values() for w in each))


def _column_words() -> tuple[str, ...]:
    return (
        *words(
            "characteristic, stat, attribute, parameter, field, key, value, modifier, mod, bonus"
        ),
        *words("rank, grade"),
        *words("count, quantity, qty, amount"),
        *words("damage, dmg"),
        *words("description, effect, notes, comment"),
    )


def _is_list_header(keys: list[str]) -> bool:
    keys = [key for key in keys if key]
    details = (*_column_words(), *words("weight, cost, type, price"))
    if keys[1:] and _heads_the_names(keys[0]):
        return keys[1] in details
    others = [key for key in keys if key not in details]
    return len(keys) > 1 and len(others) == 1 and others[0] in _name_words()


def _heads_the_names(key: str) -> bool:
    return key in _name_words() or isinstance(kind_of(key), Section)


def _is_a_row_of(header: list[str], cells: list[str]) -> bool:
    filled = [cell for cell in cells if cell]
    return len(cells) == len(header) and len(filled) > 1 and not _is_labelled_row(filled)


def _heading_for(header: list[str]) -> list[str]:
    """A column of “Item” says what the list is, even with no heading above the table."""
    names = [cell for cell in header if _heads_the_names(key_of(cell))]
    return [cell for cell in names[:1] if isinstance(kind_of(cell), Section)]


def _is_header(filled: list[str], below: list[str]) -> bool:
    known = sum(_is_label(cell) for cell in filled[:_MOST_COLUMNS])
    has_values = any(below) and not _is_labelled_row([cell for cell in below if cell])
    return known >= 2 and 2 * known > min(len(filled), _MOST_COLUMNS) and has_values


def _label_in(cell: str) -> Label:
    return label_of(bare(cell[:200]))


def _is_label(cell: str) -> bool:
    label = _label_in(cell)
    return (label.kind is not None and not label.value) or read_stat(cell.strip(".")) is not None


def _is_labelled_row(filled: list[str]) -> bool:
    kind = kind_of(filled[0])
    return _is_label(filled[0]) and kind is not Topic.DERIVED and filled[0].lower() != filled[0]


def _entry(header: list[str], cells: list[str]) -> Iterator[str]:
    pairs = [(bare(head), cell) for head, cell in zip_longest(header, cells, fillvalue="")]
    place = next(n for n, head in enumerate(header) if _heads_the_names(key_of(head)))
    _head, name = pairs.pop(place)
    # The column of numbers has no word above it.
    pairs = [(h, c) for n, (h, c) in enumerate(pairs) if c and (n >= place or key_of(h))]
    details = [f"{head}: {cell}" if head else cell for head, cell in pairs]
    if name:
        yield "- " + " ".join(name.split())
    elif details:
        # Its rank is not that of the entry above.
        details = [f"({', '.join(cell for _head, cell in pairs)})"]
    yield from ("    " + detail.replace("\n", "\n    ") for detail in details)


def _by_columns(header: list[str], cells: list[str]) -> Iterator[str]:
    for head, cell in zip_longest(header, cells, fillvalue=""):
        if cell:
            yield _pair(head, cell) if head else cell


def _by_rows(filled: list[str]) -> Iterator[str]:
    """A row may hold several labels, each with its value after it."""
    if len(filled) > 2 and filled[0].rstrip(".").isdecimal():
        filled = filled[1:]
    groups: list[list[str]] = []
    for cell in filled:
        label = _label_in(cell)
        is_free = groups and (groups[-1][1:] or _label_in(groups[-1][0]).value)
        is_field = label.kind is not None and (label.value or isinstance(label.kind, Stat | Field))
        is_next = is_field or (
            label.kind and len(filled) % 2 == 0 and len(groups[-1:] and groups[-1]) == 2
        )
        if not groups or (is_free and (is_next or named_ranks(cell))):
            groups.append([])
        groups[-1].append(cell)
    for head, *values in groups:
        if not values or "\n" in head:
            yield from (head, *values)
        elif _label_in(head).value:
            yield " | ".join([head, *values])
        elif kind_of(head) is Field.NAME and len(pieces_of(head)) == 1:
            # Of two names the person is asked which.
            yield from (_pair(head, value) for value in values)
        elif not kind_of(head) and values[1:] and is_detail(values[0]):
            yield _unheaded_entry(head, values)
        else:
            yield _pair(head, ", ".join(values))


def _unheaded_entry(name: str, cells: list[str]) -> str:
    details = " ".join(f"×{c}" if c.isdecimal() else c for c in cells if is_detail(c))
    text = ", ".join(cell for cell in cells if not is_detail(cell))
    return f"{name} {details}" + (f": {text}" if text else "")


def _pair(head: str, value: str) -> str:
    on_its_own_lines = "\n" in value and isinstance(kind_of(head), Section)
    return bare(head).rstrip(": ") + (":\n" if on_its_own_lines else ": ") + value
