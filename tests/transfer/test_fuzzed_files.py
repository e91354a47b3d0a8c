"""Whatever is done to a sheet, it is read or refused. `SHEET_FUZZ_ROUNDS` makes this longer."""

import os
from collections import Counter
from random import Random

import pytest

from handlers.features.transfer.decoding import read_upload
from handlers.framework.refusals import Refusal
from handlers.parsing.flaws import Flaw
from handlers.parsing.sheets.text_sheet import is_sheet, read_sheet
from tests.transfer.test_documents import FILES
from tests.transfer.test_sheet_shapes import TEXTS

ROUNDS = int(os.environ.get("SHEET_FUZZ_ROUNDS", "1"))
NOISE = [
    *'\n\t|;,:"*_#[]()«»「」—-•·↪│/?0Bя² ',
    *("\n\n", "[b]", "<b>", "&nbsp;", "9" * 30, " 1 500", "\n1.\n", " и ", "\nB: ", "\nРанг A:\n"),
    *("Имя: ", "Черты\n", "Ия · Черты\n", "\nВещи: ", "\nРюкзак:", "\nПитомец\n", "Тело/Воля"),
]
PRINTED = (
    "Ия · Ранг C\nТело C (+0) · Воля B (+2)\n"
    "❤️ ОЗ 4/47\n🎲 Кость Здоровья d10: 1, 2, 3\n\nЧерты\n• Нюх"
)
TABLES = [
    "Имя;Ия\nТело;B\n;\nПредмет;Ранг;Кол-во\nБагор;B;1\n;;\nСухари;E;15\nИтого;;16",
    "Имя: Ия\n| № | Ранг | Умение |\n|-|-|-|\n| 1 | B | Свист |\n| 2 | C | Нырок |",
]


def mangled(random):
    text = random.choice([*TEXTS.values(), *[PRINTED, *TABLES] * 3])
    for _ in range(random.randint(1, 12)):
        place = random.randrange(len(text) + 1)
        text = text[:place] + random.choice(NOISE) + text[place + random.choice([0, 0, 1, 9]) :]
    return text


def damaged(random, content):
    """Its first bytes stay, since they tell what kind of file it is."""
    place = random.randrange(8, len(content))
    rest = content[place + random.choice([0, 1, 20, len(content)]) :]
    return content[:place] + random.randbytes(random.randint(1, 4)) + rest


def outcome_of(*parts):
    try:
        texts = [read_upload(part) if isinstance(part, bytes) else part for part in parts]
        is_sheet("".join(texts))
        read_sheet(*texts).sheet.check_limits()
    except Flaw as flaw:
        assert flaw.refusal().text.startswith("Ничего не")
        return "refused"
    except Refusal as refusal:
        assert refusal.text.startswith("Ничего не")
        return "refused"
    return "read"


def test_a_mangled_sheet_in_two_messages():
    random, outcomes = Random(1), Counter()
    for _ in range(400 * ROUNDS):
        text = mangled(random)
        place = random.randrange(len(text) + 1)
        outcomes[outcome_of(text[:place], text[place:])] += 1
    assert outcomes["read"] > 7 * outcomes["refused"]


def test_a_damaged_text_file():
    random, outcomes = Random(2), Counter()
    for _ in range(60 * ROUNDS):
        content = mangled(random).encode(random.choice(["utf-8", "utf-16", "cp1251"]), "replace")
        outcomes[outcome_of(damaged(random, content))] += 1
    assert outcomes["read"] and outcomes["refused"]


@pytest.mark.parametrize("kind", FILES)
def test_a_damaged_document(kind, caplog):
    random, content = Random(3), FILES[kind]()
    for _ in range(3 * ROUNDS):
        outcome_of(damaged(random, content))
    # A reader that dies is a refusal too, but it leaves a warning.
    assert [each.message for each in caplog.records if each.name.startswith("handlers")] == []
