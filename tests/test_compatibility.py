"""Names that outlive a release, in chats and in databases, may be added to but never changed.

Before a release, `python -m tests.test_compatibility` puts the new ones on record.
"""

import json
from pathlib import Path
from typing import get_args

from handlers.core.cards import CardState
from handlers.core.declare import BUTTONS, COMMANDS, LINKS
from handlers.core.routing import load_features
from rules.events import Event
from rules.journal import AnyEvent

RELEASED = Path(__file__).with_name("released_names.json")


def names():
    load_features()
    return {
        "commands and flows": sorted(
            n for each in COMMANDS.values() for n in (each.name, *each.aliases)
        ),
        "links": sorted(LINKS),
        "buttons": {
            tag: " ".join(each.kind.__struct_fields__) for tag, each in sorted(BUTTONS.items())
        },
        "cards": _fields(CardState.__subclasses__()),
        "events": _fields(get_args(AnyEvent)),
    }


def _fields(kinds):
    return dict(
        sorted((kind.__struct_config__.tag, " ".join(kind.__struct_fields__)) for kind in kinds)
    )


def test_released_names_still_mean_the_same():
    released, now = json.loads(RELEASED.read_text()), names()

    for group in ("commands and flows", "links"):
        assert set(released[group]) <= set(now[group])
    for tag, fields in released["buttons"].items():
        assert now["buttons"][tag].split()[: len(fields.split())] == fields.split(), tag
    for group in ("cards", "events"):
        for tag, fields in released[group].items():
            assert set(fields.split()) <= set(now[group][tag].split()), tag


def test_the_journal_can_read_every_kind_of_event():
    def leaves(kind):
        below = kind.__subclasses__()
        return {leaf for each in below for leaf in leaves(each)} if below else {kind}

    assert leaves(Event) == set(get_args(AnyEvent))


if __name__ == "__main__":
    RELEASED.write_text(json.dumps(names(), indent=1) + "\n")
