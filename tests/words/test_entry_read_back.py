"""What the bot prints about an entry, it reads back as the same entry."""

import random

import pytest

from handlers.framework.call import Call, Invocation
from handlers.framework.text import plain
from handlers.parsing.entries import read_listed, split_line
from handlers.parsing.entry_doubts import settle
from handlers.presentation.entries import summary
from locales import speaking
from tests.words.random_entries import random_entry


@pytest.mark.parametrize("language", ["ru", "en"])
def test_a_printed_entry_is_read_back_whole(language):
    chance = random.Random(language)
    with speaking(language):
        for _ in range(500):
            entry = random_entry(chance)
            line = plain(summary(entry, whole=True))

            assert read_listed(line, entry.section) == entry, line


def test_a_printed_entry_can_be_typed_with_no_question():
    chance = random.Random(3)
    for _ in range(200):
        entry = random_entry(chance)
        line = plain(summary(entry, whole=True))

        found = split_line(line, entry.section)
        typed = settle(Call(Invocation(command="item")), found, entry.section, None)

        assert typed.new_entry(entry.section) == entry, line
