"""An NPC's numbers and the GM's secrets do not show through anything else."""

import pytest

from tests.fights.scene import Scene
from tests.support.sheets import edit


@pytest.fixture
async def anya(table):
    anya = await table.player("Мира")
    await table.gm.whispers("/npc Атаман B важный")
    return anya


async def switch(table, label):
    await table.gm.taps("Ещё", label, on=await table.gm.whispers("/sheet Атаман"))


@pytest.mark.parametrize("hiding", ["Скрыть лист", "Убрать со сцены"])
async def test_a_card_opened_while_the_sheet_was_shown_hides_with_it(table, anya, hiding):
    await switch(table, "Раскрыть лист")
    card = await table.gm.says("/check Атаман воля 12")
    assert "шанс" in card.text
    await switch(table, hiding)
    await table.gm.whispers("/trait Атаман Предатель A")

    await table.gm.taps("+1", on=card)

    assert "Предатель" not in repr(card)
    assert "шанс" not in card.text


@pytest.mark.parametrize("ground", ["Без карты", "Зоны", "Сетка"])
async def test_the_group_never_reads_an_npcs_speed(table, anya, ground):
    scene = Scene(table)
    await table.gm.whispers("/set Атаман скорость 97")
    await scene.begin(ground, initiative=(1, 19))
    assert "Осталось: Действие, Бонусное Действие, перемещение" in scene.card.text

    await table.gm.says("/move")
    await table.gm.says("/move " + {"Без карты": "97", "Зоны": "Центр", "Сетка": "e3"}[ground])

    in_group = [
        c for c in table.telegram.calls if str(c.params.get("chat_id")) == str(table.group.id)
    ]
    said = " ".join(call.params.get("text", "") for call in in_group)
    assert "Атаман" in said
    assert [each for each in ("97 м", "92 м", "96 м") if each in said] == []
    assert "97" not in (await anya.says("/log Атаман")).text


async def test_the_console_does_read_it(table, anya):
    await table.gm.whispers("/set Атаман скорость 9")
    await Scene(table).begin(initiative=(1, 19))

    assert "Бонусное Действие, 9 м" in (await table.gm.whispers("/fight")).text


async def test_aid_to_an_npc_is_told_in_words(table, anya):
    await table.gm.says("/damage Атаман 999")

    told = await anya.says("/aid Атаман")

    assert "Атаман: едва держится" in told.text
    assert "ОЗ" not in told.text + (await anya.says("/log")).text


async def test_a_tick_does_not_name_an_npcs_trait_though_it_names_an_effect(table, anya):
    await table.gm.whispers("/trait Атаман Троллья кровь")
    await table.gm.whispers("/trait Атаман Троллья кровь")
    await edit(table.gm, "➕ Механика", "Лечение каждый Ход", "3")
    await table.gm.says("/effect Атаман Отравление")
    scene = Scene(table)

    await scene.begin(initiative=(1, 19))

    assert "Атаман получает 2 урона (Отравление)" in scene.chat
    assert "Троллья" not in scene.chat + (await anya.says("/log")).text
    assert "(Троллья кровь)" in (await table.gm.whispers("/log Атаман")).text.splitlines()[-2]


async def test_what_is_done_off_the_scene_leaves_no_line_in_the_players_log(table, anya):
    await table.gm.whispers("/npc Убийца A скрыто")
    log, messages = (await anya.whispers("/log")).text, len(table.group.bot_messages)
    table.dice.will_roll(2)

    for line in ("/rest долгий Убийца", "/damage Убийца d6", "/set урон 3", "/undo"):
        await table.gm.whispers(line)

    assert (await anya.whispers("/log")).text == log
    assert len(table.group.bot_messages) == messages
    assert "Долгий отдых" in (await table.gm.whispers("/log")).text
