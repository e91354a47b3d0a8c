"""What closes a deed, and what its reworking leaves in the journal."""

from rules import consequences, deeds, traces
from rules.character import Character, Place
from rules.events import Damaged
from rules.plays import Reworked
from rules.sheet import Sheet
from rules.table import Player, Table
from tests.support.dice import ScriptedDice


class LaterSheet(Sheet, kw_only=True):
    luck: int = 0


def fingerprint(sheet):
    return traces.fingerprint(Character(1, sheet, Place()))


def test_a_new_field_with_a_default_keeps_the_fingerprint():
    assert fingerprint(LaterSheet(name="Mira")) == fingerprint(Sheet(name="Mira"))
    assert fingerprint(LaterSheet(name="Mira", luck=1)) != fingerprint(Sheet(name="Mira"))


def test_reworking_marks_the_earlier_consequences_as_gone():
    characters = {n: Character(n, Sheet(name=str(n)), Place()) for n in (1, 2)}
    table = Table(ScriptedDice(15, 3, 4), characters=characters)
    play = deeds.perform(table, deeds.Aim(actor=1, targets=[2]), Player(1, "GM", is_master=True))
    assert Reworked not in map(type, table.events)

    with table.watching() as events:
        consequences.work_out(table, play)

    assert [type(event) for event in events] == [Reworked, Damaged]
    assert [type(event) for event in play.deed.consequences] == [Damaged]
