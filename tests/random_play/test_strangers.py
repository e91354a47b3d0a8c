"""Every button of one campaign, pressed by people with no right to it."""

import re

import pytest
from tortoise.context import TortoiseContext

from db.address import read_address
from db.models import Campaign, CharacterRow, JournalEntry, Membership
from db.opening import config_for
from tests.support.monkey import SECRETS, Monkey, SeededDice, furnish

_A_KIND = 3


@pytest.fixture
def stage_options():
    return {"dice": SeededDice(1)}


@pytest.fixture
async def played(table):
    """The table after an evening, and a few of every kind of button that it was shown."""
    players = await furnish(table)
    monkey = Monkey(table, players, seed=7)
    await monkey.play(500)
    by_kind = {}
    for data, message in monkey.seen.items():
        by_kind.setdefault(re.sub(r":-?\d+", "", data), []).append((data, message))
    buttons = [pair for pairs in by_kind.values() for pair in pairs[-_A_KIND:]]
    assert len(by_kind) > 80
    return players, buttons


async def game_state(stage):
    async with TortoiseContext() as context:
        await context.init(config_for(read_address(stage.database_url)))
        campaign = await Campaign.all().order_by("id").first().values()
        # Turning a card's page raises it too, and anyone may.
        del campaign["revision"]
        own = {"campaign_id": campaign["id"]}
        tables = (CharacterRow, Membership, JournalEntry)
        return [campaign, *[await each.filter(**own).order_by("id").values() for each in tables]]


async def press_all(stage, actor, presses):
    """Returns everything that the bot said meanwhile."""
    start = len(stage.telegram.calls)
    for data, message in presses:
        actor.person.press_data(message, data)
        await stage.settle()
    return str([call.params for call in stage.telegram.calls[start:]])


async def test_buttons_carried_to_another_chat_do_nothing(stage, played):
    _players, buttons = played
    other = await stage.table("Чужая", gm=stage.person("Ева"))
    in_private = await other.gm.whispers("/start")
    before = await game_state(stage)

    said = await press_all(stage, other.gm, [(data, other.card) for data, _ in buttons])
    said += await press_all(stage, other.gm, [(data, in_private) for data, _ in buttons])

    assert await game_state(stage) == before
    assert not any(word in said for word in (*SECRETS, "Мира", "Босс", "Туманные"))


async def test_an_onlooker_in_the_group_changes_nothing(stage, table, played):
    _players, buttons = played
    onlooker = table.guest("Зевака")
    # Anyone in the group may take a character that is waiting for a player.
    buttons = [pair for pair in buttons if ":claim:" not in pair[0]]
    presses = [
        (data, on if on.chat is table.group and not on.deleted else table.card)
        for data, on in buttons
    ]
    before = await game_state(stage)

    said = await press_all(stage, onlooker, presses)

    assert await game_state(stage) == before
    assert not any(secret in said for secret in SECRETS)


async def test_a_player_cannot_use_the_others_buttons(stage, table, played):
    _players, buttons = played
    newcomer = await table.player("Новичок")
    in_private = await newcomer.whispers("/start")
    buttons = [pair for pair in buttons if ":claim:" not in pair[0]]
    presses = [(data, on) for data, on in buttons if on.chat is table.group and not on.deleted]
    presses += [(data, in_private) for data, _ in buttons]
    before = await game_state(stage)

    said = await press_all(stage, newcomer, presses)

    assert await game_state(stage) == before
    assert not any(secret in said for secret in SECRETS)
