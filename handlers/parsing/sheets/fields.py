"""The fields that take one line: the name, the archetype, the health die and the figures."""

import re

from handlers.parsing.new_character import health_die, read_name
from handlers.parsing.sheets.collecting import Collector
from handlers.parsing.sheets.labels import Label, Topic, kind_of, pieces_of
from handlers.parsing.sheets.layout import Cursor
from handlers.parsing.sheets.lines import Line
from handlers.parsing.sheets.phrases import is_detail
from locales import words
from rules.editing import Field
from rules.limits import Limit
from rules.words import fold

_POINTS = re.compile(r"(?:[0-9]+ ?/ ?)?([0-9]{1,7})(?![0-9/dкд])")
_DIE = re.compile(r"(?<!\w)[0-9]{0,3}[dкд][0-9]+(?= ?\)?\.?$)", re.IGNORECASE)


def set_field(to: Collector, line: Line, label: Label, cursor: Cursor) -> bool:
    """Sets the label's field. False if the line has more to say than the field holds."""
    value = label.value
    match label.kind:
        case Field.NAME:
            return _set_name(to, line, label, cursor)
        case Topic.SURNAME:
            return to.set_surname(_name_in(value))
        case Field.ARCHETYPE if not to.sheet.archetype and len(value) <= Limit.NAME.maximum:
            to.sheet.archetype = value.removesuffix(".")
        case Field.HP if points := _POINTS.match(value):
            to.claim_hp(int(points[1]), line.text)
            _set_die(to, _DIE.search(value[:80]))
        case Field.HP:
            return _set_die(to, _DIE.match(value))
        case Field.HEALTH_DIE:
            to.reading.unread += [] if _set_die(to, _DIE.match(value)) else [line.prose]
        case Topic.DERIVED if value[0].isdecimal() or is_detail(value):
            to.reading.not_copied.append(line.text)
        case _:
            return False
    return True


def is_a_plain_name(label: Label) -> bool:
    """Whether the label is just «Имя», which does not say whose."""
    return label.key in words("name, first name")


def _set_die(to: Collector, written: re.Match[str] | None) -> bool:
    die = health_die(written[0]) if written and not to.reading.has_die else None
    if die:
        to.sheet.health.set_die(*die)
        to.reading.has_die = True
    return die is not None


def _set_name(to: Collector, line: Line, label: Label, cursor: Cursor) -> bool:
    sheet, reading = to.sheet, to.reading
    # As under “Name, age, race”.
    has_more = any(kind_of(each) is not Topic.SURNAME for each in pieces_of(label.head)[1:])
    first, *others = re.split(r"[,/|;]" if has_more else r", (?=[0-9])", label.value)
    name = read_name(_name_in(first) or label.value)
    if fold(name) == fold(sheet.name) or not (sheet.name or reading.names_in_doubt):
        sheet.name = name
    elif reading.ranks and cursor.has_ranks_ahead():
        reading.has_another = True
        reading.unread += [each.prose for each in (line, *cursor.take_rest())]
        return True
    elif reading.ranks:
        return False
    elif is_a_plain_name(label):
        to.doubt_name(name)
    else:
        reading.left_out += filter(None, [sheet.name, *reading.names_in_doubt])
        sheet.name, reading.names_in_doubt = name, []
    return not others


def _name_in(value: str) -> str:
    name = value.strip().rstrip(",;")
    is_an_initial = re.search(r"\b\w\.$", name[-3:])
    name = name if is_an_initial else name.removesuffix(".")
    return name[1:-1] if re.fullmatch(r"[«\"“][^«»\"“”]+[»\"”]", name) else name
