"""What a player sets on a sheet, finished or not: ranks, health and texts."""

from game.access import controlled, editable, operation
from game.refusals import Refused, Why
from game.transaction import Game
from rules.character import Character, Standing
from rules.editing import Field, choose_rank, editing
from rules.errors import Denied, Reason
from rules.health import Method
from rules.house import HouseRules
from rules.ranks import Rank, Stat

_TEXTS = (Field.NAME, Field.ARCHETYPE, Field.DESCRIPTION, Field.BACKSTORY, Field.PORTRAIT)


def binding_rules(game: Game, character: Character) -> HouseRules:
    """The house rules on ranks and hit points do not bind a GM who edits a finished sheet."""
    is_free = game.actor.is_master and character.place.standing is not Standing.DRAFT
    return HouseRules() if is_free else game.table.rules


def may_choose_method(game: Game, character: Character) -> bool:
    imposed = binding_rules(game, character).health_method is not None
    set_by_master = character.sheet.health.method is Method.FIXED and not game.actor.is_master
    return not (imposed or set_by_master)


@operation()
def set_rank(game: Game, character_id: int, stat: Stat, rank: Rank) -> None:
    character = editable(game, character_id)
    with editing(game.table, character) as sheet:
        choose_rank(sheet, stat, rank, binding_rules(game, character))


@operation()
def set_health_die(game: Game, character_id: int, count: int, sides: int) -> None:
    if min(count, sides) < 1:
        raise Refused(Why.STALE)
    with editing(game.table, editable(game, character_id)) as sheet:
        sheet.health.set_die(count, sides)


@operation()
def set_health_method(game: Game, character_id: int, method: Method) -> None:
    character = editable(game, character_id)
    if method is Method.FIXED or not may_choose_method(game, character):
        raise Denied(Reason.HEALTH_METHOD_IS_SET)
    with editing(game.table, character) as sheet:
        sheet.health.choose(method)


@operation()
def set_text(game: Game, character_id: int, field: Field, text: str) -> None:
    """Words change no number, so even the dying may."""
    if field not in _TEXTS:
        raise Refused(Why.STALE)
    with editing(game.table, controlled(game, character_id)) as sheet:
        setattr(sheet, field, text)
