def texts(updates):
    return [update["message"]["text"] for update in updates]


async def test_updates_stay_until_an_offset_confirms_them(telegram, api, anya):
    for text in "abc":
        anya.send(anya.private, text)

    batch = await api.ok("getUpdates", limit=2)
    assert (texts(batch), telegram.pending_updates) == (["a", "b"], 3)

    rest = await api.ok("getUpdates", offset=batch[-1]["update_id"] + 1)
    assert (texts(rest), telegram.pending_updates) == (["c"], 1)
    assert telegram.calls == []


async def test_negative_offset_keeps_the_newest(api, anya):
    for text in "abc":
        anya.send(anya.private, text)

    assert texts(await api.ok("getUpdates", offset=-1)) == ["c"]


async def test_long_poll_wakes_on_an_update(api, anya):
    poll = await api.open_poll()
    anya.send(anya.private, "a")

    assert texts((await poll)["result"]) == ["a"]


async def test_long_poll_runs_out(api):
    assert await api.ok("getUpdates", timeout=0.01) == []


async def test_second_poller_ends_the_first(api):
    first = await api.open_poll()

    assert await api.ok("getUpdates") == []
    assert (await first)["error_code"] == 409


async def test_stop_answers_an_open_poll(telegram, api):
    poll = await api.open_poll()

    await telegram.stop()

    assert await poll == {"ok": True, "result": []}


async def test_webhook_rules_out_polling(api, anya):
    poll = await api.open_poll()
    await api.ok("setWebhook", url="https://bot.example/hook")
    anya.send(anya.private, "a")

    assert (await poll)["error_code"] == 409
    assert (await api.call("getUpdates"))["error_code"] == 409
    assert await api.ok("getWebhookInfo") == {
        "url": "https://bot.example/hook",
        "has_custom_certificate": False,
        "pending_update_count": 1,
    }
    await api.ok("deleteWebhook", drop_pending_updates=True)
    assert await api.ok("getUpdates") == []


async def test_allowed_updates_are_remembered(api, anya):
    await api.ok("getUpdates", allowed_updates=["message"])
    await api.ok("getUpdates")

    anya.edit(anya.send(anya.private, "a"), "b")

    assert texts(await api.updates()) == ["a"]


async def test_duplicate_gets_past_the_offset_once(telegram, api, anya):
    anya.send(anya.private, "a")
    [update] = await api.updates()

    telegram.redeliver_last()

    assert await api.ok("getUpdates", offset=update["update_id"] + 1) == [update]
    assert await api.ok("getUpdates", offset=update["update_id"] + 1) == []


async def test_ids_restart_lower(telegram, api, anya):
    poll = await api.open_poll(offset=1000)
    telegram.restart_update_ids(at=5)
    anya.send(anya.private, "a")

    assert [update["update_id"] for update in (await poll)["result"]] == [5]
    assert await api.ok("getUpdates", offset=1000) == []
