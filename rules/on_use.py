"""What an ability does when it is used, besides its dice and its effect.

These are the stored forms. Each is carried out by a module of its own, such as `cleansing.py`.
"""

from collections.abc import Iterable
from enum import StrEnum
from typing import TypeAlias, TypeVar

from msgspec import Struct

from rules.durations import Duration
from rules.ranks import Rank, Stat


class Part(Struct, frozen=True, kw_only=True, tag_field="does"):
    pass


class Taken(StrEnum):
    """How much of the damage is taken by someone who resists."""

    ALL = "all"
    HALF = "half"
    NONE = "none"


class Resistance(Part, frozen=True, kw_only=True, tag="resist"):
    stat: Stat
    # With none, the target has to reach what a Reaction would.
    difficulty: int | None = None
    taken: Taken = Taken.ALL


class Directed(Part, frozen=True, kw_only=True):
    # It is done to the user, and not to the targets.
    own: bool = False


class Cleansing(Directed, frozen=True, kw_only=True, tag="cleanse"):
    # With no name, the newest harmful effect.
    effect: str = ""
    every: bool = False


class Relief(Directed, frozen=True, kw_only=True, tag="relieve"):
    # With none, all of it.
    points: int | None = None


class Warding(Directed, frozen=True, kw_only=True, tag="shell"):
    # With none, as many as the ability's dice show.
    points: int | None = None
    # The damage types that it stops; all of them when empty.
    stops: tuple[str, ...] = ()


class Tally(Directed, frozen=True, kw_only=True, tag="count"):
    # A counter or a resource.
    name: str
    change: int


class Summoning(Part, frozen=True, kw_only=True, tag="summon"):
    name: str
    count: int = 1
    # For a creature that has no sheet yet.
    rank: Rank | None = None
    duration: Duration = Duration.FIGHT
    rounds: int = 0


OnUse: TypeAlias = Resistance | Cleansing | Relief | Warding | Tally | Summoning
P = TypeVar("P", bound=Part)


def first(parts: Iterable[OnUse], kind: type[P]) -> P | None:
    return next((each for each in parts if isinstance(each, kind)), None)


def wards_by_roll(parts: Iterable[OnUse]) -> bool:
    return any(isinstance(each, Warding) and each.points is None for each in parts)
