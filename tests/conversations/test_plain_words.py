"""What the bot says is true of anyone, and says all that a player needs."""

import pytest

from tests.support.sheets import add, edit, sheet_of


@pytest.fixture
async def vera(table):
    vera = await table.player("Лиана", name="Вера", agility="A", mind="A", will="A")
    await table.gm.says("/npc Страж x2 C")
    return vera


@pytest.mark.parametrize(
    ("faces", "verdict"),
    [
        ((10, 1, 1), "✅ Успех — Попадание"),
        ((5,), "❌ Провал — Промах"),
        ((20, 1, 1), "🌟 Критическая удача — Попадание"),
        ((1,), "💀 Критическая неудача — Промах"),
    ],
)
async def test_an_attack_hits_or_misses_on_its_card_and_in_the_log(table, vera, faces, verdict):
    table.dice.will_roll(*faces)

    card = await vera.says("/attack Страж-1")

    assert verdict in card.text.splitlines()
    for line in ("/log", "/log Страж-1", "/log Лиана"):
        assert f"🎯 Страж-1, СЗ 10: {verdict}" in (await vera.says(line)).text


async def test_the_log_follows_an_attacks_verdict_as_it_changes(table, vera):
    table.dice.will_roll(5, 1, 1)
    await vera.says("/attack Страж-1")

    await table.gm.says("/set сложность 9")

    assert "🎯 Страж-1, СЗ 9: ✅ Успех — Попадание" in (await vera.says("/log")).text


async def test_each_target_of_an_area_attack_is_hit_or_missed(table, vera):
    await vera.says("/ability Огненная волна")
    await table.gm.says("/set Страж-2 сз 20")
    table.dice.will_roll(8, 1, 1, 1)

    text = (await vera.says("/use Огненная волна Страж-1, Страж-2")).text

    assert "Страж-1, СЗ 10: ✅ Успех — Попадание\nСтраж-2, СЗ 20: ❌ Провал — Промах" in text


async def test_the_log_tells_a_change_of_gm(table, vera):
    await table.gm.says("/gm передать Лиана")

    log = (await vera.says("/log")).text

    assert log.endswith("🎩 Вера становится Мастером\n🎩 Галя больше не Мастер")


async def test_death_has_no_gender(table, vera):
    assert "💀 Лиана погибает" in (await table.gm.says("/set Лиана погибла")).text
    assert "ОЗ 0/47 · в числе погибших" in await sheet_of(vera)


async def test_a_practice_roll_says_that_it_is_one(table, vera):
    table.dice.will_roll(3, 4, 5, 6)
    note = "Тренировочный бросок: в игре он не считается."

    for line in ("/r d6", "/r лов 12", "/check лов"):
        assert note in (await vera.whispers(line)).text
    assert note not in (await vera.says("/r d6")).text
    assert note not in (await table.gm.whispers("/r d6")).text


async def test_the_party_is_listed_with_ranks_and_npcs_without(table, vera):
    listing = (await vera.says("/party")).text

    assert "Лиана (Вера) · ОЗ 47/47 · СЗ 14 · Ранг A" in listing
    assert listing.count("Ранг") == 1


async def test_a_mechanic_for_every_characteristic_does_not_list_them(table, vera):
    await add(vera, "Черта", "Чутьё")

    editor = await edit(vera, "➕ Механика", "Преимущество", "Для отдельных", "Все", "Готово")

    assert editor.text.splitlines()[-1] == "Преимущество"


async def test_only_text_is_not_said_of_a_weapon_that_works(table, vera):
    weapon = await vera.says("/item Рапира B 2d8: может давать преимущество")
    charm = await vera.says("/item Оберег: может давать преимущество")

    assert ("только текст" in weapon.text, "Действует так" in weapon.text) == (False, True)
    assert "только текст" in charm.text


@pytest.mark.parametrize("by_button", [False, True])
async def test_the_greetings_button_goes_once_the_campaign_has_started(stage, by_button):
    table = await stage.table(newgame=False)
    greetings = [table.last, await table.gm.says("/start")]
    assert all(each.buttons == ["🎩 Начать кампанию"] for each in greetings)

    await (table.gm.taps("Начать", on=greetings[0]) if by_button else table.gm.says("/newgame"))

    assert [(each.buttons, each.deleted) for each in greetings] == [([], False)] * 2
