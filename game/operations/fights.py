"""The GM running a fight: who is in it, in what order, on what ground, and its timer."""

from typing import Any

from db.cards import Card
from game.access import operation
from game.records import RollRecord
from game.refusals import Refused, Why
from game.transaction import Game
from rules import initiative, movement, staging, timer, turns
from rules.events import FightArranged, MapPrepared
from rules.fight import Side
from rules.ground import Cell, Grid, Tile, Zones
from rules.limits import Limit


@operation(master_only=True)
async def send_in(
    game: Game,
    sides: dict[int, Side],
    ground: Grid | Zones | None = None,
    card: Card[Any] | None = None,
) -> Card[RollRecord]:
    """Starts a fight, or reinforces the running one. The initiative takes over `card`, if any."""
    Limit.FIGHTERS.check(len(sides))
    if game.table.fight and not sides:
        raise Refused(Why.NOTHING_CHOSEN)
    table = game.table
    if table.fight:
        newcomers = sides.keys() - {each.id for each in table.fight.fighters}
        play = turns.join(table, sides)
        staging.take_free_places(table, newcomers)
    else:
        play = turns.start(table, sides, ground)
        staging.take_places(table)
    if ground and ground == table.next_map:
        table.next_map = None
    record = RollRecord(play, shared=True)
    return card.become(record) if card else await game.new_card(record)


@operation(master_only=True)
def finish(game: Game) -> None:
    turns.finish(game.table)


@operation(master_only=True)
def dismiss(game: Game, character_id: int) -> None:
    turns.leave(game.table, game.table.character(character_id))


@operation(master_only=True)
def reorder(game: Game, character_id: int, ahead_of: int | None) -> None:
    """With `ahead_of=None` the fighter goes last."""
    fight = turns.current_fight(game.table)
    initiative.put_before(fight, fight.fighter(character_id), fight.find(ahead_of or 0))
    game.table.record(FightArranged())


@operation(master_only=True)
def change_side(game: Game, character_id: int, side: Side) -> None:
    turns.current_fight(game.table).fighter(character_id).side = side
    game.table.record(FightArranged())


@operation(master_only=True)
def lay_ground(game: Game, ground: Grid | Zones | None) -> None:
    movement.lay_ground(turns.current_fight(game.table), ground)
    game.table.record(FightArranged())


@operation(master_only=True)
def paint(game: Game, cells: set[Cell], tile: Tile) -> None:
    grid = turns.current_fight(game.table).ground
    if not (isinstance(grid, Grid) and all(map(grid.holds, cells))):
        raise Refused(Why.STALE)
    for cell in cells:
        grid = grid.with_tile(cell, tile)
    lay_ground(game, grid)


@operation(master_only=True)
def prepare_map(game: Game, grid: Grid | None) -> None:
    game.the_campaign()
    game.table.next_map = grid
    game.table.record(MapPrepared(grid is not None))


@operation(master_only=True)
def pause_timer(game: Game, *, paused: bool) -> None:
    timer.pause(game.table, paused=paused)


@operation()
def ring_timer(game: Game) -> int | None:
    """It acts only when its time has come, whoever asks. Returns the seconds left, to warn of."""
    return timer.ring(game.table)
