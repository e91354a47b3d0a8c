"""NPCs as a GM's notes have them, several to a message."""

import re
from dataclasses import dataclass

from db.entry_ids import number_parts
from handlers.framework.refusals import BadInput
from handlers.framework.text import clip
from handlers.parsing.sheets.layout import lines_of
from handlers.parsing.sheets.lines import Line
from handlers.parsing.sheets.merging import accepted
from handlers.parsing.sheets.npc_figures import (
    ALLY,
    DICE,
    HIDDEN,
    IMPORTANT,
    Figures,
    mentions_a_figure,
)
from handlers.parsing.sheets.stat_block_lines import read_lines_of
from handlers.parsing.sheets.stat_block_starts import Block, heading_of, split_into_blocks
from handlers.presentation.quoting import is_a_natural_attack
from handlers.presentation.sheet_account import Reading
from locales import _
from rules.documents import clone
from rules.editing import Field
from rules.fight import Side
from rules.health import Method
from rules.limits import Limit
from rules.mechanics import Kind
from rules.ranks import Rank, Stat
from rules.scenes import SceneNpc
from rules.sheet import Sheet

# What a chat puts before each message that is copied from it.
_SENDER = re.compile(r"^\[[0-9][0-9.,:/ -]{6,24}\] [^:\n]{1,64}: ", re.MULTILINE)
_HEART = re.compile(r"[❤♥💚]\ufe0f?:? ?(?=[0-9])")
_SHIELD = re.compile(r"🛡\ufe0f?:? ?(?=[0-9])")
_SPACED_DICE = re.compile(r"\b([0-9]{1,2}) ([dкд]) (4|6|8|10|12|20)\b")


@dataclass
class StatBlock:
    reading: Reading
    figures: Figures

    @property
    def name(self) -> str:
        return self.reading.sheet.name

    @property
    def count(self) -> int:
        return self.figures.count or 1

    @property
    def lacks_ranks(self) -> bool:
        return self.figures.rank is None and len(self.reading.ranks) < len(Stat)

    def npc(self, *, with_proposals: bool) -> SceneNpc:
        marks = self.figures.marks
        return SceneNpc(
            sheet=self.sheet(with_proposals=with_proposals),
            side=Side.PARTY if ALLY in marks else Side.FOES,
            important=IMPORTANT in marks,
            in_ambush=HIDDEN in marks,
        )

    def sheet(self, *, with_proposals: bool) -> Sheet:
        """The GM's own figures stand, whatever the ranks would give."""
        reading, numbers, rank = self.reading, self.figures.numbers, self.figures.rank
        sheet = accepted(reading.sheet, reading.proposals if with_proposals else [])
        sheet.ranks = dict.fromkeys(Stat, rank or Rank.C) | reading.ranks
        if (hp := numbers.get(Field.HP)) and hp != sheet.max_hp:
            sheet.health.method = Method.FIXED
            sheet.health.fixed = hp - sheet.bonus(Kind.MAX_HEALTH)
        sheet.defence_shift += numbers.get(Field.DEFENCE, sheet.defence) - sheet.defence
        sheet.base_speed += numbers.get(Field.SPEED, sheet.speed) - sheet.speed
        number_parts(sheet)
        return clone(sheet)


def is_a_stat_block(text: str) -> bool:
    """Whether the text is more than the one line that `/npc` reads by itself."""
    lines = [each for each in text.splitlines() if each.strip()]
    if lines[1:] or DICE.search(text):
        return True
    return mentions_a_figure(text, (Field.HP, Field.DEFENCE, Field.SPEED))


def is_more_than_a_name(text: str) -> bool:
    if is_a_stat_block(text):
        return True
    heading = heading_of(Line(1, text.strip(), text))
    return heading is not None and heading.figures != Figures()


def read_stat_blocks(text: str) -> tuple[list[StatBlock], list[str]]:
    """The blocks, and the lines that belong to none of them."""
    Limit.TEXT.check(len(text) // 2)
    lines = lines_of(list(enumerate(_spelt_out(text).splitlines(), 1)))
    blocks, others = split_into_blocks(lines)
    if not blocks:
        raise BadInput(_("I see no NPC here. Begin each with its name, on a line of its own."))
    return [*map(_read, blocks)], others


def _spelt_out(text: str) -> str:
    text = _SENDER.sub("", text)
    for mark, label in ((_HEART, _("HP")), (_SHIELD, _("Defence"))):
        text = mark.sub(f", {label} ", text)
    return _SPACED_DICE.sub(r"\1\2\3", text)


def _read(block: Block) -> StatBlock:
    reading, figures = read_lines_of(block), block.heading.figures
    for item in reading.sheet.items:
        item.natural |= is_a_natural_attack(item)
    Limit.CHARACTERS.check(figures.count or 1)
    if figures.count == 0:
        raise BadInput(_("{name}: zero would change nothing.", name=clip(reading.sheet.name, 40)))
    return StatBlock(reading, figures)
