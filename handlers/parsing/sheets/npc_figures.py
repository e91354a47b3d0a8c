"""The figures of a stat block, which stand anywhere in a line: «Волк x2 (ранг D, 20 ОЗ, СЗ 11)»."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache

from handlers.framework.arguments import whole_number
from handlers.parsing.keywords import rank_words, read_stat
from locales import words
from rules.editing import Field
from rules.ranks import Rank, Stat, read_rank

IMPORTANT, HIDDEN, ALLY = MARKS = ("important", "hidden", "ally")

DICE = re.compile(r"(?<!\w)[0-9]{0,3}[dкд][0-9]{1,5}", re.IGNORECASE)
PUNCTUATION = " ,;:|.—–-()"

_RANK = r"(?-i:SSS?|FFF?|[A-FSАВСЕБДФ])(?![\w+-]|\s?[0-9]*[dкд][0-9])"
_ANY_CASE_RANK = r"(?:sss?|fff?|[a-fsавсебдф])(?![\w+-])"
_JOINT = r"\s?[:=—–-]?\s?[~≈]?"
_LEAD = rf"{_JOINT}[-−+]?"
# «СЗ -2» may be a figure or a shift of the usual one, while «СЗ-12» and «СЗ - 12» have no sign.
_SIGN = re.compile(r"[^0-9]*(?:[\s:=][-–—]|[−+])[0-9]")
# As in «26 (15+2к10)», which is no attack.
_WORKING = r"(?:\s?\([0-9dкд +]{3,20}\))?"
_NUMBER = r"(?:[0-9]{1,7}\s?/\s?)?([0-9]{1,7})(?![0-9]|[dкд][0-9])"
_THOUSANDS = r"([0-9]{1,3}(?:\s[0-9]{3}){1,2})(?![0-9]|[dкд][0-9])"
# «7,5», «20-30», «10+2» and «50%» do not give the number that they begin with.
_NUMBER_GOES_ON = re.compile(r"(?<=[0-9])(?:[.,][0-9](?![0-9dкд])|[-–+][0-9]|\s?%)")
_GAP = re.compile(r"(?:[\s,;|/·()\[\]:]|[-—–](?![0-9])|\.(?!\w))*")
_SIX_RANKS = re.compile(
    rf"(?:{_RANK}[ ,/]{{1,3}}){{5}}{_RANK}|(?:{_ANY_CASE_RANK}[ ,/]{{1,3}}){{5}}{_ANY_CASE_RANK}"
)
# A Russian letter may be a preposition, and an English one an article.
_SMALL_RANK = re.compile(r"(?<=\w )(?:[a-fs](?=$|,| [а-яА-Я]| x[0-9])|[авсебдф](?=,| [xх][0-9]))")
_LONE_RANK = re.compile(_RANK)
_NAMED_RANK = re.compile(rf"([^\W\d_]{{3,9}})\.?{_JOINT}\b({_ANY_CASE_RANK})", re.IGNORECASE)
_ENDS_A_PIECE = re.compile(r"\s?(?:$|[,;|/·()\[\]:.—–-])")


@dataclass
class Figures:
    count: int | None = None
    rank: Rank | None = None
    ranks: dict[Stat, Rank] = field(default_factory=dict)
    numbers: dict[Field, int] = field(default_factory=dict)
    # Of `MARKS`.
    marks: set[str] = field(default_factory=set)

    @property
    def has_rank(self) -> bool:
        return bool(self.rank or self.ranks)

    def take_all(self, text: str, start: int) -> int:
        """Returns where the first thing that is no figure begins; `start` if that is at once."""
        end, position = start, _after_gap(text, start)
        while (following := self._take(text, position)) is not None:
            end = position = _after_gap(text, following)
        return end

    def _take(self, text: str, at: int) -> int | None:
        patterns = _patterns()
        for kind in (Field.HP, Field.DEFENCE, Field.SPEED):
            if kind not in self.numbers and (found := patterns[kind].match(text, at)):
                if _NUMBER_GOES_ON.match(text, found.end()) or _SIGN.match(found[0]):
                    return None
                self.numbers[kind] = _number_in(found)
                return found.end()
        if self.count is None and (found := patterns["count"].match(text, at)):
            if _NUMBER_GOES_ON.match(text, found.end()):
                return None
            self.count = _number_in(found)
            return found.end()
        for mark in MARKS:
            if (found := patterns[mark].match(text, at)) and _ends_here(text, found.end()):
                self.marks.add(mark)
                return found.end()
        return self._take_ranks(text, at)

    def _take_ranks(self, text: str, at: int) -> int | None:
        if not self.ranks and (found := _SIX_RANKS.match(text, at)):
            ranks = filter(None, map(read_rank, re.findall(r"\w+", found[0])))
            self.ranks = dict(zip(Stat, ranks, strict=True))
            return found.end()
        if self.rank is None and (found := _patterns()["rank"].match(text, at)):
            self.rank = read_rank(found[1] or found[2])
            return found.end()
        found = _NAMED_RANK.match(text, at)
        stat = read_stat(found[1]) if found else None
        if found and stat and stat not in self.ranks and _ends_here(text, found.end()):
            self.ranks[stat] = read_rank(found[2]) or Rank.C
            return found.end()
        # «В бою труслив» begins with one too.
        found = _LONE_RANK.match(text, at) or _SMALL_RANK.match(text, at)
        if found and self.rank is None and (found[0].isascii() or _ends_here(text, found.end())):
            self.rank = read_rank(found[0])
            return found.end()
        return None


def starts_a_figure(text: str, at: int) -> bool:
    """Even one that cannot be taken."""
    numbers = (_patterns()[kind] for kind in (Field.HP, Field.DEFENCE, Field.SPEED))
    start = _after_gap(text, at)
    return Figures().take_all(text, at) > at or any(each.match(text, start) for each in numbers)


def mentions_a_figure(text: str, only: Iterable[Field | str] = ()) -> bool:
    """Whether a figure stands anywhere in the text, even in passing."""
    words_at = (each.start() for each in re.finditer(r"\b\w", text))
    kinds = [_patterns()[key] for key in only or _patterns().keys() - set(MARKS)]
    return any(pattern.match(text, at) for at in words_at for pattern in kinds)


def _number_in(found: re.Match[str]) -> int:
    return whole_number("".join(next(filter(None, found.groups())).split()))


def _after_gap(text: str, position: int) -> int:
    found = _GAP.match(text, position)
    return found.end() if found else position


def _ends_here(text: str, position: int) -> bool:
    """A separator or another figure follows."""
    if _ENDS_A_PIECE.match(text, position):
        return True
    following = _after_gap(text, position)
    named = _NAMED_RANK.match(text, following)
    is_a_figure = any(each.match(text, following) for each in _patterns().values())
    return is_a_figure or bool(named and read_stat(named[1]))


def _any_of(spellings: Iterable[str]) -> str:
    longest_first = sorted(spellings, key=len, reverse=True)
    either = "|".join(
        re.escape(each).replace("е", "[её]").replace(r"\ ", "[ -]") for each in longest_first
    )
    return rf"(?:{either})(?![^\W\d])\.?"


@cache
def _patterns() -> dict[Field | str, re.Pattern[str]]:
    hp = _any_of((*words("hp, max hp, hit points, health, hits"), *words("hp, health")))
    defence, speed = _any_of(words("defence, ac (in a stat block)")), _any_of(words("speed, spd"))
    pieces, rank = _any_of(words("pieces")), _any_of((*rank_words(), *words("overall rank")))
    how_many, npc = _any_of(words("count, quantity, qty, amount")), _any_of(words("npc"))
    source: dict[Field | str, str] = {
        Field.HP: rf"{hp}{_LEAD}(?:{_THOUSANDS}|{_NUMBER}){_WORKING}|{_NUMBER}\s?{hp}",
        Field.DEFENCE: rf"{defence}{_LEAD}{_NUMBER}|{_NUMBER}\s?{defence}",
        Field.SPEED: rf"{speed}{_LEAD}{_NUMBER}(?!\s?(?:f|фут|фт|кл|км|km))(?:\s?[mм]\w*)?",
        "count": rf"[xх×*]\s?([0-9]{{1,7}})\b|([0-9]{{1,7}})\s?(?:[xх×]\b|{pieces})"
        rf"|{how_many}{_JOINT}([0-9]{{1,7}})\b",
        "rank": rf"{rank}{_JOINT}({_ANY_CASE_RANK})|((?-i:SSS?|FFF?|[A-FSАВСЕ]))[ -]{rank}",
        HIDDEN: _any_of((*words("secretly, in secret"), *words("in ambush, hiding"))),
        ALLY: _any_of(words("ally, friend")),
        IMPORTANT: _any_of((*words("important, major"), *words("boss"))) + rf"(?: {npc})?",
    }
    return {key: re.compile(each, re.IGNORECASE) for key, each in source.items()}
