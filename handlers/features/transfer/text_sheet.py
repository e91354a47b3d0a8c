"""Reading a sheet that someone keeps as text, labelled in any of the bot's languages."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cache, lru_cache
from itertools import islice

from handlers.framework.error_texts import explain
from handlers.framework.refusals import Refusal
from handlers.framework.text import clip, lines
from handlers.parsing.entries import read_listed
from handlers.parsing.keywords import read_stat
from handlers.parsing.new_character import health_die, read_name
from locales import LANGUAGES, _, speaking, words
from rules.character import Character
from rules.editing import Field
from rules.entries import ENTRY_TYPES, Entry, Gauge, Section
from rules.errors import Denied, RuleError
from rules.limits import Limit, LimitExceeded
from rules.ranks import Rank, Stat, read_rank
from rules.words import clean, fold, one_line

_BULLET = re.compile(r"(?:[-–—*+](?=\s)|[-•·▪●○◦►]|[0-9]{1,3}[.)](?=\s))\s*")
_MARKUP = re.compile(r"\*\*|__|`|^#+ ")
# Zero-width spaces, and a terminal's colours.
_INVISIBLE = re.compile(r"\u200b|\x1b\[[0-9;]*m")
_SEPARATOR = re.compile(r"\s*(?:[:=\t]|[—–]|\s-\s)\s*")
_ORNAMENT = re.compile(r"^[\W_]+|[\W_]+$")
_RANKED = re.compile(
    r"[\s,;|·.]*(?P<stat>[^\W\d_]+)(?:\s*[:=|—–]|\s*-(?![0-9]))?\s*"
    r"(?P<rank>\b[^\W\d_]{1,3}\b)?[\s|]*\(?(?P<modifier>[-+−–]?[0-9]{1,2}\b)?\)?[\s,;|·.]*"
)
_BRACKETED_RANK = re.compile(r"[(\[](?:[^\W\d_]{4}\s)?([^\W\d_]{1,3})[)\]]")
_LISTED = re.compile(r"[,;](?![^(]*\))\s")
_LONG_TEXTS = (Field.DESCRIPTION, Field.BACKSTORY)
_LONGEST_LINE = Limit.TEXT.maximum + Limit.EXPRESSION.maximum
# A sheet shows what it is long before this.
_LINES_TO_RECOGNISE = 200


class _Other(Enum):
    RANKS = auto()
    # A figure that the bot works out, or that the GM gives.
    DERIVED = auto()


_Label = Field | Section | _Other


@dataclass
class Reading:
    """What a text held besides what went onto the sheet."""

    title: str = ""
    name: str = ""
    ranks: dict[Stat, Rank] = field(default_factory=dict)
    has_die: bool = False
    hp: int | None = None
    derived: list[str] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)


def is_sheet(text: str) -> bool:
    """One label could be chance, unless it gives a name."""
    found = 0
    for _number, _indent, line in islice(_lines(text), _LINES_TO_RECOGNISE):
        line = _without_bullet(line[:_LONGEST_LINE])
        label, value = _labelled(line)
        found += len(_ranks_in(line)) or (2 if label is Field.NAME and value else label is not None)
    return found >= 2


def read_sheet(text: str, character: Character) -> Reading:
    """Adds to the character's sheet. Past a limit it refuses, naming the line."""
    Limit.SHEET.check(len("".join(text.split())))
    reader = _Reader(character)
    for number, indent, line in _lines(text):
        try:
            if len(line) > _LONGEST_LINE:
                raise LimitExceeded(Limit.TEXT)
            reader.take(line, indent)
        except LimitExceeded as error:
            place = _("Line {number}: {line}", number=number, line=clip(line, 60))
            raise Refusal(lines(_("Nothing is imported."), place, explain(error))) from None
    character.sheet.check_limits()
    return reader.reading


