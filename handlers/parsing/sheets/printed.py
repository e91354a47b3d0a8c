"""Reading back what /sheet prints: one screen, or a summary and its tabs in any order."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from functools import cache

from handlers.framework.text import plain
from handlers.parsing.new_character import health_die, read_name
from handlers.parsing.sheets.collecting import Collector, at_line
from handlers.parsing.sheets.labels import label_of
from handlers.parsing.sheets.tables import Numbered
from handlers.parsing.typed_ranks import named_ranks
from handlers.presentation import sheet_text
from handlers.presentation.sheet_text import BULLET, CAMPAIGN, GOES_ON, STORY, VERBATIM
from handlers.presentation.terms import FIELDS
from locales import LANGUAGES, _, speaking
from rules.editing import Field
from rules.entries import Section
from rules.health import Method
from rules.limits import Limit
from rules.ranks import Rank, Stat

_PAGE = re.compile(r"([0-9]{1,3})/([0-9]{1,3})")
_NUMBER = r"([-−]?[0-9]{1,9})"
_FIGURE = re.compile(rf"\W*([^\W\d][^0-9:]{{1,30}}?):? {_NUMBER}(?:/{_NUMBER})?(?: \w)?")
_DIE = re.compile(r"\W*([^0-9:]{1,30}) ([0-9]{0,3}d[0-9]{1,5})(?:: ([0-9, ]{1,400}))?")
_FIRST_LINES = 6


@dataclass
class _Message:
    name: str
    number: int
    # Empty for the screen with the figures.
    tab: str = ""
    page: int = 1
    pages: int = 1
    rank: str = ""
    lines: list[Numbered] = field(default_factory=list)


def is_printed(lines: list[str]) -> bool:
    return any(_head(lines, place) for place in range(min(len(lines), _FIRST_LINES)))


class Printout:
    def __init__(self, collector: Collector) -> None:
        self.to = collector
        # What the bot did not print, and has to be read as a person's own writing.
        self.others: list[Numbered] = []
        self._figures: dict[str, tuple[int, int, str]] = {}
        # The tabs that the summary says there are.
        self._listed: list[str] = []
        self._rank = ""

    def read(self, lines: list[str], starts: list[int]) -> None:
        tabs: dict[str, dict[int, _Message]] = defaultdict(dict)
        for message in self._messages(lines, starts):
            tabs[message.tab][message.page] = message
        reading, main = self.to.reading, tabs.pop("", {}).get(1)
        if main:
            self._read_main(main)
        for tab, pages in tabs.items():
            ordered = [pages[number] for number in sorted(pages)]
            with at_line(ordered[0].number, ordered[0].name):
                self.to.sheet.name = self.to.sheet.name or read_name(ordered[0].name)
            self._read_lists([line for page in ordered for line in _trimmed(page.lines)], tab)
            if len(pages) < ordered[0].pages:
                reading.lacks.append(tab)
        reading.lacks += [tab for tab in self._listed if tab not in tabs]
        reading.lacks += [sheet_text.MAIN] if tabs and not main else []

    def compare_figures(self) -> None:
        """Notes the figures that only the GM can set and that differ. Call once entries are in."""
        sheet, reading = self.to.sheet, self.to.reading
        is_whole = not (reading.lacks or reading.is_abridged)
        if Field.HP in self._figures:
            points, maximum, text = self._figures[Field.HP]
            sheet.health.damage = max(0, maximum - points) if points > 0 else 0
            if points <= 0 or (is_whole and maximum != sheet.max_hp):
                reading.not_copied.append(text)
        derived = {Field.DEFENCE: sheet.defence, Field.SPEED: sheet.speed}
        for key, (value, _most, text) in self._figures.items():
            if key == Field.EXHAUSTION:
                sheet.exhaustion = max(0, min(value, Limit.NUMBER.maximum))
            elif (key in derived and not reading.lacks and value != derived[Field(key)]) or (
                key == "points" and value
            ):
                reading.not_copied.append(text)
        if self._rank and self._rank.split()[-1] != sheet.rank and len(reading.ranks) == len(Stat):
            reading.not_copied.append(self._rank)

    def _messages(self, lines: list[str], starts: list[int]) -> list[_Message]:
        messages: list[_Message] = []
        current = None
        for number, line in enumerate(lines, 1):
            label = label_of(line) if number in starts else None
            if head := _head(lines, number - 1):
                messages.append(current := head)
            elif line.startswith(CAMPAIGN) and _head(lines, number):
                continue
            elif current is None or (
                label and label.kind and label.separator == ":" and not _is_figure(line)
            ):
                current = None
                self.others.append((number, line))
            else:
                is_heading = number in starts and line in sheet_text.headings()
                current.lines += [(number, "")] * is_heading + [(number, line)]
        return messages

    def _read_main(self, message: _Message) -> None:
        sheet, lines = self.to.sheet, list(message.lines)
        name, _dot, archetype = message.name.partition(" · ")
        self._rank = message.rank
        while lines and lines[0][1].strip() and lines[0][1] not in sheet_text.headings():
            number, line = lines.pop(0)
            label, _colon, value = line.partition(": ")
            with at_line(number, line):
                if _words().get(label) == "derived":
                    continue
                if _words().get(label) == Field.ARCHETYPE:
                    name, archetype = message.name, "" if value == "—" else value
                elif _words().get(label) == "apart":
                    self.to.reading.not_copied.append(line)
                elif _words().get(label) == "tabs":
                    tabs = (re.sub(r" \([0-9]+\)$", "", each) for each in value.split(", "))
                    self._listed = [*dict.fromkeys(_tabs()[e] for e in tabs if e in _tabs())]
                elif not (self._read_figures(line) or (self._listed and label in _tabs())):
                    is_standing = number == message.number + 1
                    self.others += [] if is_standing else [(number, line)]
        with at_line(message.number, message.name):
            Limit.NAME.check(len(archetype))
            sheet.name, sheet.archetype = read_name(name), archetype
        self.to.reading.is_abridged = not self.to.reading.has_die
        if self.to.reading.is_abridged and Field.HP in self._figures:
            self.to.claim_hp(*self._figures[Field.HP][1:])
        self._read_lists(_trimmed(lines), "")

    def _read_figures(self, line: str) -> bool:
        if pairs := named_ranks(line):
            return self.to.set_ranks(pairs, 0)
        health, known = self.to.sheet.health, False
        for piece in line.split(" · "):
            if (die := _DIE.fullmatch(piece)) and _words().get(die[1]) == Field.HEALTH_DIE:
                known = self._read_die(die[2], die[3] or "")
            elif (found := _FIGURE.fullmatch(piece)) and (key := _words().get(found[1])):
                value, most = (
                    int((each or "0").replace("−", "-")) for each in (found[2], found[3])
                )
                Limit.NUMBER.check(value if key == "fixed" else 0)
                known, self._figures[key] = True, (value, most, piece[found.start(1) :])
                if key == "fixed":
                    health.method, health.fixed = Method.FIXED, value
        return known

    def _read_die(self, written: str, rolled: str) -> bool:
        health, die = self.to.sheet.health, health_die(written)
        if die is None:
            return False
        health.set_die(*die)
        faces = [int(each) for each in re.findall("[0-9]+", rolled)]
        body = self.to.reading.ranks.get(Stat.BODY)
        are_possible = body and len(faces) == health.formula(body)[1]
        if faces and are_possible and all(1 <= face <= die[1] for face in faces):
            health.method, health.rolled = Method.ROLLED, {die[1]: faces}
        self.to.reading.has_die = True
        return True

    def _read_lists(self, lines: list[Numbered], tab: str) -> None:
        blocks: list[tuple[str, list[Numbered]]] = [(tab if tab != STORY else "", [])]
        for number, line in lines:
            under, block = blocks[-1]
            if line.startswith(GOES_ON) and block:
                block[-1] = block[-1][0], block[-1][1] + line.removeprefix(GOES_ON)
            elif heading := sheet_text.headings().get(line.removesuffix(":")):
                blocks.append((heading, []))
            elif line.startswith(BULLET) and under in list(Section) and block:
                blocks.append((under, [(number, line)]))
            elif block or line.strip():
                block.append((number, line))
        for under, block in blocks:
            if block:
                self._read_block(under, _trimmed(block))

    def _read_block(self, under: str, block: list[Numbered]) -> None:
        texts = [line.removeprefix(VERBATIM) for _number, line in block]
        number, first = block[0]
        if under in (Field.DESCRIPTION, Field.BACKSTORY):
            self.to.describe(Field(under), "\n".join(texts))
        elif under and first.startswith(BULLET):
            with at_line(number, first):
                line = first.removeprefix(BULLET).strip()
                if not self.to.add(Section(under), line, "\n".join(texts[1:])):
                    self.to.reading.unread += filter(None, texts)
        elif under and not first.startswith(GOES_ON):
            heading = next(name for name, key in sheet_text.headings().items() if key == under)
            self.others += [(number, f"{heading}:"), *block]
        else:
            self.others += block


def _head(lines: list[str], place: int) -> _Message | None:
    line = lines[place].strip() if place < len(lines) else ""
    if " · " not in line or line.startswith((VERBATIM, GOES_ON)) or len(line) > 200:
        return None
    *name, last = line.split(" · ")
    word, _space, rank = last.rpartition(" ")
    if _words().get(word) == Field.RANK and rank in Rank.__members__:
        is_ranked = any(len(named_ranks(each)) == 2 for each in lines[place + 1 : place + 4])
        return _Message(" · ".join(name), place + 1, rank=last) if is_ranked else None
    page = _PAGE.fullmatch(last)
    last = name.pop() if page else last
    if not name or last not in _tabs() or line.startswith(BULLET):
        return None
    numbers = (int(page[1]), int(page[2])) if page else (1, 1)
    return _Message(" · ".join(name), place + 1, _tabs()[last], *numbers)


def _is_figure(line: str) -> bool:
    return line.partition(": ")[0] in _words() or _DIE.fullmatch(line) is not None


def _trimmed(lines: list[Numbered]) -> list[Numbered]:
    end = len(lines)
    while end and not lines[end - 1][1].strip():
        end -= 1
    return lines[:end]


@cache
def _tabs() -> dict[str, str]:
    tabs: dict[str, str] = {}
    for language in LANGUAGES:
        with speaking(language):
            tabs |= {plain(name): key for key, name in sheet_text.tab_names().items()}
    return {name: key for name, key in tabs.items() if key != sheet_text.MAIN}


@cache
def _words() -> dict[str, str]:
    """The words of the head of a sheet, in every language."""
    found: dict[str, str] = {}
    for language in LANGUAGES:
        with speaking(language):
            printed = {
                _("Weight"): "weight",
                _("Companions"): "apart",
                _("Now"): "derived",
                _("✨ Inspiration {points}", points=""): "points",
                _("HP are set by the GM: {hp}", hp=""): "fixed",
                _("In the tabs: {lists}", lists=""): "tabs",
                **{_(name): key for key, name in FIELDS.items()},
            }
            found |= {plain(text).strip("✨: "): key for text, key in printed.items()}
    return found
