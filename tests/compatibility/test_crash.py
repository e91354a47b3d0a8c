"""Today's bot takes over from a process of the first release that was killed with SIGKILL.

It was Мира's turn on a grid, at five minutes a turn, and Аня had been asked to type a trait. The
GM had sent `/damage Мира 1` twelve times: some were done but unsent, and the rest only received.
"""

from pathlib import Path

import pytest

from tests.compatibility.buttons import press
from tests.compatibility.chats import FIRST_NEW_ID, old
from tests.compatibility.samples import Sample, column, state


@pytest.fixture(params=["database", "backup"])
def sample(request):
    return Sample(Path(__file__).with_name("crashes") / "ec1e1cb", request.param)


async def test_what_was_received_is_done_once_and_what_was_unsent_arrives(people):
    gm = people["Галя"]

    told = [each.text for each in gm.group.bot_messages if each.id >= FIRST_NEW_ID]

    assert [sum(f"{47 - n}/47" in text for text in told) for n in range(1, 13)] == [1] * 12
    assert (await state(gm)).damage["Мира"] == 12


async def test_the_timer_runs_on_to_its_old_deadline(people, stage):
    gm = people["Галя"]
    left = (await state(gm)).file["fight"]["timer"]["deadline"] - stage.clock.now()
    assert 180 < left < 240

    await stage.pass_time(left - 1)
    assert (await state(gm)).fighters["Мира"]["status"] == "acting"
    await stage.pass_time(2)
    assert (await state(gm)).fighters["Бандит"]["status"] == "acting"


async def test_the_open_question_takes_its_typed_answer(people):
    await people["Аня"].whispers("Ловкач B")

    assert column((await state(people["Галя"])).sheets["Мира"]["traits"], "rank") == {"Ловкач": "B"}


async def test_a_grid_with_no_walls_is_walked_from_its_old_turn_card(people):
    gm, anya = people["Галя"], people["Аня"]

    await press(anya, "tt:*:move", on=old(gm.group, "tt:*"))
    await press(anya, "ms:*:4:6", on=anya.menus[-1])

    assert (await state(gm)).fighters["Мира"]["cell"] == [4, 6]
