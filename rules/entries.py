"""What a sheet lists: traits, abilities, items, effects, shells, resources and counters."""

from collections.abc import Iterator
from enum import StrEnum
from typing import TypeAlias

from msgspec import Struct

from rules.durations import Duration as Duration
from rules.mechanics import Mechanic
from rules.on_use import OnUse, Resistance
from rules.ranks import Rank, Stat

# Any other damage type is the GM's own word, folded.
PHYSICAL, MAGICAL, PSYCHIC = BOOK_DAMAGE_TYPES = ("physical", "magical", "psychic")


class Section(StrEnum):
    TRAITS = "trait"
    ABILITIES = "ability"
    ITEMS = "item"
    EFFECTS = "effect"
    SHELLS = "shell"
    RESOURCES = "resource"
    COUNTERS = "counter"


class Secret(StrEnum):
    """Whose secret it is. The GM knows both kinds."""

    PLAYER = "player"
    MASTER = "master"


class Entry(Struct, kw_only=True, tag_field="kind"):
    id: int = 0
    name: str
    text: str = ""
    rank: Rank | None = None
    mechanics: list[Mechanic] = []
    # Only on a listed entry. What it holds is as secret as it is.
    secret: Secret | None = None

    @property
    def section(self) -> Section:
        return Section(str(self.__struct_config__.tag))

    @property
    def in_force(self) -> bool:
        """Whether its mechanics act now."""
        return True

    @property
    def inner(self) -> "Entry | None":
        """The ability an item grants, or the effect an ability puts on its target."""
        return None

    def walk(self) -> Iterator["Entry"]:
        yield self
        if self.inner:
            yield from self.inner.walk()

    def numbered(self) -> Iterator["Entry | Mechanic"]:
        """Everything in it that has an id: itself, what it holds, and their mechanics."""
        for part in self.walk():
            yield part
            yield from part.mechanics


class Trait(Entry, tag="trait"):
    """A ranked trait is a proficiency."""


class Tone(StrEnum):
    GOOD = "good"
    BAD = "bad"
    NEUTRAL = "neutral"


class Sustained(StrEnum):
    """What goes when an effect ends."""

    BEARER = "bearer"
    # The one of the same name.
    SHELL = "shell"


class Effect(Entry, kw_only=True, tag="effect"):
    tone: Tone = Tone.NEUTRAL
    duration: Duration = Duration.LONG_REST
    rounds: int = 0
    sustains: Sustained | None = None
    # The check that it was resisted with when it landed, which also shakes it off.
    resistance: Resistance | None = None

    @property
    def is_unwelcome(self) -> bool:
        return self.tone is not Tone.GOOD


class Refill(StrEnum):
    # In part on a short rest, and in full on a long one.
    USUAL = "usual"
    SHORT_REST = "short"
    LONG_REST = "long"
    NEVER = "never"


class Gauge(Entry, kw_only=True):
    current: int = 10
    maximum: int = 10
    refill: Refill = Refill.USUAL

    def fill(self, value: int) -> None:
        self.current = max(0, min(value, self.maximum))

    def resize(self, maximum: int) -> None:
        """Changes the maximum; what has been lost stays lost."""
        lost = self.maximum - self.current
        self.maximum = max(1, maximum)
        self.fill(self.maximum - lost)


class Resource(Gauge, tag="resource"):
    pass


class Counter(Entry, kw_only=True, tag="counter"):
    """A figure that no rest touches. With no maximum it may go below zero."""

    current: int = 0
    maximum: int | None = None

    def fill(self, value: int) -> None:
        self.current = value if self.maximum is None else max(0, min(value, self.maximum))


class Shell(Gauge, kw_only=True, tag="shell"):
    # The damage types it stops; all of them when empty.
    stops: list[str] = []
    swallows: bool = False
    vital: bool = False
    temporary: bool = False

    @property
    def in_force(self) -> bool:
        return self.current > 0


class Cost(StrEnum):
    NOTHING = "none"
    EXHAUSTION = "exhaustion"
    EFFORT = "effort"
    RESOURCE = "resource"


class Recharge(StrEnum):
    SHORT_REST = "short"
    LONG_REST = "long"
    FIGHT = "fight"
    SESSION = "session"


class Timing(StrEnum):
    ACTION = "action"
    BONUS_ACTION = "bonus"
    REACTION = "reaction"
    FREE = "free"


class Trial(StrEnum):
    """What has to be rolled for an ability to work."""

    NONE = "none"
    CHECK = "check"
    ATTACK = "attack"


class Usable(Entry, kw_only=True):
    stat: Stat | None = None
    # Canonical dice notation, or empty.
    roll: str = ""
    damage_type: str = PHYSICAL
    # Shells that stop these types are passed by.
    pierces: list[str] = []
    # In metres. Going past it is only warned of.
    reach: int | None = None


class Ability(Usable, kw_only=True, tag="ability"):
    cost: Cost = Cost.NOTHING
    price: int = 1
    # By name, so that an item's ability still finds it in another character's hands.
    resource: str = ""
    uses: int | None = None
    uses_spent: int = 0
    recharge: Recharge = Recharge.LONG_REST
    timing: Timing = Timing.ACTION
    trial: Trial = Trial.NONE
    difficulty: int | None = None
    heals: bool = False
    area: bool = False
    effect: Effect | None = None
    on_use: list[OnUse] = []

    @property
    def inner(self) -> Effect | None:
        return self.effect

    @property
    def uses_left(self) -> int | None:
        return None if self.uses is None else max(0, self.uses - self.uses_spent)


class Item(Usable, kw_only=True, tag="item"):
    count: int = 1
    weight: float = 0
    worn: bool = True
    consumable: bool = False
    weapon: bool = False
    quick: bool = False
    # The name of the ranked trait that helps with this weapon.
    proficiency: str = ""
    ability: Ability | None = None
    # A bite or a claw, which is never loot.
    natural: bool = False

    @property
    def in_force(self) -> bool:
        return self.worn

    @property
    def inner(self) -> Ability | None:
        return self.ability


AnyEntry: TypeAlias = Trait | Ability | Item | Effect | Shell | Resource | Counter

ENTRY_TYPES: dict[Section, type[AnyEntry]] = {
    Section.TRAITS: Trait,
    Section.ABILITIES: Ability,
    Section.ITEMS: Item,
    Section.EFFECTS: Effect,
    Section.SHELLS: Shell,
    Section.RESOURCES: Resource,
    Section.COUNTERS: Counter,
}
