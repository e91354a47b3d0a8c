"""Who gets in, what a page is served with, and the limits."""

import asyncio
import hmac
import re
from pathlib import Path
from urllib.parse import quote

import pytest

import webapp
from bot.settings import CannotStart, read_settings
from tests.support.app import APP_URL, AppUser, call
from webapp import limits
from webapp.door import Door
from webapp.wording import wording

DAY = 24 * 60 * 60
STATIC = Path(webapp.__file__).parent / "static"


def signed(token, **fields):
    """By Telegram's description, and with nothing of the sandbox's."""
    secret = hmac.new(b"WebAppData", token.encode(), "sha256").digest()
    text = "\n".join(f"{name}={fields[name]}" for name in sorted(fields))
    fields["hash"] = hmac.new(secret, text.encode(), "sha256").hexdigest()
    return "tma " + "&".join(f"{name}={quote(str(value))}" for name, value in fields.items())


GOOD = signed("1:a", user='{"id":7,"first_name":"Ян + \\/ &"}', auth_date=DAY, signature="s")


@pytest.mark.parametrize(
    ("header", "age", "caller"),
    [
        (GOOD, 0, 7),
        (GOOD, DAY, 7),
        (GOOD, DAY + 1, None),
        (GOOD, -3600, None),
        ("", 0, None),
        (GOOD.removeprefix("tma "), 0, None),
        (GOOD.replace("%3A7", "%3A8"), 0, None),
        (GOOD.replace("&signature=s", ""), 0, None),
        (GOOD.replace("tma ", "tma user=%7B%22id%22%3A8%7D&"), 0, None),
        (GOOD[:-64], 0, None),
        (GOOD[:-1] + "ю", 0, None),
        (GOOD + "%ff", 0, None),
        (signed("1:b", user='{"id":7}', auth_date=DAY), 0, None),
        (signed("1:a", auth_date=DAY), 0, None),
        (signed("1:a", user='{"id":7}'), 0, None),
    ],
)
def test_only_telegrams_own_fresh_data_names_a_caller(header, age, caller):
    assert Door("1:a").caller(header, DAY + age) == caller


async def test_every_route_asks_who_is_there_and_whether_they_sit_here(stage, table, anya, gm):
    other = await stage.table("Чужие земли")
    stranger, lurker = AppUser(other.gm), AppUser(table.guest("Гость"))
    reads = ("", "?after=0", "/characters/1", "/characters/1/portrait", "/notes", "/scenes", "/x")
    routes = [*((each, None) for each in reads), ("/odds", {"character": 1}), ("/actions", {"": 1})]

    for path, body in routes:
        address, method = f"{stage.address}/app/api/campaigns/1{path}", "POST" if body else "GET"
        assert (await call(address, method, json=body)).status == 401, path
        assert [(await e.asks(path, body)).status for e in (stranger, lurker)] == [404, 404], path

    campaigns = f"{stage.address}/app/api/campaigns"
    assert (await call(campaigns)).status == 401
    listed = [(await call(campaigns, headers=e.headers)).data for e in (anya, stranger, lurker)]
    assert listed == [
        [{"id": 1, "title": "Туманные земли"}],
        [{"id": 2, "title": "Чужие земли"}],
        [],
    ]
    for campaign in (3, "1x", 10**30, -1):
        assert (await AppUser(gm.actor, campaign).asks()).status == 404


async def test_someone_who_leaves_loses_a_page_that_is_waiting(table, anya):
    waiting = asyncio.create_task(anya.asks(f"?after={(await anya.looks())['revision']}"))
    await anya.looks()

    table.group.leave(anya.actor.person)

    assert (await waiting).status == 404


async def test_someone_who_leaves_between_two_waits_gets_nothing_more(table, anya):
    waiting = asyncio.create_task(anya.asks(f"?after={(await anya.looks())['revision']}"))
    await table.gm.says("/damage Мира 5")
    sent = (await waiting).data["revision"]

    table.group.leave(anya.actor.person)
    await anya.stage.settle()

    assert (await anya.asks(f"/notes?after={sent}")).status == 404
    assert (await anya.asks(f"?after={sent}")).status == 404


