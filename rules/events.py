"""What happened, as typed facts. They feed messages and the journal, and are never replayed."""

from enum import StrEnum
from typing import TypeAlias

from msgspec import Struct

from rules.character import Who
from rules.checks import Check
from rules.entries import AnyEntry, Duration, Effect, Secret, Timing
from rules.exhaustion import Stage
from rules.fight import Action
from rules.health import Life
from rules.house import HouseRules


class Event(Struct, tag_field="event"):
    pass


class Befell(Event):
    """An event in one character's life."""

    who: Who


class Layer(Struct):
    """What one shell took of a blow."""

    name: str
    absorbed: int
    left: int
    maximum: int
    vital: bool = False
    secret: Secret | None = None


class Damaged(Befell, tag="damaged"):
    amount: int
    damage_type: str
    layers: list[Layer]
    pierced: list[str]
    lost: int
    hp: int
    max_hp: int
    source: str = ""
    # The source is a part of the sheet that no effect shows, such as a trait.
    innate: bool = False
    source_secret: Secret | None = None


class Healed(Befell, tag="healed"):
    gained: int
    hp: int
    max_hp: int
    source: str = ""
    # The source is a part of the sheet that no effect shows, such as a trait.
    innate: bool = False
    source_secret: Secret | None = None


class LifeChanged(Befell, tag="life"):
    life: Life
    # None outside a fight, where the clock is a minute of game time.
    turns_left: int | None = None


class Recounted(Befell, tag="recounted"):
    """Where a fighter stands once what followed a changed blow has been counted again."""

    hp: int
    max_hp: int
    life: Life
    turns_left: int


class Aided(Befell, tag="aided"):
    helper: str


class Exhausted(Befell, tag="exhausted"):
    change: int
    points: int
    next_threshold: int
    old_stage: int
    stage: int
    reached: tuple[Stage, ...]
    overstrain: bool = False


class Spent(Befell, tag="spent"):
    """A resource, or some of a consumable."""

    name: str
    amount: int
    left: int
    secret: Secret | None = None


class Counted(Befell, tag="counted"):
    name: str
    old: int
    new: int
    maximum: int | None
    # As it was asked for, which a bound may have cut short.
    change: int
    reason: str = ""
    secret: Secret | None = None


class UseCounted(Befell, tag="use_counted"):
    left: int
    uses: int
    secret: Secret | None = None


class EffectGained(Befell, tag="effect_gained"):
    effect: Effect

    @property
    def secret(self) -> Secret | None:
        return self.effect.secret


class Summoned(Befell, tag="summoned"):
    duration: Duration
    rounds: int


class ShellGained(Befell, tag="shell_gained"):
    name: str
    points: int
    secret: Secret | None = None


class Intercepted(Befell, tag="intercepted"):
    instead_of: Who


class EffectEnded(Befell, tag="effect_ended"):
    name: str
    secret: Secret | None = None


class EntryChanged(Befell, tag="entry"):
    old: AnyEntry | None
    new: AnyEntry | None

    @property
    def secret(self) -> Secret | None:
        entry = self.new or self.old
        return entry.secret if entry else None


class SecretShown(Befell, tag="shown"):
    """To everyone, or the GM's to its bearer's player."""

    entry: AnyEntry

    @property
    def secret(self) -> Secret | None:
        return self.entry.secret


class FieldChanged(Befell, tag="field"):
    """`field` is a `rules.editing.Field` or a characteristic."""

    field: str
    old: int | str
    new: int | str
    # That of the entry which has changed it.
    secret: Secret | None = None


class Overloaded(Befell, tag="overloaded"):
    load: float
    limit: int


class ItemGiven(Befell, tag="given"):
    receiver: Who
    item: str
    count: int
    secret: Secret | None = None


class ItemMoved(Event, tag="item_moved"):
    """To or from the loot. None stands for the stash."""

    source: Who | None
    target: Who | None
    item: str
    count: int
    secret: Secret | None = None


class LootStocked(Event, tag="loot_stocked"):
    item: str
    count: int
    secret: Secret | None = None


