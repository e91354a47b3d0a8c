"""Giving, granting and revealing, with the words wherever people put them."""

import pytest


@pytest.fixture
async def anya(table):
    anya = await table.player("Мира", name="Аня")
    await table.player("Торн", name="Боря")
    await table.gm.whispers("/start")
    for line in ("/counter Золото 100", "/item Тесак 1к6", "/counter Рассудок 8/10"):
        await anya.says(line)
    await table.gm.says("/loot добавить 3 гранаты")
    return anya


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("/counter золото дать 30 Торну", "Торн: Золото 0 → 30"),
        ("/item Тесак дать Торну", "Тесак"),
        ("/loot передать Тесак Торну", "Тесак"),
    ],
)
async def test_a_players_gift(table, anya, line, told):
    await anya.says(line)

    assert told.split()[-1] in (await anya.says("/sheet Торн")).text
    assert "дать" not in (await anya.says("/sheet")).text


async def test_an_amount_and_a_name_ask_for_the_counter(anya):
    paid = await anya.taps("Золото", on=await anya.says("/counter дать 30 Торну"))

    assert "Торн: Золото 0 → 30" in paid.text


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("/counter Опыт +50 всем", "Торн: Опыт 0 → 50"),
        ("/loot каждому Зелье лечения", "Торн · Предмет: Зелье лечения"),
        ("/loot дать всем Факел x2", "Торн · Предмет: Факел ×2"),
        ("/loot дать Торну 2 гранаты", "Торн: граната ×2"),
        ("/loot поделить 100 золотых", "Мира: Золото 100 → 150"),
        ("/loot добавить Верёвка, Факел x3", "несколько?\nВерёвка · Факел ×3"),
    ],
)
async def test_the_gms_grant(table, anya, line, told):
    answer = await table.gm.says(line)

    assert told in answer.text, answer.text


async def test_what_each_gets_by_buttons_has_its_mechanics(table, anya):
    await table.gm.taps("Мастер", "Выдать каждому", on=await table.gm.whispers("/loot"))
    await table.gm.taps("2", on=await table.gm.whispers("Отвар лечит 2к4, расходник"))

    assert "Отвар ×2 — расходуется; лечит 2d4" in (await anya.says("/sheet Торн")).text


async def test_a_counter_that_falls_is_not_opened_at_zero(table, anya):
    told = (await table.gm.says("/counter все Рассудок -1")).text

    assert told == "🔢 Мира: Рассудок 8 → 7/10 (−1)"


async def test_a_secret_counter_is_as_secret_for_those_who_get_it(table, anya):
    await table.gm.whispers("/counter Мира Клеймо 1/3 скрыто")

    assert "Торн: Клеймо 0 → 1/3" in (await table.gm.whispers("/counter все Клеймо +1")).text
    assert not any("Клеймо" in each.text for each in table.group.bot_messages)


async def test_the_word_for_revealing_may_come_last(table, anya):
    await table.gm.whispers("/trait Мира Проклятие скрыто")

    await table.gm.whispers("/trait Мира Проклятие раскрыть")

    assert (await anya.says("/trait")).text.splitlines()[1:] == ["• Проклятие"]


async def test_a_secret_change_does_not_hide_an_open_counter(anya):
    assert "виден всем" in (await anya.whispers("/counter Золото +1 тайно")).text
