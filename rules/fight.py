"""The state of a fight.

There is no pointer into the order. Each fighter is waiting, acting or done, and the next turn
is that of the first who waits, so joining, leaving and reordering never skip or repeat one.
"""

from enum import IntEnum, StrEnum

from msgspec import Struct, field

from rules.errors import Denied, Reason
from rules.ground import Cell, Grid, Zones


class Side(IntEnum):
    PARTY = 0
    FOES = 1
    THIRD = 2


class Status(StrEnum):
    WAITING = "waiting"
    ACTING = "acting"
    DONE = "done"


class Action(StrEnum):
    ATTACK = "attack"
    STUDY = "study"
    INFLUENCE = "influence"
    SEARCH = "search"
    RESIST = "resist"
    PREPARE = "prepare"
    TEAM = "team"
    INTERACT = "interact"


class Spending(Struct):
    """What a fighter has used of this round."""

    actions: int = 0
    bonus_actions: int = 0
    reactions: int = 0
    metres: int = 0
    # The fighter's place in the queue at the end of the round; 0 if they have not delayed.
    delayed: int = 0

    @property
    def has_acted(self) -> bool:
        return bool(self.actions or self.bonus_actions or self.metres)


class Fighter(Struct, kw_only=True):
    id: int
    side: Side
    # The total, followed by those of any tie-breaks.
    initiative: list[int] = []
    status: Status = Status.WAITING
    spent: Spending = field(default_factory=Spending)
    # The effects that were on when this turn began: only a full turn counts against them.
    counting: list[int] = []
    preparing: bool = False
    prepared: bool = False
    defence_known: bool = False
    cell: Cell | None = None
    zone: int = 0


class Timer(Struct):
    deadline: float | None = None
    warned: bool = False
    paused: bool = False
    # Turns lost one after another; a table that has gone to bed pauses the timer.
    missed: int = 0


class Fight(Struct, kw_only=True):
    version: int = 1
    round: int = 1
    # Names the current turn. It is never given to another, even after undo.
    turn: int = 0
    fighters: list[Fighter] = []
    ground: Grid | Zones | None = None
    timer: Timer = field(default_factory=Timer)
    # Who has left this round: coming back buys no second turn and no second Reaction.
    departed: list[Fighter] = []
    # Whose turn ended last.
    previous: int | None = None

    @property
    def order(self) -> list[Fighter]:
        """This round's order, with those who delayed at its end."""
        return sorted(self.fighters, key=lambda fighter: fighter.spent.delayed)

    @property
    def acting(self) -> list[Fighter]:
        """More than one only in a Team Action."""
        return [fighter for fighter in self.order if fighter.status is Status.ACTING]

    @property
    def waiting(self) -> list[Fighter]:
        return [fighter for fighter in self.order if fighter.status is Status.WAITING]

    def find(self, character_id: int) -> Fighter | None:
        return next((fighter for fighter in self.fighters if fighter.id == character_id), None)

    def fighter(self, character_id: int) -> Fighter:
        if fighter := self.find(character_id):
            return fighter
        raise Denied(Reason.NOT_IN_THE_FIGHT)
