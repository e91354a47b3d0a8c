"""Placing and moving fighters."""

from rules import budget, paths
from rules.character import Character
from rules.errors import Denied, Reason
from rules.events import Walked
from rules.fight import Crossing, Fight, Fighter, Side, Status
from rules.ground import Cell, Grid, Tile, Zones
from rules.health import Life
from rules.table import Player, Table

_STARTS = {Tile.PARTY: Side.PARTY, Tile.FOES: Side.FOES}


def lay_ground(fight: Fight, ground: Grid | Zones | None) -> None:
    """Fighters stay where they are as far as the new ground allows, unless it has new starts."""
    same_kind = type(ground) is type(fight.ground)
    starts = _starts_on(ground)
    is_another_place = bool(starts) and starts != _starts_on(fight.ground)
    fight.ground = ground
    displaced = []
    for fighter in fight.fighters:
        if isinstance(ground, Grid):
            stays = fighter.cell is not None and ground.tile(fighter.cell) is not Tile.WALL
            stays &= not is_another_place
        else:
            stays = isinstance(ground, Zones) and fighter.zone < len(ground.zones)
        fighter.crossing = None
        if not (same_kind and stays):
            fighter.cell = None
            displaced.append(fighter)
    deploy(fight, displaced)


def deploy(fight: Fight, fighters: list[Fighter]) -> None:
    """Where the map says. Or else the party at the near edge, foes at the far, others between."""
    ground, starts = fight.ground, _starts_on(fight.ground)
    for fighter in fighters:
        share = {Side.PARTY: 0, Side.THIRD: 0.5, Side.FOES: 1}[fighter.side]
        if isinstance(ground, Zones):
            fighter.zone = round(share * (len(ground.zones) - 1))
        elif isinstance(ground, Grid):
            free = _free_cells(fight, ground)
            own = [cell for cell, side in starts.items() if side is fighter.side]
            if own:
                marked = next((cell for cell in own if cell in free), None)
                fighter.cell = marked or cell_beside(fight, ground, own[0])
                continue
            row, middle = (1 - share) * (ground.height - 3) + 1, (ground.width - 1) / 2
            fighter.cell = min(free, key=lambda c: (abs(c.row - row), abs(c.column - middle)))


def cell_beside(fight: Fight, grid: Grid, cell: Cell) -> Cell:
    """The nearest free one, on the same side of the walls if there is room."""
    ways, free = paths.ways_from(grid, cell), _free_cells(fight, grid)
    within = [each for each in free if each in ways]
    return (
        min(within, key=lambda each: ways[each].metres) if within else min(free, key=cell.distance)
    )


def _free_cells(fight: Fight, grid: Grid) -> list[Cell]:
    taken = {each.cell for each in fight.fighters}
    if free := [cell for cell in grid.open_cells() if cell not in taken]:
        return free
    raise Denied(Reason.GRID_IS_FULL)


def _starts_on(ground: Grid | Zones | None) -> dict[Cell, Side]:
    if not (isinstance(ground, Grid) and ground.rows):
        return {}
    return {
        each: _STARTS[tile] for each in ground.cells() if (tile := ground.tile(each)) in _STARTS
    }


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
    ways = paths.ways_from(fight.ground, fighter.cell)
    within = (cell for cell in fight.ground.cells() if cell in ways and ways[cell].metres <= metres)
    return [cell for cell in within if cell not in taken]


def is_walled_off(table: Table, one: Character, other: Character) -> bool:
    fight, first, second = table.fight, table.fighter(one), table.fighter(other)
    start, end = (each.cell if each else None for each in (first, second))
    grid = fight.ground if fight else None
    return bool(
        start and end and isinstance(grid, Grid) and not paths.is_in_sight(grid, start, end)
    )


def approach(table: Table, character: Character, other: Character, by: Player) -> None:
    """Goes next to them by the cheapest way, or as far along it as this turn allows."""
    fight, fighter, target = table.fight, table.fighter(character), table.fighter(other)
    if not (fight and fighter and target) or character.id == other.id:
        raise Denied(Reason.NOT_IN_THE_FIGHT if fight else Reason.NO_FIGHT)
    grid, start, end = fight.ground, fighter.cell, target.cell
    if not (isinstance(grid, Grid) and start and end):
        raise Denied(Reason.OFF_THE_MAP)
    ways, taken = paths.ways_from(grid, start), occupants(table, fight)
    beside = [c for c in ways if c.distance(end) <= 1 and paths.is_in_sight(grid, c, end)]
    if start in beside:
        raise Denied(Reason.IS_ADJACENT, other.name)
    if not (free := [cell for cell in beside if cell not in taken and cell != end]):
        raise Denied(Reason.NO_WAY)
    goal = min(
        free, key=lambda c: (ways[c].metres, abs(c.row - end.row) + abs(c.column - end.column))
    )
    left = budget.left(table, character).metres
    stops = [c for c in paths.path(grid, start, goal) if ways[c].metres <= left and c not in taken]
    stop = stops[-1] if stops else goal
    _step(table, character, grid, stop, by, remaining=ways[goal].metres - ways[stop].metres)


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
    if isinstance(goal, Cell) and isinstance(ground, Grid) and fighter.cell:
        _step(table, character, ground, goal, by)
    elif isinstance(goal, int) and isinstance(ground, Zones) and 0 <= goal < len(ground.zones):
        _cross(table, character, ground, goal, by)
    else:
        raise Denied(Reason.OFF_THE_MAP)


def _step(
    table: Table, character: Character, grid: Grid, goal: Cell, by: Player, remaining: int = 0
) -> None:
    fight, fighter = table.fight, table.fighter(character)
    assert fight and fighter and fighter.cell
    if not grid.holds(goal):
        raise Denied(Reason.OFF_THE_MAP)
    if blocker := occupants(table, fight).get(goal):
        raise Denied(Reason.CELL_IS_TAKEN, table.character(blocker.id).name)
    if grid.tile(goal) is Tile.WALL:
        raise Denied(Reason.CELL_IS_A_WALL, str(goal))
    way = paths.ways_from(grid, fighter.cell).get(goal)
    table.enforce(None if way else Denied(Reason.NO_WAY), by)
    metres = way.metres if way else fighter.cell.distance(goal)
    fighter.cell = goal
    walk(table, character, metres, by, str(goal), remaining)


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
