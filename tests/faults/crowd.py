"""Several tables playing at once, and the proof that each of their commands happened once."""

import re
from itertools import cycle

from tests.faults.process import query, until

_TABLES = 4
_LABEL = re.compile(r"бросок№\d+")


class Crowd:
    def __init__(self, stage, seats):
        self._stage, self._seats, self._turns = stage, seats, cycle(seats)
        self._labels = {table: [] for table, _ in seats}
        self._entries_before = self._calls_read = 0
        self._answered = set()

    @classmethod
    async def gather(cls, stage):
        tables = [await stage.table() for _ in range(_TABLES)]
        crowd = cls(stage, [(table, await table.player("Мира")) for table in tables])
        crowd._entries_before = await crowd._journal_entries()
        return crowd

    @property
    def sent(self):
        return sum(map(len, self._labels.values()))

    @property
    def answered(self):
        calls = self._stage.telegram.calls
        for call in calls[self._calls_read :]:
            if call.status == 200:
                self._answered.update(_LABEL.findall(call.params.get("text") or ""))
        self._calls_read = len(calls)
        return len(self._answered)

    def roll(self, times):
        """With dice so large that a roll made twice could not come out the same."""
        for _ in range(times):
            table, player = next(self._turns)
            label = f"бросок№{self.sent}"
            self._labels[table].append(label)
            player.person.send(table.group, f"/roll 4d10000 {label}")

    async def play(self, rolls, *, until_left=0):
        """Returns with at most `until_left` of all the rolls still unanswered."""
        self.roll(rolls)
        await until(lambda: self.sent - self.answered <= until_left, 0.005)

    async def check(self, *, in_order=True):
        """A crash may repeat a message, but only word for word."""
        await self._stage.settle()
        arranged = list if in_order else sorted
        for table, labels in self._labels.items():
            results = _results(table)
            assert arranged(results) == arranged(labels), (list(results), labels)
            assert [label for label, texts in results.items() if len(texts) > 1] == []
        assert await self._journal_entries() == self._entries_before + self.sent

    async def _journal_entries(self):
        return (await query(self._stage.database_url, "SELECT count(*) FROM journal"))[0][0]


def _results(table):
    results = {}
    for message in table.group.bot_messages:
        # Results that have had to wait share a message.
        for text in re.split("\n\n(?=🎲)", message.text):
            if label := _LABEL.search(text):
                results.setdefault(label[0], set()).add(text)
    return results
