"""A second table, where nobody undoes anything and so every figure must add up."""

import asyncio
import json
import re
from collections import Counter

from tests.faults.process import query
from tests.support.app import AppUser

_START = 500_000
_CHANGE = re.compile(r"(\w+): Казна (\d+) → (\d+)")


class Bank:
    """Each deposit has an amount of its own, by which it is known in the journal and the chat."""

    def __init__(self, stage, table, anya, borya):
        self._stage, self._table, self._anya, self._borya = stage, table, anya, borya
        self._user = AppUser(anya, campaign=2)
        self._count, self._deposits, self._payments, self._notes, self._rolls = 0, [], [], [], []
        self._account = None

    @classmethod
    async def open(cls, stage):
        table = await stage.table("Банк", gm=stage.person("Банкир"))
        anya, borya = await table.player("Ада"), await table.player("Бен")
        for each in (anya, borya):
            await each.says(f"/counter Казна {_START}")
            await each.whispers("/start")
        bank = cls(stage, table, anya, borya)
        entry = await bank._user.entry("Ада", "Казна")
        bank._account = {"character": await bank._user.id_of("Ада"), "entry": entry["id"]}
        return bank

    async def rush(self):
        """By the group, a private chat and the app at once, all to one sheet."""
        anya, borya, group = self._anya.person, self._borya.person, self._table.group
        anya.send(group, f"/roll 4d10000 бросок№{self._next(self._rolls)}")
        # By turns, so that no purse runs dry.
        payer, payee, sign = ((borya, "Аде", 1), (anya, "Бену", -1))[len(self._payments) % 2]
        payer.send(group, f"/counter дать {payee} {self._next(self._payments, sign)} Казна")
        anya.send(anya.private, f"/note {self._next(self._notes)}")
        anya.send(group, f"/counter Казна +{self._next(self._deposits)}")
        anya.send(anya.private, f"/counter Казна -{self._next(self._deposits, -1)}")
        await asyncio.gather(
            self._act("count", **self._account, by=-self._next(self._deposits, -1)),
            self._act("count", **self._account, by=self._next(self._deposits)),
            self._act("add-note", text=str(self._next(self._notes))),
        )

    async def check(self):
        purses = [(await AppUser(e, 2).entry(name, "Казна")) for e, name in self._owners()]
        paid = sum(self._payments)
        expected = [_START + sum(self._deposits) + paid, _START - paid]
        assert [each["values"]["current"] for each in purses] == expected, "the purses"

        events = await self._journal()
        changes = [*self._deposits, *self._payments, *(-each for each in self._payments)]
        counted = [each["new"] - each["old"] for each in events if each["event"] == "counted"]
        assert sorted(counted) == sorted(changes), "the journal"
        assert sum(each["event"] == "rolled" for each in events) == len(self._rolls), "the rolls"
        self._check_the_chats(changes)

        notes = await self._user.gets("/notes")
        assert sorted(int(each["text"]) for each in notes) == self._notes, "the notes"
        # One person may keep only so many.
        await query(self._stage.database_url, "DELETE FROM notes WHERE campaign_id = 2")
        self._notes.clear()

    def _check_the_chats(self, changes):
        """A crash may repeat a message, but only word for word."""
        chats = (self._table.group.id, self._anya.private.id)
        calls = [each.params for each in self._stage.telegram.calls if each.status == 200]
        texts = {each.get("text", "") for each in calls if each.get("chat_id") in chats}
        lines = {line for text in texts for line in _CHANGE.findall(text)}
        told = [int(new) - int(old) for _name, old, new in lines]
        assert sorted(told) == sorted(changes), "what the chats were told"
        results = {part for text in texts for part in re.split("\n\n(?=🎲)", text)}
        rolls = Counter(int(n) for each in results for n in re.findall(r"бросок№(\d+)", each))
        assert rolls == Counter(self._rolls), "the rolls in the chat"

    async def _act(self, do, **fields):
        """One refused as stale is decided again; one that gets no answer is sent as it was."""
        carry, status = self._stage.carry, 409
        while status == 409:
            view = (await carry(self._user.asks)).data
            seen = {"revision": view["revision"], "basis": view["basis"]}
            body = {"key": f"deposit-{do}-{fields.get('by') or fields['text']}", **seen}
            body["action"] = {"do": do, **fields}
            answer = await carry(lambda: self._user.asks("/actions", body))  # noqa: B023
            status = answer.status
        assert status == 200, answer.data

    async def _journal(self):
        rows = await query(
            self._stage.database_url, "SELECT events FROM journal WHERE campaign_id = 2"
        )
        return [event for (events,) in rows for event in json.loads(events)]

    def _owners(self):
        return (self._anya, "Ада"), (self._borya, "Бен")

    def _next(self, kept, sign=1):
        self._count += 1
        kept.append(sign * self._count)
        return self._count
