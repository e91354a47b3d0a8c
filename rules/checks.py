"""A check: its dice, criticals, outcome and exact odds."""

from collections import Counter
from collections.abc import Sequence
from enum import IntEnum, StrEnum
from fractions import Fraction
from functools import lru_cache
from itertools import product

from msgspec import Struct, field
from msgspec.structs import replace

from rules.dice import Dice, DiceRoll, Expression, roll
from rules.dice.odds import ways_to_total
from rules.entries import Entry, Secret
from rules.ranks import Stat

D20 = 20


class Edge(IntEnum):
    DISADVANTAGE = -1
    NONE = 0
    ADVANTAGE = 1

    @classmethod
    def of(cls, balance: int) -> "Edge":
        """Sources never stack: the side with more of them wins."""
        return cls((balance > 0) - (balance < 0))


class Outcome(StrEnum):
    CRITICAL_SUCCESS = "critical_success"
    SUCCESS = "success"
    FAILURE = "failure"
    CRITICAL_FAILURE = "critical_failure"

    @property
    def succeeded(self) -> bool:
        return self in (Outcome.CRITICAL_SUCCESS, Outcome.SUCCESS)


class Origin(StrEnum):
    STAT = "stat"
    ENTRY = "entry"
    CARD = "card"
    MASTER = "master"
    EXHAUSTION = "exhaustion"
    PREPARATION = "preparation"


class Term(Struct, frozen=True):
    """A modifier, or with a value of ±1 a source of advantage or disadvantage."""

    value: int
    origin: Origin
    name: str = ""
    secret: Secret | None = None

    @classmethod
    def of(cls, value: int, entry: Entry) -> "Term":
        return cls(value, Origin.ENTRY, entry.name, entry.secret)


class Throw(Struct, frozen=True, kw_only=True):
    """How the d20s are thrown and which one counts."""

    edge: Edge = Edge.NONE
    third_die: bool = False
    success_from: int = D20
    failure_to: int = 1
    criticals_override: bool = True

    @property
    def count(self) -> int:
        return 1 if self.edge is Edge.NONE else 2 + self.third_die

    def keep(self, faces: Sequence[int]) -> int:
        best, worst = max(faces), min(faces)
        if self.edge is Edge.ADVANTAGE:
            return worst if self.criticals_override and worst <= self.failure_to else best
        return best if self.criticals_override and best >= self.success_from else worst

    def critical(self, face: int) -> Outcome | None:
        if face >= self.success_from:
            return Outcome.CRITICAL_SUCCESS
        return Outcome.CRITICAL_FAILURE if face <= self.failure_to else None

    def judge(self, face: int, modifier: int, difficulty: int) -> Outcome:
        plain = Outcome.SUCCESS if face + modifier >= difficulty else Outcome.FAILURE
        return self.critical(face) or plain

    def chance(self, modifier: int, difficulty: int) -> Fraction:
        wins = sum(
            ways
            for face, ways in _ways_to_keep(self).items()
            if self.judge(face, modifier, difficulty).succeeded
        )
        return Fraction(wins, D20**self.count)

    def advantage_hurts(self, modifier: int, difficulty: int) -> bool:
        """True of an easy check, where a second die is mostly a second chance to roll a 1."""
        plain = replace(self, edge=Edge.NONE).chance(modifier, difficulty)
        return self.edge is Edge.ADVANTAGE and self.chance(modifier, difficulty) < plain


@lru_cache(maxsize=256)
def _ways_to_keep(throw: Throw) -> Counter[int]:
    return Counter(map(throw.keep, product(range(1, D20 + 1), repeat=throw.count)))


class Check(Struct, kw_only=True):
    stat: Stat | None = None
    difficulty: int | None = None
    terms: list[Term] = []
    edges: list[Term] = []
    throw: Throw = field(default_factory=Throw)
    faces: list[int] = []
    # Dice added to the d20, and how they fell.
    added: Expression | None = None
    added_roll: DiceRoll | None = None
    # The faces fell on real dice.
    entered: bool = False

    def roll(self, dice: Dice) -> None:
        self.entered = False
        self.faces = [dice.roll(D20) for _ in range(self.throw.count)]
        self.added_roll = roll(self.added, dice, {}) if self.added else None

    @property
    def modifier(self) -> int:
        added = self.added_roll.total if self.added_roll else 0
        return sum(term.value for term in self.terms) + added

    @property
    def kept(self) -> int:
        return self.throw.keep(self.faces)

    @property
    def total(self) -> int:
        return self.kept + self.modifier

    @property
    def critical(self) -> Outcome | None:
        return self.throw.critical(self.kept)

    @property
    def overridden(self) -> bool:
        """Whether a critical on the other die beat the advantage or disadvantage."""
        return self.kept != replace(self.throw, criticals_override=False).keep(self.faces)

    def against(self, difficulty: int) -> Outcome:
        return self.throw.judge(self.kept, self.modifier, difficulty)

    @property
    def outcome(self) -> Outcome | None:
        """With no difficulty only a critical is a verdict."""
        return self.critical if self.difficulty is None else self.against(self.difficulty)

    @property
    def chance(self) -> Fraction | None:
        if self.difficulty is None:
            return None
        ways = ways_to_total(self.added) if self.added else Counter({0: 1})
        if ways is None:
            return None
        fixed = sum(term.value for term in self.terms)
        chances = (
            count * self.throw.chance(fixed + added, self.difficulty)
            for added, count in ways.items()
        )
        return sum(chances, Fraction()) / ways.total()

    def set_master_modifier(self, value: int) -> None:
        self.terms = [term for term in self.terms if term.origin is not Origin.MASTER]
        if value:
            self.terms.append(Term(value, Origin.MASTER))
