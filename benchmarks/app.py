"""The Mini App: its first load, and 500 open pages beside a busy chat."""

import asyncio
import re
import statistics
import time
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field

import aiohttp
import msgspec
import psutil

from benchmarks.load import STEADY_RATE, Crowd, Seat, verify_check
from benchmarks.network import DistantTelegram, WrongResult
from benchmarks.processes import (
    free_port,
    postgres_cluster,
    postgres_programs,
    running_bot,
    sqlite_file,
)

_TABLES = 100
# A change at every table every 10 seconds, and then all that Telegram would let the bot answer.
_RATES = (10, STEADY_RATE)
_ROUNDS = 3
_SECONDS = 7
_CATCH_UP_SECONDS = 3
_BURST = 1000
_SET_UP = ("/npc Бандит x6 D", "/fight начать сетка")
_LINKED = re.compile(r'(?:from |src=|href=)"(?:\./|static/)([\w.]+)"')


class _Head(msgspec.Struct):
    id: int
    revision: int = 0


@dataclass
class _Page:
    seat: Seat
    headers: dict[str, str]
    # When each revision came.
    seen: list[tuple[float, int]] = field(default_factory=list)

    async def follow(self, http: aiohttp.ClientSession) -> None:
        async with http.get("api/campaigns", headers=self.headers) as answer:
            (own,) = msgspec.json.decode(await answer.read(), type=list[_Head])
        while True:
            after = f"?after={self.seen[-1][1]}" if self.seen else ""
            async with http.get(f"api/campaigns/{own.id}{after}", headers=self.headers) as answer:
                if answer.status == 200:
                    view = msgspec.json.decode(await answer.read(), type=_Head)
                    self.seen.append((time.perf_counter(), view.revision))
                elif answer.status != 204:
                    raise WrongResult(f"A page was answered {answer.status}")

    def delays(self, posted: list[float]) -> list[float]:
        """Each command makes one revision."""
        first = self.seen[0][1]
        if self.seen[-1][1] != first + len(posted):
            raise WrongResult(f"{len(posted)} commands gave a page {self.seen}")
        return [
            next(at for at, revision in self.seen if revision > first + number) - moment
            for number, moment in enumerate(posted)
        ]


class _WatchedCrowd(Crowd):
    def __init__(self, telegram: DistantTelegram) -> None:
        super().__init__(telegram, verify_check)
        self.posted: dict[int, list[float]] = {}

    async def check(self, seat: Seat) -> float:
        self.posted.setdefault(seat.group.id, []).append(time.perf_counter())
        return await super().check(seat)


@dataclass
class _Samples:
    # In seconds, by the rate of changes.
    replies: dict[int, list[float]] = field(default_factory=lambda: defaultdict(list))
    delays: dict[int, list[float]] = field(default_factory=lambda: defaultdict(list))
    bursts: list[float] = field(default_factory=list)

    async def take(self, crowd: _WatchedCrowd, open_pages: list[_Page]) -> None:
        for rate in _RATES:
            crowd.posted.clear()
            for page in open_pages:
                del page.seen[:-1]
            self.replies[rate] += await crowd.steady(_SECONDS * rate, rate)
            await asyncio.sleep(_CATCH_UP_SECONDS if open_pages else 0)
            for page in open_pages:
                self.delays[rate] += page.delays(crowd.posted.get(page.seat.group.id, []))
        self.bursts.append(await crowd.burst(_BURST))


async def _first_load(http: aiohttp.ClientSession, page: _Page) -> int:
    """The page, all that it links to, and its first two requests, in bytes as they are sent."""
    paths, total = ["", "api/campaigns"], 0
    for path in paths:
        async with http.get(path, headers=page.headers, raise_for_status=True) as answer:
            text = await answer.text()
            total += int(answer.headers["Content-Length"])
            total += sum(len(name) + len(value) + 4 for name, value in answer.raw_headers)
        if path == "api/campaigns":
            paths.append(f"{path}/{msgspec.json.decode(text, type=list[_Head])[0].id}")
        paths += {f"static/{name}" for name in _LINKED.findall(text)} - set(paths)
    return total


