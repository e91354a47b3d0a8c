"""The rolls that a line asks for: checks, free dice, or several of either."""

import re
from dataclasses import dataclass, field, replace

from msgspec import structs

from handlers.framework.arguments import whole_number
from handlers.framework.refusals import BadInput
from handlers.framework.text import clip
from handlers.parsing import difficulties, rule_words, sums
from handlers.parsing.checks import CheckWords, modifier_caption
from handlers.parsing.keywords import and_words, read_stat
from handlers.parsing.reader import Line, only_for_a_check
from handlers.parsing.sums import Addends, Stretch, Sum
from handlers.presentation.terms import key_name, stat_name
from locales import _, ngettext, words
from rules import dice
from rules.checks import D20, Edge
from rules.dice import BadNotation, Expression, NoExpression, Problem, Symbol
from rules.dice.tokens import DiceTerm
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
_SIGN_AFTER_A_SPACE = re.compile(r"[^\W\d_]+\s+[-+−]\S")
_JOINT = re.compile(r"[,;&|\n]")
_AMPERSAND = re.compile(r"[&|]+(?=\s*[0-9]*[dкд][0-9%])", _FLAGS)


@dataclass
class TypedRoll:
    check: CheckWords = field(default_factory=CheckWords)
    # None for a check.
    expression: Expression | None = None
    label: str = ""
    # The label without what is in quotes, for finding situations in.
    topic: str = ""
    has_a_d20: bool = False
    # For «d20+2 ловкость», where the characteristic may only say what the +2 is: that +2, and
    # the same dice as a free roll.
    typed_bonus: int = 0
    as_dice: Expression | None = None
    # What has fallen on real dice.
    faces: list[int] = field(default_factory=list)


@dataclass
class _Draft:
    # Where its first word that is not free text stands.
    start: int
    check: CheckWords = field(default_factory=CheckWords)
    sum: Sum | None = None
    repeats: int = 1
    end: int = 0

    @property
    def is_blank(self) -> bool:
        return self.sum is None and self.check.is_empty and self.repeats == 1

    @property
    def may_be_a_check(self) -> bool:
        if self.sum is None:
            return True
        expression = self.sum.expression
        return bool(as_a_check(expression, self.check.edge) or _without_a_d20(expression))


class Rolls:
    """A part for the reader, and what it has read."""

    def __init__(self) -> None:
        self._drafts = [_Draft(0)]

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
            rolls += _finished(line, draft, start, end)
        Limit.REPEATS.check(len(rolls))
        for roll in rolls if self._drafts[1:] else []:
            # A bracket round the next roll, or a joint before it, is no part of a label.
            roll.label = roll.label.removesuffix("(").strip(" ,;")
            roll.label = roll.label if "(" in roll.label else roll.label.removesuffix(")")
        expressions = (roll.expression or roll.check.added for roll in rolls)
        Limit.DICE.check(sum(each.dice_count for each in expressions if each))
        return rolls

    def _begin(self, line: Line, start: int) -> _Draft:
        Limit.REPEATS.check(len(self._drafts) + 1)
        line.drop(start, (*and_words(), *words("or, then")))
        self._drafts.append(_Draft(start))
        return self._drafts[-1]

    def _border(self, line: Line, index: int) -> int:
        """Words between two rolls go by the comma, or else as the first roll's words do."""
        before, draft = self._drafts[index - 1], self._drafts[index]
        joints = [found.end() for found in _JOINT.finditer(line.call.text, before.end, draft.start)]
        if joints:
            return joints[-1]
        labels_lead = any(word.start < self._drafts[0].start for word in line.free[:1])
        return before.end if labels_lead else draft.start

    def _take_dice(self, line: Line) -> bool:
        call, draft = line.call, self._drafts[-1]
        if draft.sum and (draft.sum.take_more(line) or call.match(_AMPERSAND)):
            return True
        is_after_dice = draft.sum is not None and draft.sum.stretches[-1].end == call.position
        is_compared = draft.may_be_a_check and call.next_word()[:1] in ">≥"
        doubt = rule_words.foreign_notation(call) if is_after_dice and not is_compared else None
        if doubt and not _names_a_difficulty(line) and not _is_another_roll(line):
            line.ask(doubt.length, {}, doubt.why)
            return True
        if draft.is_blank and (found := call.sees(_RANGE)):
            return self._take_range(line, found)
        return self._take_sum(line)

    def _take_sum(self, line: Line) -> bool:
        call, draft = line.call, self._drafts[-1]
        is_first = draft.sum is None and not (draft.check.stat or line.previous)
        if not (call.sees(_MAY_BE_A_SUM) or (is_first and sums.is_loose_die(call))):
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

    def _take_lone_number(self, line: Line, draft: _Draft) -> bool:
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

    def _take_words_of_free_dice(self, line: Line, draft: _Draft) -> bool:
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


