"""The `rankroll` command."""

import argparse
import asyncio
import gc
import signal
import sys
from collections.abc import Coroutine
from contextlib import suppress
from importlib.metadata import PackageNotFoundError, version
from typing import Any

from bot import logs, streams
from bot.database import usable_database
from bot.settings import CannotStart, Settings, environment, read_settings
from handlers.framework.text import plain
from locales import _

_DEMO_PORT = 8765
# At the default of 700, collecting takes a good part of the start and of a busy second.
_ALLOCATIONS_BETWEEN_COLLECTIONS = 20_000


def main() -> None:
    gc.set_threshold(_ALLOCATIONS_BETWEEN_COLLECTIONS)
    streams.allow_russian()
    arguments = _parser().parse_args()
    try:
        asyncio.run(until_signalled(_work(arguments)))
    except CannotStart as error:
        sys.exit(plain(error.args[0]))
    except KeyboardInterrupt:
        pass


async def until_signalled(work: Coroutine[Any, Any, None]) -> None:
    """SIGTERM and Ctrl+C cancel the work, which then finishes what it has under way."""
    task = asyncio.create_task(work)
    for number in (signal.SIGTERM, signal.SIGINT):
        # Windows has no such handlers; there asyncio itself cancels on Ctrl+C.
        with suppress(NotImplementedError):
            asyncio.get_running_loop().add_signal_handler(number, task.cancel)
    with suppress(asyncio.CancelledError):
        await task


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="rankroll",
        description=plain(
            _("A Telegram bot for a rank-based tabletop RPG. With no command, runs the bot.")
        ),
        epilog=plain(
            _(
                "Settings come from the environment or .env: {names}.",
                names="BOT_TOKEN, DATABASE_URL, TELEGRAM_API_URL, TELEGRAM_PROXY, WEBHOOK_URL, "
                "WEBHOOK_SECRET, WEBAPP_URL, PORT, HOST, RATE_LIMITS, TELEGRAM_FILES_DIR",
            )
        ),
    )
    parser.add_argument("--version", action="version", version=f"rankroll {_version()}")
    parser.set_defaults(run=_run, port=_DEMO_PORT, empty=False, limits=False, one_person=True)
    commands = parser.add_subparsers()
    migrate = commands.add_parser(
        "migrate", help=plain(_("bring the database up to date, and stop"))
    )
    migrate.set_defaults(run=_migrate)
    demo = commands.add_parser(
        "demo", help=plain(_("try the bot in a browser, with no token and no network"))
    )
    demo.add_argument(
        "--port",
        type=_port,
        default=_DEMO_PORT,
        help=plain(_("the page's port; 0 takes any free one")),
    )
    demo.add_argument("--empty", action="store_true", help=plain(_("start with no campaign")))
    demo.add_argument(
        "--limits",
        action="store_true",
        help=plain(_("keep Telegram's flood limits: about 20 messages a minute in a group")),
    )
    demo.add_argument(
        "--no-one-person",
        dest="one_person",
        action="store_false",
        help=plain(_("act as a server without messages that only one person sees")),
    )
    demo.set_defaults(run=None)
    export = commands.add_parser("export", help=plain(_("write the whole database to a file")))
    export.add_argument(
        "file", nargs="?", default="-", help=plain(_("standard output if left out"))
    )
    export.set_defaults(run=_export)
    restore = commands.add_parser(
        "import", help=plain(_("fill an empty database from such a file"))
    )
    restore.add_argument(
        "file", nargs="?", default="-", help=plain(_("standard input if left out"))
    )
    restore.set_defaults(run=_import)
    doctor = commands.add_parser(
        "doctor", help=plain(_("check the installation and say what to fix; changes nothing"))
    )
    doctor.set_defaults(run=_doctor)
    parser.add_argument(
        "--or-demo", action="store_true", help=plain(_("with no BOT_TOKEN, start the demo instead"))
    )
    return parser


def _port(text: str) -> int:
    if not 0 <= int(text) < 2**16:
        raise ValueError(text)
    return int(text)


def _work(arguments: argparse.Namespace) -> Coroutine[Any, Any, None]:
    """Each command imports its own modules, so that the bot starts without the others'."""
    values = {} if arguments.run is None else environment()
    if arguments.run is None or (arguments.or_demo and not values.get("BOT_TOKEN", "").strip()):
        from bot.demo.run import run_demo

        logs.configure(read_settings({}))
        return run_demo(
            arguments.port,
            empty=arguments.empty,
            limits=arguments.limits,
            one_person=arguments.one_person,
            token_is_missing=arguments.or_demo,
        )
    settings = read_settings(values)
    logs.configure(settings)
    work: Coroutine[Any, Any, None] = arguments.run(settings, arguments)
    return work


async def _export(settings: Settings, arguments: argparse.Namespace) -> None:
    from bot.backup import export_database

    await export_database(settings, arguments.file)


async def _import(settings: Settings, arguments: argparse.Namespace) -> None:
    from bot.backup import import_database

    await import_database(settings, arguments.file)


async def _doctor(settings: Settings, _arguments: argparse.Namespace) -> None:
    from bot.doctor.run import run_doctor

    await run_doctor(settings)


async def _run(settings: Settings, _arguments: argparse.Namespace) -> None:
    from bot.service import Service

    # What has been imported lives for good, so the collector need not walk it again and again.
    gc.freeze()
    await Service(settings).run()


async def _migrate(settings: Settings, _arguments: argparse.Namespace) -> None:
    async with usable_database(settings.database):
        print(plain(_("The database is up to date.")))


def _version() -> str:
    try:
        return version("rankroll")
    except PackageNotFoundError:
        return "(not installed)"