@cache
def _labels() -> dict[str, _Label]:
    labels: dict[str, _Label] = {}
    for language in LANGUAGES:
        with speaking(language):
            spellings: dict[_Label, tuple[str, ...]] = {
                Field.NAME: words("name, character name, character"),
                Field.ARCHETYPE: words("archetype, class, concept"),
                Field.DESCRIPTION: words("description, appearance"),
                Field.BACKSTORY: words("backstory, background, story, biography"),
                Field.HEALTH_DIE: words("health die, hit die, hit dice"),
                Field.HP: words("hp, max hp, hit points, health"),
                Section.TRAITS: words("traits, features, skills"),
                Section.ABILITIES: words("abilities, powers, spells"),
                Section.ITEMS: words("inventory, items, equipment, gear"),
                Section.EFFECTS: words("effects, conditions"),
                Section.SHELLS: words("shells, shields"),
                Section.RESOURCES: words("resources, pools"),
                _Other.RANKS: words("characteristics, stats, attributes, ranks"),
                _Other.DERIVED: words("rank, defence, defense, speed, exhaustion, inspiration"),
            }
        labels |= {word: label for label, each in spellings.items() for word in each}
    return labels


@lru_cache(maxsize=256)
def _stat(word: str) -> Stat | None:
    for language in LANGUAGES:
        with speaking(language):
            if stat := read_stat(word):
                return stat
    return None


def _lines(text: str) -> Iterator[tuple[int, int, str]]:
    """Each line with words in it: its number, its indent and its text."""
    for number, raw in enumerate(unicodedata.normalize("NFC", text).splitlines(), 1):
        line = _MARKUP.sub("", clean(_INVISIBLE.sub("", raw))).strip()
        if any(map(str.isalnum, line)):
            yield number, len(raw) - len(raw.lstrip()), re.sub(r"[^\S\t]+", " ", line)


def _without_bullet(line: str) -> str:
    bullet = _BULLET.match(line)
    return line[bullet.end() :] if bullet else line


def _labelled(line: str) -> tuple[_Label | None, str]:
    head, *rest = _SEPARATOR.split(line, maxsplit=1)
    label = _labels().get(fold(_ORNAMENT.sub("", head[: Limit.NAME.maximum])))
    value = rest[0].strip() if rest else ""
    return label, value if any(map(str.isalnum, value)) else ""


def _figure(line: str) -> tuple[_Label | None, str]:
    """Before a number or a die, as in “HP 47/47”, people leave the colon out."""
    label, value = _labelled(re.sub(r" (?=[dкд]?[0-9])", ": ", line, count=1))
    return (label, value) if label in (Field.HP, Field.HEALTH_DIE, _Other.DERIVED) else (None, "")


def _ranks_in(line: str) -> list[tuple[Stat, Rank | None]]:
    """For a line of nothing but characteristics. None is a rank that cannot be trusted."""
    line = re.sub(r"^\W+", "", line)
    found, position = [], 0
    while position < len(line):
        pair = _RANKED.match(line, position)
        stat = _stat(pair["stat"]) if pair else None
        if not (pair and stat and (pair["rank"] or pair["modifier"])):
            return []
        found.append((stat, _rank(pair["rank"], pair["modifier"])))
        position = pair.end()
    return found


def _rank(letters: str | None, modifier: str | None) -> Rank | None:
    """Where there are both, they have to agree."""
    by_number = None
    if modifier:
        value = int(re.sub("[−–]", "-", modifier))
        by_number = next((rank for rank in Rank if rank.modifier == value), None)
    if not letters:
        # A bare 10 is another game's score, not a modifier.
        return by_number if modifier == "0" or not (modifier or "").isdecimal() else None
    try:
        rank = read_rank(letters)
    except Denied:
        return None
    return rank if not modifier or rank is by_number else None


