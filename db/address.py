"""Where the database is, read from a URL."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, unquote, urlencode, urlsplit

from platformdirs import user_data_path

POOL_SIZE = 8
CONNECT_SECONDS = 10


class BadAddress(ValueError):
    pass


@dataclass(frozen=True)
class SqliteFile:
    path: Path

    def __str__(self) -> str:
        return str(self.path)

    @property
    def connection(self) -> dict[str, Any]:
        credentials = {"file_path": str(self.path), "synchronous": "FULL", "busy_timeout": 10_000}
        return {"engine": "tortoise.backends.sqlite", "credentials": credentials}


@dataclass(frozen=True)
class PostgresServer:
    dsn: str

    def __str__(self) -> str:
        """Safe to log: no user, password or options."""
        parts = urlsplit(self.dsn)
        return f"postgres://{parts.netloc.rpartition('@')[2]}{parts.path}"

    __repr__ = __str__

    @property
    def password(self) -> str:
        parts = urlsplit(self.dsn)
        return parts.password or dict(parse_qsl(parts.query)).get("password", "")

    @property
    def connection(self) -> dict[str, Any]:
        return {"engine": "db.asyncpg_client", "credentials": {"dsn": self.dsn}}


Address = SqliteFile | PostgresServer


def read_address(url: str) -> Address:
    if not url:
        return SqliteFile(user_data_path("rankroll", appauthor=False) / "rankroll.sqlite3")
    scheme, _, rest = url.partition("://")
    if scheme == "sqlite" and rest.strip("/") and ":memory:" not in rest:
        path = unquote(rest.partition("?")[0])
        # sqlite:///tmp/a and sqlite:////tmp/a are both absolute; sqlite:///./a is relative.
        relative = path.startswith(("/./", "/~")) or path[2:3] == ":"
        path = path[1:] if relative or path.startswith("//") else path
        try:
            return SqliteFile(Path(path).expanduser().absolute())
        except RuntimeError:
            raise BadAddress from None
    if scheme not in ("postgres", "postgresql"):
        raise BadAddress
    try:
        parts = urlsplit(url)
        # One of / ? # in the password ends the host early, and the rest would then be logged.
        if "@" in (parts.path or parts.query) + parts.fragment:
            raise BadAddress
        _ = parts.port
    except ValueError:
        raise BadAddress from None
    # asyncpg reads libpq's TLS options itself, but hands this one to the server, which refuses it.
    options = [pair for pair in parse_qsl(parts.query) if pair[0] not in _UNSUPPORTED]
    query = f"?{urlencode(options)}" if options else ""
    # asyncpg would take the first @ for the end of the password.
    netloc = parts.netloc.replace("@", "%40", max(parts.netloc.count("@") - 1, 0))
    return PostgresServer(f"{scheme}://{netloc}{parts.path}{query}")


_UNSUPPORTED = ("channel_binding", "connect_timeout")
