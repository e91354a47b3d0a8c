"""Ranks that an entry raises or lowers for as long as it acts."""

from collections.abc import Iterable

from rules.entries import Entry
from rules.mechanics import ON_RANKS, Kind, Mechanic, Scope
from rules.ranks import Rank, Stat

_RANKS = list(Rank)


def rank_with_modifier(modifier: int) -> Rank:
    return min(Rank, key=lambda rank: abs(rank.modifier - modifier))


def steps(
    own: Rank, stat: Stat, mechanics: Iterable[tuple[Entry, Mechanic]]
) -> list[tuple[Entry, Rank]]:
    """Each entry that moves the rank, and where it then stands. What sets it outright is first."""
    shifts = [
        (entry, each)
        for entry, each in mechanics
        if each.kind in ON_RANKS and each.scope is Scope.AUTOMATIC and each.concerns(stat)
    ]
    place, taken = _RANKS.index(own), []
    for entry, shift in sorted(shifts, key=lambda pair: pair[1].kind is Kind.RANK):
        is_set = shift.kind is Kind.SET_RANK
        place = _RANKS.index(rank_with_modifier(shift.value)) if is_set else place + shift.value
        taken.append((entry, _RANKS[max(0, min(place, len(_RANKS) - 1))]))
    return taken
