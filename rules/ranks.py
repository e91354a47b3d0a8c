"""Ranks and the six characteristics."""

from collections import Counter
from collections.abc import Iterable
from enum import StrEnum

from rules.errors import Denied, Reason


class Rank(StrEnum):
    FFF = "FFF"
    FF = "FF"
    F = "F"
    E = "E"
    D = "D"
    C = "C"
    B = "B"
    A = "A"
    S = "S"
    SS = "SS"
    SSS = "SSS"

    @property
    def modifier(self) -> int:
        return _MODIFIERS[self]

    @property
    def difficulty(self) -> int:
        return 10 + self.modifier


class Stat(StrEnum):
    BODY = "body"
    AGILITY = "agility"
    MIND = "mind"
    INTUITION = "intuition"
    WILL = "will"
    INFLUENCE = "influence"


_MODIFIERS = dict(zip(Rank, range(-10, 11, 2), strict=True))
_LOOK_ALIKES = str.maketrans("АВСЕБДФ", "ABCEBDF")


def read_rank(word: str) -> Rank | None:
    """The rank a word spells, in either case and either alphabet."""
    word = word.upper()
    if word in ("СС", "ССС"):
        # These look like CC but sound like SS.
        raise Denied(Reason.AMBIGUOUS_RANK, "S" * len(word))
    return Rank.__members__.get(word.translate(_LOOK_ALIKES))


def overall_rank(ranks: Iterable[Rank]) -> Rank:
    """The most frequent rank; on a tie, the higher."""
    counts = Counter(ranks)
    return max(counts, key=lambda rank: (counts[rank], rank.modifier))


def highest_first(ranks: Iterable[Rank]) -> list[Rank]:
    return sorted(ranks, key=lambda rank: -rank.modifier)
