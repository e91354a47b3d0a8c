"""The words of a check: a characteristic, a Difficulty, modifiers, an edge and secrecy."""

import re
from dataclasses import dataclass
from difflib import get_close_matches

from markupsafe import Markup

from handlers.framework.arguments import Arguments
from handlers.framework.text import dotted, signed
from handlers.parsing import difficulties, sums
from handlers.parsing.dashes import number_after_a_dash
from handlers.parsing.keywords import (
    edge_words,
    hidden_words,
    is_keyword,
    read_stat,
    sign_words,
    stat_spellings,
)
from handlers.parsing.reader import Line, ends_a_phrase
from handlers.presentation.terms import EDGES, stat_name
from locales import _, words
from locales.forms import is_an_epithet, is_an_ordinary_word
from rules.checks import Edge
from rules.dice import Expression
from rules.limits import Limit
from rules.plans import Plan
from rules.ranks import Stat
from rules.words import fold

_ADDED_DICE = re.compile(r"(?:\+\s*|[-−–])[0-9]*[dкд][0-9%]", re.IGNORECASE)
_DASH_AND_WORDS = re.compile(r"[-−–—]\s+[0-9]+(?=\s+[^\W\d_])")
_SIGN_OF_A_PRODUCT = re.compile(r"[*/×÷]\s*[0-9(]|[+\-−]\s*(?:$|\()")
_FIGURE = re.compile(r"[-+−]?[0-9]|[>≥]")
_NEARNESS = 0.8
# «Лов - 2» is a penalty, but «лов - 15» is more likely a Difficulty.
_GREATEST_USUAL_PENALTY = 6


@dataclass
class CheckWords:
    stat: Stat | None = None
    difficulty: int | None = None
    bonus: int | None = None
    edge: Edge | None = None
    hidden: bool = False
    added: Expression | None = None
    # Named in passing, as in «бросок силы воли». It counts only if nothing else does.
    mentioned_stat: Stat | None = None

    @property
    def is_empty(self) -> bool:
        return self == CheckWords(mentioned_stat=self.mentioned_stat)

    def as_own(self) -> Plan:
        return Plan(
            stat=self.stat,
            difficulty=self.difficulty,
            bonus=self.bonus or 0,
            edge=self.edge or Edge.NONE,
            added=self.added,
        )

    def as_masters(self) -> Plan:
        return Plan(
            stat=self.stat,
            difficulty=self.difficulty,
            master_bonus=self.bonus or 0,
            master_edge=self.edge or Edge.NONE,
            added=self.added,
        )

    def take(self, line: Line, *, dash_is_a_minus: bool = False) -> bool:
        """A part for the reader. An attack or a Conflict has no Difficulty for «- 8» to be."""
        return (
            (not dash_is_a_minus and self._ask_about_a_dash(line))
            or self.take_modifier(line)
            or self.take_difficulty(line)
            or self.take_stat(line)
            or self.take_edge(line)
            or self.take_secrecy(line)
            or self.take_slip(line)
        )

    def add_bonus(self, bonus: int) -> None:
        self.bonus = (self.bonus or 0) + bonus
        Limit.NUMBER.check(self.bonus)

    def take_modifier(self, line: Line) -> bool:
        call = line.call
        if call.sees(_ADDED_DICE):
            addends = sums.take_addends(call)
            self.add_bonus(addends.bonus)
            self.added = sums.added_up(self.added, addends.dice)
            self.stat = self.stat or addends.stat
            return True
        if found := call.sees(_DASH_AND_WORDS):
            # «Лов 15 — 2 попытка» takes nothing away.
            bonus = Arguments(found[0]).signed() or 0
            if line.ask(len(found[0]), {True: modifier_caption(bonus)}):
                self.add_bonus(bonus)
            return True
        if (typed := modifier(call)) is not None:
            self.add_bonus(typed)
        elif not line.previous and call.sees(_SIGN_OF_A_PRODUCT):
            raise sums.only_addends(call.ahead)
        return typed is not None

    def take_difficulty(self, line: Line) -> bool:
        start = line.call.position
        if self.difficulty is not None:
            return self._take_second_number(line, self.difficulty)
        self.difficulty = difficulties.take(line)
        return line.call.position > start

    def take_stat(self, line: Line) -> bool:
        call, after = line.call, line.call.fork()
        is_introduced = after.keyword(words("check of, of")) or after.keyword(words("roll of, by"))
        typed = fold(after.next_word())
        stat = after.word(read_stat)
        if stat is None:
            return False
        length, is_in_text = after.position - call.start, bool(line.previous)
        is_plain = (
            not is_in_text
            or after.sees(_FIGURE)
            or _stands_as_a_term(line, typed, is_introduced=is_introduced)
        )
        if not is_plain or (self.stat and is_in_text and not after.sees(_FIGURE)):
            self.mentioned_stat = self.mentioned_stat or stat
            return False
        if self.stat in (None, stat):
            self.stat = stat
            line.drop(call.start, words("roll, check, rolling, save"))
            call.skip(length)
        elif after.next_word()[:1].isalpha() and not line.after_a_joint:
            # «Инт тело стражника» is about a body.
            return False
        else:
            both = {each: stat_name(each) for each in (self.stat, stat)}
            self.stat = line.ask(length, both, _("A check has one characteristic.")) or self.stat
        return True

    def take_edge(self, line: Line) -> bool:
        call, after = line.call, line.call.fork()
        typed, edge = fold(after.next_word()), after.one_of(edge_words())
        if edge is None or line.previous in words("without, not, no"):
            return False
        length, following = after.position - call.start, fold(after.next_word())
        is_marked = typed in words("with, adv, dis")
        is_named = typed.rstrip(".!?)") in words("advantage, disadvantage (as a source)")
        is_last = not following[:1].isalpha() or ends_a_phrase(after)
        has_a_source = following in words("for, because") or following in words("from, due")
        if line.previous and not is_marked and (not is_named or line.after_a_preposition):
            return False
        if line.previous and not (is_marked or is_last or has_a_source):
            edge = line.ask(length, {edge: _(EDGES[edge])})
        else:
            call.skip(length)
        if edge:
            self.edge = Edge.of((self.edge or 0) + edge)
        return True

    def take_secrecy(self, line: Line) -> bool:
        """A doubtful word means a hidden roll, but not inside a label: «ищу скрытый ход»."""
        call, after = line.call, line.call.fork()
        if line.previous in words("without, not, no"):
            return False
        if fold(call.next_word()) in words("stealthily, blindly"):
            self._ask_if_hidden(line, len(call.next_word()))
            return True
        if after.keyword(words("stealthily, blindly")):
            self._ask_if_hidden(line, after.position - call.start)
            return True
        is_plain = after.keyword(words("secretly, in secret"))
        if not (is_plain or after.keyword(hidden_words())):
            return False
        is_plain = after.keyword(words("roll, check, rolling, save")) or is_plain
        following = fold(after.next_word())
        if not is_plain and following[:1].isalpha() and after.text[after.position] not in ",;":
            if line.previous:
                return False
            if is_an_epithet(fold(call.next_word()), following) and not is_keyword(following):
                self._ask_if_hidden(line, after.position - call.start)
                return True
        self.hidden, call.position = True, after.position
        return True

    def take_slip(self, line: Line) -> bool:
        """A keyword with a wrong letter in it is offered as the keyword."""
        start, typed = line.call.start, line.call.next_word()
        meant = _near_keyword(fold(typed))
        if meant is None or (isinstance(meant, Stat) and self.stat):
            return False
        if isinstance(meant, Stat):
            self.stat = line.ask(len(typed), {meant: stat_name(meant)})
        elif isinstance(meant, Edge):
            if line.ask(len(typed), {meant: _(EDGES[meant])}):
                line.drop(start, words("with, adv, dis"))
                self.edge = Edge.of((self.edge or 0) + meant)
        else:
            self._ask_if_hidden(line, len(typed))
        return True

    def _ask_about_a_dash(self, line: Line) -> bool:
        number, after = number_after_a_dash(line.call) or (0, line.call)
        if number <= _GREATEST_USUAL_PENALTY or self.difficulty is not None:
            return False
        readings = {number: difficulties.caption(number), -number: modifier_caption(-number)}
        chosen = line.ask_until(after, readings)
        if chosen == number:
            self.difficulty = number
        elif chosen:
            self.add_bonus(chosen)
        return True

    def _ask_if_hidden(self, line: Line, length: int) -> None:
        self.hidden |= bool(line.ask(length, {True: _("🙈 A hidden roll")}))

    def _take_second_number(self, line: Line, first: int) -> bool:
        """Asks which of two numbers is the Difficulty, and whether the other is a modifier."""
        after = line.call.fork()
        named = difficulties.named(after)
        number = after.number() if named is None and not line.previous else named
        if number is None or (named is None and after.next_word()[:1].isalpha()):
            return False
        as_difficulty = difficulties.caption(number)
        readings = {(number, 0): as_difficulty}
        if named is None:
            readings[first, number] = modifier_caption(number)
        else:
            readings[number, first] = dotted(as_difficulty, modifier_caption(first))
        if chosen := line.ask_until(after, readings):
            self.difficulty = chosen[0]
            self.add_bonus(chosen[1])
        return True


