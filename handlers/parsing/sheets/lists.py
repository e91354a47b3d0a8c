"""The lines under a list's heading: which name an entry, which describe it, and where they end."""

import re

from handlers.parsing.entries import is_a_whole_ability
from handlers.parsing.sheets import phrases
from handlers.parsing.sheets.labels import (
    Label,
    Topic,
    is_nothing,
    label_of,
    one_entry_words,
)
from handlers.parsing.sheets.lines import HEADING, NUMBERED, Line
from handlers.parsing.sheets.listed_entry import ListedEntry, property_words
from locales import words
from rules.editing import Field
from rules.entries import Section

_LONGEST_TRAIT, _LONGEST_ITEM, _SHORT_PHRASE = 5, 6, 3
_ONLY_A_NUMBER = re.compile(r"[0-9]{1,2}[.)]\W{0,20}")
_RANKED_AND_DESCRIBED = re.compile(r"[^,:().]{1,64} \([A-ZА-Я]{1,3}\): \w")
_ENDS_IN_A_RULE = re.compile(r"\([-+−][0-9]+ [^()]+\)\.?$")


class OpenList:
    """A list that is being read, a line at a time."""

    def __init__(self, section: Section, heading: Line, label: Label) -> None:
        self.section, self.heading = section, heading
        self.entries: list[ListedEntry] = []
        # Sentences where entries were expected, and the headings of groups.
        self.sentences: list[Line] = []
        self.groups: list[Line] = []
        self.is_inline = bool(label.value)
        self._is_one_entry = label.key in one_entry_words().get(section, ())
        # The line of the last entry that had one to itself.
        self._last: Line | None = None
        self._has_gaps = self._was_described = False
        # That of the group which is being listed.
        self._rank = ""
        if label.value and not is_nothing(label.value):
            self._take_inline(heading, label.value)

    def is_named_again(self, label: Label) -> bool:
        """Whether the label repeats the heading, as the first column of a table under it does."""
        is_bare = label.separator and not label.value
        return bool(_is_singular(label) and is_bare and not (self.entries or self.is_inline))

    def is_left_for_a_story(self, line: Line) -> bool:
        """Whether a new message begins a story, and does not describe the last bare item."""
        are_bare = self.entries[1:] and not any(entry.text for entry in self.entries)
        is_told = not line.marker and phrases.has_verb(phrases.name_part(line.text))
        return bool(self.section is Section.ITEMS and are_bare and is_told)

    def holds(self, line: Line, label: Label) -> bool:
        """Whether a line belongs here although it begins like a label of the sheet."""
        last, heading = self._last, self.heading
        is_ranked = _RANKED_AND_DESCRIBED.match(line.text) and label.kind is Topic.ABOUT
        if is_ranked or self._is_property(line, label) or self._begins_with_a_rank(line):
            return True
        if isinstance(label.kind, Section) and not (label.value or _is_singular(label)):
            return False
        if self._is_indented(line):
            return True
        if label.kind in (Topic.DERIVED, Field.HP) and not phrases.is_detail(
            label.value.partition("/")[0]
        ):
            # “Defence” and “Speed” also name abilities.
            return not label.value[:1].isdecimal()
        if not line.marker or (line.style == heading.style and line.indent <= heading.indent):
            return False
        if last:
            return line.marker == last.marker
        return line.has_bullet and line.ordinal < 2 and not self.is_inline

    def take(self, line: Line, label: Label, following: Line | None) -> bool:
        """Takes a line. False ends the list, and leaves the line to the rest of the sheet."""
        is_blank = is_nothing(line.text) and (line.has_bullet or not self.entries)
        if is_blank or _ONLY_A_NUMBER.fullmatch(line.prose):
            return True
        if self._begins_with_a_rank(line):
            self._take_ranked(line)
        elif self._is_a_place(line, label):
            self._take_placed(line, label)
        elif label.key in words("title, item name") and label.value:
            self._add(line, label.value).has_properties = True
        elif self._is_property(line, label) or self._is_indented(line):
            self._describe(line, label)
        elif not label.value and label.key in _group_words():
            self.groups.append(line)
            self._last = None
        elif self._ends_at(line, label, following):
            return False
        elif self._is_an_ability(line):
            self._add(line, line.text)
        elif self._describes(line, label):
            self._describe(line, label)
        elif line.marker or line.decoration:
            self._add(line, line.text)
        else:
            self._take_plain(line)
        return True

    def _is_indented(self, line: Line) -> bool:
        return self._last is not None and line.indent > self._last.indent

    def _is_an_ability(self, line: Line) -> bool:
        """With no bullet, its commas would otherwise part it into several."""
        is_plain = self.section is Section.ABILITIES and not (line.marker or line.decoration)
        return is_plain and "," in line.text and is_a_whole_ability(line.text)

    def _begins_with_a_rank(self, line: Line) -> bool:
        rank, rest = phrases.rank_first(line.text)
        if not rank or self._is_indented(line):
            return False
        if not rest:
            return line.text.endswith(":")
        return self._awaits_a_rank() or (self._names_an_entry(rest) and not phrases.is_detail(rest))

    def _awaits_a_rank(self) -> bool:
        entry = self.entries[-1] if self._last else None
        return bool(entry and not (entry.details or entry.text or phrases.has_details(entry.head)))

    def _take_ranked(self, line: Line) -> None:
        """A leading rank is that of the name above, of the names after it, or of a group below."""
        rank, rest = phrases.rank_first(line.text)
        if rest and self._awaits_a_rank() and not line.marker:
            self.entries[-1].details.append(rank)
            self.entries[-1].text.append(rest)
            return
        self._rank, self._last, self.is_inline = "" if rest else rank, None, False
        for piece in phrases.split_list(rest):
            self._add(line, piece).details.append(rank)

    def _is_a_place(self, line: Line, label: Label) -> bool:
        """Where things are worn or kept, or their sort: “Head: helmet”, “Backpack:”."""
        if self.section is not Section.ITEMS or label.separator != ":":
            return False
        is_apart = line.after_gap and self.is_inline and not label.value
        first = phrases.split_list(label.value)[:1]
        return (
            label.key in _place_words() and not is_apart and all(map(phrases.names_a_thing, first))
        )

    def _take_placed(self, line: Line, label: Label) -> None:
        self._last = None
        if label.value:
            self._take_inline(line, label.value)
        else:
            self.is_inline = False

    def _is_property(self, line: Line, label: Label) -> bool:
        if not (self.entries and label.value and label.key in property_words()):
            return False
        if self._is_indented(line):
            return True
        if self._last is None and not self._is_one_entry:
            return False
        entry = self.entries[-1]
        is_sibling = line.marker and line.style in (self.heading.style, entry.line.style)
        is_bare = entry.is_only_a_name and self.section is not Section.ITEMS
        # The character has a description too.
        is_doubtful = label.kind is Field.DESCRIPTION and not (
            entry.has_properties or is_bare or self._was_described
        )
        return not (is_sibling or is_doubtful or (line.after_gap and label.kind))

    def _ends_at(self, line: Line, label: Label, following: Line | None) -> bool:
        heading, last = self.heading, self._last
        if label.value.isdecimal() and label.key in words("armour, armor, armour class, ac"):
            # Another game's figure, and not fifteen suits of it.
            return True
        if line.decoration.startswith(HEADING):
            is_deeper = (
                heading.decoration.startswith(HEADING) and line.decoration > heading.decoration
            )
            return not is_deeper
        if line.marker.startswith(NUMBERED) and line.marker == heading.marker:
            counted = last.ordinal if last and last.marker == line.marker else 0
            is_next = line.ordinal == heading.ordinal + 1
            if is_next or not line.ordinal:
                return line.ordinal != counted + 1 or label.separator == ":"
        looks_like_heading = line.style == heading.style and any(line.style)
        is_open = line.text.endswith(":")
        if last is None:
            if self.is_inline and not self._is_one_entry:
                return looks_like_heading or not (line.has_bullet or self._is_more(line, label))
            return is_open and bool(following and following.has_bullet and not line.marker)
        if line.has_emoji and line.marker != last.marker and not phrases.has_details(line.text):
            # Its items share one emoji, or have no colons.
            has_colons = any(":" in each.head for each in self.entries[-3:])
            if label.separator == ":" and (is_open or not has_colons):
                return True
        if line.style != last.style and (looks_like_heading or line.decoration):
            return not phrases.has_details(line.text)
        if line.marker:
            return False
        if is_open:
            return not last.text.endswith(":") or bool(last.marker)
        if last.marker:
            is_above_another_list = following and following.marker not in ("", last.marker)
            is_heading = line.text[0].isupper() and not phrases.is_sentence(line.text, 2)
            opens_a_list = bool(is_above_another_list and is_heading and not self._was_described)
            return line.after_gap or label.separator == ":" or opens_a_list
        return line.after_gap and self._is_a_new_block(line, label, following)

    def _is_more(self, line: Line, label: Label) -> bool:
        """After a list in one line, only what is plainly another entry goes on with it."""
        is_short = not label.separator and self.heading.text.endswith(",")
        return not line.after_gap and (is_short or phrases.has_details(line.text))

    def _is_a_new_block(self, line: Line, label: Label, following: Line | None) -> bool:
        if phrases.has_details(line.text) or self._has_gaps or self._last is None:
            return False
        if self._last.decoration or self.entries[-1].text:
            return phrases.is_sentence(line.text) and bool(self.entries[-1].text)
        if following is None or following.after_gap:
            return len(self.entries) > 1 and (
                label.separator == ":" or phrases.is_sentence(line.text)
            )
        is_described = not following.marker and phrases.is_sentence(following.text, _LONGEST_TRAIT)
        return self.section is Section.ITEMS or not is_described

    def _describes(self, line: Line, label: Label) -> bool:
        last = self._last
        if last is None:
            return self._is_one_entry and bool(self.entries) and not line.has_bullet
        entry, text = self.entries[-1], line.text
        if line.style != last.style:
            # Bullets under a bare name, or plain words under a bullet.
            if line.marker and last.marker:
                return False
            if line.marker:
                return line.has_bullet and (
                    bool(last.decoration) or self._reads_as_a_description(line)
                )
            is_plain = not (line.decoration or phrases.has_details(text))
            return is_plain or self._reads_as_a_description(line)
        if line.marker or line.decoration:
            return False
        if (entry.has_properties and entry.head != last.text) or (
            last.text.endswith(":") and not entry.text
        ):
            return True
        is_short = phrases.length_of(text) <= _SHORT_PHRASE and not text.endswith(".")
        if is_short and phrases.is_said_of_someone(entry.head) and not phrases.tells_a_rule(text):
            return False
        if self._reads_as_a_description(line):
            return True
        if label.separator or phrases.has_details(text) or self.section is Section.ITEMS:
            return False
        is_due = self._was_described and not entry.text and entry.is_only_a_name
        is_softer = text[0].islower() and last.text[0].isupper()
        is_phrase = "," in phrases.name_part(text) or (
            is_due and phrases.length_of(text) >= _SHORT_PHRASE
        )
        return is_softer or is_phrase

    def _reads_as_a_description(self, line: Line) -> bool:
        text, last = line.text, self._last
        if phrases.tells_a_rule(text) or (phrases.is_detail(text) and not text[0].isdecimal()):
            return True
        if phrases.has_details(text) and not phrases.has_verb(phrases.name_part(text)):
            if self._awaits_a_description() and _ENDS_IN_A_RULE.search(text):
                return phrases.is_sentence(text, 1 if self._was_described else _SHORT_PHRASE + 1)
            return phrases.is_sentence(text, self._longest_name + 1)
        is_bare = text == phrases.name_part(text)
        stops = (
            is_bare
            and text.endswith((".", "!"))
            and last
            and not last.text.endswith((".", ";", ","))
        )
        return (bool(stops) and phrases.length_of(text) > 1) or self._is_sentence(text)

    def _awaits_a_description(self) -> bool:
        entry = self.entries[-1]
        is_bare = entry.is_only_a_name and not entry.text
        return is_bare and self.section is not Section.ITEMS

    @property
    def _longest_name(self) -> int:
        return _LONGEST_ITEM if self.section is Section.ITEMS else _LONGEST_TRAIT

    def _is_sentence(self, text: str) -> bool:
        pieces = phrases.split_list(text) if self.section is Section.ITEMS else [text]
        return any(phrases.is_sentence(piece, self._longest_name) for piece in pieces[:3])

    def _names_an_entry(self, text: str) -> bool:
        """“Fears the dark” will do for a trait, but not for an item."""
        if phrases.is_put_off(text):
            return False
        name = phrases.name_part(text).partition(",")[0]
        is_short = self.section is not Section.ITEMS and phrases.length_of(name) <= _SHORT_PHRASE
        if is_short and phrases.has_verb(name) and "," not in phrases.name_part(text):
            return True
        return not phrases.is_sentence(name, self._longest_name + 2 * phrases.has_details(text))

    def _take_plain(self, line: Line) -> None:
        if _RANKED_AND_DESCRIBED.match(line.text):
            self._add(line, line.text)
            return
        pieces = phrases.split_list(line.text)
        is_described = pieces and label_of(pieces[0]).value and not phrases.has_details(pieces[0])
        is_one = is_described or not pieces or self._has_an_aside(pieces)
        pieces = [line.text] if is_one else pieces
        if phrases.is_put_off(line.text) or not all(map(self._names_an_entry, pieces)):
            self.sentences.append(line)
            return
        for piece in self._with_last_apart(pieces):
            self._add(line, piece)

    def _has_an_aside(self, pieces: list[str]) -> bool:
        """Whether the comma only sets off a remark: “Ring, a gift from her mother”."""
        has_a_line_each = self.entries and self.entries[-1].head == self.entries[-1].line.text
        if len(pieces) != 2 or not has_a_line_each:
            return False
        name, rest = pieces
        is_softer = name[0].isupper() and rest[0].islower()
        return is_softer and phrases.length_of(rest) > 1 and not phrases.has_details(rest)

    def _with_last_apart(self, pieces: list[str]) -> list[str]:
        return phrases.with_last_apart(pieces) if self.section is Section.ITEMS else pieces

    def _take_inline(self, line: Line, value: str) -> None:
        pieces = [value] if self._is_one_entry else phrases.split_row(value)
        if not phrases.is_put_off(value) and all(map(self._names_an_entry, pieces)):
            pieces = self._with_last_apart(pieces)
            self.entries += [ListedEntry(self.section, line, _trimmed(piece)) for piece in pieces]
        else:
            self.sentences.append(line)

    def _add(self, line: Line, head: str) -> ListedEntry:
        self._has_gaps |= line.after_gap and self._last is not None
        self._last = line
        self.entries.append(ListedEntry(self.section, line, _trimmed(head)))
        if self._rank and not phrases.has_details(head):
            self.entries[-1].details.append(self._rank)
        return self.entries[-1]

    def _describe(self, line: Line, label: Label) -> None:
        self._was_described = True
        self.entries[-1].describe(line, label)


def _is_singular(label: Label) -> bool:
    return any(label.key in each for each in one_entry_words().values())


def _trimmed(head: str) -> str:
    """Without the punctuation that belongs to the list."""
    head = head.rstrip(",;: ")
    return head.removesuffix(".") if head == phrases.name_part(head) else head


def _group_words() -> tuple[str, ...]:
    return words(
        "active, passive, positive, negative, combat, magical, innate, worn, carried, "
        "in the backpack, armour, armor, consumables, misc"
    )


def _place_words() -> tuple[str, ...]:
    return words(
        "head, neck, body, torso, hands, right hand, left hand, legs, feet, belt, backpack, bag, "
        "pockets, armour, armor, clothes, money, potions, consumables, jewellery"
    )
