"""Reading the lines of one stat block: figures, attacks, abilities, loot and notes."""

import re

from handlers.parsing.new_character import capitalized, read_name
from handlers.parsing.sheets import phrases
from handlers.parsing.sheets.collecting import Collector, at_line
from handlers.parsing.sheets.labels import Topic, attack_words, label_of, loot_words, note_words
from handlers.parsing.sheets.layout import ranks_of
from handlers.parsing.sheets.lines import Line
from handlers.parsing.sheets.npc_figures import (
    DICE,
    PUNCTUATION,
    Figures,
    mentions_a_figure,
    starts_a_figure,
)
from handlers.parsing.sheets.questionnaire import Questionnaire
from handlers.parsing.sheets.stat_block_starts import Block, ends_in_a_list
from handlers.presentation.sheet_account import Reading
from locales import _, words
from rules.entries import Section
from rules.ranks import Rank
from rules.words import fold

# A comma inside brackets or a fraction ends nothing.
_PIECE = re.compile(r"(?:[^,;|().]|\.(?=\w)|(?<=[0-9]),(?=[0-9](?![0-9dкд]))|\([^()]*\))*")
_BETWEEN_ATTACKS = re.compile(
    r"([dкд][0-9]{1,5}(?: ?[-+] ?[0-9]{1,5})?) (?=(?:[^\W\d]{1,20} ){1,2}[0-9]{0,3}[dкд][0-9])"
)
_END_OF_AN_ATTACKS_NAME = re.compile(r":| [-+−][0-9]")
_LONGEST_ATTACK = 8


def read_lines_of(block: Block) -> Reading:
    """The NPC's sheet. The figures in its lines are added to those of its heading."""
    collector, figures = Collector(), block.heading.figures
    collector.sheet.name = read_name(block.heading.name)
    # What is left is read as on any sheet.
    others: list[Line] = []
    with at_line(block.first.number, block.first.prose):
        others += _take_pieces(collector, figures, block.first, block.heading.rest)
    for place, line in enumerate(block.lines):
        with at_line(line.number, line.prose):
            is_listed = not line.after_gap and ends_in_a_list(block.lines[:place])
            others += _take_line(collector, figures, line, is_listed=is_listed)
    Questionnaire(collector, others, [], is_own=False).read()
    collector.set_ranks(list(figures.ranks.items()), 1)
    return collector.finish()


def _take_line(to: Collector, figures: Figures, line: Line, *, is_listed: bool) -> list[Line]:
    """Takes what is special to a stat block, and returns what is read as on any sheet."""
    label = label_of(line.text)
    if label.key in loot_words() or (label.key in attack_words() and not label.value):
        return [_as_inventory(line, label.value)]
    if label.key in attack_words():
        return _take_pieces(to, figures, line, label.value)
    is_an_entry = is_listed and line.has_bullet and label.kind is None
    start = len(label.head) if label.kind is Topic.RANKS else 0
    if not (is_an_entry or ranks_of(line)) and (end := figures.take_all(line.text, start)) > start:
        return _take_pieces(to, figures, line, line.text[end:])
    if label.kind and starts_a_figure(line.text, 0) and not ranks_of(line):
        # A sheet would pass over «СЗ: -2», as a figure that it works out by itself.
        return _take_pieces(to, figures, line, line.text)
    if label.kind or is_listed or label.key in note_words() or ranks_of(line):
        return [line]
    first, *others = _pieces(line.text)
    if _attack_in(first) and all(_attack_in(each) or not each.split()[2:] for each in others):
        return _take_pieces(to, figures, line, line.text)
    is_a_rule = DICE.search(line.text) or (label.value and phrases.tells_a_rule(label.value))
    is_a_rule = is_a_rule and not (mentions_a_figure(line.text) and not label.value)
    if not (is_a_rule and _add(to, Section.ABILITIES, line.text)):
        _describe(to, line.prose)
    return []


