"""Placing and moving fighters."""

from rules import budget
from rules.character import Character
from rules.errors import Denied, Reason
from rules.events import Walked
from rules.fight import Fight, Fighter, Side, Status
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
        metres, name = ground.distance(fighter.zone, goal), ground.zones[goal].name
        fighter.zone = goal
    walk(table, character, metres, by, name)


def walk(table: Table, character: Character, metres: int, by: Player, to: str = "") -> None:
    """Spends movement. In a fight with no positions that is all there is to it."""
    fighter = table.fighter(character)
    if fighter is None:
        raise Denied(Reason.NOT_IN_THE_FIGHT if table.fight else Reason.NO_FIGHT)
    table.check_able(character, by)
    own_turn, metres_left = fighter.status is Status.ACTING, budget.left(table, character).metres
    if not (by.is_master or own_turn):
        raise Denied(Reason.NOT_THEIR_TURN, character.name)
    if not by.is_master and metres > metres_left:
        raise Denied(Reason.TOO_FAR, str(metres_left))
    fighter.spent.metres += metres * own_turn
    table.record(Walked(character.who, to, metres))
