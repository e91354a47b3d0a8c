"""Reading a name, ranks and a health die."""

import re
from collections.abc import Collection

from handlers.framework.arguments import whole_number
from handlers.framework.refusals import BadInput
from handlers.framework.text import clip
from handlers.parsing.keywords import rank_words, read_stat
from handlers.parsing.typed_ranks import GLUED_RANKS
from locales import _, words
from rules.limits import Limit
from rules.ranks import Rank, Stat, read_rank
from rules.words import fold, one_line

_HEALTH_DIE = re.compile(r"([0-9]*)\s?[dкд]([0-9]+)", re.IGNORECASE)
_ENDS_IN_A_DIE = re.compile(r"(.+?) ((?:[0-9]+ ?)?[dкд][0-9]+)", re.IGNORECASE)
_SEPARATOR = re.compile(r"(?<=\w)[,:]$")


def read_name(text: str) -> str:
    name = one_line(text)
    Limit.NAME.check(len(name))
    # Fillers and zero-width characters would make an empty button.
    if not any(
        each.isprintable() and not each.isspace() and each not in "\u2800\u3164\u115f\u1160\uffa0"
        for each in name
    ):
        raise BadInput(_("A name cannot be empty."))
    return name


def health_die(text: str) -> tuple[int, int] | None:
    found = _HEALTH_DIE.fullmatch(text.strip())
    die = (whole_number(found[1] or "1"), whole_number(found[2])) if found else None
    return die if die and all(die) else None


def typed_health_die(text: str) -> tuple[int, int] | None:
    """Alone or after its label, as an answer to the wizard."""
    label, _space, last = fold(text[:80]).rstrip(".").rpartition(" ")
    is_labelled = label.strip(":—- ") in (*words("health die, hit die, hit dice"), *words("die"))
    return health_die(last if is_labelled else text[:80].rstrip(". "))


def read_health_die(text: str) -> tuple[int, int]:
    if die := health_die(text):
        return die
    raise BadInput(_("A health die is written like d8 or 2d8."))


def read_line(text: str) -> tuple[str, list[Rank], tuple[int, int] | None]:
    """A name, six ranks or none, and after ranks perhaps a health die."""
    if found := _ENDS_IN_A_DIE.fullmatch(one_line(text)):
        name, ranks = split_ranks(found[1], (len(Stat),))
        if ranks:
            return name, ranks, read_health_die(found[2])
    return *split_ranks(text, (len(Stat),)), None


def _in_the_books_order(words: list[str]) -> list[str]:
    """Six ranks that each follow their characteristic become six bare ones."""
    name, pairs = words[: -2 * len(Stat)], words[-2 * len(Stat) :]
    stats = [read_stat(word.strip(",;:")) for word in pairs[::2]]
    if set(stats) != set(Stat) or len(pairs) % 2:
        return words
    return name + [pairs[2 * stats.index(stat) + 1] for stat in Stat]


def split_ranks(text: str, counts: Collection[int]) -> tuple[str, list[Rank]]:
    """A name followed by as many ranks as one of `counts`, or by none."""
    words = _in_the_books_order(text.split())
    if words[1:] and GLUED_RANKS.fullmatch(words[-1]):
        words[-1:] = words[-1]
    ranks: list[Rank] = []
    while words and len(ranks) < max(counts) and (rank := read_rank(words[-1].strip(",;"))):
        ranks.insert(0, rank)
        words.pop()
    if ranks and words[1:] and fold(words[-1]) in rank_words():
        words.pop()
    # Ranks before a word that is none show that it is a mistyped one, and no part of the name.
    missing = len(Stat) - len(ranks)
    earlier = [word for word in words[1:][-missing:] if missing > 0 and read_rank(word.strip(",;"))]
    if len(earlier) + len(ranks) >= 3 and earlier:
        raise BadInput(
            _(
                "“{word}” is not a rank. The ranks are F, E, D, C, B, A and S.",
                word=clip(words[-1], 40),
            )
        )
    if len(ranks) == 1 and 1 not in counts:
        return read_name(text), []
    if ranks and len(ranks) not in counts:
        raise BadInput(
            _(
                "It takes six ranks, in this order: Body, Agility, Mind, Intuition, Will, "
                "Influence. You gave {count}.",
                count=len(ranks),
            )
        )
    return read_name(_SEPARATOR.sub("", " ".join(words))) if words else "", ranks


def capitalized(name: str) -> str:
    """Unlike `str.capitalize`, it keeps the other capitals."""
    return name[:1].upper() + name[1:]
