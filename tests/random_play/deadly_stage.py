"""A stage whose bot is a real process, killed at random while it works and then started again."""

import asyncio
import random
import signal
from collections import Counter

import aiohttp

from sandbox import Sandbox
from tests.faults.process import TOKEN, LiveStage, free_port, query, until
from tests.support.app import APP_URL
from tests.support.clock import ManualClock

_COMMAND = ("python", "-m", "tests.random_play.mortal_bot")
_UNFINISHED = """SELECT (SELECT count(*) FROM inbox WHERE NOT done),
    (SELECT count(*) FROM outbox WHERE NOT held),
    (SELECT count(*) FROM campaigns WHERE alarm <= {now})"""
# Of updates and actions, from one kill to the next.
_LIFE = (5, 60)


class DeadlyStage(LiveStage):
    def __init__(self, database_url, folder, seed, *, one_person=False):
        super().__init__(database_url, folder)
        self.clock, self._seed, self._random = ManualClock(), seed, random.Random(seed)
        self.telegram = Sandbox(TOKEN, now=self.clock.now, one_person_messages=one_person)
        # What else is under way at each kill. There are no kills until it is set.
        self.rush = None
        # The kills, and how many of them found each kind of work unfinished.
        self.kills = Counter()
        self._life, self._death = self._random.randint(*_LIFE), None
        self._is_up = asyncio.Event()
        # A crash may cost a tap its toast.
        self._taps_excused = set()

    async def __aexit__(self, *_):
        if self._death:
            self._death.cancel()
        await super().__aexit__()

    async def start_bot(self):
        self._write_the_time()
        settings = {"WEBAPP_URL": APP_URL, "PORT": str(free_port())}
        settings["DICE_SEED"] = f"{self._seed} {len(self.processes)}"
        await super().start_bot(command=_COMMAND, **settings)
        self._is_up.set()

    async def settle(self):
        """Play waits for the bot to recover, or one update would be blamed for two kills."""
        if self.telegram.pending_updates:
            self._grow_older()
        if self._death:
            await self._death
            self._death = None
            await self._drain()
            # Once more, now that it has surely been handled.
            self.telegram.redeliver_last()
        await self._drain()

    async def pass_time(self, seconds):
        self.clock.move_to(self.clock.now() + seconds)
        now, seen = self._write_the_time(), self.folder / "seen"
        self.bot.signal(signal.SIGUSR1)
        await until(lambda: seen.read_text() == now, 0.002)
        if (await self._unfinished())["alarm"]:
            self._grow_older()
        await self.settle()

    async def carry(self, request, body=None):
        """Repeats a request of the app's until it is answered, as the page does."""
        if body:
            self._grow_older()
        while True:
            await self._is_up.wait()
            bot = self.bot
            try:
                return await request()
            except aiohttp.ClientError:
                if self._is_up.is_set() and self.bot is bot:
                    raise
                self.kills["requests repeated"] += 1

    def _grow_older(self):
        if self.rush and not self._death:
            self._life -= 1
            if not self._life:
                self._life = self._random.randint(*_LIFE)
                self._death = asyncio.create_task(self._kill_and_restart())

    async def _kill_and_restart(self):
        # Counted in the bot's calls, so that it falls amid the work on a slow machine too.
        calls = len(self.telegram.calls) + self._random.randint(0, 4)
        delay = self._random.uniform(0, 0.03)
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self.rush())
            await until(lambda: len(self.telegram.calls) >= calls, 0.001)
            await asyncio.sleep(delay)
            self._is_up.clear()
            await self.bot.kill()
            self.kills.update(["in all", *(await self._unfinished())])
            self._taps_excused.update(self.telegram.unanswered_taps)
            self.telegram.redeliver_last()
            await self.start_bot()

    async def _drain(self):
        try:
            await until(self._is_finished, 0.004)
        except TimeoutError:
            left = await self._unfinished(), self.telegram.pending_updates, self._hanging_taps()
            raise AssertionError(f"the bot's work, updates or taps never end: {left}") from None

    async def _is_finished(self):
        assert self.bot.alive, self.bot.log
        if self.telegram.pending_updates or self._hanging_taps():
            return False
        return not await self._unfinished()

    def _hanging_taps(self):
        return [
            each.data for each in self.telegram.unanswered_taps if each not in self._taps_excused
        ]

    async def _unfinished(self):
        [counts] = await query(self.database_url, _UNFINISHED.format(now=self.clock.now()))
        return +Counter(dict(zip(("inbox", "outbox", "alarm"), counts, strict=True)))

    def _write_the_time(self):
        (self.folder / "now").write_text(now := repr(self.clock.now()))
        return now
