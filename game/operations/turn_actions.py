"""What a fighter does besides attacking: moving, other actions, Reactions, ending the turn."""

from db.cards import Card
from game import roll_records
from game.access import controlled, held_entry, known, operation
from game.operations import rerolls
from game.records import RollRecord
from game.refusals import Refused, Why
from game.transaction import Game
from rules import actions, interception, movement, reactions, rolling, turns
from rules.documents import clone
from rules.entries import Effect, Timing
from rules.fight import Action
from rules.ground import Cell
from rules.plans import Plan
from rules.plays import Play, Secrecy
from rules.ranks import Rank


@operation()
def end_turn(game: Game, character_id: int) -> None:
    turns.end_turn(game.table, controlled(game, character_id))


@operation()
def delay(game: Game, character_id: int) -> None:
    turns.delay(game.table, controlled(game, character_id))


@operation()
def move(game: Game, character_id: int, goal: Cell | int) -> None:
    """To a cell, or to a zone by its index."""
    movement.move(game.table, controlled(game, character_id), goal, game.actor)


@operation()
def approach(game: Game, character_id: int, other_id: int) -> None:
    movement.approach(game.table, controlled(game, character_id), known(game, other_id), game.actor)


@operation()
def walk(game: Game, character_id: int, metres: int) -> None:
    movement.walk(game.table, controlled(game, character_id), metres, game.actor)


@operation()
def declare(game: Game, character_id: int, action: Action, timing: Timing) -> None:
    actions.declare(game.table, controlled(game, character_id), action, timing, game.actor)


@operation()
async def resist(game: Game, character_id: int, effect_id: int, timing: Timing) -> Card[RollRecord]:
    """Spends the action, and opens the check to shake the effect off."""
    table, character = game.table, controlled(game, character_id)
    effect = held_entry(game, character, effect_id, Effect)
    if not effect.is_unwelcome:
        raise Refused(Why.STALE)
    declare(game, character_id, Action.RESIST, timing)
    plan = Plan(difficulty=(effect.rank or Rank.C).difficulty)
    if resistance := effect.resistance:
        plan.stat, plan.difficulty = resistance.stat, resistance.difficulty or plan.difficulty
    play = Play(rolls=[rolling.seat(table, character, plan)], resisting=clone(effect))
    turn = turns.current_fight(table).turn
    return await roll_records.create(game, play, called_for=True, turn=turn)


@operation()
def declare_reaction(game: Game, character_id: int) -> None:
    actions.declare_reaction(game.table, controlled(game, character_id), game.actor)


async def open_dodges(game: Game, character_ids: list[int]) -> dict[int, list[Card[RollRecord]]]:
    """For each of the actor's fighters, the blows that they may still react to."""
    windows = [game.table.window_of(controlled(game, each)) for each in character_ids]
    serials = {chance.deed for window in windows if window for chance in window.chances}
    dodges: dict[int, list[Card[RollRecord]]] = {each: [] for each in character_ids}
    for card in await roll_records.of_deeds(game, serials):
        if not card.state.undone:
            for character in reactions.who_can(game.table, card.state.play):
                dodges.get(character.id, []).append(card)
    return dodges


async def blows_to_take(game: Game, character_ids: list[int]) -> dict[int, list[Card[RollRecord]]]:
    """For each of the actor's characters, the blows at allies that they may still take."""
    blows: dict[int, list[Card[RollRecord]]] = {each: [] for each in character_ids}
    guards = [e for e in character_ids if rerolls.knows_the_means(game, controlled(game, e))]
    for card in await roll_records.recent(game) if guards else []:
        if not card.state.undone and card.state.play.secrecy is Secrecy.OPEN:
            able = {each.id for each in interception.who_can(game.table, card.state.play)}
            for guard in able.intersection(guards):
                blows[guard].append(card)
    return blows
