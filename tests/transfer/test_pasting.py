import json

import pytest

from tests.transfer.evening import bring_campaign, message_with, sample

MIRA = sample("mira.txt").decode()
GUARD = """Имя: Стражник
B C D C A E
Черты
Владение алебардой - A (ранг владения)
Выучка
Ночными караулами закалённые нервы и выдержка (+2 к проверкам страха)
Способности
Подсечка - B (+2) Древко бьёт под колено. Тратит 1 Истощение и требует проверки попадания.
Предметы
старый плащ может согреть хозяина и укрыть его от дождя"""


async def exported_sheet(actor):
    return json.loads((await actor.whispers("/export")).document)["sheet"]


async def test_a_pasted_sheet_takes_one_tap(stage):
    anya = stage.person("Аня")

    account = (await anya.whispers(MIRA)).text
    await anya.taps("Готово", on=anya.last)

    assert "• Рапира — ранг B; оружие; урон 2d8 · армейская" in account
    assert "не понял" not in account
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
        "Тело B\nЛовкость A\nРазум C\nИнтуиция C\nВоля: Z\nВлияние E\nЗолото: <q>50</q>"
    )
    assert "пропустил:\n• Воля: Z" in account.text and "описании\nЗолото: <q>50</q>" in account.text
    assert "Как зовут" in account.text
    await anya.whispers("Мира")
    assert anya.last.text.endswith("Воля: какой ранг?")
    await anya.taps("D (−2)", "Готово", on=anya.last)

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
    await anya.taps("Готово", on=anya.last)

    sheet = await exported_sheet(anya)
    assert (len(sheet["traits"]), len(sheet["items"]), sheet["ranks"]["body"]) == (2, 2, "B")


async def test_a_corrected_sheet_leaves_no_twin(stage):
    anya = stage.person("Аня")
    await anya.whispers(MIRA)
    await anya.whispers(MIRA.replace("Тело — B", "Тело — S"))
    await anya.taps("Готово", on=anya.last)

    assert sum("Мира" in key for key in (await anya.whispers("/chars")).buttons) == 1
    assert (await exported_sheet(anya))["ranks"]["body"] == "S"


async def test_ranks_that_the_campaign_forbids_are_changed_aloud(stage):
    content = json.loads(sample("campaign.json"))
    content["rules"] |= {"rank_rule": "cap", "rank_cap": "B"}
    table = await bring_campaign(stage, json.dumps(content).encode())
    vera = table.guest("Вера")
    await vera.taps("Создать персонажа", on=message_with(table.group, "Создать персонажа"))

    await vera.whispers(MIRA)

    assert "Ловкость A → B" in vera.last.text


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


@pytest.mark.parametrize("start", ["no wizard", "invitation", "ranks step", "preview"])
async def test_mechanics_from_descriptions_work_after_two_taps(table, start):
    anya = table.guest("Аня")
    if start != "no wizard":
        await anya.taps("Создать персонажа", on=table.card)
    if start in ("ranks step", "preview"):
        await anya.whispers("Стражник")
    if start == "preview":
        await anya.taps("Далее", "d10", "среднее", "Далее", on=anya.last)

    account = await anya.whispers(GUARD)
    assert "• Выучка: +2 к Проверкам (страх)" in account.text
    assert "оставил в описании:\n• старый плащ" in account.text
    await anya.taps("Принять", "Готово", on=account)

    sheet = await exported_sheet(anya)
    (bonus,), (trip,) = sheet["traits"][1]["mechanics"], sheet["abilities"]
    assert (sheet["traits"][0]["rank"], bonus["value"], bonus["situation"]) == ("A", 2, "страх")
    assert (trip["rank"], trip["cost"], trip["trial"]) == ("B", "exhaustion", "attack")
    assert ("Стражник" in table.last.text) == (start != "no wizard")


async def test_proposals_outlive_a_restart_and_can_be_declined(stage):
    anya = stage.person("Аня")
    account = await anya.whispers(GUARD)
    await stage.restart_bot()

    await anya.taps("Оставить текстом", "Готово", on=account)

    assert [each["mechanics"] for each in (await exported_sheet(anya))["traits"]] == [[], []]


async def test_parts_with_no_label_go_on_and_keep_what_was_chosen_between_them(stage):
    anya = stage.person("Аня")
    head = GUARD.partition("Предметы")[0]
    await anya.taps("Принять", "d12", on=await anya.whispers(head + "Предметы:\n- Фляга"))

    for part in ("- Свисток", "спасибо!", "Биография:", "Служил у ворот.", "А дальше?", "Воля S"):
        await anya.whispers(part)
    assert len(anya.private.bot_messages) == 1
    await anya.taps("Готово", on=anya.last)

    sheet = await exported_sheet(anya)
    assert [item["name"] for item in sheet["items"]] == ["Фляга", "Свисток"]
    assert (sheet["backstory"], sheet["ranks"]["will"]) == ("Служил у ворот.", "S")
    assert (sheet["health"]["die_sides"], sheet["abilities"][0]["cost"]) == (12, "exhaustion")


async def test_another_characters_sheet_is_not_a_next_part(stage):
    anya = stage.person("Аня")
    await anya.whispers(MIRA)

    assert "«Мира»" in (await anya.whispers(GUARD)).text
    assert "Стражник" in anya.last.text and "Рапира" not in anya.last.text


async def test_hit_points_can_be_rolled_from_the_account(stage):
    anya = stage.person("Аня")
    stage.dice.will_roll(1, 2, 3, 4)
    account = await anya.taps("Бросить ОЗ", on=await anya.whispers(MIRA))
    assert "50 + [1, 2, 3, 4] = 60" in account.text and "✅ Готово" in account.buttons


async def test_a_long_account_has_pages_with_the_doubts_first(stage):
    anya = stage.person("Аня")
    items = "".join(f"- Свиток №{n}: {'длинный ' * 9}\n" for n in range(90))

    account = await anya.sends_file(f"# Ия\nТело: Z\nВещи:\n{items}".encode(), "a.md")

    assert "Тело: Z" in account.text and "№89" not in account.text
    assert "№89" in (await anya.taps("◀", on=account)).text
    assert (await anya.taps("Ия", on=account)).text.endswith("Тело: какой ранг?")


async def test_a_file_of_very_many_lines_is_refused_by_their_number(stage):
    answer = await stage.person("Аня").sends_file(MIRA.encode() + b"a\n" * 3000, "a.txt")
    assert "3000 строк" in answer.text


async def test_a_file_of_too_many_characters_is_refused_by_their_number(stage):
    answer = await stage.person("Аня").sends_file(MIRA.encode() + b"a" * 200_000, "a.txt")
    assert "200 000" in " ".join(answer.text.split())


async def test_the_end_of_a_list_is_not_the_answer_about_the_name(stage):
    anya = stage.person("Аня")
    for part in ("B C D C A E\nВещи:\nпика", "болты - 20 шт", "Робот Т-800"):
        await anya.whispers(part)
    assert "Робот Т-800 · Ранг" in anya.last.text and "болты ×20" in anya.last.text
