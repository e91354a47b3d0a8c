"""The real bot against the sandbox, with people who type and tap.

Only Telegram, the dice and the clock are substituted.
"""

import asyncio
from contextlib import suppress

from bot.service import Service
from bot.settings import Settings
from sandbox import Sandbox
from tests.support.actor import Actor
from tests.support.clock import ManualClock
from tests.support.databases import unsynced_address
from tests.support.dice import ScriptedDice

STATS = ("body", "agility", "mind", "intuition", "will", "influence")
# The turn timers and the pruning are always asleep on the clock.
_IDLE_SLEEPERS = 2
_PATIENCE_SECONDS = 60


class Stage:
    def __init__(self, database_url, *, rate_limits=False, dice=None, one_person=False, **settings):
        """Unless asked for, every menu stays on the shared card, where a test finds it at once."""
        self.clock = ManualClock()
        self.dice = dice or ScriptedDice()
        self.telegram = Sandbox(
            now=self.clock.monotonic, flood_limits=rate_limits, one_person_messages=one_person
        )
        self.database_url = database_url
        self._rate_limits = rate_limits
        self.settings = {"personal_menus": one_person, **settings}
        self._service = self._task = None

    async def __aenter__(self):
        await self.telegram.start()
        await self.start_bot()
        return self

    async def __aexit__(self, *_):
        try:
            await self.stop_bot()
        finally:
            await self.telegram.stop()

    async def start_bot(self):
        settings = Settings(
            database=unsynced_address(self.database_url),
            token=self.telegram.token,
            api_url=self.telegram.url,
            rate_limits=self._rate_limits,
            drop_early_taps=self._rate_limits,
            **self.settings,
        )
        self._service = Service(settings, self.dice, self.clock)
        self._task = asyncio.create_task(self._service.run())
        await self._until(lambda: self.telegram.polling and len(self.telegram.commands) >= 2)
        await self.settle()
        # An open page looks for the bot where it was.
        self.settings["port"] = self._service.port

    @property
    def address(self):
        return f"http://127.0.0.1:{self._service.port}"

    @property
    def is_handling(self):
        return self._service.leader.dispatcher.busy

    async def stop_bot(self):
        self._task.cancel()
        with suppress(asyncio.CancelledError):
            await self._task

    async def restart_bot(self):
        await self.stop_bot()
        await self.start_bot()

    async def settle(self):
        """Until the bot has nothing left to do but wait for the clock."""
        await self._until(self._is_settled)

    async def pass_time(self, seconds):
        end = self.clock.monotonic() + seconds
        # Pruning wakes every hour, and nothing is gained by stopping for each of those.
        while (moment := self.clock.next_waking) is not None and moment < end:
            self.clock.move_to(moment if moment - self.clock.monotonic() < 3000 else end)
            await self.settle()
        self.clock.move_to(end)
        await self.settle()

    def person(self, name, username=None, group=None):
        return Actor(self, self.telegram.person(name, username=username), group)

    async def table(self, title="Туманные земли", *, gm=None, admin=False, newgame=True, **group):
        """A group with the bot in it, and unless `newgame` is false a campaign."""
        person = gm.person if gm else self.telegram.person("Галя", username="galya")
        chat = self.telegram.group("Стол", owner=person, **group)
        chat.add_bot(by=person, admin=admin)
        await self.settle()
        table = Table(self, chat, Actor(self, person, chat))
        if newgame:
            table.card = await table.gm.says(f"/newgame {title}")
        return table

    def _is_settled(self):
        leader = self._service.leader
        if leader is None or self.telegram.pending_updates or leader.dispatcher.busy:
            return False
        return (
            not leader.timers.busy
            and leader.delivery.backlog == self.clock.sleeping - _IDLE_SLEEPERS
        )

    async def _until(self, condition):
        async with asyncio.timeout(_PATIENCE_SECONDS):
            while not condition():
                if self._task.done():
                    raise AssertionError("the bot has stopped") from self._task.exception()
                await asyncio.sleep(0.001)


class Table:
    def __init__(self, stage, group, gm):
        self.stage, self.group, self.gm = stage, group, gm
        self.dice, self.telegram = stage.dice, stage.telegram
        self.card = None

    @property
    def last(self):
        """The bot's lowest message in the group."""
        return self.group.bot_messages[-1]

    def guest(self, name, username=None, *, person=None):
        """Someone in the group with no character."""
        person = person or self.telegram.person(name, username=username)
        self.group.join(person)
        return Actor(self.stage, person, self.group)

    async def player(self, character, *, name=None, username=None, person=None, **ranks):
        """Someone with a character whose ranks are C but for those given, as in agility="B"."""
        actor = self.guest(name or f"Игрок {len(self.group.history)}", username, person=person)
        assert set(ranks) <= set(STATS)
        await actor.says(f"/new {character} {' '.join(ranks.get(stat, 'C') for stat in STATS)}")
        return actor
