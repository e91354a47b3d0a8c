"""Setting up a roll that is not made yet: its edge, bonus, traits and Difficulty."""

from dataclasses import dataclass
from typing import Any

from db.cards import Card
from game import roll_records
from game.access import controlled, operation
from game.operations.rerolls import find_not_undone
from game.records import AimRecord, RollRecord
from game.refusals import Refused, Why
from game.roll_records import own_rolls
from game.transaction import Game
from rules import conflict, deeds, rerolls
from rules.checks import Edge
from rules.documents import clone
from rules.limits import Limit
from rules.plans import Plan, Toggle, toggles_for
from rules.plays import Play


@dataclass(frozen=True)
class Toggled:
    card: Card[Any]
    # On a shared card, of every roll that the actor would make.
    plans: list[Plan]
    names: list[str]
    # The personal cards that have changed with it.
    linked: list[Card[RollRecord]]


@operation()
async def set_edge(game: Game, card_id: int, edge: Edge) -> Toggled:
    card, plans = await _own_plans(game, card_id)
    for plan in plans:
        plan.edge = edge
    return await _toggled(game, card, plans)


@operation()
async def add_bonus(game: Game, card_id: int, change: int) -> Toggled:
    card, plans = await _own_plans(game, card_id)
    shared = None
    if isinstance(card.state, RollRecord):
        shared = await game.cards.find((card.state.parent or (card.id,))[0], RollRecord)
    for plan in plans:
        plan.bonus += change
        Limit.NUMBER.check(plan.bonus)
        if shared and shared.state.play.contest:
            conflict.check_modifier(plan.bonus + plan.master_bonus)
    return await _toggled(game, card, plans)


@operation()
async def flip(game: Game, card_id: int, mechanic_id: int) -> tuple[Toggled, Toggle]:
    card, plans = await _own_plans(game, card_id)
    sight = game.seen_by(game.user.id)
    if isinstance(card.state, AimRecord):
        actor = game.table.character(card.state.aim.actor)
        using = deeds.usable(actor, card.state.aim.entry)
        toggles = toggles_for(sight.character(actor).sheet, None, using)
    else:
        who = own_rolls(game, card)[0].who
        toggles = toggles_for(sight.table.character(who.id).sheet, None) if who else []
    toggle = next((each for each in toggles if each.mechanic.id == mechanic_id), None)
    if toggle is None:
        raise Refused(Why.STALE)
    plans[0].flip(mechanic_id)
    return await _toggled(game, card, plans), toggle


@operation()
async def drop_bonus(game: Game, card_id: int, mechanic_id: int) -> Card[RollRecord]:
    """Switches off, after the roll, a modifier that its words had switched on."""
    card = await find_not_undone(game, card_id)
    play = card.state.play
    roll = play.rolls[0]
    if not (card.state.by_words and roll.who):
        raise Refused(Why.STALE)
    controlled(game, roll.who.id)
    rerolls.drop_bonus(game.table, play, mechanic_id, game.actor)
    return card


def plan_with_open_difficulty(game: Game, card: Card[RollRecord]) -> Plan:
    plan = own_rolls(game, card)[0].plan
    if card.state.called_for or card.state.shared or card.state.parent:
        raise Refused(Why.STALE)
    return plan


@operation()
async def set_difficulty(game: Game, card_id: int, difficulty: int) -> None:
    Limit.NUMBER.check(difficulty)
    plan_with_open_difficulty(game, await roll_records.find(game, card_id)).difficulty = difficulty


@operation()
async def open_personal_card(game: Game, shared_id: int, index: int) -> Card[RollRecord]:
    """One roller's own toggles for a roll on a shared card."""
    shared = await roll_records.find(game, shared_id)
    play = shared.state.play
    roll = next((each for each in own_rolls(game, shared) if play.index_of(each) == index), None)
    if not (roll and shared.state.shared):
        raise Refused(Why.STALE)
    if card := await roll_records.personal_card(game, shared, roll):
        return card
    copy = Play(label=play.label, secrecy=play.secrecy, rolls=[clone(roll)])
    card = await game.new_card(
        RollRecord(copy, parent=(shared.id, index), opened_with=clone(roll.plan))
    )
    shared.state.personal[index] = card.id
    return card


async def _own_plans(game: Game, card_id: int) -> tuple[Card[Any], list[Plan]]:
    if await roll_records.is_aim(game, card_id):
        aiming = await roll_records.own_aim(game, card_id)
        return aiming, [aiming.state.aim.plan]
    card = await roll_records.find(game, card_id)
    return card, [roll.plan for roll in own_rolls(game, card)]


async def _toggled(game: Game, card: Card[Any], plans: list[Plan]) -> Toggled:
    rolls = own_rolls(game, card) if isinstance(card.state, RollRecord) else []
    linked = await roll_records.sync_toggles(game, card, rolls) if rolls else []
    return Toggled(card, plans, [roll.name for roll in rolls], linked)
