"""A scene as a file of its own, and in its campaign's."""

import json
from pathlib import Path

import pytest

from handlers.features.transfer.decoding import read_upload
from handlers.parsing.flaws import Flaw
from tests.fights.scene import line_of, turn_cards
from tests.transfer.evening import bring_campaign, export_of

SAMPLE = Path(__file__).parents[1] / "transfer" / "samples" / "scene.json"


async def test_another_gm_gets_the_same_scene_from_its_file(stage, table, crypt):
    text = crypt.text
    await table.gm.taps("Ещё", "в файл", on=crypt)
    other = await stage.table("Чужая", gm=stage.person("Даша"))

    preview = await other.gm.sends_file(table.gm.last.document, "scene.json")
    imported = await other.gm.taps("Загрузить", on=preview)

    assert imported.text == text
    assert "🙈 Лич" in (await other.gm.taps("Начать сцену", on=imported)).text


async def test_a_campaigns_file_has_its_scenes_and_the_one_that_is_on(stage, table, crypt):
    await table.gm.taps("Начать сцену", on=crypt)
    await table.gm.whispers("/scene Двор")

    new = await bring_campaign(stage, await export_of(table.gm), stage.person("Даша"))

    listed = await new.gm.whispers("/scene")
    assert listed.buttons[:3] == ["▶️ Сейчас идёт: Склеп", "Склеп", "Двор"]
    stage.dice.will_roll(19, 15, 12, 3)
    await new.gm.taps("Сейчас идёт", "Начать бой", on=listed)
    assert line_of("Лич", turn_cards(new.group)[-1]).endswith("e1")


async def test_forgetting_a_person_erases_their_scenes(stage):
    gm = stage.person("Галя")
    await gm.whispers("/scene Склеп")

    asked = await gm.whispers("/forget")
    await gm.taps("Стереть", on=asked)

    assert "Склеп" not in (await gm.whispers("/scene")).buttons


def test_the_sample_opens():
    scene = read_upload(SAMPLE.read_bytes()).scene

    assert [(each.sheet.name, each.cell) for each in scene.npcs] == [("Скелет", (4, 0))]


@pytest.mark.parametrize(
    ("keys", "value", "path"),
    [
        (["name"], " ", "scene.name"),
        (["picture"], "../x", "scene.picture"),
        (["text"], "я" * 4001, "scene.text"),
        (["grid", "rows"], ["..", ".", ".."], "scene.grid.rows[0]"),
        (["npcs", 0, "cell"], [-1, 0], "scene.npcs[0].cell[0]"),
        (["npcs", 0, "sheet"], {"name": "Без рангов"}, "scene.npcs[0].sheet.ranks"),
        (["checks", 0, "stat"], "luck", "scene.checks[0].stat"),
        (["checks"], [{"stat": "will"}] * 13, "scene.checks"),
        (["loot", 0, "roll"], "2к", "scene.loot[0].roll"),
    ],
    ids=lambda each: each if isinstance(each, str) and each.startswith("scene") else "",
)
def test_a_flaw_is_refused_by_its_field(keys, value, path):
    file = json.loads(SAMPLE.read_bytes())
    part = file["scene"]
    for key in keys[:-1]:
        part = part[key]
    part[keys[-1]] = value

    with pytest.raises(Flaw) as flaw:
        read_upload(json.dumps(file).encode())

    assert flaw.value.path == path
