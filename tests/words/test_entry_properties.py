"""Seeded properties of the reader of entries."""

import random
from contextlib import suppress

from handlers.framework.call import Call, Invocation, Question
from handlers.framework.refusals import Refusal
from handlers.parsing.details.scanner import Known
from handlers.parsing.entries import read_listed, split_line
from handlers.parsing.entry_doubts import settle
from handlers.parsing.proposals import proposed
from handlers.parsing.shell_types import without_leading_types
from handlers.presentation.entries import summary
from handlers.presentation.quoting import VOCABULARY
from locales import words
from rules.entries import ENTRY_TYPES, Section
from rules.errors import RuleError

NAMES = ["Коготь", "Старый дар", "Знак в небе", "Rune"]
RULES = """2к6|d8+1|ранг B|(A)|x3|3 шт|+2|-1|+1 к СЗ|+2 к воле|−1 к урону|+5 ОЗ|помеха на бег
преимущество против ядов|1 истощение|3 раза в день|на 3 раунда|до конца боя|1к4 раунда|2 кг
2 урона каждый ход|крит на 19-20|лечит 2к4|+1к4 к проверкам|advantage on stealth|for 2 rounds"""
RULES = RULES.replace("\n", "|").split("|")
NOISE = [
    *'()«»"#:;,.—-+/×*%\n',
    "0",
    "7",
    "1,5",
    "9" * 9,
    "9" * 30,
    "2к6",
    "0d0",
    "d1!",
    "B",
    "СС",
    "в",
]


def read(line, section, answers=()):
    call = Call(Invocation(command="x", answers=dict(answers)))
    return settle(call, split_line(line, section), section, None)


def test_a_rule_added_to_a_line_is_used_or_asked_about():
    chance = random.Random(12)
    for _ in range(700):
        section, name = chance.choice(list(Section)), chance.choice(NAMES)
        added, *others = chance.sample(RULES, chance.randint(1, 3))
        with_it = others.copy()
        with_it.insert(chance.randint(0, len(others)), added)
        line = chance.choice([" ", ", "]).join([name, *with_it])

        with suppress(Question):
            longer, shorter = read(line, section), read(", ".join([name, *others]), section)

            assert longer.name == name, (section, line)
            assert longer.says != shorter.says, (section, line)


def test_any_line_is_read_or_refused():
    chance = random.Random(5)
    vocabulary = [each.strip("*") for listed in VOCABULARY.lists for each in words(listed)]
    for turn in range(700):
        pools = [vocabulary, NOISE, NOISE, RULES, NAMES]
        count = 600 if turn % 300 == 0 else chance.randint(0, 9)
        parts = (
            chance.choice(chance.choice(pools)) + chance.choice(["", " ", " "])
            for _ in range(count)
        )
        line, section = "".join(parts)[:4000], chance.choice(list(Section))

        with suppress(Refusal, RuleError, Question):
            assert summary(read(line, section).new_entry(section))
        with suppress(Refusal, RuleError):
            assert summary(read_listed(line, section))
        with suppress(RuleError):
            without_leading_types(line, Known())
        proposal = proposed(ENTRY_TYPES[section](name="Дар", text=line))
        assert proposal is None or summary(proposal), line