class LootLeft(Event, tag="loot_left"):
    source: Who | None
    item: str
    count: int
    secret: Secret | None = None


class Move(StrEnum):
    JOINED = "joined"
    APPLIED = "applied"
    REJECTED = "rejected"
    PREPARED = "prepared"
    ENTERED = "entered"
    WENT_OFFSTAGE = "offstage"
    LEFT = "left"
    REVEALED = "revealed"
    CONCEALED = "concealed"
    MADE_IMPORTANT = "important"
    MADE_ORDINARY = "ordinary"
    # Of a companion.
    TAKEN_ON = "taken_on"
    CALLED = "called"
    SENT_AWAY = "sent_away"


class Moved(Befell, tag="moved"):
    """A character's place at the table has changed."""

    move: Move
    # Of the sheet that leaves in good standing, to tell whether it comes back the same.
    digest: str = ""


class Recovery(Struct):
    """`name` is None for hit points."""

    name: str | None
    old: int
    new: int
    maximum: int


class Recovered(Befell, tag="recovered"):
    gauges: list[Recovery] = []
    exhaustion: int = 0
    ended: list[str] = []
    recharged: list[str] = []
    could_rest: bool = True
    secret: Secret | None = None


class RestTaken(Event, tag="rest"):
    # None for a long rest.
    minutes: int | None


class PointsGranted(Event, tag="points"):
    player: int
    name: str
    change: int
    balance: int
    anti: bool
    reason: str = ""
    capped: bool = False
    # Points are the player's; this is whom they were playing then.
    who: Who | None = None


class FightStarted(Event, tag="fight_started"):
    fighters: list[Who]


class FightEnded(Event, tag="fight_ended"):
    rounds: int
    # Each fighter's state, hit points and their maximum.
    fighters: list[tuple[Who, Life, int, int]]


class FightArranged(Event, tag="fight_arranged"):
    """The GM has changed the order, a side or the ground."""


class MapPrepared(Event, tag="map_prepared"):
    """The GM has drawn the next fight's map, or put it away."""

    is_there: bool


class RoundBegan(Event, tag="round"):
    number: int


class TieBroken(Befell, tag="tie_break"):
    check: Check


class TurnNote(StrEnum):
    ENDED = "ended"
    DELAYED = "delayed"
    HESITATED = "hesitated"
    TIME_UP = "time_up"
    DOWN = "down"
    UNCONSCIOUS = "unconscious"
    LEFT = "left"
    GIVEN_BACK = "given_back"
    # Time is up, and the turn stays theirs or passes to the end of the round.
    AWAITED = "awaited"
    PUT_OFF = "put_off"
    PREPARED = "prepared"


class TurnNoted(Befell, tag="turn"):
    note: TurnNote


class OrderFollowed(Befell, tag="order_followed"):
    """What comes next was left beforehand."""

    is_a_reaction: bool = False


class TimerSwitched(Event, tag="timer"):
    paused: bool


class Declared(Befell, tag="declared"):
    # None for a Reaction.
    action: Action | None
    timing: Timing
    partner: Who | None = None


class Walked(Befell, tag="walked"):
    to: str
    metres: int
    # What is left of a border, or of the way to somebody, that takes more than one turn.
    remaining: int = 0


class SessionMarked(Event, tag="session"):
    number: int
    opened: bool


class Undone(Event, tag="undone"):
    """The journal entries that were taken back are marked so themselves."""

    # Whether the players had known nothing of them.
    secret: bool = False


class MasterChanged(Event, tag="master"):
    player: int
    name: str
    is_master: bool


class RuleChanged(Event, tag="rule"):
    rule: str
    rules: HouseRules


OfLoot: TypeAlias = ItemMoved | LootStocked | LootLeft
Consequence: TypeAlias = (
    Damaged
    | Healed
    | LifeChanged
    | Exhausted
    | Spent
    | UseCounted
    | EffectGained
    | EffectEnded
    | Counted
    | Summoned
    | ShellGained
    | Intercepted
)
