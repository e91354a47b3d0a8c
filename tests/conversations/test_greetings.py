"""One arrival in a group brings one greeting, however Telegram reports it."""

from itertools import permutations

import pytest

BY_LINK = "/start@rankroll_bot new"


def greetings(group):
    return sum("Привет" in message.text for message in group.history if message.from_bot)


async def upgrade(stage, group, order, monkeypatch):
    """Telegram also reports the bot as new to the supergroup, and in no fixed order."""
    updates, held = stage.telegram._world.updates, []
    with monkeypatch.context() as patch:
        patch.setattr(updates, "push", lambda *update: held.append(update))
        group.upgrade()
        absent = {"user": stage.telegram.bot.to_json(), "status": "left"}
        group._report_member_change(stage.telegram.bot, absent, group.owner)
    for index in order:
        updates.push(*held[index])
        await stage.settle()


@pytest.mark.parametrize("order", list(permutations(range(3))), ids=str)
async def test_an_upgrade_in_mid_campaign_brings_the_card_once_and_no_greeting(
    stage, order, monkeypatch
):
    table = await stage.table(supergroup=False)
    await stage.pass_time(600)
    before = len(stage.telegram.calls)

    await upgrade(stage, table.group, order, monkeypatch)

    [sent] = [call for call in stage.telegram.calls[before:] if call.method == "sendMessage"]
    assert "Туманные земли" in sent.params["text"]


@pytest.mark.parametrize("supergroup", [False, True])
async def test_the_link_that_adds_the_bot_brings_one_greeting(stage, supergroup):
    table = await stage.table(newgame=False, supergroup=supergroup)
    assert greetings(table.group) == 1

    await table.gm.says(BY_LINK)

    assert greetings(table.group) == 1


async def test_so_does_one_that_makes_it_an_admin_and_thereby_upgrades_the_group(
    stage, monkeypatch
):
    table = await stage.table(newgame=False, supergroup=False)
    await upgrade(stage, table.group, (2, 1, 0), monkeypatch)
    await table.gm.says(BY_LINK)

    assert greetings(table.group) == 1


async def test_the_link_is_answered_in_a_group_that_has_long_had_the_bot(stage):
    table = await stage.table(newgame=False)
    await stage.pass_time(600)

    assert "Привет" in (await table.gm.says(BY_LINK)).text
