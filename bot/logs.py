"""Logging that never holds the token, the database password or players' texts."""

import logging
import re
import sys
import traceback
from types import TracebackType
from urllib.parse import unquote

from bot.settings import Settings
from db.address import PostgresServer
from db.transaction import is_outage

_OURS = ("bot", "webapp", "handlers", "pictures", "game", "db")
_ExcInfo = tuple[type[BaseException], BaseException, TracebackType | None] | tuple[None, None, None]


class RedactingFormatter(logging.Formatter):
    def __init__(self, secrets: list[str]) -> None:
        super().__init__("%(asctime)s %(levelname)s %(message)s")
        self._secrets = secrets

    def format(self, record: logging.LogRecord) -> str:
        if record.name.partition(".")[0] not in _OURS:
            # A library's values, and the details after its first line, may quote a player.
            gist = re.sub(r"%[.\d]*[a-z]", "…", str(record.msg).partition("\n")[0])
            record = logging.makeLogRecord(vars(record) | {"msg": gist, "args": None})
        return redacted(super().format(record), self._secrets)

    def formatException(self, ei: _ExcInfo) -> str:
        """The traceback and the exception's type, but not its text, which may quote a player."""
        kind, _error, trace = ei
        return "".join(traceback.format_tb(trace)) + (kind.__qualname__ if kind else "")


def secrets_of(settings: Settings) -> list[str]:
    database = settings.database
    password = database.password if isinstance(database, PostgresServer) else ""
    return [settings.token, settings.webhook_secret, settings.proxy, password, unquote(password)]


def redacted(text: str, secrets: list[str]) -> str:
    for secret in filter(None, secrets):
        text = text.replace(secret, "***")
    return text


def configure(settings: Settings) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(RedactingFormatter(secrets_of(settings)))
    handler.addFilter(_is_worth_logging)
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    for package in _OURS:
        logging.getLogger(package).setLevel(logging.INFO)
    # It logs a traceback for every error that it is about to raise to us anyway.
    logging.getLogger("telegram.request").setLevel(logging.CRITICAL)
    sys.excepthook = _log_crash


def _is_worth_logging(record: logging.LogRecord) -> bool:
    """In an outage, which we report in one line, asyncpg adds a traceback for each connection."""
    from_driver = record.name.startswith("asyncpg") or str(record.msg).startswith(
        "Future exception"
    )
    return not (from_driver and record.exc_info and is_outage(record.exc_info[1]))


def _log_crash(
    kind: type[BaseException], error: BaseException, trace: TracebackType | None
) -> None:
    logging.getLogger(__name__).critical("rankroll has crashed", exc_info=(kind, error, trace))
