"""Seeded properties of the reader, on the careless lines."""

from dataclasses import replace
from random import Random

from tests.words.lines import CARELESS_LINES, read_lines
from tests.words.playing import play

RULE_WORDS = {
    "скрыто": "hidden",
    "с помехой": "dis",
    "преимущество": "adv",
    "+3": None,
    "-2": None,
    "+1к4": None,
    "3d12": None,
}
COMMANDS = ("/r ", "/roll ", "/check ", "/ask ", "/vs ", "/damage ", "/heal ", "/attack ", "/use ")
MARKS = "+ - − * / ( ) [ ] « » # : , ; & % ! > = № @ ' < \n \u200b 🎲"
FIGURES = f"к d x 0 -0 1.5 ٣ ² 1e9 d0 0d6 d% 2d20kh {'9' * 30}"
SCRAPS = f"{MARKS} {FIGURES} и на всем кроме второму минус снять".split(" ")


def ordinary_lines():
    return [line for line in read_lines(CARELESS_LINES) if line.is_ordinary]


async def test_a_rule_word_added_to_a_line_changes_the_result_or_brings_a_question(stage):
    random = Random(1)
    lines = [
        line
        for line in ordinary_lines()
        if line.text.startswith(COMMANDS) and not set(line.text) & set('#«"')
    ]
    longer = []
    for line in random.sample(lines, 120):
        meaning = " ".join(line.readings).replace(";", " ").split()
        word = random.choice([each for each, fact in RULE_WORDS.items() if fact not in meaning])
        longer.append(replace(line, text=f"{line.text} {word}"))

    results = await play(stage, longer)

    assert [str(each) for each in results if each.errors or not each.answers] == []
    unchanged = [str(each) for each in results if each.facts and each.line.means(each.facts)]
    assert not unchanged, "\n".join(unchanged)


async def test_a_mangled_line_gets_an_answer_and_breaks_nothing(stage):
    random, lines = Random(2), ordinary_lines()
    vocabulary = [word for line in lines for word in line.text.split()[1:]]
    mangled = []
    for line in random.sample(lines, 200):
        command, *parts = line.text.split()
        for _ in range(random.randint(1, 4)):
            at = random.randint(0, len(parts))
            parts[at : at + random.randint(0, 1)] = [
                random.choice(random.choice([SCRAPS, vocabulary]))
            ]
        rest = "".join(part + random.choice(["", " ", " ", " "]) for part in parts)
        mangled.append(replace(line, text=f"{command} {rest}".strip()))

    results = await play(stage, mangled)

    assert [str(each) for each in results if each.errors or not each.answers] == []
