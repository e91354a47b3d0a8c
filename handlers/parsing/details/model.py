"""What the details of a line say."""

from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import Any, NamedTuple

from rules.entries import (
    Ability,
    Cost,
    Duration,
    Effect,
    Recharge,
    Refill,
    Secret,
    Section,
    Timing,
    Tone,
    Trial,
)
from rules.mechanics import Mechanic
from rules.on_use import OnUse, Taken
from rules.ranks import Rank, Stat

# The kinds of entry whose name is followed by a figure.
GAUGES = (Section.SHELLS, Section.RESOURCES, Section.COUNTERS)
COUNTED = (Section.ITEMS, *GAUGES)


class TypedMechanic(NamedTuple):
    mechanic: Mechanic
    # On a weapon or an ability that rolls, it is meant for that roll alone.
    follows_use: bool = False
    # It was said in so many words that it needs no use to act.
    is_always: bool = False


@dataclass
class Details:
    """The details read from a line. None stands for "not said"."""

    rank: Rank | None = None
    mechanics: list[TypedMechanic] = field(default_factory=list)
    secret: Secret | None = None
    # The same, for an entry that is not secret yet.
    hidden: Secret | None = None
    roll: str | None = None
    heals: bool | None = None
    stat: Stat | None = None
    damage_type: str | None = None
    pierces: list[str] | None = None
    reach: int | None = None
    count: int | None = None
    # A signed number with nothing to say what it is added to.
    change: int | None = None
    weight: float | None = None
    weapon: bool | None = None
    quick: bool | None = None
    consumable: bool | None = None
    natural: bool | None = None
    worn: bool | None = None
    proficiency: str | None = None
    ability: Ability | None = None
    cost: Cost | None = None
    price: int | None = None
    resource: str | None = None
    uses: int | None = None
    uses_spent: int | None = None
    recharge: Recharge | None = None
    timing: Timing | None = None
    trial: Trial | None = None
    difficulty: int | None = None
    area: bool | None = None
    effect: Effect | None = None
    on_use: list[OnUse] = field(default_factory=list)
    taken: Taken | None = None
    # A cost in Exhaustion written with a minus, which may be what it removes.
    may_be_relief: bool | None = None
    duration: Duration | None = None
    rounds: int | None = None
    rounds_roll: str | None = None
    # A time that the rules cannot count, such as "until dawn".
    vague_time: str | None = None
    tone: Tone | None = None
    current: int | None = None
    maximum: int | None = None
    has_no_maximum: bool | None = None
    refill: Refill | None = None
    stops: list[str] | None = None
    swallows: bool | None = None
    vital: bool | None = None
    temporary: bool | None = None
    # A rule that the bot lacks. No kind of entry takes this, so it is asked about.
    unsupported: bool | None = None

    def given(self) -> dict[str, Any]:
        return {
            key: value for key, value in vars(self).items() if value is not None and value != []
        }

    def fits(self, section: Section) -> bool:
        return self.given().keys() <= _FIELDS[section]

    def joined(self, other: "Details") -> "Details | None":
        """None if the two say different things of one field."""
        more = other.given()
        for key, value in more.items():
            own = getattr(self, key)
            if isinstance(own, list):
                more[key] = own + value
            elif own not in (None, value):
                return None
        return replace(self, **more)


class Certainty(Enum):
    """How surely words are a detail, and not the end of a name."""

    # Wherever they stand: "2d6", "+1 to Defence".
    SURE = auto()
    # If only details follow: a bare number, "forever".
    LIKELY = auto()
    # The same, unless an adjective goes with them: «Щит реакция», but «Быстрая реакция».
    NOUN = auto()
    # Only after another detail or a punctuation mark: "fire", "quick".
    WEAK = auto()


class Detail(NamedTuple):
    says: Details
    certainty: Certainty = Certainty.SURE


_ANY = {"rank", "mechanics", "secret", "hidden"}
DICE_FIELDS = {"roll", "stat", "damage_type", "pierces", "reach"}
_USABLE = DICE_FIELDS | {"heals"}
ABILITY_FIELDS = {"cost", "price", "resource", "uses", "uses_spent", "recharge", "timing"}
ABILITY_FIELDS |= {"trial", "difficulty", "area", "effect", "on_use", "taken", "may_be_relief"}
ITEM_FIELDS = {"count", "weight", "weapon", "quick", "consumable", "worn", "proficiency", "ability"}
ITEM_FIELDS |= {"natural"}
_TIME = {"duration", "rounds"}
_GAUGE = {"current", "maximum", "change"}
_FIELDS = {
    Section.TRAITS: _ANY | {"change"},
    Section.ABILITIES: _ANY | _USABLE | ABILITY_FIELDS | _TIME | {"change"},
    Section.ITEMS: _ANY | _USABLE | ABILITY_FIELDS | _TIME | ITEM_FIELDS | {"change"},
    Section.EFFECTS: _ANY | _TIME | {"rounds_roll", "vague_time", "tone", "change"},
    Section.SHELLS: _ANY | _GAUGE | {"refill", "stops", "swallows", "vital", "temporary"},
    Section.RESOURCES: _ANY | _GAUGE | {"refill"},
    Section.COUNTERS: _ANY | _GAUGE | {"has_no_maximum"},
}
