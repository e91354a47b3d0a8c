"""Today's code against the record of every release. Only additions pass."""

import tomllib
from enum import Enum
from pathlib import Path
from typing import get_args

import pytest
from msgspec import Struct

from db.models import Row
from db.version import DATA_VERSION
from rules.events import Event
from rules.journal import AnyEvent
from tests.compatibility import api, names, records, schema, stored

PROJECT = Path(__file__).parents[2] / "pyproject.toml"

every_release = pytest.mark.parametrize("release", records.RELEASES)


def test_the_first_release_is_on_record():
    assert "ec1e1cb" in records.RELEASES


@every_release
def test_stored_data_and_buttons_are_read_as_they_were_written(release):
    lost = schema.losses(records.load(release, "schema.json"), schema.describe(stored.roots()))
    assert not lost, "\n".join(lost)


@every_release
def test_data_that_a_release_could_not_read_has_a_higher_version(release):
    released = records.load(release, "schema.json")
    unreadable = schema.losses(schema.describe(stored.roots()), released)
    assert released["version"] + bool(unreadable) <= DATA_VERSION, "\n".join(unreadable)


@every_release
def test_calls_to_the_rules_still_work(release):
    lost = api.losses(records.load(release, "rules.json"))
    assert not lost, "\n".join(lost)


@every_release
def test_commands_links_flags_settings_routes_and_metrics_are_still_there(release):
    now = names.describe()
    released = records.load(release, "names.json")
    assert [(g, name) for g in released for name in released[g] if name not in now[g]] == []


def storable_classes():
    wheel = tomllib.loads(PROJECT.read_text())["tool"]["hatch"]["build"]["targets"]["wheel"]
    # These two store nothing of their own.
    packages = [name for name in wheel["packages"] if name not in ("sandbox", "webapp")]
    modules = [m for name in packages for m in api.modules_of(name)]
    return {
        kind
        for module in modules
        for kind in vars(module).values()
        if isinstance(kind, type) and kind.__module__ == module.__name__
        if issubclass(kind, Struct) or (issubclass(kind, Enum) and issubclass(kind, str | int))
    }


def test_every_struct_and_enum_is_guarded_or_known_not_to_be_stored():
    guarded, classes = schema.describe(stored.roots())["classes"], storable_classes()
    with_bases = {base for kind in classes if schema.label(kind) in guarded for base in kind.mro()}

    unguarded = {kind.__name__ for kind in classes - with_bases}

    assert unguarded == stored.NEVER_STORED, "see roots() and NEVER_STORED in stored.py"


def test_every_text_column_is_guarded_or_known_to_be_plain():
    columns = {
        f"{model.Meta.table}.{name}"
        for model in Row.__subclasses__()
        for name, field in model._meta.fields_map.items()
        if name in model._meta.fields_db_projection and field.field_type not in (int, float, bool)
    }

    unguarded = columns - {name.split()[0] for name in stored.roots()}

    assert unguarded == stored.PLAIN_COLUMNS, "see roots() and PLAIN_COLUMNS in stored.py"


def test_the_journal_can_read_every_kind_of_event():
    def leaves(kind):
        below = kind.__subclasses__()
        return {leaf for each in below for leaf in leaves(each)} if below else {kind}

    assert leaves(Event) == set(get_args(AnyEvent))
