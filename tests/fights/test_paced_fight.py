"""A fight at a real table's pace with the limits on. The clock is simulated."""

import pytest

from tests.fights.paced_fight import PacedFight
from tests.support.monkey import SeededDice


@pytest.fixture
def database_kind():
    return "sqlite"


@pytest.fixture
def stage_options(one_person):
    options = {"rate_limits": True, "personal_menus": True, "one_person": one_person}
    return {**options, "dice": SeededDice(1)}


async def play(stage, turns, **options):
    async def sleep(seconds):
        await stage.settle()
        await stage.pass_time(seconds)

    return await PacedFight(stage.telegram, sleep, **options).play(turns)


def floods(stage):
    return sum(call.status == 429 for call in stage.telegram.calls)


@pytest.mark.parametrize("one_person", [True])
async def test_on_a_grid_a_turn_costs_the_group_two_messages(stage):
    figures = await play(stage, 10, on_a_grid=True)

    assert (figures.turns, figures.messages, floods(stage)) == (10, 20, 0)
    assert max(figures.waits) < 1


@pytest.mark.parametrize("one_person", [False])
async def test_on_the_shared_card_a_turn_costs_three_and_nothing_freezes(stage):
    figures = await play(stage, 20, on_a_grid=False)

    assert (figures.turns, figures.messages, floods(stage)) == (20, 60, 0)
    assert max(figures.waits) < 4.3


@pytest.mark.parametrize("one_person", [True])
async def test_if_one_person_messages_count_the_bot_learns_to_pace_them(stage):
    stage.telegram.one_person.counted = True

    figures = await play(stage, 20, on_a_grid=False)

    assert (figures.turns, floods(stage)) == (20, 2)
    assert max(figures.waits[-20:]) < 4.3


@pytest.mark.parametrize("one_person", [True])
async def test_a_turn_card_goes_only_after_the_result_has_come(stage):
    await play(stage, 2, on_a_grid=True)

    shared = [
        call.method
        for call in stage.telegram.calls
        if call.method in ("sendMessage", "sendPhoto", "deleteMessage")
        and "ephemeral_message_parameters" not in call.params
    ]
    assert shared[-4:] == ["sendPhoto", "sendMessage", "deleteMessage", "sendPhoto"]
