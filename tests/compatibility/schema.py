"""Types described as plain JSON, and what of an earlier description a later one has lost.

Two descriptions are walked side by side from their roots. A class's name is only a label, so it
may be moved or renamed.
"""

import msgspec
from msgspec import NODEFAULT, Struct, inspect

_SEQUENCES = (inspect.ListType, inspect.VarTupleType, inspect.SetType, inspect.FrozenSetType)
_RECORDS = (inspect.StructType, inspect.DataclassType, inspect.NamedTupleType)
# Every file states its version, so this default is only what is written, never what is read.
_RISING_DEFAULTS = ("character file.version", "campaign file.version")


def label(kind):
    return f"{kind.__module__}.{kind.__qualname__}"


def describe(roots):
    classes = {}
    shapes = {name: _shape(inspect.type_info(kind), classes) for name, kind in roots.items()}
    return {"roots": shapes, "classes": dict(sorted(classes.items()))}


def _shape(info, classes):
    """The alternatives that a value may take, each under the name that tells it from the rest."""
    match info:
        case inspect.Metadata():
            return _shape(info.type, classes)
        case inspect.UnionType():
            return {k: v for each in info.types for k, v in _shape(each, classes).items()}
        case inspect.LiteralType():
            return {"literal": sorted(info.values, key=str)}
        case inspect.EnumType():
            classes[label(info.cls)] = {name: m.value for name, m in info.cls.__members__.items()}
            return {"enum": label(info.cls)}
        case inspect.TupleType():
            return {"tuple": [_shape(each, classes) for each in info.item_types]}
        case inspect.DictType():
            return {"dict": [_shape(info.key_type, classes), _shape(info.value_type, classes)]}
        case _ if isinstance(info, _SEQUENCES):
            kind = "set" if isinstance(info, inspect.SetType | inspect.FrozenSetType) else "list"
            return {_bounded(kind, info): [_shape(info.item_type, classes)]}
        case _ if isinstance(info, _RECORDS):
            return {_record_kind(info): _record(info, classes)}
        case inspect.CustomType() | inspect.TypedDictType():
            raise TypeError(f"{info} cannot be described yet")
    return {_bounded(type(info).__name__.removesuffix("Type").lower(), info): None}


def _bounded(kind, info):
    bounds = msgspec.structs.asdict(info).items()
    return " ".join([kind, *(f"{k}={v}" for k, v in bounds if k != "item_type" and v is not None)])


def _record_kind(info):
    is_array = getattr(info, "array_like", isinstance(info, inspect.NamedTupleType))
    tag = "" if getattr(info, "tag", None) is None else f" {info.tag_field}={info.tag}"
    return ("array" if is_array else "object") + tag


def _record(info, classes):
    name = label(info.cls)
    if name not in classes:
        fields = classes[name] = {}
        for field in info.fields:
            fields[field.encode_name] = {"type": _shape(field.type, classes)}
            if not field.required:
                fields[field.encode_name]["default"] = _plain(_default(field))
    return name


def _default(field):
    return field.default if field.default_factory is NODEFAULT else field.default_factory()


def _plain(value):
    """A struct's own defaults are left out, so that it can gain a field and stay the same."""
    if isinstance(value, Struct):
        return {
            field.encode_name: _plain(getattr(value, field.name))
            for field in msgspec.structs.fields(value)
            if getattr(value, field.name) != _default(field)
        }
    if isinstance(value, list | tuple):
        return [_plain(each) for each in value]
    return msgspec.json.decode(msgspec.json.encode(value))


def losses(old, new):
    """Each way in which data written by `old` would be refused or misread by `new`."""
    comparison = _Comparison(old["classes"], new["classes"])
    found = []
    for name, shape in old["roots"].items():
        if name in new["roots"]:
            found += comparison.shapes(name, shape, new["roots"][name])
        else:
            found.append(f"{name}: gone")
    return found


class _Comparison:
    def __init__(self, old_classes, new_classes):
        self._old, self._new = old_classes, new_classes
        self._seen = set()

    def shapes(self, path, old, new):
        for kind, was in old.items():
            family, now = kind.split()[0], new.get(kind)
            if kind not in new:
                yield f"{path}: no longer takes {kind}"
            elif family == "literal":
                yield from (f"{path}: no longer takes {v!r}" for v in was if v not in now)
            elif family in ("enum", "object", "array"):
                yield from self._classes(path, kind, was, now)
            elif was and len(was) != len(now):
                yield f"{path}: had {len(was)} items and has {len(now)}"
            elif was:
                for old_item, new_item in zip(was, now, strict=True):
                    yield from self.shapes(f"{path}[]", old_item, new_item)

    def _classes(self, path, kind, old_name, new_name):
        if (old_name, new_name) in self._seen:
            return
        self._seen.add((old_name, new_name))
        old, new = self._old[old_name], self._new[new_name]
        if kind == "enum":
            yield from _lost_members(path, old, new)
            return
        if kind.startswith("array") and list(new)[: len(old)] != list(old):
            yield f"{path}: its fields no longer begin with {', '.join(old)}"
        yield from self._fields(path, old, new)

    def _fields(self, path, old, new):
        for name, was in old.items():
            place = f"{path}.{name}"
            if name not in new:
                yield f"{place}: gone"
                continue
            yield from self.shapes(place, was["type"], new[name]["type"])
            # Even where defaults are written out: older and hand-made files leave fields out.
            if "default" not in was or place in _RISING_DEFAULTS:
                continue
            if "default" not in new[name]:
                yield f"{place}: has lost its default"
            elif new[name]["default"] != was["default"]:
                yield f"{place}: its default was {was['default']!r}"
        for name, field in new.items():
            if name not in old and "default" not in field:
                yield f"{path}.{name}: is new and has no default"


def _lost_members(path, old, new):
    for name, value in old.items():
        if value not in new.values():
            yield f"{path}: no longer takes {value!r}"
        elif new.get(name, value) != value:
            yield f"{path}: {value!r} no longer means {name}"