class _Reader:
    def __init__(self, character: Character) -> None:
        self.character, self.sheet, self.reading = character, character.sheet, Reading()
        # The label that unlabelled lines belong to.
        self.under: _Label | None = None
        self.begun = False
        # The last bulleted entry of the open list, and its indent.
        self.bulleted: tuple[Entry, int] | None = None

    def take(self, line: str, indent: int) -> None:
        text = _without_bullet(line)
        if not self._understand(text, indent, bullet=text != line):
            if self.begun or text != line or ": " in line:
                self.reading.unread.append(one_line(line))
            else:
                self.reading.title = one_line(line.partition(" · ")[0])
        self.begun = True

    def _understand(self, text: str, indent: int, *, bullet: bool) -> bool:
        label, value = _labelled(text)
        if label is None and not isinstance(self.under, Section | Field):
            label, value = _figure(text)
        opens_list = isinstance(label, Section) and not value
        if isinstance(self.under, Section) and bullet and not opens_list:
            entry = self._add(self.under, text)
            self.bulleted = (entry, indent) if entry else self.bulleted
            return entry is not None
        if self.bulleted and indent > self.bulleted[1] and not opens_list:
            entry = self.bulleted[0]
            entry.text = _extended(entry.text, text)
            return True
        if label is not None:
            self.begun = True
            self.under, self.bulleted = label, None
            return not value or self._set(label, value, text)
        if ranks := _ranks_in(text):
            self.begun = True
            self.under = self.bulleted = None
            return self._set_ranks(ranks)
        if text.endswith(":") and self.under not in _LONG_TEXTS:
            # A heading that we do not know: what follows is not part of the list above.
            self.under = self.bulleted = None
        if isinstance(self.under, Section):
            return not self.bulleted and self._add(self.under, text) is not None
        # A label may stand alone, with its value on the next line.
        return isinstance(self.under, Field) and self._set(self.under, text, text)

    def _set(self, label: _Label, value: str, line: str) -> bool:
        sheet, reading = self.sheet, self.reading
        if isinstance(label, Section):
            pieces = [value] if _SEPARATOR.search(value) else _LISTED.split(value)
            reading.unread += [piece for piece in pieces if not self._add(label, piece)]
            return True
        if label in _LONG_TEXTS:
            setattr(sheet, str(label), _extended(getattr(sheet, str(label)), value))
            return True
        self.under = None
        match label:
            case Field.NAME if not reading.name:
                sheet.name = reading.name = read_name(value)
            case Field.ARCHETYPE if not sheet.archetype:
                Limit.NAME.check(len(value))
                sheet.archetype = one_line(value)
            case Field.HEALTH_DIE | Field.HP if not reading.has_die and (die := health_die(value)):
                sheet.health.set_die(*die)
                reading.has_die = True
            case Field.HP | _Other.DERIVED:
                points = re.fullmatch(r"(?:[0-9]+ ?/ ?)?([0-9]{1,7})", value)
                reading.hp = int(points[1]) if points and label is Field.HP else reading.hp
                reading.derived.append(one_line(line))
            case _Other.RANKS if ranks := _ranks_in(value):
                return self._set_ranks(ranks)
            case _:
                return False
        return True

    def _set_ranks(self, ranks: list[tuple[Stat, Rank | None]]) -> bool:
        """Of two different ranks for one characteristic, the second is shown as not understood."""
        known = self.reading.ranks
        taken = [rank is not None and known.setdefault(stat, rank) is rank for stat, rank in ranks]
        return all(taken)

    def _add(self, section: Section, text: str) -> Entry | None:
        try:
            entry = read_listed(_as_typed(text, section), section)
        except LimitExceeded:
            raise
        except (Refusal, RuleError):
            return None
        return None if self.sheet.named(section, entry.name) else self.character.add(entry)


def _extended(text: str, line: str) -> str:
    text = f"{text}\n{line}" if text else line
    Limit.TEXT.check(len(text))
    return text


def _as_typed(text: str, section: Section) -> str:
    """From the ways people write an entry to the one that commands read."""
    head, *description = re.split(r":|\s[-—–]\s(?=\S{4}|\S+ \S{4})|\t", text, maxsplit=1)
    head = _BRACKETED_RANK.sub(lambda found: found[1] if _rank(found[1], None) else found[0], head)
    if not description and len(head) > Limit.NAME.maximum:
        head, *description = re.split(r"\. |, | (?=\()", head, maxsplit=1)
    is_gauge = issubclass(ENTRY_TYPES[section], Gauge)
    if is_gauge and description and re.fullmatch(r"[0-9/ ]+", description[0]):
        return f"{head} {description[0]}"
    Limit.NAME.check(len(head.split()))
    return ":".join([head, *description])
