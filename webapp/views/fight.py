"""The fight: its ground, its order, and what the viewer may do in it."""

from game import access
from game.transaction import Game
from handlers.framework.text import plain
from handlers.framework.view import View
from handlers.presentation.pictures.tokens import tokens
from handlers.presentation.terms import metres
from handlers.presentation.turns.screen import budget_line, timer_line
from rules import movement, timer, turns
from rules.character import Character
from rules.fight import Fight, Fighter, Status
from rules.ground import Grid, Tile, Zones
from webapp.json_types import Json
from webapp.memo import Memo


def fight_json(memo: Memo, game: Game, view: View) -> Json | None:
    table, fight = view.table, view.table.fight
    if fight is None:
        return None
    ground, names = fight.ground, [(each.id, each.name) for each in table.fighting]
    marks = memo.worded(view, names, lambda: tokens(table))
    own = [each for each in table.acting if access.controls(game, each)]
    return {
        "round": fight.round,
        "turn": fight.turn,
        "rows": _rows(ground) if isinstance(ground, Grid) else None,
        "zones": [each.name for each in ground.zones] if isinstance(ground, Zones) else None,
        "fighters": [_fighter_json(each, marks[each.id]) for each in fight.order],
        "turns": [_turn_json(view, fight, each) for each in own],
        "isDecided": game.actor.is_master and turns.is_decided(table),
    }


def timer_json(view: View) -> Json | None:
    """The page counts the seconds down itself."""
    fight = view.table.fight
    if not (fight and (said := timer_line(view, fight))):
        return None
    deadline = None if timer.waits_for_its_end(view.table) else fight.timer.deadline
    return {"text": plain(said), "seconds": deadline and max(0, round(deadline - view.table.now))}


def _rows(grid: Grid) -> list[str]:
    """Where the sides began is only floor now, and might tell of foes who are still to come."""
    as_floor = str.maketrans(Tile.PARTY + Tile.FOES, Tile.FLOOR * 2)
    return [each.translate(as_floor) for each in grid.all_rows]


def _fighter_json(fighter: Fighter, token: str) -> Json:
    return {
        "id": fighter.id,
        "token": token,
        "side": fighter.side,
        "cell": fighter.cell,
        "zone": fighter.zone,
        "isActing": fighter.status is Status.ACTING,
    }


def _turn_json(view: View, fight: Fight, character: Character) -> Json:
    fighter = fight.fighter(character.id)
    zones = fight.ground.zones if isinstance(fight.ground, Zones) else []
    return {
        "character": character.id,
        "left": plain(budget_line(view, character)),
        "reach": movement.reach(view.table, character),
        "zoneCosts": [
            plain(metres(movement.cost_to(fight.ground, fighter, number)))
            for number in range(len(zones))
            if isinstance(fight.ground, Zones)
        ],
        "canDelay": turns.can_delay(view.table, fighter),
    }
