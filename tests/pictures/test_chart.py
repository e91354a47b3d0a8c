from fractions import Fraction
from math import comb

import pytest

from handlers.framework.text import bold
from handlers.presentation.pictures.chart import chart_drawing, ordinary_range
from tests.pictures.samples import is_a_telegram_photo, text_of


async def test_each_player_has_their_rolls_and_mean(renderer):
    counts = [("Аня", [1] * 20), ("$Борис*", [0] * 19 + [21]), ("Вера", [0] * 20)]

    text = text_of(await renderer.draw(chart_drawing(bold("Кости & #1"), counts), b"", pdf=True))

    assert text.startswith("Кости & #1 Аня 20 бросков · среднее 10,5")
    assert "$Борис* 21 бросок · среднее 20,0" in text
    assert "Вера 0 бросков" in text


@pytest.mark.parametrize("players", [0, 1, 8])
async def test_a_chart_makes_a_photo(renderer, players):
    drawing = chart_drawing("Ш" * 100, [("Ш" * 64, [3**n] * 20) for n in range(players)])

    assert is_a_telegram_photo(await renderer.draw(drawing, b"", pdf=False))


@pytest.mark.parametrize("rolls", [0, 1, 12, 71, 72, 100, 600])
def test_the_band_is_the_narrowest_that_leaves_out_one_in_forty_each_side(rolls):
    chances = [Fraction(comb(rolls, k) * 19 ** (rolls - k), 20**rolls) for k in range(rolls + 1)]

    low, high = ordinary_range(rolls)

    assert sum(chances[:low]) <= Fraction(1, 40) < sum(chances[: low + 1])
    assert sum(chances[high + 1 :]) <= Fraction(1, 40) < sum(chances[high:])


@pytest.mark.parametrize("counts", [[("Аня", [1] * 20)] * 9, [("Аня", [1] * 6)]])
def test_what_is_no_d20_chart_is_refused(counts):
    with pytest.raises(ValueError, match="8 players"):
        chart_drawing("Кости", counts)
