import pytest

from handlers.parsing.typed_ranks import only_ranks
from tests.support.sheets import answer, set_rule


@pytest.mark.parametrize(
    "typed",
    [
        "A B B C C E",
        "a, b, b, c, c, e",
        "А В Б С С Е",
        "ABBCCE",
        "A/B/B/C/C/E",
        "A-B-B-C-C-E",
        "влияние E тело A ловкость B разум B интуиция C воля C",
        "Тело: A\nЛов +2\nРаз B (+2)\nИнт — ранг C\nВол 0\nВли = e",
    ],
)
def test_ways_to_type_six_ranks(typed):
    assert "".join(rank for _, rank in sorted(only_ranks(typed).items())) == "BAECBC"


async def test_ranks_and_the_die_can_be_typed_and_a_slip_is_pointed_out(stage):
    anya = stage.person("Аня")
    await anya.whispers("/new Мира")
    slips = {
        "A B C": "Здесь их 3",
        "A B B C X E": "«X» — не ранг",
        "воля Z": "разобрать ранг: Воля",
        "сильная": "A B B C C E",
    }
    for typed, said in slips.items():
        assert said in (await answer(anya, typed)).text and "Тело C" in anya.last.text

    await answer(anya, "A B B C C E")
    screen = await answer(anya, "тело B воля S")
    for shown in ("Шаг 2 из 6", "Тело B", "Разум B", "Воля S", "Влияние E"):
        assert shown in screen.text
    await anya.taps("Далее", on=screen)
    assert "Не вижу здесь кости" in (await answer(anya, "большая")).text
    assert "50 + 8d8" in (await answer(anya, "2к8")).text


async def test_typed_ranks_that_the_campaign_forbids_change_nothing(table):
    await set_rule(table, "Выбор рангов", "набора", "A B B C C E")
    anya = table.guest("Аня")
    await anya.taps("Создать персонажа", on=table.card)
    wizard = await answer(anya, "Мира")
    before = wizard.text

    for typed in ("A A A A A A", "тело A воля A"):
        assert "A B B C C E" in (await anya.whispers(typed)).text and wizard.text == before
    assert "Влияние A" in (await answer(anya, "E C C B B A")).text
