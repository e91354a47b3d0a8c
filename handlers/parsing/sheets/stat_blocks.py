"""NPCs as a GM's notes have them, several to a message."""

import re
from dataclasses import dataclass, field, replace

from db.transfer.campaigns import number_parts
from handlers.framework.refusals import BadInput
from handlers.framework.text import clip
from handlers.parsing.keywords import is_a_preposition, rank_words, read_stat
from handlers.parsing.new_character import capitalized, read_name
from handlers.parsing.sheets import phrases
from handlers.parsing.sheets.collecting import Collector, at_line
from handlers.parsing.sheets.labels import Topic, label_of
from handlers.parsing.sheets.layout import lines_of, ranks_of
from handlers.parsing.sheets.lines import Line
from handlers.parsing.sheets.merging import accepted
from handlers.parsing.sheets.npc_figures import ALLY, HIDDEN, IMPORTANT, Figures, mentions_a_figure
from handlers.parsing.sheets.questionnaire import Questionnaire
from handlers.presentation.sheet_account import Reading
from locales import _, words
from locales.forms import one_of_them
from rules.documents import clone
from rules.editing import Field
from rules.entries import Section
from rules.fight import Side
from rules.health import Method
from rules.limits import Limit
from rules.mechanics import Kind
from rules.ranks import Rank, Stat
from rules.scenes import SceneNpc
from rules.sheet import Sheet
from rules.words import fold

_DICE = re.compile(r"(?<!\w)[0-9]{0,3}[dкд][0-9]{1,5}", re.IGNORECASE)
_WORD_OR_MARK = re.compile(r"(?<=\S)(?=\s|[,;:(\[|—–])")
_END_OF_A_NAME = re.compile(r"\s?(?:[,;:(\[|—–]|\s-\s|\.(?:\s|$))")
# Commas inside brackets belong to what is before them.
_PIECE = re.compile(r"(?:[^,;|().]|\.(?=\w)|\([^()]*\))*")
_COUNT_FIRST = re.compile(r"([0-9]{1,2})\s?[xх×]?\s(?=[^\W\d_])")
_MARKS = " ,;:|.—–-()"
# What a chat puts before each message that is copied from it.
_SENDER = re.compile(r"^\[[0-9][0-9.,:/ -]{6,24}\] [^:\n]{1,64}: ", re.MULTILINE)
_HEART = re.compile(r"[❤♥💚]\ufe0f?:? ?(?=[0-9])")
_SHIELD = re.compile(r"🛡\ufe0f?:? ?(?=[0-9])")
_SPACED_DICE = re.compile(r"\b([0-9]{1,2}) ([dкд]) (4|6|8|10|12|20)\b")
_BETWEEN_ATTACKS = re.compile(
    r"([dкд][0-9]{1,5}(?: ?[-+] ?[0-9]{1,5})?) (?=(?:[^\W\d]{1,20} ){1,2}[0-9]{0,3}[dкд][0-9])"
)
_END_OF_AN_ATTACKS_NAME = re.compile(r":| [-+−][0-9]")
_LONGEST_NAME = 5
_LONGEST_ATTACK = 8
_LINES_AHEAD = 8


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


@dataclass
class _Heading:
    name: str
    figures: Figures
    rest: str


@dataclass
class _Block:
    first: Line
    heading: _Heading
    lines: list[Line] = field(default_factory=list)


def is_a_stat_block(text: str) -> bool:
    """As against the one line that `/npc` reads by itself."""
    lines = [each for each in text.splitlines() if each.strip()]
    if lines[1:] or _DICE.search(text):
        return True
    return mentions_a_figure(text, (Field.HP, Field.DEFENCE, Field.SPEED))


def is_more_than_a_name(text: str) -> bool:
    heading = None if is_a_stat_block(text) else _heading_of(Line(1, text.strip(), text))
    return is_a_stat_block(text) or bool(heading and heading.figures != Figures())


