"""How long a command takes to read: `python -m benchmarks.reading`.

It times the whole of each command's function, so the operation and its queries are counted in.
"""

import asyncio
import statistics
import time
from collections import defaultdict
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from handlers.framework.call import Call
from handlers.framework.declarations import COMMANDS, Command
from handlers.framework.replies import Replies
from handlers.framework.request import Request
from tests.support.databases import Templates
from tests.support.stage import Stage
from tests.words.fixed_table import GM, FixedTable, KnownDice
from tests.words.lines import CARELESS_LINES, read_lines

_ROUNDS = 3
_PROSE = "прыгаю через широкую яму и хватаюсь за старый корень у самого края "
_LONGEST = [f"{start} {_PROSE * 58}" for start in ("/r d20", "/damage Мира 5", "/inspire Мире за")]


def _timed(command: Command, seconds: list[float]) -> Command:
    async def function(request: Request, call: Call) -> Replies:
        started = time.thread_time()
        try:
            return await command.function(request, call)
        finally:
            seconds.append(time.thread_time() - started)

    return replace(command, function=function)


async def measure() -> dict[str, float]:
    """For each line, the median of its rounds in milliseconds."""
    lines = [(each.speaker, each.text) for each in read_lines(CARELESS_LINES)]
    seconds, by_line = list[float](), defaultdict(list)
    with TemporaryDirectory() as name:
        async with (
            Templates(Path(name)).copy("sqlite", Path(name)) as url,
            Stage(url, dice=KnownDice()) as stage,
        ):
            with closing(await FixedTable.set_up(stage)) as table:
                COMMANDS.update({key: _timed(each, seconds) for key, each in COMMANDS.items()})
                for speaker, text in [*lines, *((GM, each) for each in _LONGEST)] * _ROUNDS:
                    await table.says(speaker, text)
                    by_line[text].append(seconds[-1] * 1000)
    return {text: statistics.median(times) for text, times in by_line.items()}


def main() -> None:
    times = asyncio.run(measure())
    longest = max(times.pop(text) for text in _LONGEST)
    slowest = max(times, key=times.__getitem__)
    print(f"{len(times)} lines: median {statistics.median(times.values()):.1f} ms")
    print(f"the slowest, {slowest}: {times[slowest]:.1f} ms")
    print(f"a label of {len(_LONGEST[0])} characters: {longest:.0f} ms")


if __name__ == "__main__":
    main()
