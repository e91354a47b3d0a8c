"""Hit points: the Body table and the health die."""

from enum import StrEnum

from msgspec import Struct

from rules.dice import Dice
from rules.errors import Denied, Reason
from rules.limits import Limit
from rules.ranks import Rank

# Base hit points and the number of health dice.
_BY_BODY = {
    Rank.E: (5, 1),
    Rank.D: (15, 2),
    Rank.C: (30, 3),
    Rank.B: (50, 4),
    Rank.A: (90, 5),
    Rank.S: (150, 6),
    Rank.SS: (240, 7),
    Rank.SSS: (360, 8),
}
_FRAIL = (1, 0)


class Method(StrEnum):
    AVERAGE = "average"
    ROLLED = "rolled"
    FIXED = "fixed"


class Life(StrEnum):
    ALIVE = "alive"
    DYING = "dying"
    DEAD = "dead"
    OUT = "out"


class Health(Struct, kw_only=True):
    die_count: int = 1
    die_sides: int = 10
    method: Method = Method.AVERAGE
    fixed: int = 1
    # Every health die ever rolled, by its sides, so that no change buys a second roll.
    rolled: dict[int, list[int]] = {}
    # Damage is kept instead of current points, so it stays when the maximum changes.
    damage: int = 0
    life: Life = Life.ALIVE
    turns_left: int = 0
    # How many turns of the dying clock were taken by attacks and damage.
    blows: int = 0
    # It tells a second fall from the first, which would otherwise leave the same sheet.
    falls: int = 0

    def formula(self, body: Rank) -> tuple[int, int]:
        """The base points and how many single dice are added to them."""
        base, groups = _BY_BODY.get(body, _FRAIL)
        return base, groups * self.die_count

    def average(self, body: Rank) -> int:
        base, count = self.formula(body)
        return base + (count * (self.die_sides + 1) + 1) // 2

    def faces(self, body: Rank) -> list[int]:
        return self.rolled.get(self.die_sides, [])[: self.formula(body)[1]]

    def maximum(self, body: Rank) -> int:
        match self.method:
            case Method.AVERAGE:
                return self.average(body)
            case Method.ROLLED:
                return self.formula(body)[0] + sum(self.faces(body))
            case Method.FIXED:
                return self.fixed

    def set_die(self, count: int, sides: int) -> None:
        Limit.SIDES.check(sides)
        Limit.DICE.check(count * _BY_BODY[Rank.SSS][1])
        self.die_count, self.die_sides = count, sides

    def choose(self, method: Method) -> None:
        """A player's own choice between rolling and the average."""
        if method is Method.AVERAGE and self.rolled:
            raise Denied(Reason.HEALTH_ROLL_IS_FINAL)
        self.method = method

    def roll_missing(self, body: Rank, dice: Dice) -> None:
        missing = self.formula(body)[1] - len(self.faces(body))
        if self.method is Method.ROLLED and missing:
            faces = self.rolled.setdefault(self.die_sides, [])
            faces.extend(dice.roll(self.die_sides) for _ in range(missing))
