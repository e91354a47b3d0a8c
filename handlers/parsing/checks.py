"""Reading the arguments of a check, and telling a check from a free roll."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from handlers.framework.arguments import Arguments
from handlers.framework.refusals import BadInput
from handlers.framework.text import clip
from handlers.parsing.keywords import (
    dice_vocabulary,
    difficulty_words,
    edge_words,
    hidden_words,
    is_keyword,
    read_stat,
)
from locales import _, words
from rules import dice
from rules.checks import Edge
from rules.limits import Limit, LimitExceeded
from rules.plans import Plan
from rules.ranks import Stat

_COLON = re.compile(":")
_GOES_ON_AS_A_SUM = re.compile(r"[+*/×÷]|[-−–—]\s*(?:[0-9(]|[dкд][0-9%])|[-−–—]\s*$", re.IGNORECASE)
_ADDEND = re.compile(rf"[+-][0-9]+|\+(?:{'|'.join(Stat)})")
_CHECK_AS_A_SUM = re.compile(rf"d20(?:{_ADDEND.pattern})*")
_QUOTED = re.compile(r'«[^»]*»?|"[^"]*"?|“[^”]*”?')


@dataclass
class CheckWords:
    stat: Stat | None = None
    difficulty: int | None = None
    bonus: int | None = None
    edge: Edge | None = None
    hidden: bool = False

    @property
    def is_empty(self) -> bool:
        return self == CheckWords()

    def as_own(self) -> Plan:
        return Plan(
            stat=self.stat,
            difficulty=self.difficulty,
            bonus=self.bonus or 0,
            edge=self.edge or Edge.NONE,
        )

    def as_masters(self) -> Plan:
        return Plan(
            stat=self.stat,
            difficulty=self.difficulty,
            master_bonus=self.bonus or 0,
            master_edge=self.edge or Edge.NONE,
        )


class RollWords(NamedTuple):
    said: CheckWords
    # None for a check.
    expression: dice.Expression | None
    label: str


def read_check(arguments: Arguments, said: CheckWords | None = None) -> CheckWords:
    """Takes arguments in any order, and stops at the first word that cannot be one."""
    said = said or CheckWords()
    while _read_one(arguments, said):
        pass
    return said


def read_label(text: str, said: CheckWords, *, of_a_check: bool = True) -> str:
    """Takes secrecy and an edge out of a label, wherever they stand in it."""
    keywords, label = _split_label(text, of_a_check=of_a_check)
    read_check(Arguments(keywords), said)
    return label


def _split_label(text: str, *, of_a_check: bool) -> tuple[str, str]:
    """The keywords, and the rest. What is in quotes, or after a leading #, is only text."""
    arguments, keywords, kept = Arguments(text), list[str](), list[str]()
    while not (text.startswith("#") or arguments.done):
        start = arguments.position
        if _take_keyword(arguments, is_first=not kept, of_a_check=of_a_check):
            keywords.append(text[start : arguments.position])
        else:
            if not arguments.match(_QUOTED):
                arguments.skip(len(arguments.next_word()))
            kept.append(text[start : arguments.position])
    return (" ".join(keywords), "".join(kept).strip(" ,;")) if keywords else ("", text)


def _take_keyword(arguments: Arguments, *, is_first: bool, of_a_check: bool) -> bool:
    """Inside a label some spellings are ordinary words: «ищу скрытый ход», «обхожу помеху»."""
    is_last = len(arguments.ahead.split(maxsplit=1)) == 1
    return bool(
        arguments.keyword(words("with advantage, adv, with disadvantage, dis, secretly"))
        or ((is_first or is_last) and arguments.keyword(hidden_words()))
        or (is_first and (of_a_check or is_last) and arguments.one_of(edge_words()))
    )


