"""The state of a fight.

There is no pointer into the order. Each fighter is waiting, acting or done, and the next turn
is that of the first who waits, so joining, leaving and reordering never skip or repeat one.
"""

from enum import IntEnum, StrEnum

from msgspec import Struct, field

from rules.entries import Effect
from rules.errors import Denied, Reason
from rules.ground import Cell, Grid, Zones
from rules.wounds import ReactionWindow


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


class LostTurn(Struct, kw_only=True):
    """The last turn that a fighter missed by being down, kept in case the fall is taken back."""

    round: int
    # Only a deed with a serial no higher than this came before it.
    serial: int
    # Whether its start had brought its ticks. The dead and the beaten get none.
    began: bool
    spent: Spending
    prepared: bool
    # The effects that its end wore down, as they were before.
    counted: list[Effect]
    is_due: bool = False


class Crossing(Struct):
    """The part of a dear border that is behind a fighter, who is still in the old zone."""

    toward: int
    metres: int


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
    crossing: Crossing | None = None
    window: ReactionWindow | None = None
    reactions_last_round: int = 0
    lost_turn: LostTurn | None = None
    # During a turn given back from the last round, the status to return to.
    before_extra_turn: Status | None = None

    def close_chances(self, round_number: int) -> None:
        """Each lasts until its round and the next turn are both over, or a whole round more."""
        if self.window:
            self.window.chances = [
                chance
                for chance in self.window.chances
                if round_number - chance.round < (1 if chance.turn_is_over else 2)
            ]
            self.window = self.window if self.window.chances else None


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

    @property
    def owed(self) -> list[Fighter]:
        """Those who get a lost turn back, before anyone who waits."""
        return [fighter for fighter in self.order if fighter.lost_turn and fighter.lost_turn.is_due]

    def find(self, character_id: int) -> Fighter | None:
        return next((fighter for fighter in self.fighters if fighter.id == character_id), None)

    def drop(self, fighter: Fighter) -> None:
        self.fighters.remove(fighter)
        self.departed.append(fighter)

    def readmit(self, fighter: Fighter) -> bool:
        """Gives a newcomer what they had spent, if they left this round. Returns whether so."""
        earlier = next((each for each in self.departed if each.id == fighter.id), None)
        if earlier:
            self.departed.remove(earlier)
            fighter.spent = earlier.spent
            fighter.status = Status.WAITING if earlier.status is Status.WAITING else Status.DONE
        return earlier is not None

    def fighter(self, character_id: int) -> Fighter:
        if fighter := self.find(character_id):
            return fighter
        raise Denied(Reason.NOT_IN_THE_FIGHT)
