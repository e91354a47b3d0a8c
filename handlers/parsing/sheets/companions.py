"""A companion's lines on its leader's sheet: what in them is its name, rank, HP and attack."""

import re
from dataclasses import dataclass, field

from handlers.parsing.new_character import capitalized
from handlers.parsing.sheets import phrases
from handlers.parsing.sheets.labels import (
    Topic,
    companion_words,
    key_of,
    kind_of,
    label_of,
    unpunctuated_label,
)
from handlers.parsing.sheets.layout import ranks_of
from handlers.parsing.sheets.lines import Line
from handlers.parsing.typed_ranks import sure_rank
from handlers.presentation import entry_words as w
from locales import _, words
from rules.editing import Field
from rules.entries import Section
from rules.limits import Limit
from rules.ranks import Rank
from rules.words import fold

_PIECES = re.compile(r"[,;()]| [—–·|-] |\.(?= |$)")
_QUOTED = re.compile(r"[«\"“]([^«»\"“”]+)[»\"”]")
_DICE = re.compile(r"(?<!\w)[0-9]{0,3}[dкд][0-9]{1,5}(?:[-+][0-9]{1,5})?(?!\w)", re.IGNORECASE)
_POINTS = re.compile(r"(?:[0-9]{1,7} ?/ ?)?([0-9]{1,7})")
_LONGEST_LINE = 400
_LONGEST_NAME = 3


@dataclass
class Block:
    """The lines about one companion."""

    heading: Line
    lines: list[Line] = field(default_factory=list)


@dataclass
class Outline:
    name: str = ""
    rank: Rank | None = None
    hp: int | None = None
    hp_text: str = ""
    # Each as a line of an inventory.
    weapons: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    # Figures that the rules work out.
    derived: list[str] = field(default_factory=list)
    # To be read as on any sheet.
    others: list[Line] = field(default_factory=list)

    @property
    def has_figures(self) -> bool:
        """A cat with a name and no more is a part of the description."""
        return bool(self.rank or self.hp or self.weapons or any(map(ranks_of, self.others)))


def opens_a_block(line: Line) -> bool:
    """Whether a companion begins here, as at «Питомец: Клык» or «Дрон «Шмель» (ранг C)»."""
    label, first = label_of(line.text), key_of(line.text[:40]).partition(" ")[0]
    if label.key in (*companion_words(), *words("pets, companions")):
        return True
    is_a_kind = first in (*companion_words(), *words("drone, robot, minion"))
    return is_a_kind and not phrases.has_verb(phrases.name_part(line.text))


def blocks_of(block: Block) -> list[Block]:
    """Under «Спутники», each bullet with a rank is another."""
    is_plural = label_of(block.heading.text).key in words("pets, companions")
    blocks = [Block(block.heading)]
    for line in block.lines:
        is_another = is_plural and not ranks_of(line) and outline(Block(line)).rank
        if is_another and not label_of(line.text).kind:
            blocks.append(Block(line))
        else:
            blocks[-1].lines.append(line)
    return blocks


def outline(block: Block) -> Outline:
    found, label = Outline(), label_of(block.heading.text)
    is_a_label = label.kind is not None or label.key in words("pets, companions")
    head = label.value if is_a_label else block.heading.text.replace(":", ",", 1)
    lines = block.lines
    if not head and lines and _gives_the_name(lines[0]):
        head, lines = lines[0].text, lines[1:]
    first, *pieces = _pieces(head) or [""]
    found.name, found.rank = _name_and_rank(first)
    for piece in pieces:
        found.notes += [] if _take(found, piece) else [piece]
    is_in_a_list = False
    for line in lines:
        kind = label_of(line.text).kind
        is_in_a_list = isinstance(kind, Section) or (is_in_a_list and not kind)
        if is_in_a_list or ranks_of(line) or not _take_line(found, line):
            found.others.append(line)
    return found


def _gives_the_name(line: Line) -> bool:
    first = "".join(_pieces(line.text)[:1])
    is_a_figure = ranks_of(line) or any(map(str.isdecimal, first)) or _take(Outline(), first)
    return not (is_a_figure or ":" in line.text or phrases.is_sentence(first, _LONGEST_NAME))


def _take_line(found: Outline, line: Line) -> bool:
    """What is left of a line that gives a figure goes to the description."""
    pieces, trial = _pieces(line.text), Outline()
    if not any(_take(trial, each) for each in pieces):
        return False
    found.notes += [each for each in pieces if not _take(found, each)]
    return True


def _pieces(text: str) -> list[str]:
    pieces = _PIECES.split(text) if len(text) <= _LONGEST_LINE else [text]
    return [each.strip() for each in pieces if each.strip()]


def _name_and_rank(text: str) -> tuple[str, Rank | None]:
    *parts, last = text.split() or [""]
    rank = sure_rank(last) if parts and last.isupper() else None
    if rank and fold(parts[-1]) in w.RANK:
        parts.pop()
    name = " ".join(parts if rank else [*parts, last])
    # «Дрон «Оса»» is called Оса.
    name = quoted[1] if (quoted := _QUOTED.search(name)) else name
    return name[:1].upper() + name[1 : Limit.NAME.maximum], rank


def _take(found: Outline, piece: str) -> bool:
    parts = fold(piece).replace(":", " ").split()
    is_a_rank = (len(parts) == 2 and parts[0] in w.RANK) or (len(parts) == 1 and piece.isupper())
    if is_a_rank and (rank := sure_rank(parts[-1])):
        found.rank = rank
        return True
    points = _POINTS.search(piece)
    if points and kind_of(_POINTS.sub("", piece, 1).strip(" :")) is Field.HP:
        found.hp, found.hp_text = int(points[1]), piece
        return True
    if points and (unpunctuated_label(piece) or label_of(piece)).kind is Topic.DERIVED:
        found.derived.append(piece)
        return True
    dice = _DICE.search(piece)
    if dice is None or kind_of(label_of(piece).head) in (Field.HEALTH_DIE, Field.HP, Topic.DERIVED):
        return False
    found.weapons.append(_as_a_weapon(piece, dice))
    return True


def _as_a_weapon(piece: str, dice: re.Match[str]) -> str:
    """An inventory line for «Атака: разрядник 1к6» or «кусает на 1к6»."""
    name = piece[: dice.start()].rpartition(":")[2].strip()
    is_a_name = name and not phrases.has_verb(name) and len(name.split()) <= _LONGEST_NAME
    name = capitalized(name) if is_a_name else str(_("Attack"))
    return f"«{name}» {piece[dice.start() :]}"
