"""`rankroll export` and `rankroll import`: a whole database, out to a file and in again."""

import codecs
import io
import logging
import sqlite3
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import IO

import asyncpg
from tortoise.exceptions import BaseORMException

from bot.database import usable_database
from bot.settings import CannotStart, Settings
from db.address import SqliteFile
from db.lock import open_lock
from db.transfer import whole
from handlers.framework.text import plain
from locales import _

log = logging.getLogger(__name__)

_STANDARD_STREAM = "-"
_FAILURES = (
    OSError,
    UnicodeError,
    OverflowError,
    sqlite3.Error,
    asyncpg.PostgresError,
    asyncpg.InterfaceError,
    BaseORMException,
)


async def export_database(settings: Settings, file: str) -> None:
    database = settings.database
    # Opening would create it, and a mistyped path would pass for a good backup.
    if isinstance(database, SqliteFile) and not database.path.exists():
        raise CannotStart(
            _("There is no database at {database}. Check DATABASE_URL.", database=database)
        )
    try:
        async with usable_database(database):
            with _output(file) as output:
                rows = await whole.write(output.write)
    except _FAILURES as error:
        raise CannotStart(_("Cannot export to {file}: {error}", file=file, error=error)) from None
    log.info(plain(_("Rows exported: {count}", count=rows)))


async def import_database(settings: Settings, file: str) -> None:
    try:
        with _input(file) as lines:
            rows = await _fill(settings, lines)
    except whole.NotEmpty:
        cause = _(
            "the database {database} is not empty. Point DATABASE_URL at a new one.",
            database=settings.database,
        )
    except whole.NotADump:
        cause = _(
            "it was not written by “rankroll export”. The file of a character or a campaign is "
            "sent to the bot in a private chat."
        )
    except whole.NewerDump:
        cause = _("it was written by a newer rankroll. Upgrade rankroll.")
    except whole.Unfinished:
        cause = _("the file is cut short, or does not hold the rows it should. Export it again.")
    except whole.BadLine as error:
        cause = _("line {number} is damaged ({cause}).", number=error.number, cause=error.cause)
    except _FAILURES as error:
        cause = _("it cannot be read or stored ({cause}).", cause=error)
    else:
        log.info(plain(_("Rows imported: {count}", count=rows)))
        return
    raise CannotStart(_("Nothing is imported from {file}: {cause}", file=file, cause=cause))


async def _fill(settings: Settings, lines: IO[str]) -> int:
    async with usable_database(settings.database), open_lock(settings.database, "active") as lock:
        if not await lock.try_acquire():
            raise CannotStart(
                _(
                    "A bot is running on {database}. Stop it before importing.",
                    database=settings.database,
                )
            )
        return await whole.read(lines)


@contextmanager
def _output(file: str) -> Iterator[IO[bytes]]:
    """A file appears only once it is whole, and only its owner can read it."""
    if file == _STANDARD_STREAM:
        yield sys.stdout.buffer
        sys.stdout.buffer.flush()
        return
    path = Path(file).resolve()
    if path.exists() and not _is_replaceable(path):
        raise CannotStart(
            _("{file} exists and is not an earlier export. Choose another name.", file=file)
        )
    handle, name = tempfile.mkstemp(dir=path.parent, prefix=f"{path.name}.")
    try:
        with open(handle, "wb") as output:  # noqa: PTH123 (a descriptor)
            yield output
        Path(name).replace(path)
    finally:
        Path(name).unlink(missing_ok=True)


def _is_replaceable(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as old:
        start = old.read(64)
    return not start or whole.FORMAT.encode() in start


@contextmanager
def _input(file: str) -> Iterator[IO[str]]:
    with (
        nullcontext(sys.stdin.buffer) if file == _STANDARD_STREAM else Path(file).open("rb") as raw
    ):
        assert isinstance(raw, io.BufferedReader)
        # PowerShell's `>` writes UTF-16.
        wide = raw.peek(2).startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        yield io.TextIOWrapper(raw, encoding="utf-16" if wide else "utf-8-sig")
