"""Whether a run of d20 faces could have come from a fair die. Counts are by face, 1 first."""

from collections.abc import Sequence

# Pearson's test needs about five rolls a face.
_FEWEST_ROLLS = 100
# A fair die exceeds this chi-squared, with 19 degrees of freedom, one time in a thousand.
_ONE_IN_A_THOUSAND = 43.82


def mean(counts: Sequence[int]) -> float:
    return sum(face * count for face, count in enumerate(counts, 1)) / sum(counts)


def looks_fair(counts: Sequence[int]) -> bool | None:
    """None while there are too few rolls to tell."""
    if sum(counts) < _FEWEST_ROLLS:
        return None
    expected = sum(counts) / len(counts)
    return sum((count - expected) ** 2 / expected for count in counts) <= _ONE_IN_A_THOUSAND
