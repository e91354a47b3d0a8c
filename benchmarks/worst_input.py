"""How long one chat's heaviest legal input keeps another waiting, and the memory that it takes.

    python -m benchmarks.worst_input [--database URL] [words of an input's name]

The bot is a real process on loopback. Linux only, since memory is read from /proc.
"""

import argparse
import asyncio
import os
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from sandbox import Person
from tests.limits import worst
from tests.support.memory import MEGABYTE, MemoryWatch

_STALL_SECONDS = 0.5
_PEAK_MEGABYTES = 300
_BETWEEN_ROLLS_SECONDS = 0.05


async def _keep_rolling(person: Person, waits: list[float], done: asyncio.Event) -> None:
    """A bystander. Each wait runs from the command to its answer."""
    while not done.is_set():
        started = time.perf_counter()
        person.send(person.private, "/roll d20")
        seen = len(person.private.history)
        while len(person.private.history) == seen:  # noqa: ASYNC110
            await asyncio.sleep(0.003)
        waits.append(time.perf_counter() - started)
        await asyncio.sleep(_BETWEEN_ROLLS_SECONDS)


async def measure(stage: worst.BusyStage, words: list[str]) -> None:
    worst.files()
    bot, bystander = await worst.start_bot(stage), stage.person("Вера")
    await bystander.whispers("/roll d20")
    stage.bystander = bystander.private.id
    longest = highest = 0.0
    print(f"| Input | Takes | Another chat waits | Peak memory |\n{'|---' * 4}|")
    with MemoryWatch(bot.pid) as memory:
        for act in worst.INPUTS:
            if words and not any(word in act.__name__ for word in words):
                continue
            waits: list[float] = []
            started, done = time.perf_counter(), asyncio.Event()
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(_keep_rolling(bystander.person, waits, done))
                await act(stage)
                done.set()
            wait, peak = max(waits), memory.take_peak() / MEGABYTE
            longest, highest = max(longest, wait), max(highest, peak)
            name, took = act.__name__.replace("_", " "), time.perf_counter() - started
            print(f"| {name} | {took:.0f} s | {wait:.2f} s | {peak:.0f} MB |")
    print(f"\nLongest stall: {longest:.2f} s, {_verdict(longest, _STALL_SECONDS)} s")
    print(f"Peak memory: {highest:.0f} MB, {_verdict(highest, _PEAK_MEGABYTES)} MB")
    print(f"Load: {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")


def _verdict(figure: float, target: float) -> str:
    return f"{'within' if figure <= target else 'MISSES'} the target of {target}"


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--database", help="an empty one; a new SQLite file by default")
    parser.add_argument("words", nargs="*")
    arguments = parser.parse_args()
    with TemporaryDirectory() as folder:
        url = arguments.database or f"sqlite://{folder}/worst.sqlite3"
        async with worst.BusyStage(url, Path(folder)) as stage:
            await measure(stage, arguments.words)


if __name__ == "__main__":
    asyncio.run(main())
