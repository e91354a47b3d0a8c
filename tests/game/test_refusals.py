"""What an operation refuses by itself, whichever front end asks."""

import pytest

from db.models import Campaign
from game.operations import campaigns, counters, entries, fights, loot, party
from game.refusals import Refused
from rules.documents import dump
from rules.entries import Counter, Item
from rules.errors import Denied, Reason
from rules.fight import Side
from rules.house import HouseRules
from tests.game.world import sheet


async def give(world, giver):
    item = await world.do(world.owner, entries.add, giver, Item(name="Зелье"))
    await world.do(world.owner, entries.give_item, giver, item.id, world.thorn)


async def pay(world, giver):
    gold = await world.do(world.owner, entries.add, giver, Counter(name="Золото", current=5))
    await world.do(world.owner, counters.pay, giver, gold.id, world.thorn, 5)


async def split(world, giver):
    item = await world.do(world.owner, entries.add, giver, Item(name="Зелье"))
    await world.do(world.owner, loot.split, giver, item.id, 1, [world.thorn])


@pytest.mark.parametrize("hand_over", [give, pay, split])
async def test_nothing_is_handed_over_before_the_gms_approval(world, hand_over):
    await world.do(world.gm, campaigns.set_house_rules, HouseRules(approval=True), "approval")
    newcomer = await world.do(world.owner, party.create, sheet("Лея"))
    await world.do(world.owner, party.choose, world.mira)

    with pytest.raises(Denied) as denied:
        await hand_over(world, newcomer.id)

    assert denied.value.reason is Reason.AWAITS_APPROVAL


@pytest.mark.parametrize("hand_over", [give, pay, split])
async def test_nothing_is_handed_into_a_fight_from_outside(world, dice, hand_over):
    dice.will_roll(20, 10)
    await world.do(world.gm, fights.send_in, {world.thorn: Side.PARTY, world.bandit: Side.FOES})

    with pytest.raises(Denied) as denied:
        await hand_over(world, world.mira)

    assert denied.value.reason is Reason.OUTSIDE_THE_FIGHT


async def test_a_turn_takes_at_least_ten_seconds(world):
    async def set_rules(**rules):
        await world.do(world.gm, campaigns.set_house_rules, HouseRules(**rules), "timer")

    await set_rules(turn_seconds=10)
    for seconds in (9, -60):
        with pytest.raises(Refused):
            await set_rules(turn_seconds=seconds)

    await Campaign.all().update(rules=dump(HouseRules(turn_seconds=5)))
    await set_rules(turn_seconds=5, approval=True)
