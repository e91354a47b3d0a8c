"""Types lines at the real bot and judges each by what it did.

To list every line of a file that was misread or asked about:

    python -m tests.words.playing [lines.toml]
"""

import asyncio
import logging
import sys
from collections import Counter
from contextlib import closing, contextmanager
from dataclasses import dataclass
from enum import StrEnum
from logging.handlers import BufferingHandler
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.databases import Templates
from tests.support.stage import Stage
from tests.words.facts import facts_between, read_state
from tests.words.fixed_table import FixedTable, KnownDice
from tests.words.lines import CARELESS_LINES, Line, read_lines

# Keeps one person well under the limit of messages a minute.
_PAUSE_SECONDS = 2


class Verdict(StrEnum):
    RIGHT = "right"
    ASKED = "asked"
    MISREAD = "misread"


@dataclass(frozen=True)
class Result:
    line: Line
    facts: list[tuple[str, str]]
    thrown: list[int]
    answers: list[str]
    errors: list[str]

    @property
    def verdict(self):
        if self.errors or not self.answers:
            return Verdict.MISREAD
        if not (self.facts or self.thrown):
            return Verdict.ASKED
        return Verdict.RIGHT if self.line.means(self.facts) else Verdict.MISREAD

    def __str__(self):
        line = self.line
        got = "; ".join([*(f"{who}: {what}" for who, what in self.facts), *self.errors])
        return (
            f"{self.verdict.upper()} {line.speaker}: {line.text}\n"
            f"  expected: {' OR '.join(line.readings + ['a question'] * (not line.is_ordinary))}\n"
            f"  got: {got or (f'only dice {self.thrown}' if self.thrown else 'no change')}\n"
            f"  answer: {' // '.join(self.answers).replace(chr(10), ' / ') or 'none'}"
        )


async def play(stage, lines):
    """The stage has `KnownDice` and a SQLite database."""
    with closing(await FixedTable.set_up(stage)) as table:
        return [await _play_line(table, line) for line in lines]


def having(verdict, results):
    return [result for result in results if result.verdict is verdict]


async def _play_line(table, line):
    table.put_back()
    await table.stage.pass_time(_PAUSE_SECONDS)
    speaker, before = table.people[line.speaker], read_state(table)
    chats = [speaker.group, *(person.private for person in table.people.values())]
    lengths = [len(chat.history) for chat in chats]
    with _logged_errors() as records:
        await speaker.says(line.text)
    answers = [
        f"{message.text} {message.buttons or ''}".strip()
        for chat, length in zip(chats, lengths, strict=True)
        for message in chat.history[length:]
        if message.from_bot
    ]
    facts = facts_between(before, read_state(table))
    errors = [f"logged {record.getMessage()!r}" for record in records]
    return Result(line, facts, table.stage.dice.thrown, answers, errors)


@contextmanager
def _logged_errors():
    """A crash changes nothing and apologises, which would pass for a refusal."""
    handler = BufferingHandler(sys.maxsize)
    handler.setLevel(logging.ERROR)
    logging.root.addHandler(handler)
    try:
        yield handler.buffer
    finally:
        logging.root.removeHandler(handler)


async def _report(path):
    with TemporaryDirectory() as name:
        folder = Path(name)
        async with (
            Templates(folder).copy("sqlite", folder) as url,
            Stage(url, dice=KnownDice()) as stage,
        ):
            results = await play(stage, read_lines(path))
    for result in having(Verdict.MISREAD, results) + having(Verdict.ASKED, results):
        print(result)
    for kind, is_ordinary in (("ordinary", True), ("doubtful", False)):
        counts = Counter(each.verdict for each in results if each.line.is_ordinary is is_ordinary)
        print(f"{counts.total()} {kind}:", ", ".join(f"{counts[each]} {each}" for each in Verdict))


if __name__ == "__main__":
    asyncio.run(_report(Path(sys.argv[1]) if sys.argv[1:] else CARELESS_LINES))
