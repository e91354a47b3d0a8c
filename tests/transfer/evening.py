"""A campaign with a little of everything in it, and ways to move it about."""

import json
from pathlib import Path

SAMPLES = Path(__file__).parent / "samples"


def sample(name):
    return (SAMPLES / name).read_bytes()


def changed(name, path, value):
    """A sample with the value at a dotted path replaced, or with `...` removed."""
    document = holder = json.loads(sample(name))
    *parents, last = [int(key) if key.isdecimal() else key for key in path.split(".")]
    for key in parents:
        holder = holder[key]
    if value is ...:
        del holder[last]
    else:
        holder[last] = value
    return json.dumps(document).encode()


async def play(table):
    """Returns Anya, who plays Mira, and Boris, who plays Tor."""
    gm, dice = table.gm, table.dice
    anya = await table.player("Мира", name="Аня", agility="B")
    boris = await table.player("Тор", name="Борис", body="A")
    await gm.says("/session")
    await anya.says("/trait Фехтование A: десять лет в страже")
    await anya.says("/item Рапира B 2d8: армейская")
    await anya.says("/ability Искра C 2d6")
    await anya.says("/resource Мана 10")
    await gm.says("/shell Мира 20 Щит")
    await gm.says("/effect Тор Бодрость 3 раунда")
    await gm.says("/inspire Мира 3 за шутку")
    await gm.says("/npc Бандит x2 D")
    dice.will_roll(4, 17)
    await anya.taps("Переброс", on=await anya.says("/roll лов 15"))
    dice.will_roll(3, 5)
    await boris.says("/roll 2d6+тело костёр")
    dice.will_roll(13)
    await gm.says("/secret 1d20 засада")
    await gm.says("/damage Тор 7")
    await gm.says("/exhaust Мира +2")
    return anya, boris


async def start_fight(table):
    """Mira acts first, then Tor."""
    table.dice.will_roll(19, 15, 8, 3)
    await table.gm.taps("Начать бой", on=await table.gm.says("/fight"))


async def export_of(actor, command="/export"):
    await actor.says(command)
    return actor.last.document


async def bring_campaign(stage, content, gm=None):
    """Imports the file and seats it in a new group."""
    table = await stage.table(gm=gm, newgame=False)
    await table.gm.taps("Загрузить", on=await table.gm.sends_file(content, "campaign.json"))
    await table.gm.taps("Туманные земли", on=await table.gm.says("/import"))
    return table


def message_with(chat, label):
    return next(m for m in reversed(chat.bot_messages) if any(label in b for b in m.buttons))


def assert_holds(document, original):
    """Everything in the original is there; later versions may have added fields."""
    if isinstance(original, dict):
        for key, value in original.items():
            assert_holds(document[key], value)
    elif isinstance(original, list):
        for each, value in zip(document, original, strict=True):
            assert_holds(each, value)
    else:
        assert document == original
