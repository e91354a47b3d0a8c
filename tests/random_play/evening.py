"""Errands and both random players at one table, with every answer searched for secrets."""

import random
from collections import Counter

from tests.random_play.cast import Cast, Thwarted
from tests.random_play.errands import ERRANDS, notes, secret_entries, the_story
from tests.random_play.way_on import check_the_way_on
from tests.support.app import AppUser
from tests.support.app_monkey import AppMonkey
from tests.support.markers import Ledger, Mint
from tests.support.monkey import Monkey

_LOOKS = ("/log", "/handout", "/note", "/party", "/loot", "/sheet")


def _assert_no_leak(ledger):
    assert not ledger.leaks, "\n".join(f"{what}: {sent}" for what, sent in ledger.leaks.items())


class _SearchedUser(AppUser):
    def __init__(self, actor, evening):
        super().__init__(actor)
        self._evening = evening

    async def asks(self, path="", body=None):
        answer = await self._evening.carry(lambda: AppUser.asks(self, path, body), body)
        if path == "/actions":
            await self.stage.settle()
            await self._evening.ledger.audit()
        self._evening.ledger.search_an_answer(self, path, answer)
        _assert_no_leak(self._evening.ledger)
        return answer


class Evening:
    def __init__(self, table, players, seed, carry=lambda request, _body: request()):
        """`carry` makes each of the app's requests."""
        self.table, self.stage, self.players, self.carry = table, table.stage, players, carry
        self.mint, self.ledger, self._random = Mint(), Ledger(table), random.Random(seed)
        self.in_chat = Monkey(table, players, seed, after_each=self._watch)
        self.in_app = AppMonkey(table, players, seed, self.user_of)
        # The chance that the random players cut in after a step of an errand.
        self._unrest = 0
        self.steps, self.errands, self._waiting = 0, Counter(), []

    def user_of(self, actor):
        return _SearchedUser(actor, self)

    async def run(self, errand):
        cast = Cast(self)
        await cast.gather()
        await errand(cast, cast.gm, cast.anya, cast.borya)

    async def plant_secrets(self):
        """Before anyone can cut in, so that even a short evening has every kind to keep."""
        for errand in (notes, secret_entries, the_story):
            await self.run(errand)
        await self._look_around(_LOOKS)
        assert all(each.seen_by for each in self.ledger.secrets.values()), "the search is blind"

    async def play(self, steps):
        end = self.steps + steps
        while self.steps < end:
            self._waiting = self._waiting or self._random.sample(ERRANDS, len(ERRANDS))
            self._unrest = self._random.choice((0, 0.1, 0.3))
            try:
                await self.run(self._waiting.pop())
                self.errands["finished"] += 1
            except Thwarted:
                self.errands["thwarted"] += 1
            await self.in_chat.play(self._random.randint(1, 20))
            await self._play_in_the_app(self._random.randint(1, 10))
            await self._look_around([self._random.choice(_LOOKS)])
            if self._random.random() < 0.5 or self.steps >= end:
                await check_the_way_on(self.table, self._random.choice(self.players), self._watch)

    async def meddle(self, actor, message):
        """After each step of an errand."""
        await self._watch()
        if self._random.random() >= self._unrest:
            return
        if message and message.id and self._random.random() < 0.6:
            anyone = self._random.choice([actor, self.table.gm, *self.players])
            who = anyone if message.chat is self.table.group else actor
            await self.in_chat.play_on(who, message, self._random.randint(1, 4))
        elif self._random.random() < 0.5:
            await self.in_chat.play(1)
        else:
            await self._play_in_the_app(2)

    async def _play_in_the_app(self, steps):
        await self.in_app.play(steps)
        self.steps += steps

    async def _look_around(self, lines):
        for line in lines:
            await self.table.gm.says(line)
            await self._random.choice(self.players[:2]).whispers(line)
            await self._watch()
        for actor in (self.table.gm, *self.players):
            user = self.user_of(actor)
            view = (await user.asks()).data
            open_sheets = [each["id"] for each in view.get("characters", ()) if each["sheet"]]
            for path in ("/notes", "/scenes", *(f"/characters/{e}" for e in open_sheets[:4])):
                await user.asks(path)

    async def _watch(self):
        self.steps += 1
        await self.ledger.audit()
        _assert_no_leak(self.ledger)
