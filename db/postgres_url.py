"""Turning a Postgres URL, as a host hands it out, into one that asyncpg understands.

asyncpg reads some of libpq's options and sends every other one to the server as a setting. Hosts
also add options meant for Prisma, JDBC, SQLAlchemy or node-postgres, and the server refuses those.
"""

import os
import ssl
from pathlib import Path

import certifi

_TRUE = ("true", "1", "on", "yes")
_FALSE = ("false", "0", "off", "no")
_RENAMED = {"fallback_application_name": "application_name", "hostaddr": "host"}
_SCHEMA = ("schema", "currentSchema")
# They tune a client that this is not, or only say where the URL came from.
_IGNORED = {
    # libpq
    *("channel_binding", "client_encoding", "connect_timeout", "gssdelegation"),
    *("keepalives", "keepalives_count", "keepalives_idle", "keepalives_interval"),
    *("load_balance_hosts", "sslcompression", "sslsni", "tcp_user_timeout"),
    # Prisma
    *("connection_limit", "pgbouncer", "pool_timeout", "socket_timeout", "statement_cache_size"),
    # JDBC, SQLAlchemy, node-postgres and pgx
    *("ApplicationName", "prepareThreshold", "reWriteBatchedInserts", "sslfactory"),
    *("prepared_statement_cache_size", "uselibpqcompat", "pool_max_conns"),
    # Supabase
    *("supa", "workaround"),
}


def asks_for_a_pooler(given: dict[str, str]) -> bool:
    return given.get("pgbouncer", "").lower() in _TRUE


def schema_in(given: dict[str, str]) -> str:
    """Nothing for `public`: it is the default, and a pooler would refuse to set it."""
    schema = next((given[name] for name in _SCHEMA if name in given), "")
    return "" if schema == "public" or "search_path" in given else schema


def quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def options_for_asyncpg(given: dict[str, str]) -> dict[str, str]:
    """Raises ValueError if the URL demands a protection that asyncpg cannot give."""
    options = {name: value for name, value in given.items() if name not in {*_IGNORED, *_SCHEMA}}
    for old, new in _RENAMED.items():
        if old in options:
            options.setdefault(new, options.pop(old))
    if options.pop("gssencmode", "") == "require":
        raise ValueError("gssencmode")
    if schema := schema_in(given):
        options["search_path"] = quoted(schema)
    _settle_mode(options)
    _settle_roots(options)
    return options


def _settle_mode(options: dict[str, str]) -> None:
    wish = options.pop("ssl", "").lower()
    if options.pop("requiressl", "") == "1" or wish in _TRUE:
        wish = "require"
    if accept := options.pop("sslaccept", ""):
        wish = "verify-full" if accept == "strict" else wish
    if wish:
        options.setdefault("sslmode", "disable" if wish in _FALSE else wish)
    if options.get("sslmode") == "no-verify":
        options["sslmode"] = "require"


def _settle_roots(options: dict[str, str]) -> None:
    roots = options.get("sslrootcert") or os.environ.get("PGSSLROOTCERT")
    if roots == "system":
        # Anyone can get a certificate from a public authority, so the name has to be checked.
        options["sslmode"] = "verify-full"
    elif roots or options.get("sslmode") != "verify-full" or _has_own_roots():
        return
    options["sslrootcert"] = ssl.get_default_verify_paths().cafile or certifi.where()


def _has_own_roots() -> bool:
    """Where asyncpg looks when it is given none."""
    try:
        return Path("~/.postgresql/root.crt").expanduser().is_file()
    except (OSError, RuntimeError):
        return False