def _take_pieces(to: Collector, figures: Figures, line: Line, text: str) -> list[Line]:
    """The same for a line of several things, such as «ОЗ 20, укус 1к6, боится огня»."""
    notes, rest = [], list[Line]()
    while text := text[figures.take_all(text, 0) :].lstrip(PUNCTUATION):
        label = label_of(text)
        if label.separator == ":" and label.key in loot_words():
            rest = [_as_inventory(line, label.value)]
        elif label.separator == ":" and label.kind and not starts_a_figure(text, 0):
            rest = [line.with_text(text)]
        if rest:
            break
        piece = _pieces(text)[0]
        text = text[len(piece) :]
        if not DICE.search(piece) or not _add_dice(to, piece):
            notes.append(piece)
    _describe(to, ", ".join(notes))
    return rest


def _describe(to: Collector, text: str) -> None:
    """A figure that ends up in the description is pointed out."""
    to.describe_under("", text)
    if DICE.search(text) or mentions_a_figure(text):
        to.reading.not_entries.append(text)


def _pieces(text: str) -> list[str]:
    """«Дальность 15» and «урон 2к6» go with the attack before them."""
    details = (*words("damage, dmg"), *words("range, reach (of an attack)"))
    pieces: list[str] = []
    start = 0
    for found in _PIECE.finditer(text):
        if not found[0].strip(PUNCTUATION):
            continue
        goes_on = fold(found[0].split()[0]) in details or DICE.match(found[0].strip())
        if pieces and goes_on and text[found.start() - 1] == ",":
            pieces[-1] = text[start : found.end()].strip()
        else:
            start = found.start()
            pieces += filter(
                None, map(str.strip, _BETWEEN_ATTACKS.sub("\\1\n", found[0]).split("\n"))
            )
    return pieces or [text]


def _attack_in(piece: str) -> tuple[str, str] | None:
    """Its name and its details, if it is a name and dice with little else."""
    dice, label = DICE.search(piece), label_of(piece)
    if label.key in attack_words() and label.value:
        return _attack_in(label.value)
    if dice is None:
        return None
    mark = _END_OF_AN_ATTACKS_NAME.search(piece, 0, dice.start())
    end = mark.start() if mark else dice.start()
    name, details = piece[:end].strip(PUNCTUATION), piece[end:].lstrip(": ")
    stems = words("area, heal, once, cone, radius")
    says_more = any(f" {each}" in f" {fold(piece)}" for each in stems)
    if says_more or len(piece.split()) > _LONGEST_ATTACK or len(name.split()) > 3:
        return None
    details = details.replace(")", "", 1) if details.count(")") > details.count("(") else details
    return None if fold(name) in loot_words() else (name, details)


def _add_dice(to: Collector, piece: str) -> bool:
    attack = _attack_in(piece)
    if attack is None:
        is_loot = fold(piece).startswith(loot_words())
        return not is_loot and _add(to, Section.ABILITIES, capitalized(piece))
    name, details = attack
    joint, _space, rest = name.partition(" ")
    name = rest if fold(joint) in words("and, or") else name
    if not name or phrases.has_verb(name) or fold(name) in attack_words():
        name = str(_("Attack"))
    *parts, last = name.split()
    if parts and last in list(Rank):
        name, details = " ".join(parts), f"{last} {details}"
    return _add(to, Section.ITEMS, f"«{capitalized(name)}» {details}")


def _add(to: Collector, section: Section, line: str) -> bool:
    entry = to.add(section, line, "")
    if entry:
        to.propose(entry)
    return entry is not None


def _as_inventory(line: Line, things: str) -> Line:
    label = words("inventory, items, equipment, gear, weapons, belongings")[0]
    # «2к6 монет» is a name, and no weapon.
    listed = (f"«{e}»" if DICE.match(e) else e for e in phrases.split_list(things))
    text = f"{label}: {', '.join(listed)}".strip()
    return line.with_text(text)
