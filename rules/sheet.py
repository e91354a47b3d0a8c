"""A character sheet, and the figures derived from it."""

from collections.abc import Iterator
from itertools import chain
from operator import attrgetter
from typing import Any, Literal

from msgspec import Struct, field
from msgspec.structs import replace

from rules import rank_shifts
from rules.entries import (
    BOOK_DAMAGE_TYPES,
    Ability,
    AnyEntry,
    Counter,
    Effect,
    Entry,
    Gauge,
    Item,
    Resource,
    Secret,
    Section,
    Shell,
    Trait,
    Usable,
)
from rules.errors import Denied, Reason
from rules.exhaustion import BOOK_STAGES, Exhaustion, Penalty, Scale, book_step
from rules.health import Health, Life
from rules.house import HouseRules
from rules.limits import Limit
from rules.mechanics import OF_DICE, Kind, Mechanic, Scope
from rules.on_use import Tally
from rules.ranks import Rank, Stat, overall_rank
from rules.words import fold

BOOK_SPEED = 5

# The field of a sheet that holds each section.
LISTS = {
    Section.TRAITS: "traits",
    Section.ABILITIES: "abilities",
    Section.ITEMS: "items",
    Section.EFFECTS: "effects",
    Section.SHELLS: "shells",
    Section.RESOURCES: "resources",
    Section.COUNTERS: "counters",
}


_every_list = attrgetter(*LISTS.values())


