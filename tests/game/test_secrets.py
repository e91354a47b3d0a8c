"""Ways to the GM's secrets that the table of permissions does not try."""

import json

import pytest

from db.models import JournalEntry
from game.operations import campaigns, checks, companions, conflicts, entries, npcs, party, uses
from rules.character import Character, Place
from rules.deeds import Aim
from rules.entries import Ability, Secret, Trait
from rules.errors import Denied, Reason
from rules.events import Move
from rules.mechanics import Kind, Mechanic, Scope
from rules.plans import Plan
from rules.ranks import Stat
from tests.game.world import GROUP, sheet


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


async def mark(world, character_id):
    await world.do(world.gm, entries.add, character_id, Trait(name="Метка", secret=Secret.MASTER))


async def found_a_campaign(world, user):
    async with world.acting(user, outside=True) as game:
        await campaigns.start(game, "Другая", GROUP - 1)
        world.campaign = game.campaign_id


async def traits_seen_by(world, user):
    table = (await world.seen_by(user)).table
    return [trait.name for each in table.characters.values() for trait in each.sheet.traits]


@pytest.mark.parametrize("bearer", ["mira", "drone"])
async def test_a_player_cannot_read_the_gms_secret_by_becoming_a_gm(world, bearer):
    world.drone = (await world.do(world.owner, companions.add, world.mira, sheet("Дрон"))).id
    await mark(world, getattr(world, bearer))
    await world.do(world.owner, party.leave, world.mira)
    first = world.campaign
    await found_a_campaign(world, world.owner)

    await world.do(world.owner, party.bring, world.mira)

    table = (await world.seen_by(world.owner)).table
    assert [each.name for each in table.scene] == ["Мира", "Дрон"]
    assert await traits_seen_by(world, world.owner) == []
    world.campaign = first
    await world.do(world.owner, party.bring, world.mira)
    assert await traits_seen_by(world, world.gm) == ["Метка"]


async def test_nor_by_reopening_a_campaign_of_their_own(world):
    await world.do(world.owner, party.leave, world.mira)
    first = world.campaign
    await found_a_campaign(world, world.owner)
    await world.do(world.owner, party.bring, world.mira)
    left = await world.do(world.owner, campaigns.end)
    own, world.campaign = world.campaign, first
    await world.do(world.owner, party.bring, world.mira)
    await mark(world, world.mira)
    await world.do(world.owner, party.leave, world.mira)

    await world.do(world.owner, campaigns.reopen, own, GROUP - 1, left, outside=True)

    world.campaign = own
    assert await traits_seen_by(world, world.owner) == []


async def test_a_secret_follows_its_bearer_to_the_same_gms_next_campaign(world):
    await mark(world, world.mira)
    await world.do(world.gm, campaigns.end)
    await found_a_campaign(world, world.gm)

    brought, _elsewhere = await world.do(world.owner, party.bring, world.mira)

    assert brought.id == world.mira
    assert await traits_seen_by(world, world.gm) == ["Метка"]


async def test_hiding_an_entry_keeps_the_events_that_cannot_be_read(world):
    scar = await world.do(world.owner, entries.add, world.mira, Trait(name="Шрам"))
    row, unknown = await JournalEntry.all().order_by("-id").first(), {"event": "omen"}
    row.events = row.events.removesuffix("]") + f",{json.dumps(unknown)}]"
    await row.save()

    await world.do(world.owner, entries.set_secret, world.mira, scar.id, Secret.PLAYER)

    await row.refresh_from_db()
    added, *others = json.loads(row.events)
    assert (added["new"]["secret"], others) == ("player", [unknown])
