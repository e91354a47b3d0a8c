import pytest

from rules import fairness


async def test_every_d20_face_is_counted_for_its_player(table):
    anya = await table.player("Мира", name="Аня")
    await table.gm.says("/inspire Мира")
    table.dice.will_roll(4, 10, 20, 6, 3, 2)
    await anya.says("/roll лов преим")
    await anya.says("/roll d20+d6")
    await anya.taps("Переброс", on=await anya.says("/r"))

    chart = await anya.says("/stats")

    assert chart.photo.startswith(b"\x89PNG")
    assert chart.text.split("\n")[1:] == ["Аня: 5 бросков · среднее 7,8 · судить рано"]


async def test_hidden_rolls_are_counted_only_for_the_gm(table):
    anya = await table.player("Мира", name="Аня")
    await table.gm.whispers("/start")
    table.dice.will_roll(2, 20)
    await anya.says("/roll лов")
    await anya.says("/roll инт скрыто")

    assert "Аня: 1 бросок · среднее 2 ·" in (await table.gm.says("/stats")).text
    assert "Аня: 1 бросок · среднее 2 ·" in (await anya.whispers("/stats")).text
    assert "Аня: 2 броска · среднее 11 ·" in (await table.gm.whispers("/stats")).text


async def test_with_no_rolls_there_is_no_chart(table):
    assert (await table.gm.says("/stats")).text == "Здесь ещё никто не бросал d20."


@pytest.mark.parametrize(
    ("counts", "verdict"),
    [
        ([99] + [0] * 19, None),
        ([5] * 20, True),
        # Chi-squared is 50, and then 40, against the threshold of 43.82.
        ([15, 0, 0, 10, 0, 10, 0, 5] + [5] * 12, False),
        ([10, 0] * 4 + [5] * 12, True),
    ],
)
def test_fairness(counts, verdict):
    assert fairness.looks_fair(counts) is verdict