class Sheet(Struct, kw_only=True):
    version: Literal[1] = 1
    name: str
    ranks: dict[Stat, Rank] = field(default_factory=lambda: dict.fromkeys(Stat, Rank.C))
    health: Health = field(default_factory=Health)
    exhaustion: int = 0
    archetype: str = ""
    description: str = ""
    backstory: str = ""
    # A Telegram file id.
    portrait: str = ""

    # What the GM has set by hand.
    rank_override: Rank | None = None
    defence_shift: int = 0
    base_speed: int = BOOK_SPEED
    scale: Scale = field(default_factory=Scale)

    traits: list[Trait] = []
    abilities: list[Ability] = []
    items: list[Item] = []
    effects: list[Effect] = []
    # Oldest first.
    shells: list[Shell] = []
    resources: list[Resource] = []
    counters: list[Counter] = []
    # A companion that is on the scene only while an effect sustains it.
    summoned: bool = False

    def modifier(self, stat: Stat) -> int:
        return self.rank_now(stat).modifier

    def rank_now(self, stat: Stat) -> Rank:
        """With what raises or lowers it. Max HP and the scale of Exhaustion go by its own."""
        steps = rank_shifts.steps(self.ranks[stat], stat, self.mechanics())
        return steps[-1][1] if steps else self.ranks[stat]

    @property
    def rank(self) -> Rank:
        return self.rank_override or overall_rank(self.ranks.values())

    @property
    def max_hp(self) -> int:
        return max(1, self.health.maximum(self.ranks[Stat.BODY]) + self.bonus(Kind.MAX_HEALTH))

    @property
    def hp(self) -> int:
        # Only a blow brings a character down, never a maximum that shrinks.
        return max(1, self.max_hp - self.health.damage) if self.health.life is Life.ALIVE else 0

    @property
    def defence(self) -> int:
        passive = 10 + self.modifier(Stat.BODY) + self.modifier(Stat.AGILITY)
        return passive + self.defence_shift + self.bonus(Kind.DEFENCE)

    @property
    def speed(self) -> int:
        return max(0, self.base_speed + self.bonus(Kind.SPEED))

    @property
    def load(self) -> float:
        return round(sum(item.weight * item.count for item in self.items), 3)

    def fatigue(self, rules: HouseRules) -> Exhaustion:
        best = max(self.ranks[stat].modifier for stat in (Stat.BODY, Stat.MIND, Stat.WILL))
        return Exhaustion(
            self.exhaustion,
            self.scale.step or rules.exhaustion.step or book_step(best),
            self.scale.stages or rules.exhaustion.stages or BOOK_STAGES,
        )

    def can_act(self, rules: HouseRules) -> bool:
        unconscious = self.fatigue(rules).causes(Penalty.UNCONSCIOUS)
        return self.health.life is Life.ALIVE and not unconscious

    def make_whole(self) -> None:
        """Unhurt and unspent."""
        health = self.health
        health.damage, health.life, health.turns_left, health.blows = 0, Life.ALIVE, 0, 0
        self.exhaustion = 0
        for gauge in [*self.shells, *self.resources]:
            gauge.current = gauge.maximum
        for ability in self.every_ability():
            ability.uses_spent = 0

    def dice_values(self) -> dict[str, int]:
        """What each named term of a dice expression is worth for this character."""
        return {**RANK_VALUES, **{stat: self.modifier(stat) for stat in Stat}}

    def section(self, section: Section) -> list[Any]:
        entries: list[Any] = getattr(self, LISTS[section])
        return entries

    def entries(self) -> Iterator[AnyEntry]:
        return chain(*_every_list(self))

    def sources(self) -> Iterator[AnyEntry]:
        """Whatever may carry mechanics. A projection adds those of the entries that it hides."""
        return self.entries()

    @property
    def secrecy(self) -> Secret | None:
        """The deepest secret that it holds."""
        kinds = {entry.secret for entry in self.entries()}
        return next((each for each in (Secret.MASTER, Secret.PLAYER) if each in kinds), None)

    def every_ability(self) -> list[Ability]:
        return self.abilities + [item.ability for item in self.items if item.ability]

    @property
    def damage_types(self) -> list[str]:
        """Those that its entries name, beyond the book's."""
        usables: list[Usable] = [*self.items, *self.every_ability()]
        named = [kind for shell in self.shells for kind in shell.stops]
        named += [each.damage_type for each in usables]
        return [kind for kind in dict.fromkeys(named) if kind not in BOOK_DAMAGE_TYPES]

    def holder_of(self, entry_id: int) -> AnyEntry:
        """The listed entry that has this id, or holds the entry that has it."""
        for entry in self.entries():
            if any(part.id == entry_id for part in entry.walk()):
                return entry
        raise Denied(Reason.GONE)

    def entry(self, entry_id: int) -> Entry:
        return next(part for part in self.holder_of(entry_id).walk() if part.id == entry_id)

    def named(self, section: Section, name: str) -> Any:
        return next((e for e in self.section(section) if fold(e.name) == fold(name)), None)

    def figure_named(self, name: str) -> Any:
        """A resource, or else a counter."""
        return self.named(Section.RESOURCES, name) or self.named(Section.COUNTERS, name)

    def namesake(self, section: Section, name: str, secret: Secret | None) -> Any:
        """One that is just as secret, so that replacing or adding to it gives nothing away."""
        alike = (each for each in self.section(section) if each.secret is secret)
        return next((each for each in alike if fold(each.name) == fold(name)), None)

    def rename(self, entry: Entry, name: str) -> None:
        """Whatever refers to the entry by name follows it."""
        for item in self.items if isinstance(entry, Trait) else []:
            if fold(item.proficiency) == fold(entry.name):
                item.proficiency = name
        for ability in self.every_ability() if isinstance(entry, Resource | Counter) else []:
            if fold(ability.resource) == fold(entry.name):
                ability.resource = name
            for place, part in enumerate(ability.on_use):
                if isinstance(part, Tally) and fold(part.name) == fold(entry.name):
                    ability.on_use[place] = replace(part, name=name)
        entry.name = name

    def remove(self, entry: Entry) -> None:
        holder = self.holder_of(entry.id)
        if holder is entry:
            self.section(entry.section).remove(entry)
        if isinstance(entry, Trait) and not self.named(Section.TRAITS, entry.name):
            for item in self.items:
                if fold(item.proficiency) == fold(entry.name):
                    item.proficiency = ""
        for part in list(holder.walk()):
            if isinstance(part, Item) and part.ability is entry:
                part.ability = None
            if isinstance(part, Ability) and part.effect is entry:
                part.effect = None

    def mechanics(self) -> Iterator[tuple[Entry, Mechanic]]:
        for entry in self.sources():
            if entry.mechanics and entry.in_force:
                yield from ((entry, mechanic) for mechanic in entry.mechanics)

    def bonus(self, kind: Kind) -> int:
        return sum(
            mechanic.value
            for _, mechanic in self.mechanics()
            if mechanic.kind is kind and mechanic.scope is Scope.AUTOMATIC
        )

    def check_limits(self) -> None:
        for section in Section:
            Limit.ENTRIES.check(len(self.section(section)))
        parts = [part for entry in self.entries() for part in entry.walk()]
        for part in parts:
            Limit.ENTRIES.check(len(part.mechanics))
            Limit.NUMBER.check(part.count if isinstance(part, Item) else 0)
            Limit.ON_USE.check(len(part.on_use) if isinstance(part, Ability) else 0)
            if isinstance(part, Gauge | Counter):
                Limit.NUMBER.check(part.maximum or part.current)
        dice = (each for part in parts for each in part.mechanics if each.kind in OF_DICE)
        Limit.ADDED_DICE.check(sum(abs(each.value) for each in dice))
        names = [self.name, self.archetype, *(part.name for part in parts)]
        names += [mechanic.situation for part in parts for mechanic in part.mechanics]
        texts = [self.description, self.backstory, *(part.text for part in parts)]
        Limit.NAME.check(max(map(len, names)))
        Limit.TEXT.check(max(map(len, texts)))
        Limit.SHEET.check(sum(map(len, names + texts)))


RANK_VALUES: dict[str, int] = {rank: rank.modifier for rank in Rank}
