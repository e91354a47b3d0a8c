"""Traits, abilities, items, effects, shells and resources: adding, viewing, editing, removing."""

import pytest

from tests.support.sheets import add, edit, sheet_of


@pytest.fixture
async def anya(table):
    return await table.player("Мира", name="Аня", agility="B")


async def test_one_line_adds_each_kind_of_entry(anya):
    lines = {
        "/trait Фехтование A: годы в гвардии": "• Фехтование — ранг A (+4)\nгоды в гвардии",
        "/trait Знаток ядов — различает по запаху": "• Знаток ядов\nразличает по запаху",
        "/ability Искра с 2к6\nогонь": "• Искра — ранг C (+0); урон 2d6\nогонь",
        "/effect Дрожь\n3 раунда\nот холода": "• Дрожь (3 раунда)\nот холода",
        "/trait Сила ранг A": "• Сила — ранг A (+4)",
        "/trait Хватка (B)": "• Хватка — ранг B (+2)",
        "/ability Подсечка - B (+2)": "• Подсечка — ранг B (+2)",
        "/item Мел\nx2": "• Мел ×2",
        "/trait Картёжник\nв долгах": "• Картёжник\nв долгах",
        "/item Факел х3": "• Факел ×3",
        "/item Ключ от двери 12": "• Ключ от двери 12",
        "/item Рапира B 2к8+тело": "• Рапира — ранг B; оружие; урон 2d8 + Тело",
        "/item Праща 1d8 + 2": "• Праща — оружие; урон d8 + 2",
        "/item Дротик d4 D x5": "• Дротик ×5 — ранг D; оружие; урон d4",
        "/effect Страх на 2 раунда": "• Страх (2 раунда)",
        "/effect Клеймо навсегда": "• Клеймо (навсегда)",
        "/resource Мана 4/10": "• Мана 4/10",
        "/trait стёпа >_<": "• стёпа >_<",
    }
    for line in lines:
        await anya.says(line)

    sheet = await sheet_of(anya) + "\n"

    assert [shown for shown in lines.values() if f"{shown}\n" not in sheet] == []


async def test_a_line_that_makes_no_sense_adds_nothing(anya):
    empty = await sheet_of(anya)
    refusals = {
        "/effect 3 раунда": "пустым",
        "/trait добавить": "пустым",
        "/resource Мана 0": "Ноль",
        "/item Факел x0": "Ноль",
        "/shell 0": "Ноль",
        "/item Меч 9999d6": "500",
        "/item Факел -1": "«Факел»",
    }

    for line, reason in refusals.items():
        assert reason in (await anya.says(line)).text

    assert await sheet_of(anya) == empty


async def test_a_shell_is_read_in_any_order(anya):
    lines = {
        "/shell 20": "Оболочка 20/20",
        "/shell Мира 20 маг Щит": "Щит 20/20 — держит урон: магический",
        "/shell маг 20 Купол": "Купол 20/20 — держит урон: магический",
        "/shell Плащ 15 физ, маг": "Плащ 15/15 — держит урон: физический, магический",
        "/shell 9 Магический барьер": "Магический барьер 9/9 — держит урон: магический",
        "/shell 5 огонь Оберег": "Оберег 5/5 — держит урон: огонь",
        "/shell 7 старая куртка": "старая куртка 7/7",
        "/shell Латы 12/30: помяты, но целы": "Латы 12/30\nпомяты, но целы",
        "/shell 8 Слой 2": "Слой 2 8/8",
    }
    told = {line: (await anya.says(line)).text for line in lines}

    assert told == {line: f"➕ Мира · Оболочка: {shown}" for line, shown in lines.items()}


async def test_a_signed_number_changes_what_is_held(anya):
    for line in ("/item Факел x3", "/resource Мана 10", "/shell 20 Щит", "/item Стрелы x5"):
        await anya.says(line)

    assert "Факел ×2\nБыло: Факел ×3" in (await anya.says("/item факела −1")).text
    assert "Мана 7/10" in (await anya.says("/resource ману -3")).text
    assert "Щит 14/20" in (await anya.says("/shell щит -6")).text
    assert "Стрелы ×20" in (await anya.says("/item стрелы 20")).text
    assert (await anya.says("/resource Мана -8")).text == "Не хватает: Мана (есть 7, нужно 8)."
    assert "Мана 10/10" in (await anya.says("/resource Мана +50")).text
    await anya.says("/item Факел -2")
    assert "Факел" not in await sheet_of(anya)


