"""The bots and the database server, each a process that ends with its block."""

import asyncio
import os
import shutil
import signal
import socket
import sys
import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Any

import asyncpg
import psutil

from benchmarks.network import WrongResult
from sandbox import Sandbox

_ROOT = Path(__file__).parent.parent
_STOP_SECONDS = 5
_DURABLE = ("fsync", "synchronous_commit", "full_page_writes")


@asynccontextmanager
async def running_bot(
    module: str, telegram: Sandbox, **settings: str
) -> AsyncIterator[psutil.Process]:
    """It inherits no settings and starts where there is no `.env`."""
    settings |= {
        "PYTHONPATH": str(_ROOT),
        "BOT_TOKEN": telegram.token,
        "TELEGRAM_API_URL": telegram.url,
    }
    with tempfile.TemporaryDirectory() as folder:
        async with _running(sys.executable, "-m", module, env=settings, cwd=folder) as pid:
            yield psutil.Process(pid)


@asynccontextmanager
async def sqlite_file() -> AsyncIterator[str]:
    with tempfile.TemporaryDirectory() as folder:
        yield f"sqlite://{folder}/benchmark.sqlite3"


def postgres_programs() -> Path | None:
    """Debian keeps them off the PATH."""
    debian = max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    initdb = shutil.which("initdb") or debian
    return Path(initdb).resolve().parent if initdb else None


@asynccontextmanager
async def postgres_cluster() -> AsyncIterator[str]:
    """A new one, which waits for the disk at every commit."""
    programs, port = postgres_programs(), free_port()
    assert programs
    with tempfile.TemporaryDirectory() as folder:
        options: dict[str, Any] = {"cwd": folder, "env": {}}
        if os.geteuid() == 0:
            # Postgres will not run as root.
            options["user"] = "nobody"
            shutil.chown(folder, "nobody")
        initdb = await asyncio.create_subprocess_exec(
            programs / "initdb",
            *("-D", "data", "-U", "postgres", "-A", "trust", "-E", "UTF8"),
            stdout=asyncio.subprocess.DEVNULL,
            **options,
        )
        if await initdb.wait():
            raise WrongResult("initdb failed")
        server = (
            f"{programs}/postgres",
            "-D",
            "data",
            "-h",
            "127.0.0.1",
            "-p",
            str(port),
            "-k",
            "",
        )
        async with _running(*server, *(f"--{name}=on" for name in _DURABLE), **options):
            url = f"postgres://postgres@127.0.0.1:{port}/postgres"
            await _until_accepting(url)
            yield url


@asynccontextmanager
async def _running(*command: str, **options: Any) -> AsyncIterator[int]:
    """If the process ends by itself, so does the block. A failure shows what it last wrote."""
    with tempfile.TemporaryFile("w+", errors="replace") as output:
        process = await asyncio.create_subprocess_exec(
            *command, stdout=output, stderr=output, start_new_session=True, **options
        )

        async def watch() -> None:
            await process.wait()
            raise WrongResult(f"{' '.join(command[:3])} has stopped")

        try:
            async with asyncio.TaskGroup() as tasks:
                watcher = tasks.create_task(watch())
                yield process.pid
                watcher.cancel()
        except ExceptionGroup as failures:
            output.seek(0)
            failures.exceptions[0].add_note(output.read()[-2000:])
            raise failures.exceptions[0] from None
        finally:
            await _stop(process)


async def _stop(process: asyncio.subprocess.Process) -> None:
    for number in (signal.SIGINT, signal.SIGKILL):
        with suppress(ProcessLookupError, TimeoutError):
            process.send_signal(number)
            await asyncio.wait_for(process.wait(), _STOP_SECONDS)


async def _until_accepting(url: str) -> None:
    while True:
        with suppress(OSError, asyncpg.CannotConnectNowError):
            return await (await asyncpg.connect(url)).close()
        await asyncio.sleep(0.1)


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])
