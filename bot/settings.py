"""Settings, from the environment and from `.env`."""

import hashlib
import os
import re
import urllib.request
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import urlsplit

from dotenv import dotenv_values

from bot.disks import Disk
from db.address import Address, BadAddress, read_address
from locales import _

THIS_MACHINE = ("127.0.0.1", "localhost", "::1")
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
    # The public address of /app/. With none there is no Mini App.
    webapp_url: str = ""
    host: str = "0.0.0.0"
    port: int | None = None
    proxy: str = field(default="", repr=False)
    rate_limits: bool = True
    # Whether a tap that comes faster than anyone reads is dropped. A load test taps faster still.
    drop_early_taps: bool = True
    personal_menus: bool = True
    disk: Disk = field(default_factory=Disk)
    # Where the working folder of a self-hosted Bot API server is seen from here.
    files_folder: Path | None = None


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
    webapp_url = _webapp_url(get("WEBAPP_URL"))
    return Settings(
        database=database,
        token=token,
        api_url=api_url.rstrip("/"),
        webhook_url=webhook_url,
        webhook_secret=secret,
        webapp_url=webapp_url,
        host=get("HOST", Settings.host),
        port=int(port) if port else 8080 if webhook_url or webapp_url else None,
        proxy=_proxy(get("TELEGRAM_PROXY")) or _usual_proxy(get, api_url),
        rate_limits=limits == "on",
        drop_early_taps=limits == "on",
        disk=Disk.of_host(get),
        files_folder=Path(folder).absolute() if (folder := get("TELEGRAM_FILES_DIR")) else None,
    )


def _webapp_url(value: str) -> str:
    """Telegram opens only https. The page's own files are found from its last slash."""
    example = "https://example.org/app/"
    parts = urlsplit(_url("WEBAPP_URL", value, example))
    is_safe = parts.scheme == "https" or parts.hostname in THIS_MACHINE
    if value and (not is_safe or parts.query or parts.fragment):
        raise _wrong("WEBAPP_URL", example)
    return value and value.rstrip("/") + ("/" if parts.path.strip("/") else "/app/")


def without_login(url: str) -> str:
    return re.sub(r"(?<=://)[^/]*@", "", url)


def _proxy(value: str, name: str = "TELEGRAM_PROXY") -> str:
    example = "socks5://user:password@host:1080, http://host:3128"
    # With SOCKS5 it is always the proxy that looks names up.
    value = re.sub("^socks(5h)?://", "socks5://", value).replace("socks4a://", "socks4://")
    url = _url(name, value, example, _PROXY_SCHEMES)
    if url and urlsplit(url).port is None:
        raise _wrong(name, example)
    return url


def _usual_proxy(get: Callable[[str], str], api_url: str) -> str:
    """A SOCKS proxy in the variables that curl reads. aiohttp takes any there for an HTTP one."""
    api = urlsplit(api_url)
    exempt = {"no": get("no_proxy") or get("NO_PROXY")}
    if api.hostname in THIS_MACHINE or urllib.request.proxy_bypass_environment(  # type: ignore[attr-defined]
        api.netloc.rpartition("@")[2], exempt
    ):
        return ""
    names = (f"{api.scheme}_proxy", f"{api.scheme.upper()}_PROXY", "all_proxy", "ALL_PROXY")
    name = next(filter(get, names), "")
    url = get(name).rstrip("/") if name else ""
    if not url.startswith("socks"):
        return ""
    return _proxy(url if re.search(r":\d+$", url) else f"{url}:1080", name)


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
