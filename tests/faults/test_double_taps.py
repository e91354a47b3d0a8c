"""The main job against the installed bot, in real time, with every button tapped twice."""

import re

import pytest

from sandbox.keyboards import find_button
from tests.support.actor import DOUBLE_TAP_SECONDS, under_the_finger
from tests.support.sheets import sheet_of

pytestmark = pytest.mark.slow

_MOST_WIZARD_TAPS = 12


@pytest.fixture
def mode():
    return "polling"


async def test_the_main_job_with_every_button_double_tapped(live):
    # As it is by default: some of the guards go with the rate limits.
    await live.start_bot(RATE_LIMITS=None)
    table = await live.table(admin=True)
    await table.player("Торн", name="Боря")
    vera = table.guest("Вера")

    await make_a_character(table, vera)
    card = await vera.says("/check лов 15")
    for label in ("Преимущество", "Бросить"):
        await double_tap(vera, label, card)
    assert re.search(r"d20 с Преимуществом: \d+, \d+\n\d+ \+ 4 \(Ловкость\) = ", card.text)

    await table.gm.says("/inspire Элиза")
    await table.gm.says("/inspire", reply_to=vera.person.send(table.group, "Прыгаю!"))
    assert "Вдохновение 2" in await sheet_of(vera)

    await double_tap(vera, "Переброс", card)
    # Two dice that show the same face leave nothing to choose.
    if "какой кубик" in card.text:
        await double_tap(vera, card.buttons[0], card)

    assert card.text.count("→") == 1
    assert "Вдохновение 1" in await sheet_of(vera)
    assert "Вдохновение 0" in await sheet_of(table.gm, "Торн")
    assert [each for each in table.group.bot_messages if "d20" in each.text] == [card]


async def double_tap(actor, label, message):
    """By the clock: the second tap does not wait for the answer to the first."""
    keyboard = message.keyboard
    await actor.looks_at(message)
    actor.person.press(message, label)
    await actor.stage.pass_time(DOUBLE_TAP_SECONDS)
    if second := under_the_finger(find_button(keyboard, label), keyboard, message):
        actor.person.press(message, second["text"])
    await actor.stage.settle()


async def make_a_character(table, vera):
    await double_tap(vera, "Создать персонажа", table.card)
    wizard = await vera.whispers("Элиза")
    await double_tap(vera, "Ловкач", wizard)
    # Where a second tap leads depends on how soon the first was drawn, so she reads each screen.
    for _ in range(_MOST_WIZARD_TAPS):
        if "Элиза" in table.last.text:
            break
        onward = re.search("Готово|среднее|Далее", " ".join(vera.last.buttons))
        assert onward, f"a second tap has led off the wizard's way: {vera.last}"
        await double_tap(vera, onward[0], vera.last)
    joined = [each for each in table.group.bot_messages if "Элиза присоединяется" in each.text]
    assert len(joined) == 1