def as_a_check(expression: Expression, edge: Edge | None = None) -> Addends | None:
    """What is added to its d20. With an `edge`, 2d20 is that same d20."""
    tokens = expression.tokens
    places = [
        i for i, each in enumerate(tokens) if isinstance(each, DiceTerm) and each.sides == D20
    ]
    if len(places) != 1 or (places[0] and tokens[places[0] - 1] != Symbol("+")):
        return None
    die = tokens[places[0]]
    if die != DiceTerm(1, D20) and not (edge and die == DiceTerm(2, D20)) and not _edge_of(die):
        return None
    return sums.addends_of(tokens[: places[0]] + tokens[places[0] + 1 :])


def _edge_of(token: object) -> Edge | None:
    """For 2d20kh1 and its like."""
    if not (isinstance(token, DiceTerm) and token.selection and not token.exploding):
        return None
    if (token.count, token.sides, token.selection.count) != (2, D20, 1):
        return None
    return Edge.ADVANTAGE if token.selection.mode in ("kh", "dl") else Edge.DISADVANTAGE


def _finished(line: Line, draft: _Draft, start: int, end: int) -> list[TypedRoll]:
    check = draft.check
    roll = TypedRoll(check, None, line.text(start, end), line.text(start, end, quoted=False))
    if draft.sum is None:
        check.stat = check.stat or check.mentioned_stat
        return [replace(roll, check=replace(check)) for _each in range(draft.repeats)]
    expression = draft.sum.expression
    repeats = draft.repeats * expression.repeats
    Limit.REPEATS.check(repeats)
    addends = as_a_check(expression, check.edge)
    is_free = check == CheckWords(hidden=check.hidden, mentioned_stat=check.mentioned_stat)
    if addends is None and (addends := _without_a_d20(expression)) and is_free:
        is_free = not _is_meant_as_a_check(line, draft.sum)
    if is_free:
        roll.expression = structs.replace(expression, repeats=repeats)
        _note_the_terms(line, roll, draft.sum, start, end)
        return [roll]
    if addends is None:
        raise BadInput(only_for_a_check())
    roll.has_a_d20 = True
    check.edge = check.edge or next(filter(None, map(_edge_of, expression.tokens)), None)
    check.added = sums.added_up(check.added, addends.dice)
    if check.stat and addends.stat not in (None, check.stat):
        raise BadInput(_("A check has one characteristic."))
    if check.stat and not addends.stat:
        roll.typed_bonus, roll.as_dice = addends.bonus, expression
    check.stat = check.stat or addends.stat
    check.add_bonus(addends.bonus)
    return [replace(roll, check=replace(check)) for _each in range(repeats)]


def _without_a_d20(expression: Expression) -> Addends | None:
    """«Лов +1d4 против 15» is a check, whose d20 goes without saying."""
    addends = sums.addends_of(expression.tokens)
    return (
        addends
        if addends and addends.stat and not isinstance(expression.tokens[0], DiceTerm)
        else None
    )


def _is_meant_as_a_check(line: Line, typed: Sum) -> bool:
    """«Тело + d8» is a sum, but «лов +1d4» reads as a check with a die added."""
    start, end, _count = typed.stretches[0]
    if not _SIGN_AFTER_A_SPACE.match(line.call.text, start):
        return False
    options = {
        True: _("A check, with the dice added"),
        False: _("Only {dice}", dice=typed.expression.show(key_name)),
    }
    prompt = _("What does “{words}” mean here?", words=clip(line.call.text[start:end], 40))
    return line.call.choose(f"check{start}", prompt, options, columns=1)


def _note_the_terms(line: Line, roll: TypedRoll, typed: Sum, start: int, end: int) -> None:
    """Words between the terms go with them. Then so do the words after the last."""
    *inner, last = typed.words_after_terms(line, end)
    is_noted = any(text for _count, text in inner) or last[1].startswith("[")
    notes = [(count, text.strip("[]()")) for count, text in [*inner, last] if text]
    if (
        roll.expression
        and is_noted
        and all(len(text) <= Limit.NAME.maximum for _count, text in notes)
    ):
        roll.expression = structs.replace(roll.expression, notes=tuple(notes))
        roll.label = line.text(start, typed.stretches[0].start)


def _names_a_difficulty(line: Line) -> bool:
    return line.call.next_word()[:1].isalpha() and difficulties.named(line.call.fork()) is not None


def _is_another_roll(line: Line) -> bool:
    """A d1 is not: elsewhere «4d6 d1» drops a die."""
    found = line.call.sees(rule_words.DICE)
    return (found is not None and found[0].lower() != "d1") or bool(line.call.sees(_TIMES))
