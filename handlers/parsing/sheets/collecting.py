"""Putting what was read onto a sheet, within its limits."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import cast

from handlers.framework.error_texts import explain
from handlers.framework.refusals import Refusal
from handlers.framework.text import clip, lines
from handlers.parsing.details.scanner import Known
from handlers.parsing.entries import read_listed
from handlers.parsing.proposals import proposed
from handlers.parsing.sheets.companions import Block
from handlers.parsing.sheets.figures import is_a_counters_name
from handlers.parsing.sheets.labels import (
    Label,
    Topic,
    is_nothing,
    key_of,
    kind_of,
    label_of,
)
from handlers.parsing.sheets.listed_entry import ListedEntry
from handlers.parsing.sheets.lists import OpenList
from handlers.parsing.sheets.phrases import is_sentence, name_part, with_whole_numbers
from handlers.parsing.sheets.secrets import free_name, secret_under
from handlers.parsing.typed_ranks import Pairs
from handlers.presentation.quoting import LONGEST_BARE_NAME
from handlers.presentation.sheet_account import Reading
from handlers.presentation.wizard_screens import USUAL_DICE
from locales import _, words
from rules.editing import Field
from rules.entries import AnyEntry, Section, Trait
from rules.errors import RuleError
from rules.health import Health
from rules.limits import Limit, LimitExceeded
from rules.ranks import Stat
from rules.sheet import Sheet
from rules.words import fold

_LONGEST_ENTRY = Limit.TEXT.maximum + Limit.EXPRESSION.maximum


@contextmanager
def at_line(number: int, text: str) -> Iterator[None]:
    try:
        yield
    except LimitExceeded as error:
        place = _("Line {number}: {line}", number=number, line=clip(text[:200], 60))
        raise Refusal(lines(_("Nothing is imported."), place, explain(error))) from None


class Collector:
    def __init__(self) -> None:
        self.reading = Reading(Sheet(name=""))
        self.sheet = self.reading.sheet
        self._texts: dict[Field, list[str]] = {Field.DESCRIPTION: [], Field.BACKSTORY: []}
        # A label that has had nothing under it yet.
        self._waiting = ""
        # The description's own label, which it needs only beside others.
        self._own_label = self._surname = ""
        self._titles: list[str] = []
        self._hp: tuple[int, str] | None = None
        self._ranked_in: dict[Stat, int] = {}
        self._tried: Counter[Section] = Counter()
        self._secrets: list[Trait] = []
        self.companions: list[Block] = []

    def set_ranks(self, pairs: Pairs, part: int) -> bool:
        """Whether all were set. A later message corrects a rank; within one, the first stands."""
        for stat, rank in pairs:
            if rank and self._ranked_in.get(stat, -1) < part:
                self.reading.ranks[stat], self._ranked_in[stat] = rank, part
        return all(rank and self.reading.ranks[stat] is rank for stat, rank in pairs)

    def set_surname(self, surname: str) -> bool:
        is_first = not self._surname and len(f"{self.sheet.name} {surname}") <= Limit.NAME.maximum
        self._surname = surname if is_first else self._surname
        return is_first

    def suggest_name(self, title: str) -> None:
        if title and kind_of(title) is not Topic.CHARACTER:
            self._titles.append(title)

    def doubt_name(self, other: str) -> None:
        self.reading.names_in_doubt += [*filter(None, [self.sheet.name]), other]
        self.sheet.name = ""

    def claim_hp(self, maximum: int, line: str) -> None:
        self._hp = maximum, line

    def describe(self, field: Field, text: str, *, new_paragraph: bool = False) -> None:
        pieces = self._texts[field]
        if text and field is Field.DESCRIPTION and self._waiting:
            is_listed = not text[0].isalnum() and text[1:2] == " "
            text, self._waiting = self._waiting + (":\n" if is_listed else ": ") + text, ""
        elif text and new_paragraph and pieces:
            pieces.append("")
        pieces += [text] if text else []

    def describe_under(self, label: str, text: str, *, is_the_field: bool = False) -> None:
        self._waiting = "" if key_of(label) in words("description") else label.strip("[]<>«» ")
        if is_the_field and not self._texts[Field.DESCRIPTION]:
            self._own_label = self._waiting
        elif text or self._texts[Field.DESCRIPTION]:
            self._own_label = ""
        self.describe(Field.DESCRIPTION, text)

    def open_secret(self, label: Label) -> None:
        self._secrets.append(secret_under(label))
        Limit.ENTRIES.check(len(self._secrets))

    def add_to_the_secret(self, text: str) -> None:
        secret = self._secrets[-1]
        secret.text = "\n".join(filter(None, [secret.text, text]))
        Limit.TEXT.check(len(secret.text))

    def put(self, entry: AnyEntry) -> bool:
        """Adds an entry to the sheet. False if one of that name is there already."""
        if self.sheet.named(entry.section, entry.name):
            return False
        _check_limits(entry)
        self.sheet.section(entry.section).append(entry)
        Limit.ENTRIES.check(len(self.sheet.section(entry.section)))
        return True

    def add_list(self, listed: OpenList) -> None:
        sentences = [(line, line.text) for line in listed.sentences]
        for written in listed.entries:
            line, text = written.line, "\n".join(written.text)
            with at_line(line.number, line.prose):
                entry = self.add(_section_of(written), _in_one_line(written), text)
            if entry:
                self.propose(entry)
            elif is_sentence(written.head, LONGEST_BARE_NAME):
                sentences.append((line, "\n".join([written.head, *written.text])))
            else:
                shown = written.head if line is listed.heading else line.prose
                self.reading.unread += [shown, *written.text]
        self.reading.left_out += [line.prose for line in listed.groups]
        heading = label_of(listed.heading.text).head
        for _line, text in sorted(sentences, key=lambda each: each[0].number):
            self.reading.not_entries.append(text)
            self.describe_under("" if text == listed.heading.text else heading, text)
            heading = ""

    def add(self, section: Section, line: str, text: str) -> AnyEntry | None:
        """Reads a line and adds its entry. None if it is no entry, or is there already."""
        self._tried[section] += 1
        Limit.ENTRIES.check(self._tried[section])
        entry = _entry(line, section, Known.of(self.sheet))
        if entry is None or not any(map(str.isalnum, entry.name)):
            return None
        entry.text = "\n".join(filter(None, [entry.text, text]))
        return entry if self.put(entry) else None

    def propose(self, entry: AnyEntry) -> None:
        """Notes the mechanics in its description, for the person to accept."""
        if proposal := proposed(entry, Known.of(self.sheet)):
            self.reading.proposals.append(cast(AnyEntry, proposal))

    def finish(self) -> Reading:
        sheet, reading = self.sheet, self.reading
        self._settle_name()
        self._settle_texts()
        for secret in (each for each in self._secrets if not is_nothing(each.text)):
            # Unlike any other entry it cannot be left out, or put in the description.
            secret.name = free_name(secret.name, sheet.traits)
            self.put(secret)
        sheet.ranks.update(reading.ranks)
        self._settle_hp()
        sheet.check_limits()
        return reading

    def _settle_name(self) -> None:
        """Adds the surname. With no name, the first title is offered as one."""
        sheet, reading, titles = self.sheet, self.reading, self._titles
        if fold(self._surname) not in fold(sheet.name) and not reading.names_in_doubt:
            sheet.name = f"{sheet.name} {self._surname}".strip()
        if sheet.name:
            reading.left_out[:0] = [each for each in titles if fold(each) not in fold(sheet.name)]
            return
        reading.left_out[:0] = titles[1:]
        if titles and not reading.names_in_doubt:
            # As in “Kyle, 31, a mercenary”.
            name, comma, _rest = titles[0].partition(", ")
            reading.names_in_doubt = [name]
            self._texts[Field.DESCRIPTION][:0] = titles[:1] if comma else []

    def _settle_texts(self) -> None:
        """Joins the description and the backstory, and cuts each at a space near the limit."""
        most = Limit.TEXT.maximum
        for field, pieces in self._texts.items():
            text = "\n".join(pieces)
            if field is Field.DESCRIPTION and self._own_label:
                text = text.removeprefix(f"{self._own_label}:").lstrip()
            if len(text) > most:
                space = text.rfind(" ", most - 100, most + 1)
                end = space if space > 0 else most
                text, self.reading.cut[field] = text[:end].rstrip(), text[end:][:200].strip()
            setattr(self.sheet, field, text)

    def _settle_hp(self) -> None:
        """Hit points that are a usual die's average tell the die."""
        if self._hp is None:
            return
        maximum, line = self._hp
        health, body = self.sheet.health, self.reading.ranks.get(Stat.BODY)
        if body and maximum in (self.sheet.max_hp, health.maximum(body)):
            return
        for count, sides in USUAL_DICE if body and not self.reading.has_die else ():
            if body and Health(die_count=count, die_sides=sides).average(body) == maximum:
                health.set_die(count, sides)
                return
        self.reading.not_copied.insert(0, line)


def _section_of(written: ListedEntry) -> Section:
    """People list stress among resources, and no rest should fill it up."""
    is_a_counter = written.section is Section.RESOURCES and is_a_counters_name(written.head[:40])
    return Section.COUNTERS if is_a_counter else written.section


def _in_one_line(written: ListedEntry) -> str:
    """Details from the lines below go straight after the name."""
    name = name_part(written.head) if written.details else written.head
    rest = written.head[len(name) :]
    return with_whole_numbers(" ".join([name, *written.details]) + rest)


def _entry(line: str, section: Section, known: Known) -> AnyEntry | None:
    if len(line) > _LONGEST_ENTRY:
        raise LimitExceeded(Limit.TEXT)
    try:
        return read_listed(line, section, known)
    except LimitExceeded as error:
        if error.limit is Limit.NAME:
            return None
        raise
    except (Refusal, RuleError):
        return None


def _check_limits(entry: AnyEntry) -> None:
    alone = Sheet(name="")
    alone.section(entry.section).append(entry)
    alone.check_limits()
