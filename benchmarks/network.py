"""The sandbox behind a slow network, with a stopwatch on every command."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from aiohttp import web
from aiohttp.typedefs import Handler

from sandbox import Group, Message, Person, Sandbox
from sandbox.server import ApiServer

ROUND_TRIP_SECONDS = 0.05
_REPLY_SECONDS = 60


class WrongResult(Exception):
    """A bot did not do the work, so its figure would mean nothing."""


@dataclass(frozen=True)
class Exchange:
    command: Message
    reply: Message
    seconds: float


class TimedGroup(Group):
    def __init__(self, *arguments: Any, **options: Any) -> None:
        self._awaited: dict[Message, asyncio.Future[tuple[Message, float]]] = {}
        super().__init__(*arguments, **options)

    async def ask(self, person: Person, text: str) -> Exchange:
        """Timed from the moment that the command is posted to the moment that its reply is."""
        started, command = time.perf_counter(), person.send(self, text)
        answered = self._awaited[command] = asyncio.get_running_loop().create_future()
        try:
            reply, moment = await asyncio.wait_for(answered, _REPLY_SECONDS)
        except TimeoutError:
            raise WrongResult(f"No reply to {text[:40]} in {self.title}") from None
        return Exchange(command, reply, moment - started)

    def post(self, *arguments: Any, **options: Any) -> Message:
        message = super().post(*arguments, **options)
        answered = self._awaited.pop(message.reply_to, None) if message.reply_to else None
        if answered and not answered.done():
            answered.set_result((message, time.perf_counter()))
        return message


class _SlowServer(ApiServer):
    round_trip = ROUND_TRIP_SECONDS

    def application(self) -> web.Application:
        @web.middleware
        async def delay(request: web.Request, handler: Handler) -> web.StreamResponse:
            await asyncio.sleep(self.round_trip / 2)
            response = await handler(request)
            await asyncio.sleep(self.round_trip / 2)
            return response

        application = super().application()
        application.middlewares.append(delay)
        return application


class DistantTelegram(Sandbox):
    def __init__(self) -> None:
        super().__init__()
        self._server = self._slow = _SlowServer(self._world, self.token)

    def timed_group(self, title: str, owner: Person, members: list[Person]) -> TimedGroup:
        group = TimedGroup(self._world.chats, title, owner, members, supergroup=True, forum=False)
        # Only an administrator is sure to be shown every command.
        group.add_bot(by=owner, admin=True)
        return group

    def drop_updates(self) -> None:
        self._world.updates.clear()

    @contextmanager
    def nearby(self) -> Iterator[None]:
        """With no latency, so that a reply's time is the bot's own."""
        self._slow.round_trip = 0
        try:
            yield
        finally:
            self._slow.round_trip = ROUND_TRIP_SECONDS

    async def until_quiet(self) -> None:
        calls, deadline = -1, time.monotonic() + _REPLY_SECONDS
        while calls != len(self.calls) or self.pending_updates or not self.polling:
            calls = len(self.calls)
            await asyncio.sleep(0.3)
            if self.violations:
                raise WrongResult(f"The Bot API was misused: {self.violations[0]}")
            if time.monotonic() > deadline:
                raise WrongResult(f"The bot has left {self.pending_updates} updates untaken")
