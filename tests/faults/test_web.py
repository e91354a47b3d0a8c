"""The HTTP port of the real process."""

import json

import aiohttp
import pytest

from tests.faults.process import query
from tests.faults.webhooks import PATH, SECRET, SECRET_HEADER

pytestmark = pytest.mark.parametrize("mode", ["webhook"])


async def post(bot, body, secret=SECRET, path=PATH):
    headers = {} if secret is None else {SECRET_HEADER: secret}
    url = f"http://127.0.0.1:{bot.port}{path}"
    async with aiohttp.request("POST", url, data=body, headers=headers) as response:
        return response.status


async def roll_update(stage, text="/roll 4d10000"):
    """A person who has opened the chat, and an update from them that nobody has posted yet."""
    anya = stage.person("Аня")
    await anya.whispers("/start")
    message = anya.private.messages[0].to_json() | {"text": text, "message_id": 1000}
    message["entities"] = [{"type": "bot_command", "offset": 0, "length": 5}]
    return anya, json.dumps({"update_id": 7, "message": message})


async def test_only_the_right_secret_at_the_right_path_gets_in(live):
    bot = await live.start_bot()
    anya, update = await roll_update(live)

    for secret in (None, "", "wrong", SECRET[:-1], f"{SECRET}x", "тайна"):
        assert await post(bot, update, secret) == 403
    assert await post(bot, update, path="/elsewhere") == 404
    assert await query(live.database_url, "SELECT id FROM inbox WHERE update_id = 7") == []

    assert [await post(bot, update) for _ in range(3)] == [200] * 3
    await live.settle()
    assert await post(bot, update) == 200
    await live.settle()
    assert len(anya.private.bot_messages) == 2
    assert "4d10000" in anya.last.text


@pytest.mark.filterwarnings("ignore:Sending a large body")
async def test_malformed_and_oversized_bodies_are_refused(live):
    bot = await live.start_bot()
    ids = ('"7"', "true", "1.5", "null", str(2**63))
    for body in ("", "{", "[]", "{}", "[" * 100_000, *(f'{{"update_id": {each}}}' for each in ids)):
        assert await post(bot, body) == 400
    assert await post(bot, b"\xff\xfe\xfd") == 400
    assert await post(bot, json.dumps({"update_id": 1, "filler": "x" * 2**20})) == 413
    assert await query(live.database_url, "SELECT id FROM inbox") == []


async def test_updates_of_unknown_or_broken_kinds_are_taken_and_passed_over(live):
    bot = await live.start_bot()
    oddities = (
        {},
        {"a_new_kind": {"chat": {"id": 5}}},
        {"message": 5},
        {"message": {"chat": {"id": "Мира"}}},
        {"callback_query": {"message": {"chat": []}}},
    )
    for number, oddity in enumerate(oddities):
        assert await post(bot, json.dumps({"update_id": number} | oddity)) == 200

    anya, update = await roll_update(live, "/roll 1d6 a\0b\ud800c")
    assert await post(bot, update) == 200
    await live.settle()
    assert "\nabc\n" in anya.last.text


async def test_with_no_secret_set_one_is_made_up(live):
    bot = await live.start_bot(WEBHOOK_SECRET=None)
    await bot.until(lambda: any(call.method == "setWebhook" for call in live.telegram.calls))
    [told] = [call.params for call in live.telegram.calls if call.method == "setWebhook"]

    assert await post(bot, '{"update_id": 1}', secret=None) == 403
    assert await post(bot, '{"update_id": 1}', secret=told["secret_token"]) == 200


async def test_metrics_count_the_work_and_tell_the_standby_apart(live):
    active = await live.start_bot()
    anya = live.person("Аня")
    for text in ("/roll d6", "/roll d8", "/roll 9999999d6"):
        await anya.whispers(text)
    standby = await live.launch()
    await standby.until(lambda: standby.has_stood_by)

    assert {
        "rankroll_active 1.0",
        'rankroll_updates_total{outcome="ok"} 2.0',
        'rankroll_updates_total{outcome="refused"} 1.0',
        'rankroll_messages_total{outcome="sent"} 3.0',
        "rankroll_inbox_waiting 0.0",
    } <= set((await active.get("/metrics"))[1].splitlines())
    assert "rankroll_active 0.0" in (await standby.get("/metrics"))[1].splitlines()
    assert await standby.get("/healthz") == (200, "ok\n")