@asynccontextmanager
async def _open(pages: list[_Page], http: aiohttp.ClientSession) -> AsyncIterator[None]:
    for page in pages:
        page.seen.clear()
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(each.follow(http)) for each in pages]
        while not all(each.seen for each in pages):  # noqa: ASYNC110
            await asyncio.sleep(0.1)
        yield
        for task in tasks:
            task.cancel()


async def _trial(
    telegram: DistantTelegram, address: str, process: psutil.Process
) -> dict[str, str]:
    crowd = _WatchedCrowd(telegram)
    crowd.gather(_TABLES)
    await crowd.start_campaigns()
    for line in _SET_UP:
        await asyncio.gather(*(seat.ask(line) for seat in crowd.masters))
    await telegram.until_quiet()
    pages = [
        _Page(seat, {"Authorization": f"tma {telegram.init_data(seat.person)}"})
        for seat in (*crowd.masters, *crowd.players)
    ]

    alone, beside = _Samples(), _Samples()
    async with aiohttp.ClientSession(address, connector=aiohttp.TCPConnector(limit=0)) as http:
        figures = {"First load (< 150 KB)": f"{await _first_load(http, pages[0]) / 1000:.0f} KB"}
        # In turns, since a shared machine's speed drifts by more than the pages cost.
        for _round in range(_ROUNDS):
            await alone.take(crowd, [])
            async with _open(pages, http):
                await beside.take(crowd, pages)
                memory = process.memory_info().rss
            # The bot waits on behalf of a closed page until its table changes.
            await crowd.burst(_TABLES)
            await asyncio.sleep(_CATCH_UP_SECONDS)
    for rate in _RATES:
        p99 = statistics.quantiles(beside.delays[rate], n=100)[-1]
        before, after = (statistics.median(each.replies[rate]) for each in (alone, beside))
        figures[f"{rate} changes a second: p99 to a page (≤ 1 s)"] = f"{p99:.2f} s"
        figures[f"{rate} changes a second: the chat's median reply (≤ +20%)"] = (
            f"{before * 1000:.0f} → {after * 1000:.0f} ms, {after / before - 1:+.0%}"
        )
    before, after = (statistics.median(each.bursts) for each in (alone, beside))
    return figures | {
        "A burst: the chat's replies a second (≥ −20%)": (
            f"{before:.0f} → {after:.0f}, {after / before - 1:+.0%}"
        ),
        "Resident memory (< 300 MB)": f"{memory / 1e6:.0f} MB",
    }


async def _measure(url: str, *, processes: int = 1) -> dict[str, str]:
    """The last process serves the pages. Any but the first is a standby."""
    telegram = DistantTelegram()
    settings = {
        "WEBAPP_URL": "https://table.invalid/app/",
        "HOST": "127.0.0.1",
        "RATE_LIMITS": "off",
    }
    await telegram.start()
    async with AsyncExitStack() as stack:
        stack.push_async_callback(telegram.stop)
        for _ in range(processes):
            port = free_port()
            bot = running_bot("bot", telegram, DATABASE_URL=url, PORT=str(port), **settings)
            process = await stack.enter_async_context(bot)
            await telegram.until_quiet()
        return await _trial(telegram, f"http://127.0.0.1:{port}/app/", process)


async def measure() -> str:
    columns = {}
    if postgres_programs():
        for name, processes in (("Postgres", 1), ("Postgres, from a standby", 2)):
            async with postgres_cluster() as url:
                columns[name] = await _measure(url, processes=processes)
    async with sqlite_file() as url:
        columns["SQLite"] = await _measure(url)
    rows = [["Figure", *columns], ["---"] * (len(columns) + 1)]
    rows += [[name, *(each[name] for each in columns.values())] for name in columns["SQLite"]]
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


if __name__ == "__main__":
    print(asyncio.run(measure()))
