import json

from tests.transfer.evening import bring_campaign, message_with, sample

MIRA = sample("mira.txt").decode()


async def exported_sheet(actor):
    return json.loads((await actor.whispers("/export")).document)["sheet"]


async def test_a_pasted_sheet_needs_only_the_choice_of_hit_points(stage):
    anya = stage.person("Аня")

    account = await anya.whispers(MIRA)
    await anya.taps("среднее", "Далее", "Готово", on=anya.last)

    assert "рангов: 6 из 6, черты: 2, способности: 1, инвентарь: 2" in account.text
    assert "не понял" not in account.text
    await anya.whispers("/trait Зоркость")
    sheet = await exported_sheet(anya)
    assert "".join(sheet["ranks"].values()) == "BACDBE"
    assert [trait["id"] for trait in sheet["traits"]] == [1, 2, 6]
    assert "ОЗ 68/68" in (await anya.whispers("/sheet")).text


async def test_at_the_name_step_a_file_fills_the_draft_for_its_campaign(table):
    anya = table.guest("Аня")
    await anya.taps("Создать персонажа", on=table.card)

    await anya.sends_file((MIRA + "ОЗ: 68/68").encode("cp1251"), "Мира.txt")
    await anya.taps("Готово", on=anya.last)

    assert "Мира" in (await anya.says("/party")).text


async def test_only_what_is_missing_is_asked_and_the_rest_is_shown(stage):
    anya = stage.person("Аня")
    await anya.whispers("/new")

    account = await anya.whispers(
        "Тело B\nЛовкость A\nРазум C\nИнтуиция C\nВоля: Z\nВлияние E\nЗолото: <b>50</b>"
    )
    assert account.text.endswith("• Воля: Z\n• Золото: <b>50</b>")
    assert "Как зовут" in anya.last.text
    await anya.whispers("Мира")
    assert anya.last.text == "Воля: какой ранг?"
    die = await anya.taps("D (−2)", on=anya.last)
    await anya.taps("d10", "среднее", "Далее", "Готово", on=die)

    sheet = await exported_sheet(anya)
    assert (sheet["name"], "".join(sheet["ranks"].values())) == ("Мира", "BACCDE")


async def test_an_answer_to_an_open_question_is_left_alone(stage):
    anya = stage.person("Аня")
    sheet = await anya.whispers("/new Тор C C C C C C")
    await anya.taps("Изменить", "Описание", on=sheet)

    await anya.whispers("Имя: тайна\nТело: B")

    assert (await exported_sheet(anya))["description"] == "Имя: тайна\nТело: B"


async def test_a_sheet_in_two_messages_is_one_character(stage):
    anya = stage.person("Аня")
    head, tail = MIRA.split("Способности:")

    await anya.whispers(head)
    await anya.whispers("Способности:" + tail)
    await anya.taps("среднее", "Далее", "Готово", on=anya.last)

    sheet = await exported_sheet(anya)
    assert (len(sheet["traits"]), len(sheet["items"]), sheet["ranks"]["body"]) == (2, 2, "B")


async def test_a_corrected_sheet_leaves_no_twin(stage):
    anya = stage.person("Аня")
    await anya.whispers(MIRA)
    await anya.whispers(MIRA.replace("Тело — B", "Тело — S"))
    await anya.taps("среднее", "Далее", "Готово", on=anya.last)

    assert sum("Мира" in key for key in (await anya.whispers("/chars")).buttons) == 1
    assert (await exported_sheet(anya))["ranks"]["body"] == "S"


async def test_ranks_that_the_campaign_forbids_are_changed_aloud(stage):
    content = json.loads(sample("campaign.json"))
    content["rules"] |= {"rank_rule": "cap", "rank_cap": "B"}
    table = await bring_campaign(stage, json.dumps(content).encode())
    vera = table.guest("Вера")
    await vera.taps("Создать персонажа", on=message_with(table.group, "Создать персонажа"))

    await vera.whispers(MIRA)

    assert vera.private.bot_messages[-2].text.endswith("Ловкость A → B")


async def test_past_a_limit_the_line_is_named_and_the_draft_stays(stage):
    anya = stage.person("Аня")
    wizard = await anya.whispers("/new Тор")

    answer = await anya.whispers(f"Тело: B\nИмя: {'я' * 65}")

    assert "Строка 2" in answer.text and "64" in answer.text
    assert "Тор" in (await anya.taps("Далее", on=wizard)).text


async def test_pasted_json_is_asked_for_as_a_file(stage):
    answer = await stage.person("Аня").whispers(sample("character.json").decode())
    assert "Отправьте его файлом" in answer.text


async def test_a_sheet_in_the_group_is_just_talk(table):
    assert await table.guest("Аня").says(MIRA) is None
