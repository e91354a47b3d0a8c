"""Ways to the GM's secrets that the table of permissions does not try."""

import pytest

from game.operations import checks, conflicts, entries
from rules.entries import Secret, Trait
from rules.mechanics import Kind, Mechanic, Scope
from rules.plans import Plan
from rules.ranks import Stat


async def answer_a_call(world, user, plan):
    await world.do(world.gm, checks.call_for, [world.mira], Plan(stat=Stat.WILL))
    return await world.do(user, checks.answer_call, world.mira, plan)


async def start_a_conflict(world, user, plan):
    card = await world.do(user, conflicts.start, [(world.mira, plan), (world.thorn, Plan())])
    return await world.do(world.owner, checks.roll_pending, card.id)


@pytest.mark.parametrize("roll", [answer_a_call, start_a_conflict])
@pytest.mark.parametrize(("role", "total"), [("owner", 10), ("gm", 15)])
async def test_only_the_gm_switches_on_the_gms_secret(world, dice, roll, role, total):
    bonus = Mechanic(kind=Kind.BONUS, value=5, scope=Scope.SITUATIONAL)
    mark = Trait(name="Метка", mechanics=[bonus], secret=Secret.MASTER)
    [toggle] = (await world.do(world.gm, entries.add, world.mira, mark)).mechanics
    dice.will_roll(10)

    outcome = await roll(world, getattr(world, role), Plan(stat=Stat.WILL, toggles=[toggle.id]))

    assert outcome.card.state.play.rolls[0].check.total == total
