"""Two hundred tables, and the ways in which they load a bot."""

import asyncio
import re
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import cycle, islice

from benchmarks.network import DistantTelegram, Exchange, TimedGroup, WrongResult
from sandbox import Person

CHATS = 200
CHARACTERS = ("Мира", "Борн", "Тесса", "Одрик")
CHECK = "/roll лов 15 +2"
STEADY_RATE = 30

_RESULT = re.compile(r"d20: (\d+)\n.* = (\d+)")


@dataclass(frozen=True)
class Seat:
    group: TimedGroup
    person: Person

    async def ask(self, text: str) -> Exchange:
        return await self.group.ask(self.person, text)


class Crowd:
    """Each person bears their character's name."""

    def __init__(self, telegram: DistantTelegram, verify: Callable[[Exchange], None]) -> None:
        self._telegram, self._verify = telegram, verify
        self.masters: list[Seat] = []
        self.players: list[Seat] = []
        self.checks_made = 0

    def gather(self, chats: int = CHATS) -> None:
        tables = []
        for number in range(chats):
            master, *players = map(self._telegram.person, ("Мастер", *CHARACTERS))
            group = self._telegram.timed_group(f"Стол {number}", master, players)
            self.masters.append(Seat(group, master))
            tables.append([Seat(group, player) for player in players])
        # Neighbours in this list are in different chats.
        self.players = [seat for seats in zip(*tables, strict=True) for seat in seats]

    async def start_campaigns(self) -> None:
        for seat in self.masters:
            seat.person.send(seat.group, f"/newgame {seat.group.title}")
        for seat in self.players:
            seat.person.send(seat.group, f"/new {seat.person.name} C C C C C C")
        await self._telegram.until_quiet()
        # A chat is served in order, so these replies come after all the others.
        await asyncio.gather(*map(self.check, self._seats(CHATS)))
        await self._telegram.until_quiet()

    async def burst(self, count: int) -> float:
        """Sends every check at once, and returns the replies a second."""
        calls, started = len(self._telegram.calls), time.perf_counter()
        await asyncio.gather(*map(self.check, self._seats(count)))
        rate = count / (time.perf_counter() - started)
        await self._telegram.until_quiet()
        if (made := len(self._telegram.calls) - calls) != count:
            raise WrongResult(f"{count} commands led to {made} calls")
        return rate

    async def steady(self, count: int, rate: int = STEADY_RATE) -> list[float]:
        """Sends checks on a timetable, answered or not, and returns each reply's seconds."""

        async def check_later(delay: float, seat: Seat) -> float:
            await asyncio.sleep(delay)
            return await self.check(seat)

        seats = enumerate(self._seats(count))
        return await asyncio.gather(*(check_later(n / rate, seat) for n, seat in seats))

    async def check(self, seat: Seat) -> float:
        exchange = await seat.ask(CHECK)
        self._verify(exchange)
        self.checks_made += 1
        return exchange.seconds

    def _seats(self, count: int) -> Iterable[Seat]:
        return islice(cycle(self.players), count)


def verify_echo(exchange: Exchange) -> None:
    if exchange.reply.text != exchange.command.text:
        raise WrongResult(f"Not an echo: {exchange.reply}")


def verify_check(exchange: Exchange) -> None:
    """The sender's character has rolled a d20, and the sum and the verdict follow from it."""
    text = exchange.reply.text
    if exchange.command.sender.name in text and (result := _RESULT.search(text)):
        face, total = map(int, result.groups())
        is_natural = face in (1, 20)
        if total == face + 2 and (is_natural or ("✅" in text) == (total >= 15)):
            return
    raise WrongResult(f"Not the check that was asked for: {exchange.reply}")
