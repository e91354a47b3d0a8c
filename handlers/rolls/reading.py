"""Reading the arguments of a check."""

import re
from dataclasses import dataclass

from handlers.core.arguments import Arguments
from handlers.core.refusals import BadInput
from handlers.wording.keywords import difficulty_words, edge_words, hidden_words, read_stat
from locales import _
from rules.checks import Edge
from rules.limits import Limit
from rules.plans import Plan
from rules.ranks import Stat

_COLON = re.compile(":")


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


def read_check(arguments: Arguments) -> CheckWords:
    """Takes arguments in any order, and stops at the first word that cannot be one."""
    words = CheckWords()
    while _read_one(arguments, words):
        pass
    return words


def _read_one(arguments: Arguments, words: CheckWords) -> bool:
    if (bonus := arguments.signed()) is not None:
        words.bonus = (words.bonus or 0) + bonus
        Limit.NUMBER.check(words.bonus)
    elif words.difficulty is None and (difficulty := _difficulty(arguments)) is not None:
        words.difficulty = difficulty
    elif words.stat is None and (stat := arguments.word(read_stat)):
        words.stat = stat
    elif edge := arguments.one_of(edge_words()):
        words.edge = Edge.of((words.edge or 0) + edge)
    elif arguments.keyword(hidden_words()):
        words.hidden = True
    else:
        return False
    return True


def _difficulty(arguments: Arguments) -> int | None:
    if not arguments.keyword(difficulty_words()):
        return arguments.number()
    arguments.match(_COLON)
    if (value := arguments.integer()) is not None:
        return value
    if rank := arguments.rank():
        return rank.difficulty
    raise BadInput(_("A Difficulty is a number or a rank."))
