"""Starting a Conflict, and naming its defender."""

from db.cards import Card
from game import roll_records
from game.access import controls, known, operation, own_character
from game.records import RollRecord
from game.refusals import Refused, Why
from game.transaction import Game
from rules import conflict, rolling
from rules.checks import Edge
from rules.errors import Denied, Reason
from rules.plans import Plan
from rules.plays import Contest, Play

# A character's id, and how they roll.
Side = tuple[int, Plan]


def check_sides(game: Game, sides: list[Side]) -> None:
    characters = [known(game, character_id) for character_id, _plan in sides]
    if len({each.id for each in characters}) < max(2, len(sides)):
        raise Refused(Why.SAME_SIDE_TWICE)
    # Someone who sets others against each other acts as their own character.
    for own in [each for each in characters if controls(game, each)] or [own_character(game)]:
        game.table.check_reach(own, characters, game.actor)
    for character, (_id, plan) in zip(characters, sides, strict=True):
        is_tuned = plan.bonus or plan.edge is not Edge.NONE or plan.toggles
        if is_tuned and not controls(game, character):
            raise Denied(Reason.NOT_YOUR_SIDE, character.name)
        roll_records.check_plan(game, character, plan)
        conflict.check_modifier(plan.bonus + plan.master_bonus)


@operation()
async def start(game: Game, sides: list[Side], label: str = "") -> Card[RollRecord]:
    check_sides(game, sides)
    table = game.table
    rolls = [rolling.seat(table, table.character(each), plan) for each, plan in sides]
    play = Play(label=label, rolls=rolls, contest=Contest(defender=len(rolls) - 1))
    return await roll_records.create(game, play, shared=True)


def open_contest(game: Game, card: Card[RollRecord]) -> Contest:
    """One whose defender the actor may still change."""
    play = card.state.play
    if play.contest is None or play.contest.winner is not None:
        raise Refused(Why.STALE)
    started_it = card.row.owner_id == game.user.id and not any(r.made for r in play.rolls)
    if not (started_it or game.actor.is_master):
        raise Refused(Why.DEFENDER_IS_SET)
    return play.contest


@operation()
async def set_defender(game: Game, card_id: int, index: int | None) -> None:
    card = await roll_records.find(game, card_id)
    if index not in (None, *range(len(card.state.play.rolls))):
        raise Refused(Why.STALE)
    open_contest(game, card).defender = index
