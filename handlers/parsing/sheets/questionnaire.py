"""A sheet in a person's own layout. What has no field of its own goes into the description."""

import re
from bisect import bisect
from dataclasses import replace

from handlers.parsing.details.model import GAUGES
from handlers.parsing.sheets import companions, fields, phrases
from handlers.parsing.sheets.collecting import Collector, at_line
from handlers.parsing.sheets.figures import figures_in, is_money
from handlers.parsing.sheets.labels import (
    Kind,
    Label,
    Topic,
    chapter_words,
    is_a_question,
    is_nothing,
    kind_of,
    label_of,
    unpunctuated_label,
)
from handlers.parsing.sheets.layout import Cursor, ranks_of
from handlers.parsing.sheets.lines import Line
from handlers.parsing.sheets.lists import OpenList
from handlers.parsing.sheets.ranks import has_an_order, ranks_in
from handlers.parsing.sheets.secrets import secret_label, without_its_mark
from handlers.parsing.typed_ranks import Pairs, named_ranks, rank_with_remark
from locales import words
from rules.editing import Field
from rules.entries import Secret, Section
from rules.limits import Limit
from rules.ranks import Stat

_PROSE = (Field.DESCRIPTION, Field.BACKSTORY, Topic.ABOUT, Topic.SECRET)
_HASHTAGS = re.compile(r"(?:#\w+[ ,]*)+")
# Perhaps a characteristic of another game, or a misspelt one.
_LOOKS_RANKED = re.compile(r"\w+\W{1,4}[A-ZА-Я]{1,3}\b[-+]?\W{0,3}[0-9]{0,2}\W?")
_FIGURE = re.compile(r"\b[A-Z]{1,3}\b|[0-9]")
_LONGEST_TITLE = 100
_LONGEST_LABEL = 4


