import re


def commands_in(message):
    return set(re.findall(r"^/(\w+) — ", message.text, re.MULTILINE))


async def test_start_is_russian_whatever_the_apps_language(stage):
    person = stage.telegram.person("John", language_code="en")
    person.send(person.private, "/start")
    await stage.settle()
    assert person.private.bot_messages[-1].text.startswith("Привет!")


async def test_start_leads_to_the_wizard(stage):
    anya = stage.person("Аня")
    wizard = await anya.taps("Создать персонажа", on=await anya.whispers("/start"))
    assert "Как зовут персонажа?" in wizard.text


async def test_start_offers_the_sheet_and_the_console_to_those_who_have_them(table):
    anya = await table.player("Мира")
    start = await anya.whispers("/start")
    assert "🎩 Пульт" not in start.buttons
    assert "ОЗ 47/47" in (await anya.taps("Мой лист", on=start)).text
    console = await table.gm.taps("Пульт", on=await table.gm.whispers("/start"))
    assert "Туманные земли" in console.text


async def test_help_is_by_role(table):
    anya, masters = await table.player("Мира"), {"ask", "inspire", "npc", "undo", "settings"}
    for ask in (anya.says, anya.whispers, table.stage.person("Гость").whispers):
        listed = commands_in(await ask("/help"))
        assert {"roll", "check", "sheet", "new"} <= listed
        assert not masters & listed
    for ask in (table.gm.says, table.gm.whispers):
        assert masters <= commands_in(await ask("/help"))
    assert masters <= commands_in(await anya.taps("Мастера", on=await anya.says("/help")))


async def test_help_on_one_command(table):
    for typed in ("roll", "/R", "roll 2к6"):
        assert "/roll лов 15 +2 преим" in (await table.gm.says(f"/help {typed}")).text
    assert "/бросок нет" in (await table.gm.says("/help бросок")).text


async def test_the_menus_differ_by_chat_and_are_russian(stage):
    private = dict(stage.telegram.commands["all_private_chats"])
    group = dict(stage.telegram.commands["all_group_chats"])
    assert {"newgame", "endgame"} <= group.keys() - private.keys()
    assert "cancel" in private.keys() - group.keys()
    assert {"roll", "check", "new", "help"} <= private.keys() & group.keys()
    assert [text for text in (private | group).values() if not re.search("[а-я]", text)] == []


async def test_the_menus_hold_the_common_commands_and_help_the_rest(stage, table):
    menus = [dict(each) for each in stage.telegram.commands.values()]

    assert [len(each) for each in menus] == [28, 28]
    assert not any("odds" in each for each in menus)
    assert "/odds" in (await table.gm.says("/help")).text


async def test_the_examples_of_the_rolling_commands_work_as_printed(stage, table):
    anya = await table.player("Мира")
    await table.gm.says("/npc Страж C")
    stage.dice.roll = lambda _sides: 2
    for actor, names in ((anya, "roll check secret odds vs"), (table.gm, "ask inspire")):
        for name in names.split():
            examples = (await actor.says(f"/help {name}")).text.partition("\n\n")[2].splitlines()
            assert examples
            for example in examples:
                assert (await actor.says(example)).text[0] in "🎲🙈📈⚖✨", example
