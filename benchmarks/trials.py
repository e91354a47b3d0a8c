"""What is done to each bot, and the figures that come of it."""

import statistics
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

import psutil

from benchmarks import stored
from benchmarks.load import CHATS, STEADY_RATE, Crowd, Seat, verify_check, verify_echo
from benchmarks.network import DistantTelegram, WrongResult
from benchmarks.processes import running_bot

_BURST = 15 * CHATS
# Stock PTB takes one update at a time, so a short burst shows its rate as well as a long one.
_PTB_BURST = CHATS // 2
_STEADY = 20 * STEADY_RATE
_ROLL_REPEATS = 9
_COST_ROUNDS = 100
_TABLE_SIZES = (5, 200)
_TABLE_ENTRIES = 30
_TABLE_ROUNDS = 8
_CHECKS_A_ROUND = 50

# The most dice, kept dice, explosions, terms and digits that the limits allow.
_LEGAL_ROLLS = (
    "500d10000",
    "500d10000kh250",
    "20x 25d10000kh12",
    "250d2!",
    "20x " + "+".join(["d10000"] * 25),
    "20x " + "*".join(["d9999"] * 25) + "*9" * 70,
    "20x d2" + "+1" * 145,
)
_REFUSED_ROLLS = (
    "501d6",
    "999999999d999999999",
    "20x 25d10000/0",
    "(" * 2000 + "d6",
    "d6+" * 1300 + "1",
    "9" * 4000,
    "a " * 2000,
    "d20 " + "я" * 4001,
)


@dataclass
class Figures:
    """Times are in seconds. What a trial has not reached stays None."""

    rate: float | None = None
    cpu: float | None = None
    median: float | None = None
    p99: float | None = None
    legal_roll: float | None = None
    refused_roll: float | None = None
    resident_bytes: float | None = None
    first_answer: float | None = None
    campaign_growth: float | None = None
    journal_growth: float | None = None
    table_growth: float | None = None


@dataclass
class Results:
    ptb: Figures = field(default_factory=Figures)
    aiogram: Figures = field(default_factory=Figures)
    sqlite: Figures = field(default_factory=Figures)
    postgres: Figures = field(default_factory=Figures)


async def try_ptb(figures: Figures) -> None:
    async with _echo("benchmarks.echo.with_ptb") as (crowd, process):
        await _time_burst(figures, crowd, process, _PTB_BURST)


async def try_aiogram(figures: Figures) -> None:
    async with _echo("benchmarks.echo.with_aiogram") as (crowd, process):
        await crowd.burst(CHATS)
        await _time_burst(figures, crowd, process, _BURST)
        await _time_steady_load(figures, crowd)


async def try_rankroll(figures: Figures, url: str) -> None:
    async with _telegram() as telegram:
        started, person = time.perf_counter(), telegram.person("Первый")
        async with running_bot("bot", telegram, DATABASE_URL=url, RATE_LIMITS="off") as process:
            await _time_roll(Seat(telegram.timed_group("Чат", person, []), person), "d20", True)
            figures.first_answer = time.perf_counter() - started

            crowd = Crowd(telegram, verify_check)
            crowd.gather()
            await crowd.start_campaigns()
            await _time_burst(figures, crowd, process, _BURST)
            await _time_steady_load(figures, crowd)
            await telegram.until_quiet()
            await stored.verify_checks_are_kept(url, crowd.checks_made)

            with telegram.nearby():
                await _time_hard_rolls(figures, crowd.players[-1])
                await _time_table_sizes(figures, crowd, process, url)
                await _time_growth(figures, crowd, telegram, url)
                await _load_the_dictionaries(crowd.players[0])
            family = (process, *process.children(recursive=True))
            figures.resident_bytes = sum(each.memory_info().rss for each in family)


async def _time_burst(figures: Figures, crowd: Crowd, process: psutil.Process, count: int) -> None:
    before = _cpu(process)
    figures.rate = await crowd.burst(count)
    figures.cpu = (_cpu(process) - before) / count


async def _time_steady_load(figures: Figures, crowd: Crowd) -> None:
    seconds = await crowd.steady(_STEADY)
    figures.median = statistics.median(seconds)
    figures.p99 = statistics.quantiles(seconds, n=100)[-1]


