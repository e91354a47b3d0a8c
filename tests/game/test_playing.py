"""A game with no Telegram in it."""

import pytest

from db.models import Campaign, JournalEntry
from game.operations import (
    checks,
    fights,
    health,
    points,
    rerolls,
    toggles,
    turn_actions,
    undo,
    uses,
)
from game.operations.points import Grant
from game.refusals import Refused
from rules.checks import Edge, Outcome
from rules.deeds import Aim
from rules.fight import Side
from rules.health import Life
from rules.plans import Plan
from rules.plays import Payment
from rules.ranks import Stat


async def revision(world):
    return (await Campaign.get(id=world.campaign)).revision


async def start_a_fight(world):
    world.dice.will_roll(20, 10, 2)
    sides = {world.mira: Side.PARTY, world.thorn: Side.PARTY, world.bandit: Side.FOES}
    await world.do(world.gm, fights.send_in, sides)


async def test_a_check_a_grant_and_a_reroll(world, dice):
    anya = world.owner
    card = await world.do(
        anya, checks.open_check, world.mira, Plan(stat=Stat.AGILITY, difficulty=15)
    )
    await world.do(anya, toggles.set_edge, card.id, Edge.ADVANTAGE)
    dice.will_roll(3, 9)
    check = (await world.do(anya, checks.roll_pending, card.id)).card.state.play.rolls[0].check
    assert (check.faces, check.total, check.outcome) == ([3, 9], 11, Outcome.FAILURE)

    await world.do(world.gm, points.grant, [Grant(anya.id, 2)])
    dice.will_roll(13)
    card = await world.do(anya, rerolls.reroll, card.id, 0, 0, 0, Payment.INSPIRATION)

    check = card.state.play.rolls[0].check
    assert (check.faces, check.total, check.outcome) == ([13, 9], 15, Outcome.SUCCESS)
    assert (await world.seen_by(anya)).table.players[anya.id].points.inspiration == 1


async def test_a_round_of_a_fight(world, dice):
    await start_a_fight(world)
    dice.will_roll(18, 1, 2)
    await world.do(world.owner, uses.use, Aim(actor=world.mira, targets=[world.bandit]))
    await world.do(world.owner, turn_actions.end_turn, world.mira)
    await world.do(world.other, turn_actions.walk, world.thorn, 3)
    await world.do(world.other, turn_actions.end_turn, world.thorn)
    dice.will_roll(2)
    await world.do(world.gm, uses.use, Aim(actor=world.bandit, targets=[world.mira]))
    await world.do(world.gm, turn_actions.end_turn, world.bandit)

    table = (await world.seen_by(world.gm)).table
    assert (table.fight.round, [each.name for each in table.acting]) == (2, ["Мира"])
    assert [each.sheet.health.damage for each in table.fighting] == [0, 0, 3]
    bandit = (await world.seen_by(world.owner)).table.character(world.bandit).sheet
    assert (bandit.hp, bandit.max_hp) == (3, 4)
    assert dice.left == []


async def test_the_transaction_passes_the_turn_on_and_keeps_undo(world):
    await start_a_fight(world)
    async with world.acting(world.gm) as game:
        fights.dismiss(game, world.mira)
        await health.damage(game, [world.thorn], 999)
    table = (await world.seen_by(world.gm)).table
    assert table.character(world.thorn).sheet.health.life is not Life.ALIVE
    assert [each.name for each in table.acting] == ["Бандит"]

    await world.do(world.gm, undo.undo_entry, game.entry.id)

    table = (await world.seen_by(world.gm)).table
    assert table.character(world.thorn).sheet.health.damage == 0
    assert [each.name for each in table.acting] == ["Мира"]


async def test_every_change_raises_the_revision_by_one_and_nothing_else_does(world):
    start = await revision(world)

    await world.seen_by(world.owner)
    assert await revision(world) == start
    await world.do(world.owner, health.exhaust, [world.mira], 1)
    assert await revision(world) == start + 1
    card = await world.do(world.owner, checks.open_check, world.mira, Plan())
    await world.do(world.owner, toggles.add_bonus, card.id, 1)
    assert await revision(world) == start + 3


async def test_a_refusal_takes_back_what_came_before_it(world):
    start, entries = await revision(world), await JournalEntry.all().count()

    with pytest.raises(Refused):
        async with world.acting(world.owner) as game:
            health.exhaust(game, [world.mira], 1)
            await game.commit()
            health.exhaust(game, [world.thorn], 1)

    assert (await revision(world), await JournalEntry.all().count()) == (start, entries)
    assert (await world.seen_by(world.gm)).table.character(world.mira).sheet.exhaustion == 0
