"""People who press whatever they are shown."""

import re
from string import ascii_lowercase

import pytest

from tests.random_play.length import STEPS, seeds
from tests.support.app import WITH_THE_APP
from tests.support.app_monkey import AppMonkey
from tests.support.monkey import Monkey, SeededDice, furnish

# What may be Latin in a Russian chat: markup, commands, dice, ranks, cells and a few names.
_NOT_ENGLISH = re.compile(
    r"<[^>]*>|&#?\w+;|[/@]\w+(?: roll)?|\d*d[\dF]\w*|\b[A-FS]{1,3}\b"
    r"|NPC|PDF|UTC|JSON|English|Telegram|rankroll"
)


@pytest.fixture(params=seeds(3))
def seed(request):
    return request.param


@pytest.fixture
def stage_options(seed):
    """Menus are shared, for one person, or in private, by turns."""
    controls = [{}, {"one_person": True}, {"personal_menus": True}][seed % 3]
    return {"dice": SeededDice(seed), **controls, **WITH_THE_APP}


def shown(call):
    """The texts of one call to the Bot API, button labels included."""
    rows = (call.params.get("reply_markup") or {}).get("inline_keyboard", [])
    labels = [key["text"] for row in rows for key in row]
    return " | ".join([call.params.get("text", ""), call.params.get("caption", ""), *labels])


async def test_random_play_breaks_nothing(table, seed):
    """The stage itself fails on a crash, a hanging tap or a message that Telegram would refuse."""
    players = await furnish(table)
    for number in range(100):
        await players[2].whispers(f"/trait {'ы' * 60}{number}: {'🎲 ' * 900}")

    monkey = Monkey(table, players, seed)
    await monkey.play(STEPS)
    assert monkey.tried["stale tap"] and monkey.tried["second tap"]

    calls = [call for call in table.telegram.calls if call.method != "setMyCommands"]
    assert len(calls) > STEPS
    texts = (_NOT_ENGLISH.sub("", shown(call)) for call in calls)
    latin = {word for text in texts for word in re.findall("[A-Za-z]{3,}", text)}
    # A map's columns are lettered.
    assert {word for word in latin if not ascii_lowercase.startswith(word)} == set()


async def test_fingers_that_bounce_spend_no_point_that_was_not_meant(table, seed):
    """The monkey itself checks every tap. Here it is kept among rolls and points."""
    players = await furnish(table)
    monkey = Monkey(table, players, seed)

    for _ in range(STEPS // 20):
        await table.gm.says("/inspire все")
        await table.gm.says("/ask все воля 12")
        for player in players:
            await player.says("/r лов 15")
            await monkey.play_on(player, table.last, 3)

    assert monkey.tried["point spent"] > 3
    assert monkey.tried["second tap that would pay"] > 3


async def test_the_app_and_the_chat_at_once_with_restarts(stage, table, seed):
    players = await furnish(table)
    await table.gm.taps("Готовое приключение", on=await table.gm.whispers("/scene"))
    await table.gm.says("/fight начать сетка")
    in_chat, in_app = Monkey(table, players, seed), AppMonkey(table, players, seed)

    for number in range(1, STEPS // 20 + 1):
        await in_app.play(15)
        await in_chat.play(5)
        if number % 10 == 0:
            await stage.restart_bot()

    assert len(in_app.done) > 8, in_app.done
