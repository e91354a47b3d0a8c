"""Finding where each stat block begins, and reading the name and figures in that line."""

import re
from dataclasses import dataclass, field, replace

from handlers.parsing.keywords import is_a_preposition, rank_words, read_stat
from handlers.parsing.new_character import capitalized
from handlers.parsing.sheets import phrases
from handlers.parsing.sheets.labels import attack_words, label_of, loot_words, note_words
from handlers.parsing.sheets.layout import ranks_of
from handlers.parsing.sheets.lines import Line
from handlers.parsing.sheets.npc_figures import (
    DICE,
    IMPORTANT,
    PUNCTUATION,
    Figures,
    mentions_a_figure,
    starts_a_figure,
)
from handlers.presentation import ability_words as a
from locales import words
from locales.forms import one_of_them
from rules.editing import Field
from rules.entries import Section
from rules.limits import Limit
from rules.words import fold

_WORD_OR_MARK = re.compile(r"(?<=\S)(?=\s|[,;:(\[|—–])")
_END_OF_A_NAME = re.compile(r"\s?(?:[,;:(\[|—–]|\s-\s|\.(?:\s|$))")
_COUNT_FIRST = re.compile(r"([0-9]{1,2})\s?[xх×]?\s(?=[^\W\d_])")
_BRACKET = re.compile(r"[()\[\]]")
_LONGEST_REMARK = 200
_BEFORE_A_WORD = re.compile(r"(?<=[\s(\[])\w")
_LONGEST_NAME = 5
_LINES_AHEAD = 8


@dataclass
class Heading:
    name: str
    figures: Figures
    rest: str


@dataclass
class Block:
    first: Line
    heading: Heading
    lines: list[Line] = field(default_factory=list)


def split_into_blocks(lines: list[Line]) -> tuple[list[Block], list[str]]:
    """Each NPC's lines, and the text of those that come before the first NPC."""
    blocks: list[Block] = []
    others: list[str] = []
    for place, line in enumerate(lines):
        heading = heading_of(line)
        if heading and _opens_a_block(heading, lines, place, blocks[-1] if blocks else None):
            blocks.append(Block(line, heading))
            Limit.SCENE_NPCS.check(len(blocks))
        elif blocks:
            blocks[-1].lines.append(line)
        else:
            others.append(line.prose)
    return blocks, others


def heading_of(line: Line) -> Heading | None:
    """How the line reads if it begins with an NPC's name."""
    label, text, figures = label_of(line.text), line.text, Figures()
    if label.kind is Field.NAME and label.value:
        text = label.value
    elif (
        label.kind
        or label.key in (*attack_words(), *loot_words(), *note_words())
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
    end = next((each for each in cuts if starts_a_figure(text, each)), stop)
    name = text[:end]
    if name.count("«") == text.startswith("«"):
        name = name.strip(' «»"“”')
    own = Figures()
    own.take_all(text, end)
    if not _may_be_a_name(name, has_figures=own.has_rank and bool(own.numbers)):
        return None
    name = name.rstrip("!?")
    name = one_of_them(name) if is_declined else name
    name = name.capitalize() if name.isupper() and name[3:] else capitalized(name)
    return Heading(name, figures, _past_a_remark(text, figures.take_all(text, end), figures))


def _past_a_remark(text: str, start: int, figures: Figures) -> str:
    """Takes the figures after one, as in «Агата (скрыта на чердаке) C, ОЗ 30». Returns the rest."""
    for word in () if figures.numbers else _BEFORE_A_WORD.finditer(text, start, _LONGEST_REMARK):
        remark, later = text[start : word.start()].strip(), Figures()
        if DICE.search(remark) or a.SUMMONS.occurs_in(
            re.findall(r"\w+", fold(text[: word.start()]))
        ):
            break
        end = later.take_all(text, word.start())
        # Not «Меч (ржавый) B 1к8», which is an entry.
        is_ranked = later.has_rank and (end == len(text) or text[:end].rstrip().endswith(","))
        is_bracketed = remark.endswith((")", "]")) and (later.numbers or is_ranked)
        has_both = later.numbers and (later.has_rank or figures.has_rank)
        if is_bracketed or (has_both and remark.endswith(tuple(PUNCTUATION))):
            remark = ", ".join(filter(None, (e.strip(PUNCTUATION) for e in _BRACKET.split(remark))))
            return f"{remark}, {text[figures.take_all(text, word.start()) :]}"
    return text[start:]


def _may_be_a_name(name: str, *, has_figures: bool) -> bool:
    is_no_sentence = len(name.split()) <= _LONGEST_NAME or (
        has_figures and not phrases.has_verb(name)
    )
    is_short = is_no_sentence and len(name) <= Limit.NAME.maximum
    if not is_short or DICE.search(name) or not any(map(str.isalpha, name)):
        return False
    first = fold(name).partition(" ")[0]
    if is_a_preposition(first) or (first[3:] and "-" in first and read_stat(first.split("-")[0])):
        return False
    return first not in (*rank_words(), *words("they, there, also, and"))


def _begins_with_a_figure(text: str) -> bool:
    """A count or «важный» before a name is not such a figure."""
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


def _opens_a_block(heading: Heading, lines: list[Line], place: int, last: Block | None) -> bool:
    line, figures = lines[place], heading.figures
    if last and line.number == lines[place - 1].number:
        return False
    if label_of(line.text).kind is Field.NAME:
        return True
    is_sure = bool(figures.numbers or figures.ranks)
    if last is None:
        following = lines[place + 1] if lines[place + 1 :] else None
        below = heading_of(following) if following else None
        is_a_title = below and (below.figures.has_rank or _has_figures_below(lines, place + 1))
        is_a_title = is_a_title and not mentions_a_figure(line.text)
        return is_sure or figures.has_rank or _has_figures_below(lines, place) or not is_a_title
    is_a_sibling = any(line.style) and line.style == last.first.style and not line.has_emoji
    is_a_sibling &= line.indent == last.first.indent
    is_listed = (line.has_bullet and not is_a_sibling) or line.indent > last.first.indent
    if is_sure or is_listed:
        return is_sure
    is_in_a_list = not line.after_gap and ends_in_a_list(last.lines)
    if figures.has_rank:
        # «Ярость (B): +2 к урону» and «Меч B 1к8» have a rank too.
        is_an_entry = ":" in line.text.removesuffix(":") and phrases.tells_a_rule(heading.rest)
        is_an_entry |= DICE.match(heading.rest) is not None
        return not (is_in_a_list or is_an_entry)
    is_apart = line.after_gap or is_a_sibling or not heading.rest.strip(PUNCTUATION)
    if is_in_a_list or not is_apart or phrases.has_verb(heading.name):
        return False
    is_counted = bool(figures.count) and (line.after_gap or is_a_sibling or not last.lines)
    return is_counted or _has_figures_below(lines, place, of=None if line.after_gap else last)


def _has_figures_below(lines: list[Line], place: int, of: Block | None = None) -> bool:
    """Whether a rank or a number follows before another NPC begins.

    With `of`, only one that this block has already counts, since any other may be its own.
    """
    found = Figures()
    for number, line in enumerate(lines[place + 1 : place + _LINES_AHEAD], place + 1):
        heading = heading_of(line)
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


def ends_in_a_list(lines: list[Line]) -> bool:
    """Whether the last label in these lines heads a list that is still open."""
    for line in reversed(lines):
        label = label_of(line.text)
        if label.kind or label.key in (*attack_words(), *loot_words()) or line.after_gap:
            is_a_list = isinstance(label.kind, Section) or label.kind is None
            return is_a_list and bool(label.separator or label.kind) and not label.value
    return False
