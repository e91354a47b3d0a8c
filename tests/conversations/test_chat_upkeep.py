"""Topics in a private chat, pins that outlive their cards, and a chat's own command menu."""

from dataclasses import replace

from handlers.framework.declarations import COMMANDS


def menus_set_for(stage, chat):
    calls = stage.telegram.calls
    return [call.method for call in calls if call.params.get("scope", {}).get("chat_id") == chat.id]


async def test_an_answer_in_a_private_chat_stays_in_its_topic(stage):
    anya = stage.person("Аня")
    anya.private.topics.add(7)
    stage.dice.will_roll(4)

    answers = [await anya.whispers(line, thread=7) for line in ("/roll d6", "/roll 2d", "/new")]

    assert [each.thread for each in answers] == [7, 7, 7]


async def test_a_card_too_old_to_delete_loses_its_pin(stage):
    table = await stage.table(admin=True)
    await stage.pass_time(49 * 3600)

    new = await table.gm.says("/start")

    assert (table.group.pinned, table.card.buttons) == ([new], [])


async def test_a_chats_own_menu_follows_an_upgrade_once(table, stage, monkeypatch):
    russian = await stage.table()
    await table.gm.says("/language en")
    await table.gm.whispers("/language en")
    await russian.gm.says("/language ru")
    monkeypatch.setitem(COMMANDS, "roll", replace(COMMANDS["roll"], summary="a new summary"))

    await stage.restart_bot()
    await stage.restart_bot()

    assert menus_set_for(stage, table.group) == ["setMyCommands"] * 2
    assert menus_set_for(stage, table.gm.private) == ["setMyCommands"] * 2
    assert menus_set_for(stage, russian.group) == ["deleteMyCommands"]
