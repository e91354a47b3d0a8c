"""A character who comes back changed waits for the GM; one who comes back the same does not."""

import json
from pathlib import Path

import pytest

from rules.digests import digest_of, is_unchanged
from rules.documents import digest, dump, load
from rules.sheet import Sheet
from tests.support.sheets import set_rule

WAITS = "ждёт одобрения"


@pytest.fixture
async def anya(table):
    return await table.player("Мира")


async def leave(anya):
    await anya.taps("Увести", "Увести", on=await anya.says("/chars"))


async def come_back(table, anya):
    await anya.taps("Мира", on=await anya.says("/chars"))
    return table.last.text


@pytest.mark.parametrize("approval", [False, True])
async def test_an_old_roll_shown_meanwhile_does_not_let_the_dead_walk_in(table, anya, approval):
    await table.gm.whispers("/start")
    if approval:
        await set_rule(table, "Одобрение")
    table.dice.will_roll(5)
    await anya.taps("Бросить", on=await table.gm.says("/ask Мира воля 12 скрыто"))
    hidden = table.gm.last
    await table.gm.says("/set Мира погибла")
    await leave(anya)
    await table.gm.taps("Показать группе", on=hidden)
    for line in ("/set Мира жива", "/set Мира тело SSS"):
        await anya.whispers(line)

    assert WAITS in await come_back(table, anya)


async def test_an_unchanged_character_walks_straight_in(table, anya):
    await anya.says("/item Меч")
    await leave(anya)

    assert "Мира присоединяется" in await come_back(table, anya)


@pytest.fixture
def released():
    """A full sheet, as the first release wrote it."""
    path = Path(__file__).parents[1] / "compatibility"
    file = path / "releases" / "ec1e1cb" / "character.json"
    return json.loads(file.read_bytes())["sheet"]


def test_a_digest_from_the_first_release_still_tells_a_real_change(released):
    sheet, then = load(dump(released), Sheet), digest(released)
    assert digest(sheet) != then

    assert is_unchanged(sheet, then)
    sheet.health.falls = 1
    assert not is_unchanged(sheet, then)
    sheet.health.falls, sheet.exhaustion = 0, 9
    assert not is_unchanged(sheet, then)


def test_a_new_field_changes_no_digest_until_it_is_used(released):
    class Later(Sheet, kw_only=True):
        counters: list[int] = []  # noqa: RUF012

    now, later = load(dump(released), Sheet), load(dump(released), Later)

    assert digest_of(later) == digest_of(now)
    later.counters.append(1)
    assert digest_of(later) != digest_of(now)
