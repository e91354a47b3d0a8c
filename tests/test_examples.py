"""Every example in the help and in the docs works as printed."""

import re
from pathlib import Path

import pytest
from prometheus_client import REGISTRY

from handlers.features import load_features
from handlers.framework.declarations import COMMANDS, Topic, Where
from locales import _, speaking

ROOT = Path(__file__).parent.parent
NOT_COMMANDS = ("/healthz", "/metrics", "/data")
# BotFather's own.
FOREIGN = ("/newbot", "/setprivacy", "/setjoingroups", "/mybots", "/revoke", "/token")

load_features()
LISTED = {
    name: each for each in COMMANDS.values() if each.topic for name in (each.name, *each.aliases)
}

# What the examples take for granted, by language: the player's lines, then the GM's.
WORLDS = {
    "ru": (
        [
            "/new Мира C B A C B E",
            "/item Сабля 2к6",
            "/item Зелье лечения",
            "/ability Рассечение 2к6",
        ],
        "/npc Страж C",
    ),
    "en": (
        [
            "/new Mira C B A C B E",
            "/item Sabre 2d6",
            "/item Healing potion",
            "/ability Tendon cut 2d6",
        ],
        "/npc Guard C",
    ),
}


class Countdown:
    """Never two equal d20s in a row, so that no tie is rolled for ever."""

    def __init__(self):
        self._next = 20

    def roll(self, sides):
        self._next = self._next - 1 if self._next > 2 else 19
        return self._next if sides == 20 else 1


@pytest.fixture
def stage_options():
    return {"dice": Countdown()}


def help_examples(name, language):
    with speaking(language):
        return _(LISTED[name].examples).unescape().split("\n")


def documented():
    pages = [*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md")]
    text = "\n".join(page.read_text(encoding="utf-8") for page in pages)
    found = re.findall(r"`(/[a-z]+(?: [^`]*)?)`", text) + re.findall(
        r"(?m)^\S+: +(/[a-z].*)$", text
    )
    return sorted({" ".join(each.split()) for each in found} - {*NOT_COMMANDS, *FOREIGN})


def command_of(example):
    return LISTED[example.split()[0][1:]]


def refusals():
    return REGISTRY.get_sample_value("rankroll_updates_total", {"outcome": "refused"}) or 0


async def set_the_scene(stage, example, language):
    """A new table on which the example makes sense. Returns who sends it."""
    name = command_of(example).name
    table = await stage.table(newgame=name != "newgame")
    if name == "newgame":
        return table.gm
    gm, player = table.gm, table.guest("Аня")
    own_lines, npc_line = WORLDS[language]
    hero = own_lines[0].split()[1]
    await gm.says(f"/language {language}")
    for line in own_lines:
        await player.says(line)
    await gm.says(npc_line)
    if name in ("trait", "item", "resource", "effect", "shell"):
        await player.says(help_examples(name, language)[0])
    needs = {
        "aid": f"/damage {hero} 999",
        "undo": f"/damage {hero} 1",
        "inspire": f"/inspire {hero}",
        "set": help_examples("roll", language)[1].replace("/roll", f"/roll {hero}"),
        "stats": "/r",
        "session": "/session" if " " in example else None,
    }
    if line := needs.get(name):
        await gm.says(line)
    if name == "anti":
        settings = await gm.says("/settings")
        await gm.taps(settings.buttons[0], on=settings)
    if name in ("move", "map", "next") or example in ("/fight конец", "/fight end"):
        roster = await gm.says("/fight")
        await gm.taps(
            *{"ru": ("Сетка", "Начать бой"), "en": ("Grid", "Start the fight")}[language], on=roster
        )
    by_the_gm = command_of(example).topic is Topic.MASTER or name in (
        "aid",
        "fight",
        "map",
        "move",
        "next",
        "language",
    )
    return gm if by_the_gm or re.match(r"/(roll|damage) .*[Сс]траж|/heal все", example) else player


async def works(stage, example, language):
    sender = await set_the_scene(stage, example, language)
    before = refusals()
    send = sender.whispers if command_of(example).where is Where.PRIVATE else sender.says
    answer = await send(example)
    assert refusals() == before, f"{example}: {answer.text}"
    assert answer is not None, example


async def test_an_example_that_is_refused_would_be_noticed(stage):
    with pytest.raises(AssertionError, match="/roll 9999999d6: "):
        await works(stage, "/roll 9999999d6", "ru")


def test_the_docs_name_only_real_commands():
    assert {each.split()[0][1:] for each in documented()} <= set(LISTED)


@pytest.mark.parametrize("name", sorted({each.name for each in LISTED.values()}))
async def test_examples(stage, name):
    in_the_docs = [each for each in documented() if LISTED.get(each.split()[0][1:]) is LISTED[name]]
    assert in_the_docs, "every command is in the docs"

    for example in dict.fromkeys(help_examples(name, "ru") + in_the_docs):
        await works(stage, example, "ru")
    for example in help_examples(name, "en"):
        await works(stage, example, "en")
