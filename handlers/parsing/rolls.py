"""Dividing a line into the rolls that it asks for, and giving each its words."""

import re

from msgspec import structs

from handlers.framework.arguments import whole_number
from handlers.parsing import dice_words, difficulties, rule_words, sums
from handlers.parsing.checks import modifier_caption
from handlers.parsing.dashes import LONE_DASH
from handlers.parsing.keywords import and_words, read_stat
from handlers.parsing.reader import Line, only_for_a_check
from handlers.parsing.roll_drafts import Draft, TypedRoll, as_a_check, rolls_of
from handlers.parsing.sums import Stretch, Sum
from handlers.presentation.terms import stat_name
from locales import _, ngettext, words
from rules import dice
from rules.dice import BadNotation, NoExpression, Problem
from rules.limits import Limit, LimitExceeded
from rules.words import fold

_FLAGS = re.IGNORECASE
_MAY_BE_A_SUM = re.compile(r"[-−–+(0-9]|[dкд][0-9%fф]|[^\W\d_]+\s*[-−+*×]", _FLAGS)
_NUMBER_APART = re.compile(r"[-+−]?\s*[0-9]+\s+(?![xх]\s)")
_TIMES = re.compile(r"[xх]\s?([0-9]{1,3})\b(?![dкд])", _FLAGS)
_COUNT_BEFORE_DICE = re.compile(
    r"([0-9]{1,3})(?:\s*#\s*|\s+)(?=[0-9]+[dкд][0-9]|(?<=#)[dкд])", _FLAGS
)
_RANGE = re.compile(r"([0-9]{1,4})\s*(?:[-–—]|\.\.)\s*([0-9]{1,4})(?![^\s,;])")
_JOINT = re.compile(r"[,;&|\n]")
_AMPERSAND = re.compile(r"[&|]+(?=\s*[0-9]*[dкд][0-9%])", _FLAGS)