async def _time_hard_rolls(figures: Figures, seat: Seat) -> None:
    async def typical(roll: str, is_legal: bool) -> float:
        repeats = range(_ROLL_REPEATS)
        return statistics.median([await _time_roll(seat, roll, is_legal) for _ in repeats])

    figures.legal_roll = max([await typical(roll, True) for roll in _LEGAL_ROLLS])
    figures.refused_roll = max([await typical(roll, False) for roll in _REFUSED_ROLLS])


async def _time_roll(seat: Seat, roll: str, is_legal: bool) -> float:
    exchange = await seat.ask(f"/roll {roll}")
    if exchange.reply.text.startswith("🎲") != is_legal:
        raise WrongResult(f"/roll {roll[:40]} gave {exchange.reply}")
    return exchange.seconds


async def _load_the_dictionaries(seat: Seat) -> None:
    """They load at the first need, and the memory figure must have them in it."""
    exchange = await seat.ask("/item 15 золотых монет")
    if "×15" not in exchange.reply.text:
        raise WrongResult(f"/item gave {exchange.reply}")


async def _time_growth(figures: Figures, crowd: Crowd, telegram: DistantTelegram, url: str) -> None:
    async def cost_after(
        grow: Callable[[str, int, int], Awaitable[None]], size: int, seats: list[Seat]
    ) -> float:
        await grow(url, seats[0].group.id, size)
        rounds = [await _time_round(crowd, seats[n % len(seats)]) for n in range(_COST_ROUNDS)]
        await telegram.until_quiet()
        return statistics.median(rounds)

    small = await cost_after(stored.grow_campaigns, 1_000, crowd.players)
    figures.campaign_growth = await cost_after(stored.grow_campaigns, 10_000, crowd.players) / small
    one_table = crowd.players[::CHATS]
    small = await cost_after(stored.grow_journal, 10_000, one_table)
    figures.journal_growth = await cost_after(stored.grow_journal, 100_000, one_table) / small


async def _time_table_sizes(
    figures: Figures, crowd: Crowd, process: psutil.Process, url: str
) -> None:
    """The two tables take turns, so that the machine's drift falls on both."""
    # Chats that the other growth figures never reach.
    seats = crowd.players[CHATS - len(_TABLE_SIZES) : CHATS]
    for seat, size in zip(seats, _TABLE_SIZES, strict=True):
        await stored.grow_table(url, seat.group.id, size, _TABLE_ENTRIES)
    cpu = [0.0, 0.0]
    for _ in range(_TABLE_ROUNDS):
        for index, seat in enumerate(seats):
            before = _cpu(process)
            for _ in range(_CHECKS_A_ROUND):
                await crowd.check(seat)
            cpu[index] += _cpu(process) - before
    figures.table_growth = cpu[1] / cpu[0]


def _cpu(process: psutil.Process) -> float:
    return sum(process.cpu_times()[:2])


async def _time_round(crowd: Crowd, seat: Seat) -> float:
    """A check, and two changes to a sheet, since those also keep snapshots for undo."""
    seconds = await crowd.check(seat)
    for command in ("/damage 1", "/heal 1"):
        exchange = await seat.ask(command)
        if "1 ОЗ" not in exchange.reply.text and "1 урон" not in exchange.reply.text:
            raise WrongResult(f"{command} gave {exchange.reply}")
        seconds += exchange.seconds
    return seconds


@asynccontextmanager
async def _telegram() -> AsyncIterator[DistantTelegram]:
    telegram = DistantTelegram()
    await telegram.start()
    try:
        yield telegram
    finally:
        await telegram.stop()


@asynccontextmanager
async def _echo(module: str) -> AsyncIterator[tuple[Crowd, psutil.Process]]:
    async with _telegram() as telegram, running_bot(module, telegram) as process:
        crowd = Crowd(telegram, verify_echo)
        crowd.gather()
        # An echo has no use for the news that it has joined 200 groups.
        telegram.drop_updates()
        await telegram.until_quiet()
        yield crowd, process
