"""The ranks in a line of a sheet, however it pairs them with the characteristics."""

import re
from itertools import groupby

from handlers.parsing.keywords import read_stat
from handlers.parsing.sheets.labels import Topic, kind_of
from handlers.parsing.typed_ranks import Pairs, named_ranks, ranks_in_order, sure_rank
from locales import words
from rules.ranks import Rank, Stat
from rules.words import fold

_LONGEST = 200
# A sign or a figure is a token too, so that “B+” is not taken for B.
_TOKEN = re.compile(r"[^\W\d_]{1,3}[-+](?! ?\w)|\w+")


def ranks_in(text: str) -> Pairs:
    return named_ranks(text) or _grouped(text) or ranks_in_order(text)


def has_an_order(text: str) -> bool:
    """Whether it names several characteristics, and so the order of the ranks after it."""
    return sum(read_stat(word) is not None for word in _TOKEN.findall(text[:_LONGEST])) > 1


def _grouped(text: str) -> Pairs:
    """As in “Will/Body: A/C”, or “B — Mind, Will”."""
    runs = _runs(text)
    pairs: Pairs = []
    for first, second in zip(runs[::2], runs[1::2], strict=False):
        stats = [each for each in (*first, *second) if isinstance(each, Stat)]
        ranks = [each for each in (*first, *second) if isinstance(each, Rank)]
        if len(ranks) not in (1, len(stats)):
            return []
        pairs += zip(stats, ranks * len(stats), strict=False)
    # “Body, Will and Mind: B” is sure, but in “Body B, Will, Mind C” a rank may be missing.
    is_sure = len(runs) == 2 or (runs and isinstance(runs[0][0], Rank) and len(runs) % 2 == 0)
    return pairs if is_sure and len(pairs) > 1 else []


def _runs(text: str) -> list[list[Stat | Rank | None]]:
    """Characteristics and ranks by turns. Empty if there is anything else."""
    tokens = _TOKEN.findall(text) if len(text) <= _LONGEST else []
    read = []
    for token in tokens:
        if fold(token) in words("rank, modifier, mod, and") or kind_of(token) is Topic.RANKS:
            continue
        # «в» and «с» are prepositions.
        read.append((sure_rank(token) if token.isupper() else None) or read_stat(token))
        if read[-1] is None:
            return []
    return [list(run) for _type, run in groupby(read, key=type)]
