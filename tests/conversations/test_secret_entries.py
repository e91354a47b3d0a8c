"""Entries that are a player's secret or the GM's. `random_play` searches for leaks at large."""

import json

import pytest

from handlers.parsing.entries import read_listed
from rules.entries import Secret, Section

SPY = "/trait Шпион скрыто +2 к влиянию: работает на Сато"


@pytest.fixture
async def anya(table):
    await table.gm.whispers("/start")
    return await table.player("Мира", name="Аня")


@pytest.fixture
async def borya(table):
    borya = await table.player("Торн", name="Боря")
    await borya.whispers("/start")
    return borya


def said_in(chat):
    return "\n".join(each.text for each in chat.bot_messages)


async def test_a_players_secret_is_hers_and_the_gms_and_counts_with_no_name(table, anya, borya):
    await anya.whispers(SPY)

    table.dice.will_roll(10)
    card = await anya.says("/roll влияние 12")

    assert "10 + 0 (Влияние) + 2 (тайна) = 12" in card.text
    for reader in (anya, table.gm):
        assert (
            "Шпион — +2 к Проверкам (Влияние); 🔒 тайна игрока"
            in (await reader.whispers("/sheet Мира")).text
        )
        assert "+ 2 (Шпион)" in (await reader.whispers("/log")).text
    for line in ("/sheet Мира", "/log", "/log Мира"):
        await borya.whispers(line)
        await anya.says(line)
        await table.gm.says(line)
    assert "Шпион" not in said_in(table.group) + said_in(borya.private)


async def test_the_gms_secret_is_hidden_from_its_bearer_until_it_is_shown(table, anya):
    before = len(table.group.history)
    await table.gm.whispers("/effect Мира Метка скрыто −2 к СЗ навсегда: её ищут")

    assert len(table.group.history) == before
    sheet = await anya.whispers("/sheet")
    assert "СЗ 8" in sheet.text
    assert "ничего" in (await anya.whispers("/effect снять Метка")).text.lower()
    await anya.whispers("/effect Метка 2 раунда")
    await anya.whispers("/effect снять Метка")
    file = json.loads((await anya.whispers("/export")).document)
    assert file["sheet"]["effects"] == []

    await table.gm.whispers("/effect раскрыть Мира Метка")
    assert "тайна раскрыта. Эффект: Метка" in table.last.text
    assert "её ищут" in (await anya.says("/sheet")).text
    await table.gm.whispers("/undo")
    assert "Метка" not in (await anya.says("/sheet")).text


async def test_the_gm_lets_the_player_alone_in_on_it(table, anya):
    await anya.whispers("/start")
    answer = await table.gm.whispers("/trait Мира Наследница скрыто")

    await table.gm.taps("Механик", "Тайна", "Игрок и Мастер", on=answer)

    assert "тайна раскрыта. Черта: Наследница" in anya.last.text
    assert "Наследница" not in said_in(table.group)


@pytest.mark.parametrize("is_admin", [True, False])
async def test_a_secret_typed_in_the_group_goes_on_in_private(stage, is_admin):
    table = await stage.table(admin=is_admin)
    anya = await table.player("Мира", name="Аня")
    await anya.whispers("/start")

    answer = await anya.says(SPY)

    typed = table.group.history[-2]
    assert (typed.text, typed.deleted) == (SPY, is_admin)
    assert "личном чате" in answer.text
    assert answer.reply_to is None
    assert "Шпион" not in (await anya.whispers("/trait")).text
    [waiting] = [each for each in anya.private.bot_messages if "Записать" in each.buttons]
    assert "🔒 тайна игрока" in (await anya.taps("Записать", on=waiting)).text
    assert "Шпион" not in said_in(table.group)


async def test_by_buttons_an_entry_made_secret_leaves_the_log_too(table, anya, borya):
    traits = await anya.taps("Изменить", "Черты", on=await anya.whispers("/sheet"))

    await anya.taps("➕ Добавить", "Острый глаз", "Тайна", "Игрок и Мастер", on=traits)

    assert "Острый глаз" not in (await borya.whispers("/log")).text
    assert "Острый глаз" in (await anya.whispers("/log")).text


async def test_a_secret_toggle_is_switched_on_in_private_or_by_its_word(table, anya):
    await anya.whispers("/trait Легенда скрыто +3 к проверкам обмана")

    card = await anya.says("/check влияние 15")
    assert not any("Легенда" in label for label in card.buttons)
    table.dice.will_roll(12, 12)
    await anya.taps("Легенда", "Бросить", on=anya.last)
    assert "12 + 0 (Влияние) + 3 (тайна) = 15" in card.text

    typed = await anya.says("/roll влияние 15 обман")
    assert "+ 3 (тайна) = 15" in typed.text
    assert not any("Легенда" in label for label in typed.buttons)


async def test_of_a_secret_ability_the_group_sees_only_the_wound(table, anya, borya):
    await anya.whispers("/ability Игла скрыто 1к6, раз в день, −1 к СЗ на 2 раунда")

    table.dice.will_roll(5)
    card = await anya.whispers("/use Игла Торн")

    assert "Осталось применений: 0/1" in card.text
    assert table.last.text == "💥 Торн получает 5 урона · ОЗ 42/47"
    assert "Игла" in table.gm.last.text
    assert "Игла" not in (await borya.whispers("/sheet")).text


async def test_a_secret_counter_changes_with_everyones_and_its_player_is_told(table, anya, borya):
    await anya.whispers("/counter Стресс 1/10 скрыто")

    answer = await table.gm.says("/counter все Стресс +2")

    assert answer.text == "🔢 Торн: Стресс 0 → 2 (+2)"
    assert "Стресс 1 → 3/10 (+2) 🔒" in anya.last.text


async def test_the_gms_secret_leaves_with_the_sheet_unseen_and_comes_back(table, anya):
    await table.gm.whispers("/trait Мира Метка скрыто")
    await anya.taps("Ещё", "Увести", "Увести", on=await anya.whispers("/sheet"))

    assert "Метка" not in (await anya.whispers("/sheet")).text
    await anya.taps("Мира", on=await anya.says("/chars"))
    assert "Метка" in (await table.gm.whispers("/sheet Мира")).text


@pytest.mark.parametrize(
    ("line", "name", "text", "is_secret"),
    [
        ("скрыто Бастард: сын герцога", "Бастард", "сын герцога", True),
        ("Бастард (секрет): сын герцога", "Бастард", "сын герцога", True),
        ("Бастард, тайна", "Бастард", "", True),
        ("Бастард B только для мастера: сын герцога", "Бастард", "сын герцога", True),
        ("Бастард: сын герцога, скрыто", "Бастард", "сын герцога", True),
        ("Бастард: секрет, сын герцога", "Бастард", "сын герцога", True),
        ("Бастард — 🔒 тайна игрока", "Бастард", "", True),
        ("Скрытый клинок", "Скрытый клинок", "", False),
        ("Скрытность B", "Скрытность", "", False),
        ("Тайна рода: знает секрет короля", "Тайна рода", "знает секрет короля", False),
        ("«Живёт тайно»", "Живёт тайно", "", False),
    ],
)
def test_the_words_for_a_secret(line, name, text, is_secret):
    entry = read_listed(line, Section.TRAITS)

    assert (entry.name, entry.text) == (name, text)
    assert entry.secret is (Secret.PLAYER if is_secret else None)
