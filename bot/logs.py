"""Logging that never holds the token, the database password or players' texts."""

import logging
import traceback
from types import TracebackType
from urllib.parse import unquote

from bot.settings import Settings
from db.address import PostgresServer

_ExcInfo = tuple[type[BaseException], BaseException, TracebackType | None] | tuple[None, None, None]


class DiscreetFormatter(logging.Formatter):
    def __init__(self, secrets: list[str]) -> None:
        super().__init__("%(asctime)s %(levelname)s %(message)s")
        self._secrets = [secret for secret in secrets if secret]

    def format(self, record: logging.LogRecord) -> str:
        text = super().format(record)
        for secret in self._secrets:
            text = text.replace(secret, "***")
        return text

    def formatException(self, ei: _ExcInfo) -> str:
        """Where and what kind, but not the exception's text, which may quote a player."""
        kind, _error, trace = ei
        return "".join(traceback.format_tb(trace)) + (kind.__qualname__ if kind else "")


def configure(settings: Settings) -> None:
    database = settings.database
    password = database.password if isinstance(database, PostgresServer) else ""
    secrets = [settings.token, settings.webhook_secret, settings.proxy, password, unquote(password)]
    handler = logging.StreamHandler()
    handler.setFormatter(DiscreetFormatter(secrets))
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    for package in ("bot", "handlers", "db"):
        logging.getLogger(package).setLevel(logging.INFO)