class Rolls:
    """A part for the reader, and what it has read."""

    def __init__(self) -> None:
        self._drafts = [Draft(0)]
        self._labels_have_dashes = False

    def take(self, line: Line) -> bool:
        start, draft = line.call.start, self._drafts[-1]
        if draft.is_blank:
            draft.start = start
        taken = self._take_dice(line) or self._take_repeats(line) or self._take_words(line)
        if taken and not (line.free and line.free[-1].start >= start):
            self._drafts[-1].end = line.call.position
        return taken

    def result(self, line: Line) -> list[TypedRoll]:
        rolls: list[TypedRoll] = []
        borders = [0, *(self._border(line, index) for index in range(1, len(self._drafts)))]
        for draft, start, end in zip(
            self._drafts, borders, [*borders[1:], len(line.call.text)], strict=True
        ):
            rolls += rolls_of(line, draft, start, end)
        Limit.REPEATS.check(len(rolls))
        for roll in rolls if self._drafts[1:] else []:
            # A bracket round the next roll, or a joint before it, is no part of a label.
            roll.label = roll.label.removesuffix("(").strip(" ,;")
            roll.label = roll.label if "(" in roll.label else roll.label.removesuffix(")")
        expressions = (roll.expression or roll.check.added for roll in rolls)
        Limit.DICE.check(sum(each.dice_count for each in expressions if each))
        return rolls

    def _begin(self, line: Line, start: int) -> Draft:
        Limit.REPEATS.check(len(self._drafts) + 1)
        line.drop(start, (*and_words(), *words("or, then")))
        self._drafts.append(Draft(start))
        return self._drafts[-1]

    def _border(self, line: Line, index: int) -> int:
        """Where a roll's label begins: at a comma, or on the same side as the first roll's."""
        before, draft = self._drafts[index - 1], self._drafts[index]
        joints = [found.end() for found in _JOINT.finditer(line.call.text, before.end, draft.start)]
        if joints:
            return joints[-1]
        labels_lead = any(word.start < self._drafts[0].start for word in line.free[:1])
        return before.end if labels_lead else draft.start

    def _take_dice(self, line: Line) -> bool:
        call, draft = line.call, self._drafts[-1]
        if self._take_dash_after_a_label(line):
            return True
        if draft.sum and (draft.sum.take_more(line) or call.match(_AMPERSAND)):
            return True
        is_after_dice = draft.sum is not None and draft.sum.stretches[-1].end == call.position
        if draft.sum and is_after_dice and dice_words.take(line, draft.sum):
            return True
        is_compared = draft.may_be_a_check and call.next_word()[:1] in ">≥"
        doubt = rule_words.foreign_notation(call) if is_after_dice and not is_compared else None
        if doubt and not _names_a_difficulty(line) and not _is_another_roll(line):
            line.ask(doubt.length, {}, doubt.why)
            return True
        if draft.is_blank and (found := call.sees(_RANGE)):
            return self._take_range(line, found)
        return self._take_sum(line)

    def _take_dash_after_a_label(self, line: Line) -> bool:
        """In «атака - d20+5, урон - 2к6» nothing is taken away."""
        call, draft, after = line.call, self._drafts[-1], line.call.fork()
        if not (line.previous and after.match(LONE_DASH) and after.sees(rule_words.DICE)):
            return False
        if not (draft.sum or draft.check.stat):
            self._labels_have_dashes = True
        elif not (draft.sum and _JOINT.search(call.text, draft.end, call.start)):
            return False
        elif not self._labels_have_dashes:
            # «d20+5, проклятие - 1к4».
            typed = f"{call.next_word()} {after.next_word()}"
            prompt = _("What does “{words}” mean here?", words=typed)
            readings = {True: _("One more roll"), False: _("Subtract it")}
            if not call.choose(f"dash{call.start}", prompt, readings):
                call.position = after.position
                return draft.sum.take_more(line, sign="-")
        line.keep(1)
        return True

    def _take_sum(self, line: Line) -> bool:
        call, draft = line.call, self._drafts[-1]
        is_first = draft.sum is None and not (draft.check.stat or line.previous)
        is_counted = not (draft.check.stat or line.after_a_preposition) and sums.spelt_count(call)
        if not (call.sees(_MAY_BE_A_SUM) or is_counted or (is_first and sums.is_loose_die(call))):
            return False
        is_for_the_check = draft.check.stat and not (draft.sum or line.after_a_joint)
        if is_for_the_check and (call.sees(_NUMBER_APART) or call.next_word()[0] in "+-−–"):
            return False
        start, position, word = call.start, call.position, call.next_word()
        is_a_place = line.after_a_preposition and word[0].isalpha() and draft.sum is not None
        try:
            typed = Sum.take(line, is_first=is_first)
        except NoExpression:
            return False
        except (BadNotation, LimitExceeded) as error:
            in_brackets = (
                isinstance(error, BadNotation) and error.problem is Problem.UNCLOSED_BRACKET
            )
            if in_brackets and not draft.is_blank:
                return False
            if rule_words.DICE.search(word) or (
                draft.is_blank and not line.free and not word[0].isalpha()
            ):
                raise
            return False
        length, call.position = call.position - start, position
        if not typed.expression.has_dice:
            return False
        if is_a_place:
            if not line.ask(length, {True: _("One more roll")}):
                return True
        else:
            call.skip(length)
        is_its_d20 = (
            draft.may_be_a_check
            and as_a_check(typed.expression)
            and call.text[position:start].isspace()
        )
        if draft.sum or (draft.check.stat and not is_its_d20):
            draft = self._begin(line, start)
        draft.sum = typed
        sums.check_the_end(line)
        return True

    def _take_range(self, line: Line, found: re.Match[str]) -> bool:
        low, high = whole_number(found[1]), whole_number(found[2])
        if low >= high:
            return False
        start, shift = line.call.start, f"{low - 1:+}" if low != 1 else ""
        expression = dice.parse(f"d{high - low + 1}{shift}")[0]
        reading = _("From {low} to {high}: {dice}", low=low, high=high, dice=expression)
        if line.ask(len(found[0]), {True: reading}):
            self._drafts[-1].sum = Sum.at(start, line.call.position, expression)
        return True

    def _take_repeats(self, line: Line) -> bool:
        """«x3» may be three rolls or thrice the sum, and «3 раза» may be only words."""
        call, draft, after = line.call, self._drafts[-1], line.call.fork()
        found = after.match(_TIMES) or (after.match(_COUNT_BEFORE_DICE) if draft.is_blank else None)
        count = whole_number(found[1]) if found else None
        is_spelt_out = count is None and not line.previous
        if is_spelt_out and after.keyword(words("twice")):
            count = 2
        elif is_spelt_out:
            count = difficulties.number(after)
            count = count if count and after.keyword(words("times, rolls")) else None
        if count is None or count < 2:
            return False
        readings = {"repeat": ngettext("Roll {n} time", "Roll {n} times", count)}
        if found and draft.sum:
            readings["multiply"] = _("Multiply by {count}", count=count)
        length = len(call.text[call.start : after.position].rstrip())
        if is_spelt_out and draft.is_blank:
            call.skip(length)
            chosen: str | None = "repeat"
        else:
            chosen = line.ask(length, readings)
        if chosen == "repeat":
            Limit.REPEATS.check(count)
            draft.repeats = count
        elif chosen and draft.sum:
            whole = draft.sum.expression
            product = f"({structs.replace(whole, repeats=1)})*{count}"
            draft.repeats *= whole.repeats
            draft.sum = Sum(dice.parse(product)[0], [Stretch(draft.start, call.position, 0)])
        return True

    def _take_words(self, line: Line) -> bool:
        call, draft = line.call, self._drafts[-1]
        if self._begins_another_check(line):
            draft = self._begin(line, call.start)
            return draft.check.take(line)
        check = draft.check
        if draft.sum is None:
            return check.take(line)
        if check.take_secrecy(line):
            return True
        if not (check.stat or draft.sum.expression.names) and self._take_lone_number(line, draft):
            return True
        if not draft.may_be_a_check:
            return self._take_words_of_free_dice(line, draft)
        if check.difficulty is None and not (check.stat or draft.sum.expression.names):
            start = call.position
            check.difficulty = difficulties.take(line, after_dice=True)
            if call.position > start:
                return True
        elif check.take_difficulty(line):
            return True
        return check.take_stat(line) or check.take_edge(line) or check.take_slip(line)

    def _take_lone_number(self, line: Line, draft: Draft) -> bool:
        """«d20 5» lacks a sign, or the word for a Difficulty."""
        call, after = line.call, line.call.fork()
        assert draft.sum
        number = after.number() if call.position == draft.sum.stretches[-1].end else None
        if number is None or after.next_word()[:1].isalpha():
            return False
        readings = {"modifier": modifier_caption(number)}
        if draft.may_be_a_check and draft.check.difficulty is None:
            readings = {"difficulty": difficulties.caption(number), **readings}
        position = call.position
        chosen = line.ask_until(after, readings)
        if chosen == "difficulty":
            draft.check.difficulty = number
        elif chosen:
            call.position = position
            draft.sum.take_more(line, sign="+")
        return True

    def _begins_another_check(self, line: Line) -> bool:
        """As the second characteristic does in «лов 15, тело 12»."""
        draft, after = self._drafts[-1], line.call.fork()
        if not (draft.check.stat or draft.sum) or after.word(read_stat) is None:
            return False
        has_a_figure = after.next_word()[:1].isdecimal() or difficulties.named(after) is not None
        is_ordinary = fold(line.call.next_word()) in words("body, once (as ordinary words)")
        if (
            (is_ordinary and not has_a_figure)
            or line.previous in words("or")
            or (draft.may_be_a_check and not draft.check.stat)
        ):
            return False
        if draft.check.difficulty is None:
            return line.after_a_joint and (has_a_figure or not draft.may_be_a_check)
        return has_a_figure or (line.after_a_joint and after.done)

    def _take_words_of_free_dice(self, line: Line, draft: Draft) -> bool:
        call, after = line.call, line.call.fork()
        assert draft.sum
        if difficulties.named(after) is not None:
            line.ask_until(after, {}, only_for_a_check())
            return True
        if (stat := after.word(read_stat)) and after.done and not line.previous:
            if line.ask_until(after, {True: _("Add {stat}", stat=stat_name(stat))}):
                draft.sum.expression = dice.parse(f"{draft.sum.expression}+{stat}")[0]
            return True
        # «2d6 помеха для врага» is a label.
        is_marked = fold(call.next_word()) in words("with, adv, dis")
        return (is_marked or len(call.ahead.split(maxsplit=1)) == 1) and draft.check.take_edge(line)


def _names_a_difficulty(line: Line) -> bool:
    return line.call.next_word()[:1].isalpha() and difficulties.named(line.call.fork()) is not None


def _is_another_roll(line: Line) -> bool:
    """Whether dice or a repeat come next. Not «d1», since in other bots «4d6 d1» drops a die."""
    found = line.call.sees(rule_words.DICE)
    return (found is not None and found[0].lower() != "d1") or bool(line.call.sees(_TIMES))