def read_roll(text: str) -> RollWords:
    """A check or an expression, whichever the text is."""
    arguments = Arguments(text or "d20")
    try:
        said = read_check(arguments)
    except LimitExceeded:
        # The number may begin an expression, which has limits of its own to name.
        if free := _free_roll(text, CheckWords()):
            return free
        raise
    rest = arguments.ahead.strip()
    goes_on = _GOES_ON_AS_A_SUM.match(rest)
    if said.stat and not goes_on:
        return RollWords(said, None, read_label(rest, said))
    opens_with_keyword = not (said.is_empty or said.stat) and text[0].isalpha()
    if opens_with_keyword:
        free = _free_roll(rest, said)
    else:
        free = _free_roll(arguments.text, CheckWords())
    if free:
        return free
    if said.is_empty or (said == CheckWords(difficulty=said.difficulty) and not opens_with_keyword):
        raise BadInput(
            _(
                "I see no dice and no characteristic here. The characteristics are Body, Agility, "
                "Mind, Intuition, Will and Influence."
            )
        )
    if goes_on:
        raise BadInput(
            _("Only a number can be added to a check, not “{rest}”.", rest=clip(rest, 40))
        )
    return RollWords(said, None, read_label(rest, said))


def _free_roll(text: str, said: CheckWords) -> RollWords | None:
    """`said` is what came before the dice. A d20 "with advantage" turns out to be a check."""
    try:
        expression, label = dice.parse(text, dice_vocabulary)
    except dice.NoExpression:
        return None
    if not expression.has_dice:
        return None
    addends = check_in(expression)
    label = read_label(label, said, of_a_check=addends is not None)
    after = Arguments(label)
    if addends is not None and said.difficulty is None and _names_a_difficulty(after.ahead):
        said.difficulty = _difficulty(after)
    if said == CheckWords(hidden=said.hidden):
        return RollWords(said, expression, label)
    if addends is None:
        raise BadInput(_("Advantage, Disadvantage and a Difficulty are for a d20 check."))
    said.stat, said.bonus = addends.stat, (said.bonus or 0) + (addends.bonus or 0)
    Limit.NUMBER.check(said.bonus)
    return RollWords(read_check(after, said), None, after.ahead.strip())


def _names_a_difficulty(label: str) -> bool:
    arguments = Arguments(label)
    return arguments.keyword(difficulty_words()) and arguments.number() is not None


def check_in(expression: dice.Expression) -> CheckWords | None:
    """What is added to a lone d20, if that is numbers and at most one characteristic."""
    if not _CHECK_AS_A_SUM.fullmatch(str(expression)):
        return None
    addends: list[str] = _ADDEND.findall(str(expression))
    stats = [Stat(each[1:]) for each in addends if each[1:].isalpha()]
    bonus = sum(int(each) for each in addends if each[1:].isdecimal())
    return CheckWords(stat=next(iter(stats), None), bonus=bonus) if len(stats) < 2 else None


def _read_one(arguments: Arguments, said: CheckWords) -> bool:
    if (bonus := arguments.signed()) is not None:
        said.bonus = (said.bonus or 0) + bonus
        Limit.NUMBER.check(said.bonus)
    elif said.difficulty is None and (difficulty := _difficulty(arguments)) is not None:
        said.difficulty = difficulty
    elif said.stat is None and (stat := _stat(arguments)):
        said.stat = stat
    elif edge := arguments.one_of(edge_words()):
        said.edge = Edge.of((said.edge or 0) + edge)
    elif arguments.keyword(hidden_words()):
        said.hidden = True
    else:
        return False
    return True


def _stat(arguments: Arguments) -> Stat | None:
    """A preposition belongs to the characteristic that follows it, and otherwise to the label."""
    start = arguments.position
    arguments.keyword(words("check of, of"))
    if stat := arguments.word(read_stat):
        return stat
    arguments.position = start
    return None


def _against(arguments: Arguments) -> int | None:
    """“Against 12” is a Difficulty; “against 3 goblins” and “against fear” are labels."""
    start = arguments.position
    if arguments.keyword(words("against, vs")) and (number := arguments.number()) is not None:
        following = arguments.next_word()
        if not following[:1].isalpha() or is_keyword(following):
            return number
    arguments.position = start
    return None


def _difficulty(arguments: Arguments) -> int | None:
    if not arguments.keyword(difficulty_words()):
        number = arguments.number()
        return _against(arguments) if number is None else number
    arguments.match(_COLON)
    if (value := arguments.integer()) is not None:
        return value
    if rank := arguments.rank():
        return rank.difficulty
    raise BadInput(_("A Difficulty is a number or a rank."))
