"""A picture that does not get through is replaced by the reason and the same in words."""

import sys

import pytest

from pictures import renderer
from tests.fights.scene import Scene

FORBIDDEN = "Bad Request: not enough rights to send photos to the chat"


@pytest.fixture
def dying_press(monkeypatch):
    suicide = "import os, signal; os.kill(os.getpid(), signal.SIGKILL)"
    monkeypatch.setattr(renderer, "_WORKER", (sys.executable, "-c", suicide))


@pytest.mark.parametrize("label", ["Картинкой", "PDF"])
async def test_a_sheet_whose_drawing_dies_comes_as_text(table, dying_press, label):
    anya = await table.player("Мира")

    await anya.presses(label, on=await anya.says("/sheet"))

    assert table.last.text.startswith("⚠️ Не получилось нарисовать.")
    assert "ОЗ 47/47" in table.last.text


async def test_a_map_comes_as_text_where_photos_are_forbidden_and_says_so_once(table):
    scene = Scene(table)
    await scene.gather()
    table.telegram.fail_next("sendPhoto", 400, times=6, description=FORBIDDEN)

    await scene.begin("Сетка")
    await scene.pass_turns(4)
    assert scene.chat.count("запрещено отправлять фото") == 1
    asked = await scene.anya.says("/map")

    assert "запрещено отправлять фото" in asked.text
    assert "🔵 Мира · e9\n" in asked.text


async def test_the_statistics_keep_their_figures(table, dying_press):
    table.dice.will_roll(7)
    await table.gm.says("/r d20")

    assert "1 бросок · среднее 7" in (await table.gm.says("/stats")).text


async def test_a_file_that_is_forbidden_says_why(table):
    await table.player("Мира")
    refusal = "Bad Request: not enough rights to send documents to the chat"
    table.telegram.fail_next("sendDocument", 400, description=refusal)

    assert "запрещено отправлять файлы" in (await table.gm.says("/log файл")).text