def modifier_caption(bonus: int) -> Markup:
    return _("A modifier of {bonus}", bonus=signed(bonus))


def modifier(arguments: Arguments) -> int | None:
    """As in "+2", "plus 2" or "with a penalty of 2"."""
    start = arguments.position
    sign = arguments.one_of(sign_words())
    value = arguments.signed()
    if value is None and sign:
        value = difficulties.number(arguments)
    if value is None:
        arguments.position = start
        return None
    return -abs(value) if sign == -1 else value


def _stands_as_a_term(line: Line, typed: str, *, is_introduced: bool) -> bool:
    """Whether the word names a characteristic: in «прыжок лов», but not in «осмотр тела»."""
    if typed.rstrip(".!?)") in words("body, once (as ordinary words)"):
        return False
    if is_introduced or line.previous in words("roll, check, rolling, save"):
        return True
    is_a_name = any(spellings[0].startswith(typed) for spellings in stat_spellings().values())
    return (is_a_name or typed in words("dex, int")) and not line.after_a_preposition


def _near_keyword(word: str) -> Stat | Edge | str | None:
    if len(word) < 4 or not word.isalpha():
        return None
    known: dict[str, Stat | Edge | str] = dict.fromkeys(words("secretly, in secret"), "hidden")
    known |= {each: edge for edge, spellings in edge_words().items() for each in spellings}
    known |= {each: stat for stat, spellings in stat_spellings().items() for each in spellings}
    # Any word in Latin letters would pass for a slip: the dictionary has none of them.
    alike = [each for each in known if each[0] == word[0] and len(each) > 3 + 4 * word.isascii()]
    near = [] if word in known else get_close_matches(word, alike, 1, _NEARNESS)
    return known[near[0]] if near and not is_an_ordinary_word(word) else None
