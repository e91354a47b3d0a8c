"""Placing and moving fighters."""

from rules import budget
from rules.character import Character
from rules.errors import Denied, Reason
from rules.events import Walked
from rules.fight import Crossing, Fight, Fighter, Side, Status
from rules.ground import Cell, Grid, Zones
from rules.health import Life
from rules.table import Player, Table


def lay_ground(fight: Fight, ground: Grid | Zones | None) -> None:
    """Fighters stay where they are as far as the new ground allows."""
    same_kind = type(ground) is type(fight.ground)
    fight.ground = ground
    displaced = []
    for fighter in fight.fighters:
        if isinstance(ground, Grid):
            stays = fighter.cell is not None and ground.holds(fighter.cell)
        else:
            stays = isinstance(ground, Zones) and fighter.zone < len(ground.zones)
        fighter.crossing = None
        if not (same_kind and stays):
            fighter.cell = None
            displaced.append(fighter)
    deploy(fight, displaced)


def deploy(fight: Fight, fighters: list[Fighter]) -> None:
    """The party lines up at the near edge, its foes at the far one, anyone else between."""
    ground = fight.ground
    for fighter in fighters:
        share = {Side.PARTY: 0, Side.THIRD: 0.5, Side.FOES: 1}[fighter.side]
        if isinstance(ground, Zones):
            fighter.zone = round(share * (len(ground.zones) - 1))
        elif isinstance(ground, Grid):
            taken = {other.cell for other in fight.fighters}
            row, middle = (1 - share) * (ground.height - 3) + 1, (ground.width - 1) / 2
            free = [cell for cell in ground.cells() if cell not in taken]
            if not free:
                raise Denied(Reason.GRID_IS_FULL)
            fighter.cell = min(free, key=lambda c: (abs(c.row - row), abs(c.column - middle)))


def occupants(table: Table, fight: Fight) -> dict[Cell, Fighter]:
    """Who blocks which cell. The fallen do not."""
    return {
        fighter.cell: fighter
        for fighter in fight.fighters
        if fighter.cell and table.character(fighter.id).sheet.health.life is Life.ALIVE
    }


def reach(table: Table, character: Character) -> list[Cell]:
    fight, fighter = table.fight, table.fighter(character)
    if not (fight and fighter and fighter.cell and isinstance(fight.ground, Grid)):
        return []
    metres, taken = budget.left(table, character).metres, occupants(table, fight)
    cells = fight.ground.cells()
    return [cell for cell in cells if cell not in taken and cell.distance(fighter.cell) <= metres]


def distance(table: Table, one: Character, other: Character) -> int | None:
    """None unless both are in a fight that has a map."""
    fight, first, second = table.fight, table.fighter(one), table.fighter(other)
    if not (fight and first and second):
        return None
    if isinstance(fight.ground, Zones):
        return fight.ground.distance(first.zone, second.zone)
    return first.cell.distance(second.cell) if first.cell and second.cell else None


def move(table: Table, character: Character, goal: Cell | int, by: Player) -> None:
    """Moves to a cell or a zone. The GM may put anyone anywhere."""
    fight = table.fight
    if fight is None:
        raise Denied(Reason.NO_FIGHT)
    fighter, ground = fight.fighter(character.id), fight.ground
    if isinstance(goal, Cell):
        if not (isinstance(ground, Grid) and ground.holds(goal) and fighter.cell):
            raise Denied(Reason.OFF_THE_MAP)
        if blocker := occupants(table, fight).get(goal):
            raise Denied(Reason.CELL_IS_TAKEN, table.character(blocker.id).name)
        metres, name = fighter.cell.distance(goal), str(goal)
        fighter.cell = goal
    else:
        if not (isinstance(ground, Zones) and 0 <= goal < len(ground.zones)):
            raise Denied(Reason.OFF_THE_MAP)
        _cross(table, character, ground, goal, by)
        return
    walk(table, character, metres, by, name)


def cost_to(ground: Zones, fighter: Fighter, goal: int) -> int:
    """What has been crossed of a border counts only on the way through it."""
    crossing = fighter.crossing
    onward = crossing and (goal - fighter.zone) * (crossing.toward - fighter.zone) > 0
    return ground.distance(fighter.zone, goal) - (crossing.metres if crossing and onward else 0)


def _cross(table: Table, character: Character, ground: Zones, goal: int, by: Player) -> None:
    """A border dearer than a whole turn's movement takes what is left, turn after turn."""
    fighter = table.fighter(character)
    assert fighter
    metres, reached = cost_to(ground, fighter, goal), goal
    metres_left, crossing = budget.left(table, character).metres, None
    if not by.is_master and 0 < metres_left < metres:
        step = 1 if goal > fighter.zone else -1
        zones = range(fighter.zone + step, goal + step, step)
        toward = next(zone for zone in zones if cost_to(ground, fighter, zone) > metres_left)
        border = ground.distance(toward - step, toward)
        if border > character.sheet.speed:
            remaining = cost_to(ground, fighter, toward) - metres_left
            metres, reached = metres_left, toward - step
            crossing = Crossing(toward, border - remaining)
    name = ground.zones[crossing.toward if crossing else goal].name
    walk(table, character, metres, by, name, remaining if crossing else 0)
    fighter.zone, fighter.crossing = reached, crossing


def walk(
    table: Table, character: Character, metres: int, by: Player, to: str = "", remaining: int = 0
) -> None:
    """Spends movement. In a fight with no positions that is all there is to it."""
    fighter = table.fighter(character)
    if fighter is None:
        raise Denied(Reason.NOT_IN_THE_FIGHT if table.fight else Reason.NO_FIGHT)
    table.check_able(character, by)
    own_turn = fighter.status is Status.ACTING
    if not (by.is_master or own_turn):
        raise Denied(Reason.NOT_THEIR_TURN, character.name)
    metres_left = budget.left(table, character).metres if own_turn else character.sheet.speed
    if metres > metres_left:
        table.enforce(Denied(Reason.TOO_FAR, str(metres_left)), by)
    if own_turn:
        fighter.spent.metres += metres
        fighter.window = None
    table.record(Walked(character.who, to, metres, remaining))