@pytest.mark.parametrize(("figure", "result"), [("Сейчас", "4/10"), ("Максимум", "4/4")])
async def test_one_number_for_a_held_resource_gets_buttons(anya, figure, result):
    await anya.says("/resource Мана 7/10")

    told = await anya.taps(figure, on=await anya.says("/resource Мана 4"))

    assert f"Ресурс: Мана {result}" in told.text


async def test_each_kind_is_removed_by_a_line(anya):
    empty = await sheet_of(anya)
    for kind in ("trait", "ability", "item", "effect", "shell", "resource"):
        size = " 5" if kind in ("shell", "resource") else ""
        await anya.says(f"/{kind} Тёмный дар{size}")
        assert "Тёмный дар" in await sheet_of(anya)
        await anya.says(f"/{kind} убрать темн")
        assert await sheet_of(anya) == empty


@pytest.mark.parametrize(
    "section", ["Черты", "Способности", "Инвентарь", "Эффекты", "Оболочки", "Ресурсы"]
)
async def test_each_kind_is_added_edited_and_removed_by_buttons(anya, section):
    empty = await sheet_of(anya)
    await anya.taps("Изменить", section, "Добавить", on=await anya.says("/sheet"))
    await edit(anya, "«Дар»", *(["10"] if section in ("Оболочки", "Ресурсы") else []))

    await edit(anya, "Название", "«Дар <предков>»", "Описание", "«a & b»", "Ранг", "A (+4)")

    sheet = await sheet_of(anya)
    assert f"{section}\n• Дар <предков>" in sheet
    assert "ранг A" in sheet
    assert sheet.endswith("\na & b")
    assert "Пока пусто" in (await edit(anya, "Удалить", "Удалить")).text
    assert await sheet_of(anya) == empty


async def test_the_wizard_offers_entries_as_an_optional_step(table):
    borya = table.guest("Боря")
    await borya.taps("Создать персонажа", on=table.card)
    await edit(borya, "«Торн»", "Далее", "Далее", "реднее")

    await edit(borya, "Черты", "Добавить", "Толстая шкура", "Назад", "Назад", "Далее", "Готово")

    sheet = await sheet_of(borya)
    assert "Толстая шкура — +1 к СЗ" in sheet
    assert "СЗ 11" in sheet


async def test_ready_shells_and_effects_are_taken_by_buttons_in_the_group(anya):
    await anya.taps("Броня", "15", on=await anya.says("/shell"))
    await anya.taps("Магический щит", "20", on=await anya.says("/shell"))
    await anya.taps("Оглушение", "2 раунда", on=await anya.says("/effect"))

    sheet = await sheet_of(anya)

    assert "Броня 15/15 — держит урон: физический" in sheet
    assert "Магический щит 20/20 — держит урон: магический; временная" in sheet
    assert "Оглушение (2 раунда) — −1 к числу Действий; −1 к числу Реакций; Помеха" in sheet
    await anya.taps("Снять", "Броня", on=await anya.says("/shell"))
    assert "Броня" not in await sheet_of(anya)


async def test_the_mechanics_link_opens_that_very_entry_for_its_owner_only(table, anya):
    borya = await table.player("Торн")
    told = await anya.says("/trait Дисциплина")

    own, foreign = await anya.taps("Механика", on=told), await borya.taps("Механика", on=told)

    assert own.text == "Мира · Черта\nДисциплина"
    assert foreign.text == "Мира — не ваш персонаж."


async def test_the_gm_puts_on_and_takes_off_for_several(table, anya):
    await table.player("Торн")
    await table.player("Лис")
    await table.gm.says("/effect Торн и Лис Страх 3 раунда")
    await table.gm.says("/shell все 5 Купол")

    ended = await table.gm.says("/effect все снять Страх")
    await table.gm.says("/shell все снять Купол")

    assert ended.text.splitlines() == [
        "⌛ Торн: Эффект «Страх» заканчивается",
        "⌛ Лис: Эффект «Страх» заканчивается",
    ]
    assert "Купол" not in (await anya.says("/party")).text


