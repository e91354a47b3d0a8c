"""A fight at a real table's pace, with Telegram's limits on: `python -m benchmarks.fight`."""

import asyncio

from benchmarks.network import DistantTelegram
from benchmarks.processes import running_bot, sqlite_file
from tests.fights.paced_fight import Figures, PacedFight

_TURNS = 30
_LONGEST_WAIT_SECONDS = 5
# Whether on a grid and with one-person messages, and the most group messages a turn.
_ROWS = {
    "on a grid, with a move and one-person messages": (True, 2.3),
    "no map, on a server without them": (False, 3),
}


async def _play(*, is_rich: bool) -> Figures:
    telegram = DistantTelegram()
    telegram.one_person.known = is_rich
    telegram.impose_flood_limits()
    await telegram.start()
    try:
        async with sqlite_file() as url, running_bot("bot", telegram, DATABASE_URL=url):
            figures: Figures = await PacedFight(telegram, asyncio.sleep, on_a_grid=is_rich).play(
                _TURNS
            )
            return figures
    finally:
        await telegram.stop()


async def measure() -> str:
    """Both fights are played side by side, each by a process of its own."""
    results = await asyncio.gather(*(_play(is_rich=is_rich) for is_rich, _most in _ROWS.values()))
    rows = [
        "| A turn with a toggle and an attack | Turns | Group messages | Longest wait | Met |",
        "|---|---|---|---|---|",
    ]
    for (name, (_is_rich, most)), figures in zip(_ROWS.items(), results, strict=True):
        cost, wait = figures.messages / figures.turns, max(figures.waits)
        met = "yes" if cost <= most and wait <= _LONGEST_WAIT_SECONDS else "**no**"
        rows.append(
            f"| {name} | {figures.turns} | {cost:.2f} (≤ {most}) "
            f"| {wait:.1f} s (≤ {_LONGEST_WAIT_SECONDS}) | {met} |"
        )
    return "\n".join(rows)


if __name__ == "__main__":
    print(asyncio.run(measure()))
