"""Making a sheet of a companion's lines."""

from handlers.parsing.new_character import read_name
from handlers.parsing.sheets.collecting import Collector, at_line
from handlers.parsing.sheets.companions import Block, outline
from handlers.parsing.sheets.labels import label_of
from handlers.parsing.sheets.merging import accepted
from handlers.parsing.sheets.questionnaire import Questionnaire
from handlers.presentation.sheet_account import Reading
from rules.entries import Section
from rules.health import Method
from rules.on_use import Summoning
from rules.ranks import Rank, Stat, overall_rank
from rules.sheet import Sheet
from rules.words import fold, mentions


def add_companions(leaders: Reading, blocks: list[Block]) -> None:
    for block in blocks:
        with at_line(block.heading.number, block.heading.prose):
            sheet = _sheet_of(block, leaders)
        if any(fold(each.name) == fold(sheet.name) for each in leaders.companions):
            leaders.unread += [each.prose for each in (block.heading, *block.lines)]
        else:
            leaders.companions.append(sheet)
    held = accepted(leaders.sheet, leaders.proposals).every_ability()
    parts = [part for ability in held for part in ability.on_use if isinstance(part, Summoning)]
    for sheet in leaders.companions:
        sheet.summoned = any(mentions(sheet.name, each.name) for each in parts)


def _sheet_of(block: Block, leaders: Reading) -> Sheet:
    """The companion's sheet. What is not taken is reported in its leader's reading."""
    found, collector = outline(block), Collector()
    questionnaire = Questionnaire(collector, found.others, [], is_own=False)
    questionnaire.begun = True
    collector.describe_under("", ", ".join(found.notes))
    questionnaire.read()
    unread = [each for each in found.weapons if not collector.add(Section.ITEMS, each, "")]
    reading = collector.finish()
    sheet = accepted(reading.sheet, reading.proposals)
    sheet.name = read_name(sheet.name or found.name or label_of(block.heading.text).head)
    usual = found.rank or (overall_rank(reading.ranks.values()) if reading.ranks else Rank.C)
    sheet.ranks = dict.fromkeys(Stat, usual) | reading.ranks
    # Only the GM can make it tougher than its Body does.
    if found.hp and found.hp < sheet.max_hp:
        sheet.health.method, sheet.health.fixed = Method.FIXED, found.hp
    elif found.hp and found.hp > sheet.max_hp:
        found.derived.insert(0, found.hp_text)
    leaders.not_copied += [f"{sheet.name}: {each}" for each in found.derived + reading.not_copied]
    leaders.unread += [*reading.unread, *unread]
    leaders.left_out += reading.left_out
    return sheet
