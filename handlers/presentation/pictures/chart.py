"""How each player's d20 has fallen, beside what a fair die would do."""

from math import exp, lgamma, log
from typing import Any

from db.outgoing import Drawing
from handlers.framework.text import dotted, plain
from locales import _, current_language, ngettext, pgettext
from rules import fairness
from rules.checks import D20

MOST_PLAYERS = 8
# How often a fair die's bar may end below the band, and how often above it.
_TAIL = 0.025


def chart_drawing(title: str, counts: list[tuple[str, list[int]]]) -> Drawing:
    """`counts` has, for each player, how often each face from 1 to 20 came up."""
    if len(counts) > MOST_PLAYERS or any(len(faces) != D20 for _name, faces in counts):
        raise ValueError(f"A chart takes up to {MOST_PLAYERS} players with {D20} counts each")
    data = {
        "language": current_language(),
        "title": plain(title),
        "players": [_player(name, faces) for name, faces in counts],
        "key": {
            "fair": plain(_("a fair die, mean 10.5")),
            "band": plain(_("ordinary chance")),
            "note": plain(_("Even with a fair die, a bar or two may end outside the band.")),
        },
    }
    return Drawing("chart", data)


def ordinary_range(rolls: int) -> tuple[int, int]:
    """The fewest and the most times a fair die shows one face, at least 19 times in 20.

    These are exact binomial quantiles: an evening's rolls are too few for a bell curve.
    """
    low, so_far = 0, 0.0
    for times in range(rolls + 1):
        so_far += _chance(times, rolls)
        if so_far <= _TAIL:
            low = times + 1
        elif so_far >= 1 - _TAIL:
            return low, times
    return low, rolls


def _chance(times: int, rolls: int) -> float:
    others = rolls - times
    ways = lgamma(rolls + 1) - lgamma(times + 1) - lgamma(others + 1)
    return exp(ways + others * log(D20 - 1) - rolls * log(D20))


def _player(name: str, faces: list[int]) -> dict[str, Any]:
    rolls = sum(faces)
    low, high = ordinary_range(rolls)
    counted = ngettext("{n} roll", "{n} rolls", rolls)
    mean = _("mean {value}", value=_mean(faces)) if rolls else None
    return {
        "name": plain(name),
        "summary": plain(dotted(counted, mean)),
        "counts": faces,
        "fair": rolls / D20,
        "low": low,
        "high": high,
    }


def _mean(faces: list[int]) -> str:
    return f"{fairness.mean(faces):.1f}".replace(".", pgettext("decimal point", "."))
