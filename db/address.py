"""Where the database is, read from a URL."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, unquote, urlencode, urlsplit

from platformdirs import user_data_path

from db import postgres_url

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
    def nearest_folder(self) -> Path:
        """The file's own folder is made only at the first start."""
        return next(each for each in self.path.resolve().parents if each.exists())

    @property
    def connection(self) -> dict[str, Any]:
        credentials = {"file_path": str(self.path), "synchronous": "FULL", "busy_timeout": 10_000}
        return {"engine": "db.sqlite_client", "credentials": credentials}


@dataclass(frozen=True)
class PostgresServer:
    dsn: str
    # Whether the URL says so. A pooler that it does not mention is found on connecting.
    is_pooled: bool = False
    # Made if it is missing, as the tools that write `schema=` into a URL do.
    schema: str = ""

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
        return {"engine": "db.asyncpg_client", "credentials": {"server": self}}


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
    # JDBC puts its own name before the scheme, and SQLAlchemy its driver's after it.
    if not re.fullmatch(r"(jdbc:)?postgres(ql)?(\+\w+)?", scheme):
        raise BadAddress
    try:
        return _postgres_server(f"postgres://{rest}")
    except ValueError:
        raise BadAddress from None


def _postgres_server(url: str) -> PostgresServer:
    parts = urlsplit(url)
    # One of / ? # in the password ends the host early, and the rest would then be logged.
    if "@" in (parts.path or parts.query) + parts.fragment:
        raise BadAddress
    # A cluster's URL lists its hosts.
    for host in parts.netloc.rpartition("@")[2].split(","):
        _ = urlsplit(f"//{host}").port
    given = dict(parse_qsl(parts.query))
    options = postgres_url.options_for_asyncpg(given)
    query = f"?{urlencode(options)}" if options else ""
    # asyncpg would take the first @ for the end of the password.
    netloc = parts.netloc.replace("@", "%40", max(parts.netloc.count("@") - 1, 0))
    return PostgresServer(
        f"postgres://{netloc}{parts.path}{query}",
        is_pooled=postgres_url.asks_for_a_pooler(given),
        schema=postgres_url.schema_in(given),
    )
