"""Reading an entry from one line: a name, details after it, and a description after a colon."""

import re
from dataclasses import dataclass

from handlers.core.arguments import Arguments
from handlers.creation.reading import read_name
from handlers.entries.use_questions import read_roll
from handlers.wording.keywords import dice_vocabulary
from locales import words
from rules import dice
from rules.entries import Duration, Effect, Entry, Gauge, Item, Section, Usable
from rules.errors import RuleError
from rules.ranks import Rank, read_rank

_DICE = re.compile(r"[0-9]*[dкд][0-9]\S*$", re.IGNORECASE)
_DIVIDER = re.compile(r":|\n|\s[—–]\s(?=\S{4})")
_BRACKETED_RANK = re.compile(r"\((\w{1,3})\)")
_MODIFIER = re.compile(r"\([-−+]?[0-9]{1,2}\)")
_RANKED = (Section.TRAITS, Section.ABILITIES, Section.ITEMS)


@dataclass
class Typed:
    name: str = ""
    text: str | None = None
    rank: Rank | None = None
    count: int | None = None
    roll: str | None = None
    lasts: tuple[Duration, int] | None = None
    current: int | None = None
    maximum: int | None = None
    change: int | None = None

    @property
    def is_only_a_name(self) -> bool:
        return self == Typed(self.name)

    @property
    def is_only_a_change(self) -> bool:
        return self.change is not None and self == Typed(self.name, change=self.change)

    def apply_to(self, entry: Entry) -> None:
        entry.text = entry.text if self.text is None else self.text
        entry.rank = self.rank or entry.rank
        if isinstance(entry, Usable) and self.roll:
            entry.roll = self.roll
        if isinstance(entry, Item):
            entry.weapon |= bool(self.roll)
            entry.count = (entry.count if self.count is None else self.count) + (self.change or 0)
        if isinstance(entry, Effect) and self.lasts:
            entry.duration, entry.rounds = self.lasts
        if isinstance(entry, Gauge):
            if self.maximum is not None:
                entry.resize(self.maximum)
            entry.fill(
                (entry.current if self.current is None else self.current) + (self.change or 0)
            )


def read_entry(line: str, section: Section) -> Typed:
    """The name is the shortest start of the line after which everything reads as details."""
    head, *text = _DIVIDER.split(line, maxsplit=1)
    if line.startswith("\n", len(head)):
        # A line break before more details is only a space.
        more, *after = _DIVIDER.split(text[0], maxsplit=1)
        if _are_details(more, section):
            head, text = f"{head} {more}", after
    nameless = section is Section.EFFECTS and _are_details(head, section)
    parts = [] if nameless else head.split()
    for length in range(1, len(parts) + 1):
        typed = Typed(text=text[0].strip() if text else None)
        if _read_details(Arguments(" ".join(parts[length:])), section, typed):
            typed.name = read_name(" ".join(parts[:length]).rstrip(",;"))
            return typed
    return Typed(read_name(""))


def _are_details(text: str, section: Section) -> bool:
    try:
        return _read_details(Arguments(text), section, Typed())
    except RuleError:
        return False


def _read_details(details: Arguments, section: Section, typed: Typed) -> bool:
    if details.next_word() in ("-", "—", "–"):
        details.skip(1)
    while not details.done:
        if not _read_detail(details, section, typed):
            return False
    return True


def _read_detail(details: Arguments, section: Section, typed: Typed) -> bool:
    word = details.next_word()
    if section in _RANKED and typed.rank is None and (rank := _read_rank(details)):
        typed.rank = rank
    elif section in (Section.ABILITIES, Section.ITEMS) and typed.roll is None and _DICE.match(word):
        # The dice may go on past a space, as in "d8 + 2".
        length = len(details.ahead) - len(dice.parse(details.ahead, dice_vocabulary)[1])
        typed.roll = read_roll(details.ahead[:length])
        details.skip(length)
    elif section is Section.ITEMS and (count := details.times()) is not None:
        typed.count = count
    elif (
        section in (Section.ITEMS, Section.RESOURCES, Section.SHELLS)
        and (change := details.signed()) is not None
    ):
        typed.change = change
    elif section is Section.EFFECTS and typed.lasts is None:
        typed.lasts = _read_duration(details)
        return typed.lasts is not None
    elif section in (Section.RESOURCES, Section.SHELLS) and typed.maximum is None:
        if fraction := details.fraction():
            typed.current, typed.maximum = fraction
        else:
            typed.maximum = details.number()
        return typed.maximum is not None
    else:
        return False
    return True


def _read_rank(details: Arguments) -> Rank | None:
    """As in "A", "rank A", "(A)" or "A (+4)"."""
    start = details.position
    details.keyword(words("rank, grade"))
    bracketed = details.match(_BRACKETED_RANK)
    rank = read_rank(bracketed[1]) if bracketed else details.rank()
    if rank is None:
        details.position = start
    else:
        details.match(_MODIFIER)
    return rank


def _read_duration(details: Arguments) -> tuple[Duration, int] | None:
    spellings = {
        Duration.NEXT_ROLL: words("next roll, one roll"),
        Duration.SHORT_REST: words("until a short rest, until short rest"),
        Duration.LONG_REST: words("until a long rest, until long rest"),
        Duration.PERMANENT: words("permanent, forever"),
    }
    if duration := details.one_of(spellings):
        return duration, 0
    details.keyword(words("for"))
    count = details.number()
    named = details.keyword(words("round, rounds, turn, turns"))
    return (Duration.ROUNDS, max(1, count or 1)) if named or count is not None else None
