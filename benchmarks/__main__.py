"""Runs the trials one after another, and prints whatever was measured in the time."""

import asyncio
import sys
import time

from benchmarks.processes import postgres_cluster, postgres_programs, sqlite_file
from benchmarks.report import report
from benchmarks.trials import Results, try_aiogram, try_ptb, try_rankroll
from bot.cli import until_signalled

# Well past what a slow machine needs.
_MOST_SECONDS = 570


async def run_trials(results: Results) -> None:
    started = time.perf_counter()

    def tell(news: str) -> None:
        print(f"{time.perf_counter() - started:3.0f} s  {news}", file=sys.stderr)

    async with asyncio.timeout(_MOST_SECONDS):
        tell("stock PTB echo")
        await try_ptb(results.ptb)
        tell("aiogram echo")
        await try_aiogram(results.aiogram)
        if postgres_programs():
            tell("rankroll on Postgres")
            async with postgres_cluster() as url:
                await try_rankroll(results.postgres, url)
        else:
            tell("Postgres is left out: initdb is not on the PATH")
        tell("rankroll on SQLite")
        async with sqlite_file() as url:
            await try_rankroll(results.sqlite, url)
    tell("done")


def main() -> None:
    results = Results()
    try:
        asyncio.run(until_signalled(run_trials(results)))
    except TimeoutError:
        sys.exit(f"Stopped unfinished after {_MOST_SECONDS} seconds.")
    finally:
        print(report(results))


if __name__ == "__main__":
    main()