def read_stat_blocks(text: str) -> tuple[list[StatBlock], list[str]]:
    """And the lines that belong to none of them."""
    Limit.TEXT.check(len(text) // 2)
    lines = lines_of(list(enumerate(_spelt_out(text).splitlines(), 1)))
    blocks: list[_Block] = []
    others: list[str] = []
    for place, line in enumerate(lines):
        heading = _heading_of(line)
        if heading and _opens_a_block(heading, lines, place, blocks[-1] if blocks else None):
            blocks.append(_Block(line, heading))
            Limit.SCENE_NPCS.check(len(blocks))
        elif blocks:
            blocks[-1].lines.append(line)
        else:
            others.append(line.prose)
    if not blocks:
        raise BadInput(_("I see no NPC here. Begin each with its name, on a line of its own."))
    return [*map(_read, blocks)], others


def _spelt_out(text: str) -> str:
    text = _SENDER.sub("", text)
    for mark, label in ((_HEART, _("HP")), (_SHIELD, _("Defence"))):
        text = mark.sub(f", {label} ", text)
    return _SPACED_DICE.sub(r"\1\2\3", text)


def _heading_of(line: Line) -> _Heading | None:
    """How the line reads if it begins with an NPC's name."""
    label, text, figures = label_of(line.text), line.text, Figures()
    if label.kind is Field.NAME and label.value:
        text = label.value
    elif (
        label.kind
        or label.key in (*_attack_words(), *_loot_words(), *_note_words())
        or (_begins_with_a_figure(text) and not label.key.startswith(words("boss")))
    ):
        return None
    if label.key in words("boss") and label.value and not Figures().take_all(label.value, 0):
        text, figures.marks = label.value, {IMPORTANT}
    if (counted := _COUNT_FIRST.match(text)) and not Figures().take_all(text, 0) > counted.end():
        text, figures.count = text[counted.end() :], int(counted[1])
    is_declined, text = bool(figures.count), _drop_importance(text, figures)
    stop = found.start() if (found := _END_OF_A_NAME.search(text)) else len(text)
    cuts = (each.start() for each in _WORD_OR_MARK.finditer(text, 0, stop))
    end = next((each for each in cuts if Figures().take_all(text, each) > each), stop)
    name = (
        text[:end].strip(' «»"“”') if text[:end].count("«") == text.startswith("«") else text[:end]
    )
    is_a_name = 0 < len(name.split()) <= _LONGEST_NAME and len(name) <= Limit.NAME.maximum
    if not is_a_name or _DICE.search(name) or not any(map(str.isalpha, name)):
        return None
    first = fold(name).partition(" ")[0]
    if is_a_preposition(first) or (first[3:] and "-" in first and read_stat(first.split("-")[0])):
        return None
    if first in (*rank_words(), *words("they, there, also, and")):
        return None
    name = name.rstrip("!?")
    name = one_of_them(name) if is_declined else name
    name = name.capitalize() if name.isupper() and name[3:] else capitalized(name)
    return _Heading(name, figures, text[figures.take_all(text, end) :])


def _begins_with_a_figure(text: str) -> bool:
    """But for a count or «важный» before a name."""
    end = Figures().take_all(text, 0)
    counted = _COUNT_FIRST.match(text)
    return end > (counted.end() if counted else 0) and _drop_importance(text, Figures()) == text


def _drop_importance(text: str, figures: Figures) -> str:
    """«Важный гусь» is a name, and «важный Барон» is not."""
    first, _space, rest = text.partition(" ")
    is_a_name = rest[:1].isupper() and fold(rest) not in words("npc")
    if first.islower() and fold(first) in words("important, major") and is_a_name:
        figures.marks.add(IMPORTANT)
        return rest
    return text


def _opens_a_block(heading: _Heading, lines: list[Line], place: int, last: _Block | None) -> bool:
    line, figures = lines[place], heading.figures
    if last and line.number == lines[place - 1].number:
        return False
    if label_of(line.text).kind is Field.NAME:
        return True
    is_sure = bool(figures.numbers or figures.ranks)
    if last is None:
        following = lines[place + 1] if lines[place + 1 :] else None
        below = _heading_of(following) if following else None
        is_a_title = below and (below.figures.has_rank or _has_figures_below(lines, place + 1))
        is_a_title = is_a_title and not mentions_a_figure(line.text)
        return is_sure or figures.has_rank or _has_figures_below(lines, place) or not is_a_title
    is_a_sibling = any(line.style) and line.style == last.first.style and not line.has_emoji
    is_a_sibling &= line.indent == last.first.indent
    is_listed = (line.has_bullet and not is_a_sibling) or line.indent > last.first.indent
    if is_sure or is_listed:
        return is_sure
    is_in_a_list = not line.after_gap and _is_in_a_list(last.lines)
    if figures.has_rank:
        # «Ярость (B): +2 к урону» and «Меч B 1к8» have a rank too.
        is_an_entry = ":" in line.text.removesuffix(":") and phrases.tells_a_rule(heading.rest)
        is_an_entry |= _DICE.match(heading.rest) is not None
        return not (is_in_a_list or is_an_entry)
    is_apart = line.after_gap or is_a_sibling or not heading.rest.strip(_MARKS)
    if is_in_a_list or not is_apart or phrases.has_verb(heading.name):
        return False
    is_counted = bool(figures.count) and (line.after_gap or is_a_sibling or not last.lines)
    return is_counted or _has_figures_below(lines, place, of=None if line.after_gap else last)


def _has_figures_below(lines: list[Line], place: int, of: _Block | None = None) -> bool:
    """With `of`, only those that it has had already count, since the rest may be its own."""
    found = Figures()
    for number, line in enumerate(lines[place + 1 : place + _LINES_AHEAD], place + 1):
        heading = _heading_of(line)
        is_marked = heading and (heading.figures.count or heading.figures.marks)
        is_nested = line.has_bullet and any(e.indent > line.indent for e in lines[number + 1 :][:1])
        if heading and (heading.figures.has_rank or is_marked or is_nested):
            break
        if heading and line.after_gap and not heading.rest:
            break
        found.take_all(line.text, 0)
        found.rank = found.rank or next((rank for _stat, rank in ranks_of(line)), None)
    if of is None:
        return found.has_rank or bool(found.numbers)
    had = replace(of.heading.figures, numbers=of.heading.figures.numbers.copy(), ranks={})
    for line in of.lines:
        had.take_all(line.text, 0)
    is_ranked = had.has_rank or of.heading.figures.has_rank
    return (found.has_rank and is_ranked) or bool(found.numbers.keys() & had.numbers.keys())


def _is_in_a_list(lines: list[Line]) -> bool:
    for line in reversed(lines):
        label = label_of(line.text)
        if label.kind or label.key in (*_attack_words(), *_loot_words()) or line.after_gap:
            is_a_list = isinstance(label.kind, Section) or label.kind is None
            return is_a_list and bool(label.separator or label.kind) and not label.value
    return False


def _read(block: _Block) -> StatBlock:
    collector, figures = Collector(), block.heading.figures
    collector.sheet.name = read_name(block.heading.name)
    # What is left is read as on any sheet.
    others: list[Line] = []
    with at_line(block.first.number, block.first.prose):
        others += _take_pieces(collector, figures, block.first, block.heading.rest)
    for place, line in enumerate(block.lines):
        with at_line(line.number, line.prose):
            is_listed = not line.after_gap and _is_in_a_list(block.lines[:place])
            others += _take_line(collector, figures, line, is_listed=is_listed)
    Questionnaire(collector, others, [], is_own=False).read()
    collector.set_ranks(list(figures.ranks.items()), 1)
    reading = collector.finish()
    Limit.CHARACTERS.check(figures.count or 1)
    if figures.count == 0:
        raise BadInput(_("{name}: zero would change nothing.", name=clip(reading.sheet.name, 40)))
    return StatBlock(reading, figures)


def _take_line(to: Collector, figures: Figures, line: Line, *, is_listed: bool) -> list[Line]:
    label = label_of(line.text)
    if label.key in _loot_words() or (label.key in _attack_words() and not label.value):
        return [_as_inventory(line, label.value)]
    if label.key in _attack_words():
        return _take_pieces(to, figures, line, label.value)
    is_an_entry = is_listed and line.has_bullet and label.kind is None
    start = len(label.head) if label.kind is Topic.RANKS else 0
    if not (is_an_entry or ranks_of(line)) and (end := figures.take_all(line.text, start)) > start:
        return _take_pieces(to, figures, line, line.text[end:])
    if label.kind or is_listed or label.key in _note_words() or ranks_of(line):
        return [line]
    first, *others = _pieces(line.text)
    if _attack_in(first) and all(_attack_in(each) or not each.split()[2:] for each in others):
        return _take_pieces(to, figures, line, line.text)
    is_a_rule = _DICE.search(line.text) or (label.value and phrases.tells_a_rule(label.value))
    is_a_rule = is_a_rule and not (mentions_a_figure(line.text) and not label.value)
    if not (is_a_rule and _add(to, Section.ABILITIES, line.text)):
        _describe(to, line.prose)
    return []


def _take_pieces(to: Collector, figures: Figures, line: Line, text: str) -> list[Line]:
    """Of a line such as «ОЗ 20, укус 1к6, боится огня»."""
    notes, rest = [], list[Line]()
    while text := text[figures.take_all(text, 0) :].lstrip(_MARKS):
        label = label_of(text)
        if label.separator == ":" and label.key in _loot_words():
            rest = [_as_inventory(line, label.value)]
        elif label.separator == ":" and label.kind:
            rest = [line.with_text(text)]
        if rest:
            break
        piece = _pieces(text)[0]
        text = text[len(piece) :]
        if not _DICE.search(piece) or not _add_dice(to, piece):
            notes.append(piece)
    _describe(to, ", ".join(notes))
    return rest


def _describe(to: Collector, text: str) -> None:
    """A figure that ends up in the description is pointed out."""
    to.describe_under("", text)
    if _DICE.search(text) or mentions_a_figure(text):
        to.reading.not_entries.append(text)


def _pieces(text: str) -> list[str]:
    """«Дальность 15» and «урон 2к6» go with the attack before them."""
    details = (*words("damage, dmg"), *words("range, reach (of an attack)"))
    pieces: list[str] = []
    start = 0
    for found in _PIECE.finditer(text):
        if not found[0].strip(_MARKS):
            continue
        goes_on = fold(found[0].split()[0]) in details or _DICE.match(found[0].strip())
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
    dice, label = _DICE.search(piece), label_of(piece)
    if label.key in _attack_words() and label.value:
        return _attack_in(label.value)
    if dice is None:
        return None
    mark = _END_OF_AN_ATTACKS_NAME.search(piece, 0, dice.start())
    end = mark.start() if mark else dice.start()
    name, details = piece[:end].strip(_MARKS), piece[end:].lstrip(": ")
    stems = words("area, heal, once, cone, radius")
    says_more = any(f" {each}" in f" {fold(piece)}" for each in stems)
    if says_more or len(piece.split()) > _LONGEST_ATTACK or len(name.split()) > 3:
        return None
    details = details.replace(")", "", 1) if details.count(")") > details.count("(") else details
    return None if fold(name) in _loot_words() else (name, details)


def _add_dice(to: Collector, piece: str) -> bool:
    attack = _attack_in(piece)
    if attack is None:
        is_loot = fold(piece).startswith(_loot_words())
        return not is_loot and _add(to, Section.ABILITIES, capitalized(piece))
    name, details = attack
    joint, _space, rest = name.partition(" ")
    name = rest if fold(joint) in words("and, or") else name
    if not name or phrases.has_verb(name) or fold(name) in _attack_words():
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
    listed = (f"«{e}»" if _DICE.match(e) else e for e in phrases.split_list(things))
    text = f"{label}: {', '.join(listed)}".strip()
    return line.with_text(text)


def _attack_words() -> tuple[str, ...]:
    return (*words("attack, attacks (a label)"), *words("damage, dmg"))


def _loot_words() -> tuple[str, ...]:
    return words("loot, drops, treasure")


def _note_words() -> tuple[str, ...]:
    return words("tactics, behaviour, weakness")
