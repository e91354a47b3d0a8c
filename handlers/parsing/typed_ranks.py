"""Reading a line that gives characteristics their ranks."""

import re
from typing import TypeAlias

from handlers.parsing.keywords import read_stat
from locales import words
from rules.errors import Denied
from rules.ranks import Rank, Stat, read_rank
from rules.words import fold

# None is a rank that cannot be trusted.
Pairs: TypeAlias = list[tuple[Stat, Rank | None]]

_LONGEST = 400
_LONGEST_RANK = 3
# The sign of “B+” stays with it, so that it is no rank.
_TOKEN = re.compile(r"[^\W\d_]{1,3}[-+](?![ ]?\w)|[^\W\d_]+|[-+−–]?[0-9]+")
_NUMBER = re.compile(r"[-+−–]?[0-9]{1,2}")
_GLOSS = re.compile(r"^(\w+) \([^()0-9]{4,60}\)(?= ?[:=—–-])")
# In capitals only, or a name such as "Facade" would be taken for ranks.
GLUED_RANKS = re.compile("[FEDCBAS]{6}|[ФЕДСВБА]{6}")
_REMARK = re.compile(
    r"(?P<ranked>\w+\W{1,6}(?:\w{4} )?[A-ZА-Я]{1,3}\b[)\]]?(?: \(?[-+−–]?[0-9]{1,2}\)?)?)"
    r"(?: [-—–] | ?[(,.:;|] ?)(?=[^\W\d_])"
)


def named_ranks(line: str) -> Pairs:
    """For a line of nothing but characteristics, as “Body: B (+2), Will −2” or “B — Body”."""
    tokens = _tokens(line)
    if tokens and len(tokens) % 2 == 0 and tokens[0].isupper() and sure_rank(tokens[0]):
        tokens[::2], tokens[1::2] = tokens[1::2], tokens[::2]
    pairs: Pairs = []
    while tokens:
        stat = read_stat(tokens.pop(0))
        is_short = tokens and tokens[0][0].isalpha() and len(tokens[0]) <= _LONGEST_RANK
        letters = tokens.pop(0) if is_short else ""
        modifier = tokens.pop(0) if tokens and _NUMBER.fullmatch(tokens[0]) else ""
        if not (stat and (letters or modifier)):
            return []
        pairs.append((stat, _agreed(letters, modifier)))
    return pairs


def ranks_in_order(line: str) -> Pairs:
    """Six bare ranks, in the order of the sheet."""
    tokens = _tokens(line)
    tokens = list(tokens[0]) if len(tokens) == 1 and GLUED_RANKS.fullmatch(tokens[0]) else tokens
    ranks = [sure_rank(token) for token in tokens]
    return list(zip(Stat, ranks, strict=True)) if len(ranks) == len(Stat) and all(ranks) else []


def rank_with_remark(line: str) -> Pairs:
    """As in “Body: B — built like a barn”."""
    found = _REMARK.match(line)
    if found is None:
        return []
    remark = _tokens(line[found.end() :][:_LONGEST])
    is_doubtful = remark and (read_stat(remark[0]) or (not remark[1:] and sure_rank(remark[0])))
    pairs = [] if is_doubtful else named_ranks(found["ranked"])
    return pairs if pairs and pairs[0][1] else []


def only_ranks(text: str) -> dict[Stat, Rank]:
    """Empty unless the whole text is ranks, each of them sure."""
    pairs = ranks_in_order(text) or named_ranks(text)
    ranks = {stat: rank for stat, rank in pairs if rank}
    return ranks if len(ranks) == len(pairs) else {}


def _tokens(line: str) -> list[str]:
    fillers = words("rank, modifier, mod, and")
    tokens = _TOKEN.findall(_GLOSS.sub(r"\1", line)) if len(line) <= _LONGEST else []
    return [token for token in tokens if fold(token) not in fillers]


def sure_rank(letters: str) -> Rank | None:
    """Like `read_rank`, but None for an ambiguous spelling."""
    try:
        return read_rank(letters)
    except Denied:
        return None


def _agreed(letters: str, modifier: str) -> Rank | None:
    """The rank that the letters or the modifier give. None if they disagree."""
    value = int(re.sub("[−–]", "-", modifier)) if modifier else None
    by_number = next((rank for rank in Rank if rank.modifier == value), None)
    if not letters:
        # A bare 10 is another game's score, not a modifier.
        return by_number if modifier == "0" or not modifier.isdecimal() else None
    rank = sure_rank(letters)
    return rank if not modifier or rank is by_number else None
