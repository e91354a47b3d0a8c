"""The installed `rankroll` as a process, and a stage on which it plays."""

import asyncio
import socket
import sqlite3
import sys
from contextlib import asynccontextmanager, closing, suppress
from inspect import isawaitable
from pathlib import Path

import aiohttp
import asyncpg

from db.address import SqliteFile, read_address
from sandbox import Sandbox
from tests.faults.webhooks import PATH, SECRET, WebhookSender
from tests.support.stage import Stage

PROGRAMS = Path(sys.executable).parent
ROOT = Path(__file__).parents[2]
TOKEN = "123456:never-to-be-logged"
_PATIENCE_SECONDS = 120
_UNFINISHED = """
    SELECT (SELECT count(*) FROM inbox WHERE NOT done)
         + (SELECT count(*) FROM outbox WHERE NOT held)
"""
_kept_open = {}


async def until(condition, pause=0.01):
    async with asyncio.timeout(_PATIENCE_SECONDS):
        while not (await met if isawaitable(met := condition()) else met):  # noqa: ASYNC110
            await asyncio.sleep(pause)


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


async def query(database_url, statement):
    """Through a connection of its own, so it sees only what has been committed."""
    address = read_address(database_url)
    if isinstance(address, SqliteFile):
        return await asyncio.to_thread(_query_sqlite, address.path, statement)
    if pool := _kept_open.get(database_url):
        return [tuple(row) for row in await pool.fetch(statement)]
    connection = await asyncpg.connect(address.dsn, statement_cache_size=0)
    try:
        return [tuple(row) for row in await connection.fetch(statement)]
    finally:
        await connection.close()


@asynccontextmanager
async def kept_open(database_url):
    """For a test that queries at every step: connecting to Postgres costs more than a step does."""
    address = read_address(database_url)
    if isinstance(address, SqliteFile):
        yield
        return
    async with asyncpg.create_pool(address.dsn, min_size=1, max_size=1) as pool:
        _kept_open[database_url] = pool
        try:
            yield
        finally:
            del _kept_open[database_url]


def _query_sqlite(path, statement):
    with closing(sqlite3.connect(path, timeout=_PATIENCE_SECONDS)) as connection, connection:
        return connection.execute(statement).fetchall()


class BotProcess:
    """Its folder is its home, and it inherits nothing from the environment."""

    def __init__(self, process, log_path, port):
        self._process, self._log_path, self.port = process, log_path, port

    @classmethod
    async def start(cls, folder, settings, command=("rankroll",)):
        log_path = folder / f"{len(list(folder.glob('*.log')))}.log"
        environment = {"HOME": str(folder), "PATH": f"{PROGRAMS}:/usr/bin:/bin", "PYTHONUTF8": "1"}
        # This checkout's code, even if the command was installed from another.
        environment["PYTHONPATH"] = str(ROOT)
        with log_path.open("wb") as log:
            process = await asyncio.create_subprocess_exec(
                PROGRAMS / command[0],
                *command[1:],
                cwd=folder,
                env=environment | settings,
                stdin=asyncio.subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )
        return cls(process, log_path, settings.get("PORT"))

    @property
    def log(self):
        return self._log_path.read_text(encoding="utf-8", errors="replace")

    @property
    def pid(self):
        return self._process.pid

    @property
    def alive(self):
        return self._process.returncode is None

    @property
    def has_begun(self):
        return "@rankroll_bot" in self.log

    @property
    def has_stood_by(self):
        return "резерв" in self.log

    async def until(self, condition):
        def met():
            assert self.alive, self.log
            return condition()

        await until(met)

    async def get(self, path):
        """The status and the text."""
        async with aiohttp.request("GET", f"http://127.0.0.1:{self.port}{path}") as response:
            return response.status, await response.text()

    async def exit_code(self):
        return await asyncio.wait_for(self._process.wait(), _PATIENCE_SECONDS)

    def signal(self, number):
        self._process.send_signal(number)

    async def terminate(self):
        self._process.terminate()
        return await self.exit_code()

    async def kill(self):
        with suppress(ProcessLookupError):
            self._process.kill()
        await self.exit_code()


class LiveStage(Stage):
    """The people and tables of `Stage`, with real processes, real dice and real time."""

    def __init__(self, database_url, folder, *, webhook=False):
        self.database_url, self.folder = database_url, folder
        self.telegram = Sandbox(TOKEN)
        self.dice = None
        self.processes = []
        self.webhooks = WebhookSender(self.telegram, self._ports) if webhook else None

    async def __aenter__(self):
        await self.telegram.start()
        if self.webhooks:
            self.webhooks.start()
        return self

    async def __aexit__(self, *_):
        for process in self.processes:
            await process.kill()
            print(process.log)
        if self.webhooks:
            await self.webhooks.stop()
        await self.telegram.stop()

    @property
    def bot(self):
        return self.processes[-1]

    @property
    def address(self):
        return f"http://127.0.0.1:{self.bot.port}"

    async def launch(self, command=("rankroll",), **changes):
        """Does not wait for it. A setting given as None is left out."""
        settings = {
            "BOT_TOKEN": TOKEN,
            "TELEGRAM_API_URL": self.telegram.url,
            "DATABASE_URL": self.database_url,
            "RATE_LIMITS": "off",
            "HOST": "127.0.0.1",
        }
        if self.webhooks:
            settings["WEBHOOK_URL"] = f"https://127.0.0.1{PATH}"
            settings |= {"WEBHOOK_SECRET": SECRET, "PORT": str(free_port())}
        settings = {name: value for name, value in (settings | changes).items() if value}
        self.processes.append(await BotProcess.start(self.folder, settings, command))
        return self.bot

    async def start_bot(self, **changes):
        bot = await self.launch(**changes)
        await bot.until(lambda: bot.has_begun)
        return bot

    async def stop_bot(self):
        assert await self.bot.terminate() == 0

    async def settle(self):
        await until(self._is_finished, 0.02)

    async def pass_time(self, seconds):
        await asyncio.sleep(seconds)

    async def _is_finished(self):
        assert any(process.alive for process in self.processes), self.bot.log
        if self.telegram.pending_updates or self.telegram.unanswered_taps:
            return False
        return await query(self.database_url, _UNFINISHED) == [(0,)]

    def _ports(self):
        return [process.port for process in self.processes if process.alive]
