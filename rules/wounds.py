"""What has befallen a fighter since a blow that they may still answer.

A late Reaction changes a blow in the past. What came after it is kept here, so that it can be
counted again on top of the changed blow.
"""

from typing import Self, TypeAlias

from msgspec import Struct

from rules.documents import clone
from rules.entries import PHYSICAL, Effect, Secret, Shell
from rules.health import Life
from rules.mechanics import Kind, Scope
from rules.sheet import Sheet


class Condition(Struct, frozen=True):
    """The part of `Health` that a blow changes."""

    damage: int
    life: Life
    turns_left: int
    blows: int


class Vitals(Struct):
    condition: Condition
    shells: list[Shell]

    @classmethod
    def of(cls, sheet: Sheet) -> Self:
        health = sheet.health
        condition = Condition(health.damage, health.life, health.turns_left, health.blows)
        return cls(condition, [clone(shell) for shell in sheet.shells])

    def put_on(self, sheet: Sheet) -> None:
        health, condition = sheet.health, self.condition
        health.damage, health.life = condition.damage, condition.life
        health.turns_left, health.blows = condition.turns_left, condition.blows
        sheet.shells = [clone(shell) for shell in self.shells]


class Wound(Struct, kw_only=True, tag_field="kind"):
    # The maximum of hit points at the time, less what shells added to it.
    max_hp: int = 1


class Blow(Wound, kw_only=True, tag="blow"):
    """Damage or healing, or with no amount an attack that missed."""

    amount: int | None = None
    heals: bool = False
    attack: bool = False
    damage_type: str = PHYSICAL
    pierces: list[str] = []
    # The serial of the deed that dealt it; or for a tick, the id and the name of its entry.
    deed: int = 0
    entry: int = 0
    source: str = ""
    innate: bool = False
    # The parts of `amount` that are of other types, in the order in which they land.
    other_types: list[tuple[int, str]] = []
    source_secret: Secret | None = None

    def parts(self) -> list[tuple[int, str]]:
        """If the amount has been lowered, the first type gives way first."""
        left, parts = max(0, self.amount or 0), []
        for amount, damage_type in self.other_types:
            parts.append((min(amount, left), damage_type))
            left -= parts[-1][0]
        return [part for part in [(left, self.damage_type), *parts] if part[0]] or [
            (0, self.damage_type)
        ]


class Aid(Wound, tag="aid"):
    pass


class TurnStart(Wound, kw_only=True, tag="turn"):
    ticks: list[Blow] = []
    # The fighter was down for it.
    lost: bool = False


class Override(Wound, kw_only=True, tag="override"):
    """Whatever was set by hand, which stands however the blows before it are changed."""

    condition: Condition | None = None
    changed_shells: list[Shell] = []
    removed_shells: list[int] = []


AnyWound: TypeAlias = Blow | Aid | TurnStart | Override


class Chance(Struct):
    """One deed that may still be answered."""

    deed: int
    round: int
    turn_is_over: bool = False


class ReactionWindow(Struct):
    """It is there only while the fighter has a chance to react."""

    start: Vitals
    # As the last wound left them; any difference from the sheet was made by hand.
    last: Vitals
    chances: list[Chance] = []
    wounds: list[AnyWound] = []
    # Effects that a late Reaction has cancelled, whose ticks no longer count.
    cancelled: list[int] = []

    def chance_at(self, deed: int) -> Chance | None:
        return next((chance for chance in self.chances if chance.deed == deed), None)

    def place_of(self, deed: int) -> int | None:
        dealt = (i for i, w in enumerate(self.wounds) if isinstance(w, Blow) and w.deed == deed)
        return next(dealt, None) if deed else None

    def is_followed(self, deed: int) -> bool:
        """Whether other damage or healing came after the deed's own, even if it cancelled out."""
        place = self.place_of(deed)
        marks = [] if place is None else [*map(_leaves_a_mark, self.wounds[place:])]
        return any(marks[:1]) and any(marks[1:])

    def catch_up(self, sheet: Sheet) -> None:
        """Notes what has been changed by hand since the last wound."""
        now, last = Vitals.of(sheet), self.last
        if now == last:
            return
        kept = {shell.id for shell in now.shells}
        self.last = now
        self.wounds.append(
            Override(
                condition=None if now.condition == last.condition else now.condition,
                changed_shells=[shell for shell in now.shells if shell not in last.shells],
                removed_shells=[shell.id for shell in last.shells if shell.id not in kept],
            )
        )

    def add(self, wound: AnyWound, sheet: Sheet) -> None:
        """A deed that is worked out again keeps its place."""
        wound.max_hp, self.last = _own_max_hp(sheet), Vitals.of(sheet)
        place = self.place_of(wound.deed) if isinstance(wound, Blow) else None
        if place is None:
            self.wounds.append(wound)
        else:
            self.wounds[place] = wound

    def withdraw(self, deed: int, sheet: Sheet) -> None:
        """The sheet is back as it was before the deed, which nothing had followed but turns."""
        if self.place_of(deed) is None:
            self.start = Vitals.of(sheet)
            self.wounds.insert(0, Blow(deed=deed))
        self.add(Blow(deed=deed), sheet)


def ticks_of(sheet: Sheet) -> list[Blow]:
    """The damage and healing that each turn brings."""
    return [
        Blow(
            amount=mechanic.value,
            heals=mechanic.kind is Kind.HEALING_EACH_TURN,
            entry=entry.id,
            source=entry.name,
            innate=not isinstance(entry, Effect),
            source_secret=entry.secret,
        )
        for entry, mechanic in sheet.mechanics()
        if mechanic.scope is Scope.AUTOMATIC
        and mechanic.kind in (Kind.DAMAGE_EACH_TURN, Kind.HEALING_EACH_TURN)
    ]


def _leaves_a_mark(wound: AnyWound) -> bool:
    if isinstance(wound, Blow):
        return bool(wound.amount)
    return not isinstance(wound, TurnStart) or bool(wound.ticks)


def _own_max_hp(sheet: Sheet) -> int:
    return sheet.max_hp - Sheet(name="", shells=sheet.shells).bonus(Kind.MAX_HEALTH)
