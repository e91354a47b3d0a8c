"""The GM setting any value on a sheet."""

from game.access import operation
from game.refusals import Refused, Why
from game.transaction import Game
from rules import harm, overrides
from rules.editing import Field, editing
from rules.entries import Gauge
from rules.exhaustion import Stage
from rules.health import Life
from rules.ranks import Rank, Stat


@operation(master_only=True)
def set_figures(game: Game, character_id: int, values: dict[Field, int | None]) -> None:
    """None gives a figure back to the rules."""
    table, character = game.table, game.table.character(character_id)
    with editing(table, character):
        for field, value in values.items():
            overrides.set_figure(table, character, field, value)


@operation(master_only=True)
def set_exhaustion(game: Game, character_id: int, value: int) -> None:
    """Not an edit, so that the stage it brings is announced."""
    harm.set_exhaustion(game.table, game.table.character(character_id), value)


@operation(master_only=True)
def set_rank(game: Game, character_id: int, stat: Stat | None, rank: Rank | None) -> None:
    """With no characteristic it is the overall rank, which None gives back to the rules."""
    with editing(game.table, game.table.character(character_id)) as sheet:
        if stat:
            sheet.ranks[stat] = rank or Rank.C
        else:
            sheet.rank_override = rank


@operation(master_only=True)
def set_stages(game: Game, character_id: int, stages: tuple[Stage, ...] | None) -> None:
    with editing(game.table, game.table.character(character_id)) as sheet:
        sheet.scale.stages = stages


@operation(master_only=True)
def set_gauge(
    game: Game, character_id: int, entry_id: int, value: int, maximum: int | None = None
) -> None:
    """With no maximum given, it grows to hold the value."""
    with editing(game.table, game.table.character(character_id)) as sheet:
        gauge = sheet.entry(entry_id)
        if not isinstance(gauge, Gauge):
            raise Refused(Why.STALE)
        if maximum is None:
            gauge.maximum = max(gauge.maximum, value)
        else:
            gauge.resize(maximum)
        gauge.fill(value)


@operation(master_only=True)
def set_life(game: Game, character_id: int, life: Life) -> None:
    character = game.table.character(character_id)
    if life is not Life.ALIVE:
        harm.set_life(game.table, character, life)
    elif character.sheet.health.life is not Life.ALIVE:
        harm.revive(game.table, character)
