"""Short and long rests."""

import pytest

from tests.support.sheets import sheet_of


@pytest.fixture
async def anya(table):
    """Mira is hurt, tired and low on mana; Thorn is only hurt."""
    anya = await table.player("Мира")
    await table.player("Торн", body="B")
    for line in ("/damage все 40", "/exhaust Мира 3", "/resource Мира Мана 0/10"):
        await table.gm.says(line)
    return anya


async def test_a_short_rest_is_one_summary_in_proportion_to_its_time(table, anya):
    await anya.says("/shell Броня 1/20")
    await anya.says("/effect Страх 3 раунда")
    await anya.says("/effect Простуда")

    told = await table.gm.says("/rest короткий 30")

    assert told is table.last
    assert told.text.splitlines() == [
        "☕ Короткий отдых, 30 минут",
        "Мира: ОЗ 7 → 18/47; Броня 1 → 6/20; Мана 0 → 2/10; снято: Страх",
        "Торн: ОЗ 32 → 50/72",
    ]
    assert "Истощение 3/5" in await sheet_of(anya)


async def test_the_time_is_read_as_people_write_it(table, anya):
    lines = {
        "полчаса": "30 минут\nМира: ОЗ 7 → 18/47",
        "21мин": "21 минута\nМира: ОЗ 7 → 15/47",
        "короткий час": "60 минут\nМира: ОЗ 7 → 30/47",
        "1,5 часа": "90 минут\nМира: ОЗ 7 → 30/47",
        "1 ч 15 мин": "75 минут\nМира: ОЗ 7 → 30/47",
    }
    for line, shown in lines.items():
        assert shown in (await table.gm.says(f"/rest {line}")).text
        await table.gm.says("/undo")


async def test_a_long_rest_clears_all_but_the_permanent(table, anya):
    await anya.says("/effect Клеймо навсегда")
    await anya.says("/effect Простуда")
    await anya.taps("Магический щит", "20", on=await anya.says("/shell"))
    await table.gm.says("/inspire Мира 2")

    await table.gm.says("/rest долгий")

    sheet = await sheet_of(anya)
    kept = ("ОЗ 47/47", "Истощение 0/5", "Мана 10/10", "Клеймо", "Вдохновение 2")
    assert all(part in sheet for part in kept)
    assert "Простуда" not in sheet
    assert "щит" not in sheet


async def test_some_of_the_party_rest_by_name_or_by_buttons(table, anya):
    await table.gm.says("/rest долгий Торн")
    assert "ОЗ 7/47" in await sheet_of(anya)
    await table.gm.says("/damage Торн 1")

    await table.gm.taps("Долгий", "Торн", "Готово", on=await table.gm.says("/rest"))

    party = (await anya.says("/party")).text
    assert "ОЗ 47/47" in party
    assert "ОЗ 71/72" in party


async def test_a_player_asks_and_the_gm_decides(table, anya):
    await table.gm.taps("Не сейчас", on=await anya.says("/rest долгий"))
    request = await anya.says("/rest долгий")

    assert (await anya.presses("Отряд", on=request)).alert
    assert "ОЗ 7/47" in await sheet_of(anya)
    await table.gm.taps("Отряд", on=request)
    assert "Мира: ОЗ 7 → 47/47" in request.text


async def test_rest_does_nothing_for_the_dying(table, anya):
    await table.gm.says("/damage Мира 7")
    before = await sheet_of(anya)

    await table.gm.says("/rest долгий")

    assert await sheet_of(anya) == before


async def test_nobody_rests_in_a_fight(table, anya):
    table.dice.will_roll(15, 5)
    await table.gm.taps("Начать бой", on=await table.gm.says("/fight"))

    refusal = await table.gm.says("/rest долгий")

    assert "бою" in refusal.text
    assert "ОЗ 7/47" in await sheet_of(anya)


async def test_a_players_request_for_one_character_rests_only_that_one(table):
    borya = await table.player("Солдат")
    vera = await table.player("Лиана")
    await table.gm.says("/damage Солдат, Лиана 10")

    request = await borya.says("/rest долгий Солдат")
    assert "Кто отдыхает: Солдат" in request.text
    await table.gm.taps("Разрешить", on=request)

    assert "ОЗ 47/47" in (await borya.says("/sheet")).text
    assert "ОЗ 37/47" in (await vera.says("/sheet")).text
