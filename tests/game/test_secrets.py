"""Ways to the GM's secrets that the table of permissions does not try."""

import pytest

from game.operations import checks, conflicts, entries, npcs, uses
from rules.character import Character, Place
from rules.deeds import Aim
from rules.entries import Ability, Secret, Trait
from rules.errors import Denied, Reason
from rules.events import Move
from rules.mechanics import Kind, Mechanic, Scope
from rules.plans import Plan
from rules.ranks import Stat
from tests.game.world import sheet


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


async def test_a_marked_target_that_has_left_the_scene_is_not_struck(world):
    blast = await world.do(
        world.owner, entries.add, world.mira, Ability(name="Взрыв", roll="3", area=True)
    )
    card = await world.do(world.owner, uses.prepare, Aim(actor=world.mira, entry=blast.id))
    await world.do(world.owner, uses.mark_target, card.id, world.bandit, on=True)
    await world.do(world.gm, npcs.rearrange, world.bandit, Move.WENT_OFFSTAGE)

    with pytest.raises(Denied) as denied:
        await world.do(world.owner, uses.strike, card.id)

    assert denied.value.reason is Reason.GONE


async def test_an_npc_who_is_off_the_scene_is_not_seen_to_leave_it(world):
    model = Character(0, sheet("Убийца"), Place())
    [killer] = await world.do(world.gm, npcs.add, model, offstage=True)

    async with world.acting(world.gm) as game:
        npcs.rearrange(game, killer.id, Move.WENT_OFFSTAGE)

        assert game.seen_by(None).events(game.events) == []