class Questionnaire:
    def __init__(
        self, collector: Collector, lines: list[Line], starts: list[int], *, is_own: bool = True
    ) -> None:
        """`starts` has the number of each message's first line. `is_own` is not a companion's."""
        self.is_own = is_own
        self.to, self.cursor, self.starts = collector, Cursor(lines), starts
        # What unlabelled lines belong to, and the line that said so.
        self.under: Kind | None = None
        self.heading: Line | None = None
        self.list: OpenList | None = None
        self.begun = bool(collector.sheet.name)
        self.is_about_player = self.is_player_named = False
        # As in a table that has come through a PDF.
        self.has_no_colons = False

    def read(self) -> None:
        while self.cursor.following:
            line = self.cursor.take()
            with at_line(line.number, line.prose):
                self._take(line)
        self._open(None, None)

    def _take(self, line: Line) -> None:
        if _HASHTAGS.fullmatch(line.prose[:400]) and not kind_of(line.text):
            self.to.reading.left_out.append(line.prose)
            return
        label = self._label(line)
        if self._take_figures(line) or self._take_companions(line, label):
            return
        if self._take_ranks(line, label) or (self.list and self.list.is_named_again(label)):
            return
        if self.list and line.number in self.starts and self.list.is_left_for_a_story(line):
            self._open(None, None)
        is_label = label.kind is not None and not isinstance(label.kind, Stat)
        if self.list and (not is_label or self.list.holds(line, label)):
            if self.list.take(line, label, self.cursor.following):
                return
            self._open(None, None)
        if self.under is not Topic.SECRET and (unmarked := without_its_mark(line.text)):
            # It would otherwise go into the description, which everyone reads.
            self.to.open_secret(Label(Topic.SECRET, ""))
            self.to.add_to_the_secret(unmarked)
        elif is_label and self._counts(line, label):
            self.begun = True
            self._take_labelled(line, label)
        else:
            self._take_unlabelled(line, label)

    def _take_figures(self, line: Line) -> bool:
        unmarked, section = without_its_mark(line.text), self.list.section if self.list else None
        figures = figures_in(unmarked or line.text)
        for each in figures if unmarked else []:
            each.secret = Secret.PLAYER
        is_listed = section and (line.has_bullet or section in GAUGES) and not line.after_gap
        is_cash = section is Section.ITEMS and any(is_money(each.name) for each in figures)
        is_told = self.under in (Field.BACKSTORY, Topic.SECRET) and ":" not in line.text
        if not figures or is_listed or is_told or (is_cash and not line.after_gap):
            return False
        if self.is_about_player or (self.under is Topic.SECRET and not line.after_gap):
            return False
        self._open(None, None)
        self.begun = True
        repeated = [each for each in figures if not self.to.put(each)]
        self.to.reading.unread += [line.prose] if repeated else []
        return True

    def _take_companions(self, line: Line, label: Label) -> bool:
        """A pet's own name, ranks and abilities are not its owner's."""
        is_listed = self.list and not line.after_gap and not label.kind
        if is_listed or (self.list and self.list.holds(line, label)) or self.under is Topic.SECRET:
            return False
        if not (self.is_own and self.begun and companions.opens_a_block(line)):
            return False
        block, place = companions.Block(line), self.cursor.place
        while (below := self.cursor.following) and self._is_the_companions(block, below):
            block.lines.append(self.cursor.take())
        blocks = [e for e in companions.blocks_of(block) if companions.outline(e).has_figures]
        first = label_of(block.lines[0].text) if block.lines else Label(None, "")
        is_named = first.kind is Field.NAME or first.key in words("breed, species")
        if not (blocks or (is_named and not label.value)):
            self.cursor.place = place
            return False
        self._open(None if blocks else Topic.ABOUT, line)
        self.to.companions += blocks
        Limit.COMPANIONS.check(len(self.to.companions))
        if not blocks:
            self.to.describe_under(label.head, "\n".join(each.prose for each in block.lines))
        return True

    def _is_the_companions(self, block: companions.Block, line: Line) -> bool:
        label, heading = self._label(line), block.heading
        is_owners = label.kind in (Field.BACKSTORY, Topic.PLAYER, Topic.SECRET) or bool(
            (label.kind is Topic.RANKS or ranks_of(line)) and not self.to.reading.ranks
        )
        # A second list of a kind is the companion's, and a first one may well not be.
        if isinstance(label.kind, Section) and not self._has_listed(label.kind):
            is_owners |= label.kind is Section.ITEMS or bool(label_of(heading.text).value)
        is_amid_ranks = ranks_of(line) and ranks_of((block.lines or [heading])[-1])
        is_apart = line.after_gap or (line.number in self.starts and not is_amid_ranks)
        is_a_sibling = any(line.style) and line.style == heading.style
        is_another = companions.opens_a_block(line) and not line.has_bullet
        return not (is_owners or is_apart or is_a_sibling or is_another or figures_in(line.text))

    def _has_listed(self, section: Section) -> bool:
        return bool(self.to.sheet.section(section) or (self.list and self.list.section is section))

    def _label(self, line: Line) -> Label:
        label = label_of(line.text)
        is_an_entry = self.list and not line.after_gap and label.separator != ":"
        if not is_an_entry and (secret := secret_label(line.text)):
            return secret
        guess = None if label.kind else unpunctuated_label(line.text)
        if guess is None:
            return label
        if guess.separator == " ":
            is_first_name = guess.kind is Field.NAME and not (self.begun or label.separator)
            self.has_no_colons |= is_first_name
            return guess if self.has_no_colons else label
        is_free = self.list is None and self.under not in _PROSE
        is_only_a_figure = not line.marker and phrases.length_of(guess.value) < 2
        return guess if is_free or is_only_a_figure else label

    def _counts(self, line: Line, label: Label) -> bool:
        """Whether a label is meant as one. In prose, a sentence may begin with any word."""
        if self.under not in _PROSE or self.heading is None or self._is_a_sibling(line):
            return True
        if label.kind is Topic.SECRET and label.separator:
            return True
        if is_a_question(line.text):
            # One in a story has a dash before it, or no other question above it.
            return is_a_question(self.heading.text) and not line.marker
        if label.kind is Field.NAME and self.to.sheet.name and not self.cursor.has_ranks_ahead():
            return False
        if line.has_bullet and label.value and self.heading.text.endswith(":"):
            return label.kind not in (*_PROSE, Topic.DERIVED) and not _is_prose(label)
        is_dashed = label_of(self.heading.text).separator == "—"
        if label.separator in (":", " ") or (is_dashed and label.separator):
            return not (isinstance(label.kind, Section) and _is_prose(label))
        return not (line.text.endswith((".", "!", "?")) or _is_prose(label))

    def _is_a_sibling(self, line: Line) -> bool:
        """Whether the line is numbered like the last heading, or set off in the same way."""
        return self.heading is not None and any(line.style) and line.style == self.heading.style

    def _take_ranks(self, line: Line, label: Label) -> bool:
        pairs = self._ranks(line, label)
        remarked = [] if pairs else rank_with_remark(line.text)
        pairs = pairs or remarked
        is_meant = isinstance(label.kind, Stat) or self.under in (None, Topic.RANKS)
        if not pairs or not (is_meant or any(rank for _stat, rank in pairs)):
            return False
        if len(pairs) == 1 and self._is_an_entry(line, label, pairs[0][0]):
            return False
        self._open(Topic.RANKS, line)
        self.begun, self.is_about_player = True, False
        if not self.to.set_ranks(pairs, bisect(self.starts, line.number)):
            self.to.reading.unread.append(line.prose)
        elif remarked:
            self.to.describe_under("", line.text)
        return True

    def _ranks(self, line: Line, label: Label) -> Pairs:
        pairs, following = ranks_of(line), self.cursor.following
        if label.kind is Topic.RANKS:
            return pairs if has_an_order(label.head) else ranks_in(label.value)
        if isinstance(label.kind, Stat) and following and not (label.value or pairs):
            below = named_ranks(f"{label.head} {following.text}")
            if below and below[0][1]:
                self.cursor.take()
                return below
        return pairs

    def _is_an_entry(self, line: Line, label: Label, stat: Stat) -> bool:
        """A proficiency may be called “Intuition”."""
        following = self.cursor.following
        if not self.list or (
            following and (ranks_of(following) or rank_with_remark(following.text))
        ):
            return False
        is_listed = line.prose[0] == "«" or (line.has_bullet and self.list.holds(line, label))
        return is_listed or (stat in self.to.reading.ranks and line.number not in self.starts)

    def _take_labelled(self, line: Line, label: Label) -> None:
        to, kind = self.to, label.kind
        if self._is_the_players(label):
            self._open(None if label.value else Topic.PLAYER, line)
            to.reading.left_out.append(line.prose)
            return
        self._open(kind, line)
        if isinstance(kind, Section):
            self.list = OpenList(kind, line, label)
        elif kind is Topic.SECRET:
            to.open_secret(label)
            to.add_to_the_secret(_value_as_written(line, label))
        elif kind is Field.BACKSTORY:
            text = line.prose if label.key in chapter_words() else _value_as_written(line, label)
            to.describe(kind, text, new_paragraph=True)
        elif kind is Topic.ABOUT and not label.separator:
            to.describe_under("", line.text)
        elif kind in _PROSE:
            is_the_field = kind is Field.DESCRIPTION
            to.describe_under(label.head, _value_as_written(line, label), is_the_field=is_the_field)
        elif kind is Topic.RANKS:
            to.reading.unread += [line.prose] if label.value else []
        elif kind is Topic.CHARACTER:
            self.under = None
            to.suggest_name(label.value)
        else:
            self.under = None
            self._take_field(line, label)

    def _take_field(self, line: Line, label: Label) -> None:
        below = None if label.value else self.cursor.following
        if below and not (label_of(below.text).kind or ranks_of(below)):
            is_next_question = below.text.endswith(":") or (
                line.marker and below.style == line.style
            )
            if not is_next_question:
                label = replace(label, value=self.cursor.take().text)
                line = replace(line, text=f"{label.head}: {label.value}")
        if not (is_nothing(label.value) or fields.set_field(self.to, line, label, self.cursor)):
            self.to.describe_under(label.head, label.value)

    def _is_the_players(self, label: Label) -> bool:
        if label.kind is Topic.PLAYER:
            headings = words("player, about the player, player information, about you")
            below = self.cursor.following
            has_questions = below is not None and label_of(below.text).kind is not None
            self.is_about_player |= label.key in headings and not label.value and has_questions
            return True
        if label.kind is Field.NAME and self.is_about_player:
            self.is_about_player = fields.is_a_plain_name(label) and not self.is_player_named
            self.is_player_named = True
        self.is_about_player &= label.kind in (Field.NAME, Topic.SURNAME, Topic.ABOUT)
        return self.is_about_player

    def _take_unlabelled(self, line: Line, label: Label) -> None:
        to, is_sibling = self.to, self._is_a_sibling(line)
        is_figure = len(label.value.split()) <= 2 and _FIGURE.search(label.value or "0")
        is_an_answer = self.under is Topic.PLAYER and not (is_sibling or label.separator == ":")
        if isinstance(label.kind, Stat) and label.separator == ":" and is_figure:
            to.reading.unread.append(line.prose)
        elif self.is_about_player or is_an_answer:
            to.reading.left_out.append(line.prose)
        elif self.under is Topic.SECRET and not is_sibling:
            to.add_to_the_secret(line.prose)
        elif self.under in _PROSE and not is_sibling:
            field = Field.BACKSTORY if self.under is Field.BACKSTORY else Field.DESCRIPTION
            to.describe(field, line.prose, new_paragraph=line.after_gap)
        elif self.under is Topic.RANKS and _LOOKS_RANKED.fullmatch(line.text):
            to.reading.unread.append(line.prose)
        elif not self.begun and label.separator != ":" and len(line.text) <= _LONGEST_TITLE:
            to.suggest_name(line.text)
        else:
            self._open(Topic.ABOUT, line)
            if label.separator == ":" and len(label.key.split()) <= _LONGEST_LABEL:
                to.describe_under(label.head, _value_as_written(line, label))
            else:
                to.describe_under("", line.text if is_sibling or line.decoration else line.prose)

    def _open(self, kind: Kind | None, heading: Line | None) -> None:
        if self.list:
            self.to.add_list(self.list)
        self.under, self.heading, self.list = kind, heading, None


def _is_prose(label: Label) -> bool:
    return any(map(phrases.is_sentence, phrases.split_list(label.value)[:3]))


def _value_as_written(line: Line, label: Label) -> str:
    """The label's value, with the emoji that it had."""
    start = line.prose.find(label.value[:10], line.prose.find(label.head) + len(label.head))
    return line.prose[start:] if label.value and start >= 0 else label.value
