"""One roll of a line: what has been read of it, and whether that is a check or free dice."""

import re
from dataclasses import dataclass, field, replace

from msgspec import structs

from handlers.framework.refusals import BadInput
from handlers.framework.text import clip
from handlers.parsing import sums
from handlers.parsing.checks import CheckWords
from handlers.parsing.reader import Line, only_for_a_check
from handlers.parsing.sums import Addends, Sum
from handlers.presentation.terms import key_name
from locales import _
from rules.checks import D20, Edge
from rules.dice import Expression, Symbol
from rules.dice.tokens import DiceTerm
from rules.limits import Limit

_SIGN_AFTER_A_SPACE = re.compile(r"[^\W\d_]+\s+[-+−]\S")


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
class Draft:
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


def rolls_of(line: Line, draft: Draft, start: int, end: int) -> list[TypedRoll]:
    """One roll for each repeat of a check, or one for free dice.

    Its label is the free text between `start` and `end`.
    """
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


def as_a_check(expression: Expression, edge: Edge | None = None) -> Addends | None:
    """What is added to the d20, if the dice can be a check. With an `edge`, 2d20 can too."""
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
    """The Advantage or Disadvantage that 2d20kh1 and its like stand for."""
    if not (isinstance(token, DiceTerm) and token.selection and not token.exploding):
        return None
    if (token.count, token.sides, token.selection.count) != (2, D20, 1):
        return None
    return Edge.ADVANTAGE if token.selection.mode in ("kh", "dl") else Edge.DISADVANTAGE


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
    """Turns words between the terms, and then those after the last, into notes on them."""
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
