"""Whatever follows a command, the answer is a result or a refusal, and never a failure.

The `stage` fixture fails a test on any logged error or any message that Telegram would refuse.
"""

import random

import pytest

from handlers.framework.declarations import COMMANDS

WORDS = (
    *("Мира", "мире", "Борин", "Бандит", "Бандит-1", "@galya", "@", "все", "Мира,Борин", ","),
    *("тело", "лов", "воли", "сл", "преим", "помеха", "с", "скрыто", "огонь", "оз", "сз", "ранг"),
    *("короткий", "долгий", "конец", "раунда", "за", "A", "S", "F", "C C C C C C", "x3", "x0"),
    *("0", "1", "7", "15", "-1", "+2", "−3", "1000000", "-1000000", "1000001", "9" * 400, "1.5"),
    *("²", "٣", "½", "1e9", "+", "-", "--", "d20", "2к6+3", "d0", "0d6", "500d10000", "4dF", "d%"),
    *("4d6kh3", "d6kh0", "3d6!", "d1!", "20x", "1/0", "d6/(d1-1)", "(", ")", "(" * 40, "d8+тело"),
    *("<b>", "&amp;", ">_<", "{name}", "%s", "'", '"', "\\", ";", ":", "=", "«", "/roll", "🎲"),
    *("\n", "\u00a0", "\u200b", "\u202e", "\0", "İ", "ß", "я" * 65, "🎲" * 300, "слово " * 150),
)


class SeededDice:
    def __init__(self):
        self._chance = random.Random(0)

    def roll(self, sides):
        return self._chance.randint(1, sides)


@pytest.fixture
def stage_options():
    return {"dice": SeededDice()}


@pytest.mark.parametrize("seed", range(3))
async def test_every_command_with_jumbled_arguments(table, seed):
    chance = random.Random(seed)
    anya = await table.player("Мира")
    await table.player("Борин")
    await table.gm.says("/npc Бандит x2 D")
    if seed % 2:
        await table.gm.taps("Начать бой", on=await table.gm.says("/fight"))
    # Another language would change what the words mean.
    names = sorted(name for name, each in COMMANDS.items() if each.topic and name != "language")

    for name in chance.sample(names * 6, 6 * len(names)):
        words = chance.choices(WORDS, k=chance.randint(1, 4))
        if chance.random() < 0.5:
            words.insert(0, "Мира")
        text = f"/{name} {chance.choice([' ', ' ', ' ', '']).join(words)}"
        print(ascii(text[:200]))
        actor = chance.choice([table.gm, table.gm, anya])
        if chance.random() < 0.4:
            assert await actor.whispers(text), "nothing was said in private"
        else:
            await actor.says(text)
