"""Starting and stopping the demo, and the campaign that it opens on."""

import asyncio
import socket

import aiohttp
import pytest

from bot import cli
from bot.demo.campaign import set_scene
from bot.demo.local_bot import local_bot
from bot.service import Service
from sandbox.page import ChatPage
from tests.demo.process import PATIENCE_SECONDS, launch, running_demo
from tests.sandbox.client import Api


async def first_scene(demo):
    state = {"revision": "", "scene": None}
    async with aiohttp.ClientSession() as http, asyncio.timeout(PATIENCE_SECONDS):
        while state["scene"] is None:
            async with http.get(f"{demo.address}state?seen={state['revision']}") as response:
                state = await response.json()
    return state["scene"]


async def test_the_real_database_is_left_alone_and_the_temporary_one_removed(tmp_path):
    real = f"sqlite:///{tmp_path}/real.sqlite3"
    async with running_demo(tmp_path, "demo", "--port", "0", DATABASE_URL=real) as demo:
        scene = await first_scene(demo)
        assert len(list(tmp_path.rglob("demo.sqlite3"))) == 1

    assert [person["role"] for person in scene["people"]] == ["Мастер", "Мира", "Торвальд", "Лиана"]
    assert "BOT_TOKEN" not in demo.said
    assert demo.process.returncode == 0
    assert list(tmp_path.iterdir()) == []


async def test_stopping_before_the_table_is_set_leaves_nothing_behind(tmp_path):
    async with running_demo(tmp_path, "demo", "--port", "0") as demo:
        pass

    assert demo.process.returncode == 0
    assert list(tmp_path.iterdir()) == []


async def test_an_empty_start_for_want_of_a_token_says_how_to_go_live(tmp_path):
    async with running_demo(tmp_path, "--or-demo", "demo", "--port", "0", "--empty") as demo:
        scene = await first_scene(demo)

    assert "@BotFather" in demo.said
    assert ".env" in demo.said
    [greeting] = scene["chats"][str(scene["group"]["id"])]["messages"]
    assert "/newgame" in greeting["text"]


@pytest.mark.parametrize(("flags", "known"), [((), True), (("--no-one-person",), False)])
async def test_the_server_knows_one_person_messages_unless_told_not_to(tmp_path, flags, known):
    async with running_demo(tmp_path, "demo", "--port", "0", "--empty", *flags) as demo:
        scene = await first_scene(demo)

    assert scene["knowsOnePerson"] is known


async def test_the_limits_flag_paces_the_bot_and_arms_the_sandbox(monkeypatch):
    paced, statuses = [], []

    class Seen(Exception):
        pass

    def service(settings):
        paced.append(settings.rate_limits)
        return Service(settings)

    async def show(_page, scene):
        telegram, gm = scene.telegram, scene.seats[0].person
        answered = asyncio.Event()
        before = gm.private.charged
        telegram.watch(lambda: gm.private.charged > before and answered.set())
        gm.send(gm.private, "/gm")
        await answered.wait()
        assert "Атаман" in gm.private.bot_messages[-1].text
        async with aiohttp.ClientSession() as http:
            for _ in range(21):
                body = await Api(telegram, http).call(
                    "sendMessage", chat_id=scene.group.id, text="а"
                )
                statuses.append(body.get("error_code", 200))
        raise Seen

    monkeypatch.setattr("bot.demo.local_bot.Service", service)
    monkeypatch.setattr("bot.logs.configure", lambda _settings: None)
    monkeypatch.setattr(ChatPage, "show", show)

    with pytest.raises(Seen):
        async with asyncio.timeout(PATIENCE_SECONDS):
            await cli._work(cli._parser().parse_args(["demo", "--port", "0", "--limits"]))

    assert paced == [False, True]
    assert statuses[0] == 200
    assert 429 in statuses


async def test_a_busy_port_gets_advice(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        process = await launch(tmp_path, "demo", "--port", str(port))
        said, complaint = await process.communicate()

    assert (process.returncode, said) == (1, b"")
    assert complaint.decode().startswith(f"Не удаётся занять порт {port}")
    assert complaint.decode().endswith("rankroll demo --port 0\n")


async def test_the_ready_campaign_has_sheets_whose_entries_work():
    async with local_bot() as bot:
        scene = await set_scene(bot, empty=False)
        for seat, text in zip(scene.seats, ("/gm", "/sheet", "/sheet", "/sheet"), strict=True):
            seat.person.send(seat.person.private, text)
        await bot.settle()

    console, mira, torvald, liana = (chat.bot_messages[-1].text for chat in scene.chats[1:])
    assert all(name in console for name in ("Бандит-1", "Бандит-2", "Атаман"))
    # A ready entry is found by its name; under any other it would have no mechanics.
    assert all(part in mira for part in ("Скорость 7 м", "(поиск)", "2d10", "Вдохновение 1"))
    assert all(part in torvald for part in ("СЗ 15", "Оглушение", "лечит 2d6", "Факел ×3"))
    assert all(part in liana for part in ("19–20", "3d6", "Мана 10/10", "2d6 + 2"))
    assert scene.telegram.violations == []


@pytest.mark.parametrize("empty", [False, True])
async def test_every_hinted_command_gets_buttons_or_a_result(empty):
    async with local_bot() as bot:
        scene = await set_scene(bot, empty=empty)
        answers = []
        for hint in (hint for hint in scene.hints if hint.draft):
            hint.person.send(hint.chat, hint.draft)
            await bot.settle()
            answers.append(hint.chat.messages[-1])

    expected = (
        ["Туманные земли", "Торвальд", " = "]
        if empty
        else ["Сложность 15", "Кто сражается?", "Острый глаз", "Шаг 1", "Сцены", "Атаман"]
    )
    for answer, words in zip(answers, expected, strict=True):
        assert answer.from_bot
        assert words in answer.text
