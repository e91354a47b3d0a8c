"""Telling whether a sheet is the same as it was, whatever fields a later version has added."""

from functools import cache

from msgspec import NODEFAULT, Struct
from msgspec.structs import fields

from rules.documents import digest, dump, load
from rules.sheet import Sheet

_ENTRY = "id name text rank mechanics"
_USABLE = f"{_ENTRY} stat roll damage_type pierces"
# Version 1 of the data took its digests over every field. These were its fields, in order.
_FIRST_FIELDS = {
    "Sheet": "version name ranks health exhaustion archetype description backstory portrait "
    "rank_override defence_shift base_speed scale traits abilities items effects shells resources",
    "Health": "die_count die_sides method fixed rolled damage life turns_left blows",
    "Scale": "step stages",
    "Stage": "penalties check_modifier name",
    "Mechanic": "id kind value scope stats situation",
    "Trait": _ENTRY,
    "Effect": f"{_ENTRY} tone duration rounds",
    "Resource": f"{_ENTRY} current maximum",
    "Shell": f"{_ENTRY} current maximum stops swallows vital temporary",
    "Ability": f"{_USABLE} cost price resource uses uses_spent recharge timing trial difficulty "
    "heals area effect",
    "Item": f"{_USABLE} count weight worn consumable weapon quick proficiency ability",
}


def digest_of(sheet: Sheet) -> str:
    return digest(_without_defaults(sheet))


def is_unchanged(sheet: Sheet, earlier_digest: str) -> bool:
    if digest_of(sheet) == earlier_digest:
        return True
    as_then = _with_first_fields(sheet)
    return digest(as_then) == earlier_digest and load(dump(as_then), Sheet) == sheet


def _without_defaults(value: object) -> object:
    if isinstance(value, list | tuple):
        return [_without_defaults(each) for each in value]
    if not isinstance(value, Struct):
        return value
    return {
        name: _without_defaults(getattr(value, name))
        for name, default in _defaults(type(value))
        if getattr(value, name) != default
    }


@cache
def _defaults(kind: type[Struct]) -> list[tuple[str, object]]:
    return [
        (each.name, each.default if each.default_factory is NODEFAULT else each.default_factory())
        for each in sorted(fields(kind), key=lambda each: each.name)
    ]


def _with_first_fields(value: object) -> object:
    if isinstance(value, list | tuple):
        return [_with_first_fields(each) for each in value]
    if not isinstance(value, Struct):
        return value
    config = value.__struct_config__
    tag = {config.tag_field: config.tag} if config.tag_field else {}
    names = _FIRST_FIELDS[type(value).__name__].split()
    return tag | {name: _with_first_fields(getattr(value, name)) for name in names}
