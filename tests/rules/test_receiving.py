"""Which things that a character receives are money, and go into a counter."""

import pytest

from rules.character import Character, Place
from rules.editing import receive
from rules.entries import Counter, Item
from rules.sheet import Sheet
from rules.table import Table
from tests.support.dice import ScriptedDice


@pytest.mark.parametrize(
    ("counter", "item", "is_money"),
    [
        ("Золото", "золотой", True),
        ("Золото", "Золотых", True),
        ("Кредиты", "кредит", True),
        ("Кредиты", "Кредитов", True),
        ("Рубли", "Рубль", True),
        ("Coins", "Coin", True),
        ("Стресс", "Стрелы", False),
        ("Карма", "Карман", False),
        ("Кредиты", "Кредитка", False),
        ("Стресс", "Стрела", False),
    ],
)
def test_only_another_form_of_its_name_goes_into_a_counter(counter, item, is_money):
    mira = Character(1, Sheet(name="Мира"), Place())
    purse = mira.add(Counter(name=counter))

    receive(Table(ScriptedDice()), mira, Item(name=item), 20)

    held = [each.count for each in mira.sheet.items]
    assert (purse.current, held) == ((20, []) if is_money else (0, [20]))
