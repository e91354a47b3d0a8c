"""The GM's one notice of a player's run of changes."""

import pytest


@pytest.fixture
async def anya(table):
    await table.gm.whispers("/start")
    return await table.player("Мира", name="Аня")


def notices(table):
    return [each for each in table.gm.private.bot_messages if "Аня" in each.text]


async def entries_of(anya):
    return [line for line in (await anya.says("/sheet")).text.splitlines() if line.startswith("•")]


async def test_a_run_of_changes_is_one_notice_and_each_can_be_undone_alone(table, anya):
    await anya.says("/item Факел x2")
    for line in ("/trait Шрам", "/counter Опыт +5", "/item убрать Факел", "/counter Опыт +2"):
        await anya.whispers(line)

    [notice] = notices(table)
    assert notice.buttons == [f"↩️ Отменить {number}" for number in (1, 2, 3, 4)]
    await table.gm.taps("Отменить 1", "Отменить 3", on=notice)

    assert notice.buttons == ["↩️ Отменить 2", "↩️ Отменить 4"]
    assert await entries_of(anya) == ["• Факел ×2", "• Опыт 7"]
    assert "Факел" in anya.last.text
    await table.gm.says("/undo")
    # The later snapshot no longer holds what was taken from under it.
    assert await entries_of(anya) == ["• Факел ×2", "• Опыт 5"]
    assert notice.buttons == ["↩️ Отменить 2"]


async def test_an_amount_is_taken_back_by_its_difference(table, anya):
    await anya.says("/item Золото x10")
    for line in ("/item Золото +500", "/item Золото -3"):
        await anya.whispers(line)

    await table.gm.taps("Отменить 1", on=notices(table)[0])

    assert await entries_of(anya) == ["• Золото ×7"]


@pytest.mark.parametrize(
    "later", ["/item Золото -505", "/item убрать Золото"], ids=["spent", "gone"]
)
async def test_a_change_that_a_later_one_rests_on_waits_for_it(table, anya, later):
    await anya.says("/item Золото x10")
    for line in ("/item Золото +500", later):
        await anya.whispers(line)
    [notice] = notices(table)

    assert (await table.gm.presses("Отменить 1", on=notice)).alert
    await table.gm.taps("Отменить 2", "Отменить 1", on=notice)

    assert await entries_of(anya) == ["• Золото ×10"]


async def test_a_pause_or_a_ninth_change_starts_another(table, anya):
    await anya.whispers("/trait Шрам")
    await table.stage.pass_time(601)
    for _change in range(9):
        await anya.whispers("/counter Опыт +1")

    assert [len(each.buttons) for each in notices(table)] == [1, 8, 1]


async def test_it_gathers_while_it_waits_for_the_gm_to_open_the_chat(table):
    anya = await table.player("Мира", name="Аня")
    for line in ("/trait Шрам", "/trait Хромота"):
        await anya.whispers(line)

    await table.gm.whispers("/start")

    [notice] = notices(table)
    assert len(notice.buttons) == 2
