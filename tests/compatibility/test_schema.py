"""The comparison of schemas, on small types changed in one way each."""

import json
from enum import IntEnum, StrEnum
from typing import Annotated, Literal

import pytest
from msgspec import Meta, Struct, defstruct, field

from tests.compatibility import schema


def struct(*fields, name="Thing", **options):
    return defstruct(name, fields, **options)


def holding(kind):
    return struct(("inner", kind, field(default_factory=kind)), name="Holder")


def losses(old, new):
    released = json.loads(json.dumps(schema.describe({"root": old})))
    return schema.losses(released, schema.describe({"root": new}))


class Node(Struct):
    children: "list[Node]" = []


A, B = ("a", int), ("b", int, 0)
HIT, MISS = struct(A, name="Hit", tag="hit"), struct(A, name="Miss", tag="miss")
TONE = StrEnum("Tone", {"GOOD": "good", "BAD": "bad"})

HARMLESS = {
    "a field with a default": (struct(A), struct(A, B)),
    "a last field of a button": (struct(A, array_like=True), struct(A, B, array_like=True)),
    "a field inside a default": (holding(struct(B)), holding(struct(B, ("c", int, 1)))),
    "another order of names": (struct(A, ("b", int)), struct(("b", int), A)),
    "a default for a required field": (struct(("b", int)), struct(B)),
    "another module and name": (struct(A, module="x"), struct(A, name="Other", module="y")),
    "another name in Python only": (struct(A), struct(("z", int), rename={"z": "a"})),
    "a kind of event": (list[HIT], list[HIT | MISS]),
    "None as well": (int, int | None),
    "a member": (TONE, StrEnum("Tone", {"GOOD": "good", "ODD": "odd", "BAD": "bad"})),
    "a member's name": (TONE, StrEnum("Mood", {"FINE": "good", "BAD": "bad"})),
    "a literal": (Literal[1], Literal[1, 2]),
    "a type that holds itself": (Node, Node),
}

HARMFUL = {
    "a renamed field": (struct(B), struct(("c", int, 0)), "root.b: gone"),
    "a stored name": (struct(B), struct(B, rename="upper"), "root.b: gone"),
    "a required field": (struct(A), struct(A, ("b", int)), "root.b: is new and has no default"),
    "a lost default": (struct(B), struct(("b", int)), "root.b: has lost its default"),
    "another default": (struct(B), struct(("b", int, 1)), "root.b: its default was 0"),
    "an omitted default": (
        struct(B, omit_defaults=True),
        struct(("b", int, 1), omit_defaults=True),
        "root.b: its default was 0",
    ),
    "a made default": (
        struct(("b", list[int], [])),
        struct(("b", list[int], field(default_factory=lambda: [1]))),
        "root.b: its default was []",
    ),
    "a default within": (
        holding(struct(B)),
        holding(struct(("b", int, 1))),
        "root.inner.b: its default was 0",
    ),
    "a type": (struct(A), struct(("a", str)), "root.a: no longer takes int"),
    "None no more": (int | None, int, "root: no longer takes none"),
    "a bound": (int, Annotated[int, Meta(ge=0)], "root: no longer takes int"),
    "a tag": (HIT, struct(A, tag="blow"), "root: no longer takes object type=hit"),
    "a tag's field": (
        HIT,
        struct(A, tag="hit", tag_field="kind"),
        "root: no longer takes object type=hit",
    ),
    "a kind of event": (list[HIT | MISS], list[HIT], "root[]: no longer takes object type=miss"),
    "an array": (struct(A), struct(A, array_like=True), "root: no longer takes object"),
    "a button's order": (
        struct(A, B, array_like=True),
        struct(A, ("c", int, 0), B, array_like=True),
        "root: its fields no longer begin with a, b",
    ),
    "a value": (
        TONE,
        StrEnum("Tone", {"GOOD": "good", "BAD": "evil"}),
        "root: no longer takes 'bad'",
    ),
    "a value given to another": (
        IntEnum("Side", {"PARTY": 0}),
        IntEnum("Side", {"NOBODY": 0, "PARTY": 1}),
        "root: 0 no longer means PARTY",
    ),
    "a key": (
        dict[TONE, int],
        dict[StrEnum("Tone", {"GOOD": "good"}), int],
        "root[]: no longer takes 'bad'",
    ),
    "a literal": (Literal[1], Literal[2], "root: no longer takes 1"),
    "a longer tuple": (tuple[int, int], tuple[int, int, int], "root: had 2 items and has 3"),
    "deep inside": (
        dict[str, list[struct(A, B) | None]],
        dict[str, list[struct(A) | None]],
        "root[][].b: gone",
    ),
}


@pytest.mark.parametrize("change", HARMLESS)
def test_a_change_that_reads_old_data_passes(change):
    assert losses(*HARMLESS[change]) == []


@pytest.mark.parametrize("change", HARMFUL)
def test_a_change_that_loses_old_data_is_named(change):
    old, new, loss = HARMFUL[change]
    assert losses(old, new) == [loss]


def test_a_root_may_be_added_but_not_dropped():
    one, two = schema.describe({"a": int}), schema.describe({"a": int, "b": str})
    assert schema.losses(one, two) == []
    assert schema.losses(two, one) == ["b: gone"]


def test_a_class_used_in_two_places_is_followed_in_each():
    shared = struct(A, B)
    old = schema.describe({"one": shared, "two": shared})
    new = schema.describe({"one": shared, "two": struct(A, name="Split")})
    assert schema.losses(old, new) == ["two.b: gone"]
