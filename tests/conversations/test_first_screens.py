"""What a newcomer meets is no busier than in the first release, and always has a way on."""

import pytest

from tests.support.app import WITH_THE_APP


@pytest.fixture
def stage_options():
    return WITH_THE_APP


async def test_the_menus_keep_their_size_and_have_the_rest_one_tap_deeper(table):
    assert len(table.card.buttons) == 6
    anya = await table.player("Мира")

    for who, way, most, deeper in (
        (anya, "Действия", 13, "Реплика"),
        (table.gm, "Мастер", 15, "Карта"),
    ):
        menu = await who.taps(way, on=table.card)
        first = menu.buttons
        assert len(first) == most and deeper not in str(first)
        menu = await who.taps("Ещё", on=menu)
        assert deeper in str(menu.buttons)
        assert (await who.taps("Назад", on=menu)).buttons == first


async def test_the_consoles_second_page_leads_back(table):
    first = (console := await table.gm.whispers("/gm")).buttons

    assert len(first) <= 17
    assert (await table.gm.taps("Ещё", "Назад", on=console)).buttons == first


async def test_help_describes_the_common_commands_and_names_the_rest(table):
    anya = await table.player("Мира")
    short = await anya.says("/help")
    assert len([*filter(None, short.text.split("\n"))]) <= 39
    assert "/roll — " in short.text and "/counter" in short.text
    assert "/counter — " not in short.text

    assert "/counter — " in (await anya.taps("Команды Мастера", on=short)).text
    assert (
        "/counter — " in (await table.gm.taps("Все команды", on=await table.gm.says("/help"))).text
    )


async def test_someone_with_no_character_is_given_the_button_that_makes_one(table):
    refusal = await table.guest("Оля").says("/check")

    assert "нет персонажа" in refusal.text and "Создать персонажа" in str(refusal.buttons)
