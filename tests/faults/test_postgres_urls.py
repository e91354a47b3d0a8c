"""Postgres URLs as hosts and other tools write them."""

import ssl
from urllib.parse import parse_qsl, urlsplit

import certifi
import pytest

from bot.database import usable_database
from bot.settings import CannotStart
from db.address import BadAddress, read_address
from tests.faults.process import free_port, query


@pytest.fixture(autouse=True)
def _bare_home(monkeypatch, tmp_path):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.delenv("PGSSLROOTCERT", raising=False)


def options(given):
    return dict(parse_qsl(urlsplit(read_address(f"postgres://127.0.0.1/game?{given}").dsn).query))


async def opens(url):
    try:
        async with usable_database(read_address(url)):
            return True
    except CannotStart:
        return False


@pytest.mark.parametrize(
    ("given", "mode"),
    [
        ("ssl=true", "require"),
        ("ssl=false", "disable"),
        ("ssl=require", "require"),
        ("requiressl=1", "require"),
        ("sslmode=no-verify", "require"),
        ("ssl=true&sslmode=verify-ca", "verify-ca"),
        ("sslaccept=strict", "verify-full"),
        ("sslmode=require&sslrootcert=system", "verify-full"),
    ],
)
def test_each_way_to_ask_for_tls(given, mode):
    assert options(given)["sslmode"] == mode


def test_public_authorities_are_trusted_only_where_the_name_is_checked(monkeypatch, tmp_path):
    monkeypatch.setenv(ssl.get_default_verify_paths().openssl_cafile_env, str(tmp_path / "none"))
    assert options("sslmode=verify-full")["sslrootcert"] == certifi.where()
    assert "sslrootcert" not in options("sslmode=verify-ca")

    (tmp_path / ".postgresql").mkdir()
    (tmp_path / ".postgresql/root.crt").touch()
    assert "sslrootcert" not in options("sslmode=verify-full")


def test_encryption_that_cannot_be_given_is_not_dropped_in_silence():
    with pytest.raises(BadAddress):
        options("gssencmode=require")


async def test_the_options_and_schemes_of_other_clients(cluster):
    rest = cluster.url.partition("://")[2]
    urls = [
        f"{cluster.url}?pgbouncer=true&connection_limit=1&pool_timeout=0&schema=public",
        f"{cluster.url}?gssencmode=disable&target_session_attrs=read-write",
        f"{cluster.url}?keepalives=1&keepalives_idle=30&keepalives_interval=5&keepalives_count=3",
        f"{cluster.url}?supa=base-pooler.x&workaround=supabase-pooler.vercel&sslmode=prefer",
        f"{cluster.url}?options=-c%20statement_timeout%3D5s&fallback_application_name=bot",
        f"postgresql+asyncpg://{rest}?ssl=disable",
        f"jdbc:postgresql://{rest}?prepareThreshold=0",
        cluster.url.replace("@", f"@127.0.0.1:{free_port()},"),
    ]
    assert [url for url in urls if not await opens(url)] == []


async def test_a_named_schema_is_made_and_holds_the_tables(cluster):
    assert await opens(f"{cluster.url}?schema=Game")
    assert await opens(f"{cluster.url}?currentSchema=Game")

    where = "SELECT schemaname FROM pg_tables WHERE tablename = 'campaigns'"
    assert await query(cluster.url, where) == [("Game",)]


async def test_the_systems_authorities_vouch_for_the_server(cluster, monkeypatch):
    certificate = await cluster.insist_on_tls()
    urls = [f"{cluster.url}?{each}" for each in ("sslmode=verify-full", "sslrootcert=system")]

    monkeypatch.setenv("SSL_CERT_FILE", str(cluster.certificate("stranger")))
    assert [await opens(url) for url in urls] == [False, False]
    assert await opens(f"{cluster.url}?ssl=true")

    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    assert [await opens(url) for url in urls] == [True, True]