async def test_an_item_is_given_in_any_word_order(table, anya):
    borya = await table.player("Торн")
    await anya.says("/item Факел x9")
    lines = {
        "/item дать Факел Торну": "Факел",
        "/item дать Торну факел": "Факел",
        "/item отдать 2 факела Торн": "Факел ×2",
        "/item передать Торну 2 факела": "Факел ×2",
        "/item Мира дать факел торн x2": "Факел ×2",
    }

    told = {line: (await anya.says(line)).text for line in lines}

    assert told == {line: f"🎒 Мира → Торн: {item}" for line, item in lines.items()}
    assert (
        await anya.says("/item дать Торну 2 факела")
    ).text == "Не хватает: Факел (есть 1, нужно 2)."
    assert (await table.gm.says("/item дать Мира факел Торн")).text == "🎒 Мира → Торн: Факел"
    assert "Факел" not in await sheet_of(anya)
    assert (await sheet_of(borya)).endswith("Инвентарь\n• Факел ×9")


async def test_a_given_item_takes_its_mechanics_along(table, anya):
    borya = await table.player("Торн")
    await add(anya, "Предмет", "Кожаный доспех")
    assert "СЗ 13" in await sheet_of(anya)

    await anya.taps("Передать", "Кожаный доспех", "Торн", on=await anya.says("/item"))

    assert "СЗ 12" in await sheet_of(anya)
    assert "СЗ 11" in await sheet_of(borya)


async def test_nobody_edits_the_sheet_of_another(table, anya):
    borya = await table.player("Торн")
    await anya.says("/item Факел")
    before = await sheet_of(anya)

    for line in ("/trait Мира Трусость", "/effect Мира Страх", "/item Мира убрать Факел"):
        assert (await borya.says(line)).text == "Мира — не ваш персонаж."
    await borya.says("/item дать Мира Факел Торн")

    assert await sheet_of(anya) == before


async def test_the_gm_sees_a_private_edit_and_takes_it_back(table, anya):
    await table.gm.whispers("/start")
    before, last_in_group = await sheet_of(anya), table.last
    await add(anya, "Черта", "Сила")
    await edit(anya, "➕ Механика", "± к СЗ", "+5")
    notice = table.gm.last

    assert notice.text.splitlines()[1:] == [
        "Аня правит свой лист:",
        "1. ➕ Мира · Черта: Сила",
        "2. ✏️ Мира · Черта: Сила — +5 к СЗ",
        "Было: Сила",
        "✏️ Мира: СЗ 12 → 17",
    ]
    assert table.last is last_in_group
    assert (await table.gm.presses("Отменить 1", on=notice)).alert
    await table.gm.taps("Отменить 2", on=notice)
    assert "Мастер отменяет" in anya.last.text
    await table.gm.taps("Отменить 1", on=notice)
    assert await sheet_of(anya) == before


async def test_a_character_outside_any_campaign_keeps_a_sheet(stage):
    vera = stage.person("Вера")
    await vera.whispers("/new Лира C C C C C C")

    for line in ("/item Факел x2", "/shell 5 Плащ", "/damage 7", "/exhaust +1"):
        await vera.whispers(line)

    sheet = (await vera.whispers("/sheet")).text
    assert all(part in sheet for part in ("Факел ×2", "Плащ 0/5", "ОЗ 45/47", "Истощение 1/5"))
    await vera.whispers("/rest долгий")
    assert "ОЗ 47/47" in (await vera.whispers("/sheet")).text


@pytest.mark.parametrize(("command", "line"), [("/item", "Факел"), ("/trait", "Смелость")])
async def test_an_empty_list_in_the_group_leads_to_adding(table, command, line):
    anya = await table.player("Мира")

    await anya.taps("Добавить", on=await anya.says(command))
    await anya.whispers(line)

    assert f"• {line}" in (await anya.says(command)).text


async def test_only_its_own_player_follows_the_link_to_add(table):
    anya, borya = await table.player("Мира"), await table.player("Торн")

    await borya.taps("Добавить", on=await anya.says("/item"))
    await borya.whispers("Факел")

    assert "Факел" not in (await anya.says("/item")).text


async def test_a_size_of_zero_is_refused_rather_than_made_one(table):
    anya = await table.player("Мира")
    await anya.whispers("/resource Мана")

    assert "не меньше 1" in (await anya.whispers("0")).text
    assert "Мана 7/7" in (await anya.whispers("7")).text
