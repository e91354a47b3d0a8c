"""Whatever any evening has left behind opens whole: its rows, its files and its buttons."""

import json
from itertools import zip_longest

import msgspec
import pytest

from handlers.features import load_features
from handlers.framework.buttons import unpack
from handlers.framework.declarations import BUTTONS, COMMANDS, LINKS
from tests.compatibility import names, stored
from tests.compatibility.buttons import data_of, press, send
from tests.compatibility.chats import left_in
from tests.compatibility.evenings import EVENINGS
from tests.compatibility.samples import each_file, each_record
from tests.support.app import AppUser, call
from tests.transfer.dumps import dump_of, tables_in
from tests.transfer.evening import assert_holds, bring_campaign, export_of
from tests.transfer.test_campaigns import by_names


class MiddlingDice:
    def roll(self, sides):
        return (sides + 1) // 2


def documents_in(tables):
    """Each with its place, as stored.py names it."""
    places = stored.roots()
    for name, table in tables.items():
        for row in table["rows"]:
            for field, value in row.items():
                if f"{name}.{field}" in places and value and value[0] in "[{":
                    yield f"{name}.{field}", value
    for row in tables["cards"]["rows"]:
        yield f"cards.state {row['kind']}", row["state"]
    for row in tables["journal"]["rows"]:
        for key, part in json.loads(row["before"] or "{}").items():
            # Empty for a play that did not exist before.
            if part:
                yield f"journal.before {key.partition(':')[0]}", part


def buttons_of(markup):
    rows = (markup or {}).get("inline_keyboard", [])
    return [data for row in rows for button in row if (data := data_of(button))]


def is_understood(data):
    tag, _, rest = data.partition(":")
    if tag == "start":
        return rest.partition("-")[0] in LINKS
    pressed = tag in BUTTONS and unpack(data, BUTTONS[tag].kind)
    return bool(pressed) and (tag not in ("x", "xc", "xk") or pressed.command in COMMANDS)


@each_record(*EVENINGS)
async def test_every_row_is_kept(sample, database_url, tmp_path):
    await sample.fill(database_url)

    opened = tables_in(await dump_of(database_url, tmp_path))

    assert_holds(opened, tables_in(sample.read("backup.jsonl")))


@each_file(*EVENINGS)
def test_every_document_is_read_whole(sample):
    documents, kinds = list(documents_in(tables_in(sample.read("backup.jsonl")))), stored.roots()

    assert {"characters.sheet", "journal.events", "journal.before sheet"} <= dict(documents).keys()
    for place, text in documents:
        again = msgspec.json.encode(msgspec.json.decode(text, type=kinds[place]))
        assert_holds(json.loads(again), json.loads(text))


@each_file(*EVENINGS)
def test_every_button_is_still_understood(sample):
    load_features()
    described = json.loads(sample.read("chats.json"))
    messages = [*described["messages"].values(), *described.get("menus", {}).values()]

    left = [data for message in messages for data in buttons_of(message["markup"])]

    assert left
    assert [data for data in left if not is_understood(data)] == []


@pytest.mark.slow
@each_record(*EVENINGS, sources=["database"])
async def test_every_button_is_pressed_in_turn_and_nothing_fails(people, stage):
    """Many are refused once another has been pressed. The stage sees errors and unanswered taps."""
    stage.dice.roll = MiddlingDice().roll
    gm = people["Галя"]
    readers = [(gm, gm.group), *((actor, actor.private) for actor in people.values())]
    keyboards = [
        [(actor, data, message) for data in buttons_of(message.markup)]
        for actor, chat in readers
        for message in reversed(left_in(chat))
    ]

    for layer in zip_longest(*keyboards):
        for actor, data, message in filter(None, layer):
            if data.startswith("start:"):
                await actor.whispers("/start " + data.removeprefix("start:"))
            else:
                await send(actor, data, message)


@each_file(*EVENINGS)
async def test_every_public_route_answers(people, stage):
    headers = AppUser(people["Аня"]).headers

    for route in names.ROUTES:
        answer = await call(stage.address + route.format(id=1), headers=headers)
        assert answer.status == 200, route


@each_file("skirmish", "crypt")
async def test_the_characters_file_opens_whole(sample, stage):
    anya, content = stage.person("Аня"), sample.read("character.json")

    await press(anya, "ia:*", on=await anya.sends_file(content, "character.json"))

    await anya.whispers("/export")
    original = json.loads(content)
    del original["version"]
    assert_holds(json.loads(anya.last.document), original)


@each_file(*EVENINGS)
async def test_the_campaigns_file_opens_whole(sample, stage):
    content = sample.read("campaign.json")

    gm = (await bring_campaign(stage, content)).gm

    original = by_names(content)
    del original["version"]
    if original["fight"]:
        # An import starts the turn's time afresh.
        del original["fight"]["timer"]["deadline"]
    assert_holds(by_names(await export_of(gm)), original)
