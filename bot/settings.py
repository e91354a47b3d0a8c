"""Settings, from the environment and from `.env`."""

import hashlib
import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import urlsplit

from dotenv import dotenv_values

from db.address import Address, BadAddress, read_address
from locales import _

_PROXY_SCHEMES = ("http", "socks4", "socks5")


class CannotStart(Exception):
    """Something that the operator has to put right. The text says what and how."""


@dataclass(frozen=True, kw_only=True)
class Settings:
    database: Address
    token: str = field(default="", repr=False)
    api_url: str = "https://api.telegram.org"
    webhook_url: str = ""
    webhook_secret: str = field(default="", repr=False)
    host: str = "0.0.0.0"
    port: int | None = None
    proxy: str = field(default="", repr=False)
    rate_limits: bool = True
    # Whether a tap that comes faster than anyone reads is dropped. A load test taps faster still.
    drop_early_taps: bool = True
    # The disk of a Heroku-style host is wiped every day.
    disk_is_temporary: bool = False


def environment() -> dict[str, str]:
    """The real environment wins over `.env`."""
    try:
        saved = dotenv_values(Path(".env"), encoding=_encoding_of(Path(".env")), interpolate=False)
    except (OSError, UnicodeError) as error:
        raise CannotStart(
            _("Cannot read .env: {error}. Save it as UTF-8 text.", error=error)
        ) from None
    return {key: value for key, value in saved.items() if value} | dict(os.environ)


def read_settings(values: Mapping[str, str]) -> Settings:
    def get(name: str, default: str = "") -> str:
        return values.get(name, "").strip() or default

    try:
        database = read_address(get("DATABASE_URL"))
    except BadAddress:
        raise _wrong(
            "DATABASE_URL", "postgres://user:password@host:5432/name, sqlite:///path/file"
        ) from None
    token, port, limits = get("BOT_TOKEN"), get("PORT"), get("RATE_LIMITS", "on").lower()
    if token and not re.fullmatch(r"[0-9]+:[\w-]+", token, re.ASCII):
        raise CannotStart(
            _(
                "BOT_TOKEN does not look like a token. Copy the whole of it from @BotFather: "
                "digits, a colon and letters."
            )
        )
    if port and not (re.fullmatch("[0-9]{1,5}", port) and int(port) < 2**16):
        raise _wrong("PORT", "8080")
    if limits not in ("on", "off"):
        raise _wrong("RATE_LIMITS", "on, off")
    # A secret of our own making still keeps strangers out when the operator has set none.
    secret = get("WEBHOOK_SECRET", hashlib.sha256(f"webhook {token}".encode()).hexdigest())
    if not re.fullmatch(r"[\w-]{1,256}", secret, re.ASCII):
        raise _wrong("WEBHOOK_SECRET", "A-Z, a-z, 0-9, _, -")
    webhook_url = _url("WEBHOOK_URL", get("WEBHOOK_URL"), "https://example.org/telegram")
    api_url = _url("TELEGRAM_API_URL", get("TELEGRAM_API_URL", Settings.api_url), Settings.api_url)
    return Settings(
        database=database,
        token=token,
        api_url=api_url.rstrip("/"),
        webhook_url=webhook_url,
        webhook_secret=secret,
        host=get("HOST", Settings.host),
        port=int(port) if port else 8080 if webhook_url else None,
        proxy=_proxy(get("TELEGRAM_PROXY")),
        rate_limits=limits == "on",
        drop_early_taps=limits == "on",
        disk_is_temporary=bool(get("DYNO")),
    )


def _proxy(value: str) -> str:
    name, example = "TELEGRAM_PROXY", "socks5://user:password@host:1080, http://host:3128"
    # With SOCKS5 it is always the proxy that looks names up.
    url = _url(name, value.replace("socks5h://", "socks5://"), example, _PROXY_SCHEMES)
    if url and urlsplit(url).port is None:
        raise _wrong(name, example)
    return url


def _url(name: str, value: str, example: str, schemes: tuple[str, ...] = ("http", "https")) -> str:
    try:
        parts = urlsplit(value)
        if not value or (parts.scheme in schemes and parts.hostname and parts.port != 0):
            return value
    except ValueError:
        pass
    raise _wrong(name, example)


def _wrong(name: str, example: str) -> CannotStart:
    return CannotStart(
        _(
            "{name} has a value that I cannot use. It should be like this: {example}",
            name=name,
            example=example,
        )
    )


def _encoding_of(path: Path) -> str:
    """Notepad and PowerShell save with a byte order mark."""
    start = path.read_bytes()[:2] if path.is_file() else b""
    return "utf-16" if start in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig"