async def test_the_page_comes_with_a_strict_policy_and_no_token(stage, table, anya):
    await anya.actor.taps("Изменить", "Портрет", on=await anya.actor.whispers("/sheet"))
    await anya.actor.sends_photo(b"a face")
    page, picture = await call(f"{stage.address}/app"), await anya.asks("/characters/1/portrait")

    policy = page.headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy and "unsafe" not in policy and "*" not in policy
    assert "https://web.telegram.org" in policy
    assert (picture.status, picture.data) == (200, b"a face")
    sent = [page, picture, await anya.asks(), await anya.asks("/characters/1")]
    assert stage.telegram.token.partition(":")[2] not in repr(sent)
    again = await call(f"{stage.address}/app/", headers={"If-None-Match": page.headers["ETag"]})
    assert again.status == 304
    assert (await call(f"{stage.address}/app/static/..%2Fserver.py")).status == 404


def test_the_page_says_just_what_the_catalogue_gives_it():
    scripts = [each.read_text(encoding="utf-8") for each in STATIC.glob("*.js")]

    used = {key for each in scripts for key in re.findall(r"\bwords\.(?!js\b)(\w+)", each)}

    assert used == set(wording()["words"])
    assert not re.search("[а-я]{2}|innerHTML", "".join(scripts))


async def test_it_opens_from_the_menu_the_turn_card_and_a_link(stage, table, anya, fight):
    assert stage.telegram.menu_button["web_app"] == {"url": APP_URL}

    offer = await anya.actor.taps("Стол", on=table.last)

    assert offer.keyboard[0][0]["web_app"] == {"url": f"{APP_URL}?campaign=1"}


async def test_with_no_address_there_is_no_app(stage, table, anya, fight):
    stage.settings["webapp_url"] = ""
    await stage.restart_bot()

    assert "📱 Стол" not in (await anya.actor.says("/fight")).buttons
    assert (await call(f"{stage.address}/app/")).status == 404
    assert stage.telegram.menu_button == {"type": "default"}


async def test_a_large_body_is_refused(anya):
    answer = await anya.tries("add-note", text="a" * limits.BODY_BYTES)

    assert (answer.status, answer.data) == (
        413,
        {"error": "Слишком большой запрос: предел — 64 КБ."},
    )


async def test_a_hasty_caller_waits_for_the_next_minute_and_nobody_else(
    stage, anya, gm, monkeypatch
):
    monkeypatch.setattr(limits, "ACTIONS_A_MINUTE", 2)

    statuses = [(await e.tries("add-note", text="а")).status for e in (anya, anya, anya, gm)]
    await stage.pass_time(60)

    assert statuses == [200, 200, 429, 200]
    await anya.does("add-note", text="б")


@pytest.mark.parametrize(("limit", "status"), [("OPEN_FOR_ONE", 429), ("OPEN_IN_ALL", 503)])
async def test_open_connections_are_limited(table, anya, monkeypatch, limit, status):
    path = f"?after={(await anya.looks())['revision']}"
    monkeypatch.setattr(limits, limit, 2)

    waiting = [asyncio.create_task(anya.asks(path)) for _ in range(3)]
    await asyncio.wait(waiting, return_when=asyncio.FIRST_COMPLETED)
    await table.gm.says("/damage Мира 1")

    assert sorted(each.status for each in await asyncio.gather(*waiting)) == [200, 200, status]
    await anya.looks()


@pytest.mark.parametrize("typed", ["https://a.org", "https://a.org/app", " https://a.org/app/ "])
def test_the_apps_address_is_read_as_people_type_it(typed):
    settings = read_settings({"BOT_TOKEN": "1:a", "WEBAPP_URL": typed})

    assert (settings.webapp_url, settings.port) == ("https://a.org/app/", 8080)


@pytest.mark.parametrize("typed", ["a.org/app/", "http://a.org/app/", "https://a.org/app/?a=1"])
def test_an_address_that_telegram_would_not_open_stops_the_start(typed):
    with pytest.raises(CannotStart, match="WEBAPP_URL"):
        read_settings({"BOT_TOKEN": "1:a", "WEBAPP_URL": typed})
