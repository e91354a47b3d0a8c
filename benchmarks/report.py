"""The figures against the targets, as Markdown."""

import os
import platform
from collections.abc import Iterator

from benchmarks.trials import Figures, Results

_MISSING = "not measured"
_MS, _MB = 0.001, 10**6


def report(results: Results) -> str:
    machine = f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}"
    bots = {
        "Stock PTB echo": results.ptb,
        "aiogram echo": results.aiogram,
        "rankroll on Postgres": results.postgres,
        "rankroll on SQLite": results.sqlite,
    }
    return "\n\n".join(
        [
            machine,
            _table(
                ("Bot", "Replies a second", "CPU a reply", "Median at 30 a second", "p99"),
                [_summary(name, figures) for name, figures in bots.items()],
            ),
            _table(
                ("Figure", "Database", "Target", "Measured", "Met"),
                [
                    *_verdicts(
                        "Postgres", results.postgres, results, times_ptb=10, times_aiogram=0.6
                    ),
                    *_verdicts("SQLite", results.sqlite, results, times_ptb=6),
                ],
            ),
        ]
    )


def _summary(name: str, figures: Figures) -> tuple[str, ...]:
    times = (figures.cpu, figures.median, figures.p99)
    return (
        name,
        "—" if figures.rate is None else f"{figures.rate:.0f}",
        *("—" if seconds is None else f"{seconds / _MS:.1f} ms" for seconds in times),
    )


def _verdicts(
    database: str, own: Figures, results: Results, times_ptb: int, times_aiogram: float = 0
) -> Iterator[tuple[str, ...]]:
    def row(
        name: str, value: float | None, form: str, least: float = 0, most: float = 0
    ) -> tuple[str, ...]:
        bound = f"{'≥' if least else '≤'} {least or most:g}{form.partition('}')[2]}"
        target = bound if least or most else "—"
        if value is None:
            return name, database, target, _MISSING, "—"
        met = "yes" if (value >= least if least else value <= most) else "**no**"
        return name, database, target, form.format(value), met if least or most else "—"

    ptb, echo = results.ptb, results.aiogram
    yield row("Rate against stock PTB", _ratio(own.rate, ptb.rate), "{:.1f}×", least=times_ptb)
    yield row("Rate against aiogram", _ratio(own.rate, echo.rate), "{:.2f}×", least=times_aiogram)
    yield row("Costliest legal roll", _ratio(own.legal_roll, _MS), "{:.1f} ms", most=50)
    yield row("Costliest refused roll", _ratio(own.refused_roll, _MS), "{:.1f} ms", most=50)
    yield row("Median reply after the echo's", _lag(own.median, echo.median), "{:.1f} ms", most=20)
    yield row("p99 reply after the echo's", _lag(own.p99, echo.p99), "{:.1f} ms", most=100)
    yield row("Resident after the run", _ratio(own.resident_bytes, _MB), "{:.0f} MB", most=170)
    yield row("Start to first answer", own.first_answer, "{:.2f} s", most=3)
    yield row("A roll's CPU, 5 → 200 characters", own.table_growth, "{:.2f}×", most=1.5)
    yield row("Cost, 1,000 → 10,000 campaigns", own.campaign_growth, "{:.2f}×", most=1.2)
    yield row("Cost, 10,000 → 100,000 journal entries", own.journal_growth, "{:.2f}×", most=1.2)


def _ratio(value: float | None, unit: float | None) -> float | None:
    return None if value is None or unit is None else value / unit


def _lag(own: float | None, echo: float | None) -> float | None:
    return None if own is None or echo is None else (own - echo) / _MS


def _table(heading: tuple[str, ...], rows: list[tuple[str, ...]]) -> str:
    first, *others = (f"| {' | '.join(row)} |" for row in (heading, *rows))
    return "\n".join([first, "|---" * len(heading) + "|", *others])
