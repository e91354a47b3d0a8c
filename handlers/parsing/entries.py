"""Reading an entry from one line: a name, details after it, and a description after a colon."""

import re
from dataclasses import dataclass

from handlers.framework.arguments import Arguments
from handlers.framework.refusals import BadInput
from handlers.parsing.keywords import damage_type_words, dice_vocabulary, rank_words, read_stat
from handlers.parsing.new_character import read_name
from handlers.parsing.presets import preset_named
from locales import _, words
from rules import dice
from rules.entries import (
    ENTRY_TYPES,
    Ability,
    AnyEntry,
    Cost,
    Duration,
    Effect,
    Entry,
    Gauge,
    Item,
    Section,
    Usable,
)
from rules.errors import RuleError
from rules.mechanics import Kind, Mechanic
from rules.ranks import Rank, Stat, read_rank

_DICE = re.compile(r"[0-9]*[dкд][0-9]\S*$", re.IGNORECASE)
_DIVIDER = re.compile(r":|\n|\s[—–]\s(?=\S{4})")
_BRACKETED_RANK = re.compile(r"\((\w{1,3})\)")
_MODIFIER = re.compile(r"\([-−+]?[0-9]{1,2}\)")
_USABLE = (Section.ABILITIES, Section.ITEMS)
_RANKED = (Section.TRAITS, *_USABLE)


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
    stat: Stat | None = None
    damage_type: str | None = None
    exhaustion: int | None = None
    bonus: Mechanic | None = None

    @property
    def is_only_a_name(self) -> bool:
        return self == Typed(self.name)

    @property
    def is_only_a_change(self) -> bool:
        return self.change is not None and self == Typed(self.name, change=self.change)

    def blank_or_preset(self, section: Section) -> AnyEntry:
        """A bonus of one's own must not come on top of a preset's."""
        preset = None if self.bonus else preset_named(section, self.name)
        return preset or ENTRY_TYPES[section](name=self.name)

    def apply_to(self, entry: Entry) -> None:
        entry.text = entry.text if self.text is None else self.text
        entry.rank = self.rank or entry.rank
        if isinstance(entry, Usable) and self.roll:
            entry.roll, entry.stat = self.roll, self.stat or entry.stat
            entry.damage_type = self.damage_type or entry.damage_type
        if isinstance(entry, Ability) and self.exhaustion:
            entry.cost, entry.price = Cost.EXHAUSTION, self.exhaustion
        if self.bonus:
            alike = (self.bonus.kind, self.bonus.scope, self.bonus.stats)
            others = [m for m in entry.mechanics if (m.kind, m.scope, m.stats) != alike]
            entry.mechanics = [*others, self.bonus]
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
    if section in _RANKED and typed.rank is None and (rank := _read_rank(details)):
        typed.rank = rank
    elif section in _USABLE and typed.roll is None and (roll := _read_dice(details)):
        typed.roll = roll
    elif typed.roll and (stat := details.word(read_stat)):
        typed.stat = stat
    elif typed.roll and (kind := details.one_of(damage_type_words())):
        typed.damage_type = kind
    elif section is Section.ABILITIES and (exhaustion := _read_cost(details)):
        typed.exhaustion = exhaustion
    elif section is Section.TRAITS and typed.bonus is None:
        typed.bonus = _read_bonus(details)
        return typed.bonus is not None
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
    details.keyword(rank_words())
    bracketed = details.match(_BRACKETED_RANK)
    rank = read_rank(bracketed[1]) if bracketed else details.rank()
    if rank is None:
        details.position = start
    else:
        details.match(_MODIFIER)
    return rank


def _read_dice(details: Arguments) -> str | None:
    """As in "2d8", "damage 2d8" or "d8 + 2"."""
    start = details.position
    details.keyword(words("damage, dmg"))
    if not _DICE.match(details.next_word()):
        details.position = start
        return None
    length = len(details.ahead) - len(dice.parse(details.ahead, dice_vocabulary)[1])
    roll = read_roll(details.ahead[:length])
    details.skip(length)
    return roll


def _read_cost(details: Arguments) -> int | None:
    """As in "1 Exhaustion", "Exhaustion +1" or "costs 1 Exhaustion"."""
    start = details.position
    details.keyword(words("costs, cost"))
    named = details.keyword(words("exhaustion, fatigue"))
    price = details.integer()
    if price and price > 0 and (named or details.keyword(words("exhaustion, fatigue"))):
        return price
    details.position = start
    return None


def _read_bonus(details: Arguments) -> Mechanic | None:
    """As in "+2 to Intuition"."""
    value = details.signed()
    details.keyword(words("to checks of, to, on"))
    stat = details.word(read_stat)
    return Mechanic(kind=Kind.BONUS, value=value, stats=[stat]) if value and stat else None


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


def read_roll(text: str) -> str:
    """Canonical notation, which reads the same in every language."""
    expression, label = dice.parse(text, dice_vocabulary)
    if label:
        raise BadInput(_("I need only the dice here, such as 2d6+body."))
    return str(dice.parse(str(expression))[0])
