"""From the bytes that someone sent to an export file or to plain text."""

import codecs
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeAlias

import msgspec
from msgspec import Struct, field
from msgspec.structs import asdict, replace

from db.transfer import whole
from db.transfer.files import (
    CAMPAIGN_BYTES,
    CHARACTER_BYTES,
    MEGABYTE,
    CampaignFile,
    CharacterFile,
    Figure,
    Record,
    SceneFile,
)
from db.transfer.packed import PackedCampaign, paged
from db.version import DATA_VERSION
from handlers.features.transfer import documents
from handlers.parsing.flaws import Flaw
from handlers.parsing.validation.walk import validate
from locales import N_
from rules.documents import dump
from rules.limits import Limit, LimitExceeded
from rules.scenes import Scene
from rules.sheet import Sheet

UNKNOWN = N_(
    "I see no sheet in this file. I read what /export gives, and .txt, .md, .csv, .docx, .rtf and "
    ".pdf with lines such as “Name: Mira” and “Body: B”. I cannot read pictures."
)
# With Windows-1252 among them, «Ян» in a file of Latin keys would be read as «ßí».
_ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1251"]
_BINARY = re.compile(r"[\x00-\x08]")
_JSON = re.compile(r'\{\s*"[^"\n]{1,64}"\s*:')
_LONGEST_PREFACE = 1000
# An export states every field that its release had, and a later release adds a few.
_GROWTH_OF_AN_EXPORT = 1.5
# All but the sheets and the journal, and the most that one event takes.
_LARGEST_PIECE = 2 * MEGABYTE
_PLACE = re.compile(r" - at (?:`key` in )?`\$\.?(.*)`$")
_MISSING = re.compile(r"Object missing required field `(\w+)`")

Export: TypeAlias = CharacterFile | SceneFile | PackedCampaign


class _Ranked(Struct):
    ranks: msgspec.Raw


class _Holder(Struct):
    """A sheet has default ranks, which a file must not fall back on unnoticed."""

    sheet: _Ranked


class _Cast(Struct):
    npcs: list[_Holder] = []


class _SceneHolder(Struct):
    scene: _Cast


class _Pieces(CampaignFile, kw_only=True):
    """Decoded whole, a file takes many times its size in memory."""

    characters: list[msgspec.Raw] = field(default_factory=list)  # type: ignore[assignment]
    scenes: list[msgspec.Raw] = field(default_factory=list)  # type: ignore[assignment]
    journal: list[msgspec.Raw] = field(default_factory=list)  # type: ignore[assignment]


class _Label(Struct):
    format: str
    version: int


def check_size(size: int, limit: int) -> None:
    if size > limit:
        raise Flaw(
            N_(
                "The file is too large: the limit is {character} MB for a character and "
                "{campaign} MB for a campaign."
            ),
            character=CHARACTER_BYTES // MEGABYTE,
            campaign=CAMPAIGN_BYTES // MEGABYTE,
        )


def is_json(text: str) -> bool:
    return _JSON.search(text, 0, _LONGEST_PREFACE) is not None


def read_upload(data: bytes) -> Export | str:
    """A checked export file, or else text that may be a sheet. Raises only `Flaw`."""
    check_size(len(data), CAMPAIGN_BYTES)
    if kind := documents.kind_of(data):
        documents.check_size(data)
        return documents.text_of(kind, _text_of(data).encode() if kind == "rtf" else data)
    if _is_json_in_utf8(data):
        return _export_file(data, len(data))
    if not any(is_json(data[: 4 * _LONGEST_PREFACE].decode(each, "ignore")) for each in _ENCODINGS):
        check_size(len(data), CHARACTER_BYTES)
    text = _text_of(data)
    if is_json(text):
        recoded = text.encode()
        del text
        return _export_file(recoded, len(data))
    check_size(len(data), CHARACTER_BYTES)
    if _BINARY.search(text):
        raise Flaw(UNKNOWN)
    return text


def _is_json_in_utf8(data: bytes) -> bool:
    """Without making a text of it, which one emoji would make four times as large."""
    decode = codecs.getincrementaldecoder("utf-8")().decode
    try:
        for start in range(0, len(data), MEGABYTE):
            decode(data[start : start + MEGABYTE])
    except UnicodeError:
        return False
    return is_json(data[: 4 * _LONGEST_PREFACE].decode(errors="ignore"))


def _text_of(data: bytes) -> str:
    # Its models take 25 MB, and most bots are never sent a file.
    import chardet

    found = chardet.detect(
        data, max_bytes=len(data) + 1, include_encodings=_ENCODINGS, no_match_encoding="utf-8"
    )
    try:
        return data.decode(found["encoding"] or "utf-8").lstrip("\ufeff")
    except UnicodeError:
        raise Flaw(UNKNOWN) from None


def _export_file(data: bytes, size: int) -> Export:
    if whole.FORMAT.encode() in data[:64]:
        raise Flaw(
            N_("This is a whole database. Whoever runs the bot loads it with “rankroll import”.")
        )
    data = _unwrapped(data)
    try:
        with _inside(""):
            label = msgspec.json.decode(data, type=_Label, strict=False)
            read = _KINDS.get(label.format)
            if read is None:
                raise Flaw(UNKNOWN)
            if not 1 <= label.version <= DATA_VERSION:
                raise Flaw(
                    N_(
                        "This bot reads version {version} of the format. A newer file needs a "
                        "newer rankroll."
                    ),
                    "version",
                    version=DATA_VERSION,
                )
            return read(data, size)
    except (msgspec.DecodeError, ValueError, RecursionError) as error:
        raise _broken(data, str(error)) from None


def _character(data: bytes, size: int) -> CharacterFile:
    check_size(size, CHARACTER_BYTES)
    msgspec.json.decode(data, type=_Holder)
    file = msgspec.json.decode(data, type=CharacterFile, strict=False)
    validate(file)
    _check_stored(Limit.STORED_SHEET, len(dump(file.sheet)), size, "sheet")
    for index, sheet in enumerate(file.companions):
        _check_stored(Limit.STORED_SHEET, len(dump(sheet)), size, f"companions[{index}]")
    return file


def _scene(data: bytes, size: int) -> SceneFile:
    check_size(size, CHARACTER_BYTES)
    msgspec.json.decode(data, type=_SceneHolder)
    file = msgspec.json.decode(data, type=SceneFile, strict=False)
    validate(file)
    _check_stored(Limit.STORED_SCENE, len(dump(file.scene)), size, "scene")
    return file


def _scenes(pieces: list[msgspec.Raw]) -> list[Scene]:
    if len(pieces) > Limit.SCENES.maximum:
        raise Flaw(LimitExceeded(Limit.SCENES), "scenes")
    scenes, stored = [], 0
    for index, piece in enumerate(pieces):
        with _inside(path := f"scenes[{index}]"):
            msgspec.json.decode(piece, type=_Cast)
            scenes.append(msgspec.json.decode(piece, type=Scene, strict=False))
        validate(scenes[-1], path)
        _check_stored(Limit.STORED_SCENE, size := len(dump(scenes[-1])), len(piece), path)
        stored += size
        _check_stored(Limit.STORED_SCENES, stored, Limit.STORED_SCENES.maximum, "scenes")
    return scenes


def _campaign(data: bytes, size: int) -> PackedCampaign:
    pieces = msgspec.json.decode(data, type=_Pieces, strict=False)
    if len(pieces.characters) > Limit.CHARACTERS.maximum:
        raise Flaw(LimitExceeded(Limit.CHARACTERS), "characters")
    head = replace(CampaignFile(**asdict(pieces)), characters=[], scenes=[], journal=[])
    sheets, stored = [], 0
    for index, piece in enumerate(pieces.characters):
        with _inside(path := f"characters[{index}]"):
            msgspec.json.decode(piece, type=_Holder)
            figure = msgspec.json.decode(piece, type=Figure, strict=False)
        validate(figure, path)
        text = dump(figure.sheet)
        stored += len(text)
        _check_stored(Limit.STORED_SHEET, len(text), len(piece), f"{path}.sheet")
        _check_stored(Limit.STORED_CAMPAIGN, stored, size, "characters")
        sheets.append(text.encode())
        figure.sheet = Sheet(name=figure.sheet.name)
        head.characters.append(figure)
    validate(head)
    _check_piece(head, "fight")
    head.scenes = _scenes(pieces.scenes)
    pages, stored = [], sum(map(len, sheets))
    for page in paged(_records(pieces.journal)):
        pages.append(page)
        stored += len(page)
        check_size(stored, int(_GROWTH_OF_AN_EXPORT * CAMPAIGN_BYTES))
    return PackedCampaign(head, sheets, pages, len(pieces.journal))


_KINDS: dict[object, Callable[[bytes, int], Export]] = {
    CharacterFile.__struct_config__.tag: _character,
    SceneFile.__struct_config__.tag: _scene,
    CampaignFile.__struct_config__.tag: _campaign,
}


def _records(pieces: list[msgspec.Raw]) -> Iterator[Record]:
    for index, piece in enumerate(pieces):
        with _inside(path := f"journal[{index}]"):
            record = msgspec.json.decode(piece, type=Record, strict=False)
        validate(record, path)
        for event in record.events:
            _check_piece(event, f"{path}.events")
        yield record


def _check_stored(limit: Limit, stored: int, sent: int, path: str) -> None:
    """Past the limit, only what grows by being stored is refused, so an export always opens."""
    if stored > max(limit.maximum, _GROWTH_OF_AN_EXPORT * sent):
        raise Flaw(LimitExceeded(limit), path)


def _check_piece(piece: Struct, path: str) -> None:
    if len(msgspec.json.encode(piece)) > _LARGEST_PIECE:
        raise Flaw(
            N_("This part of the file is too large: the limit is {limit} MB."),
            path,
            limit=_LARGEST_PIECE // MEGABYTE,
        )


def _unwrapped(data: bytes) -> bytes:
    """Without a comment above it or a Markdown fence round it, and with its lines in place."""
    if data.startswith(b"{") and b"```" not in data[-_LONGEST_PREFACE:]:
        return data
    preface, brace, rest = data.partition(b"{")
    return b"\n" * preface.count(b"\n") + brace + rest.rstrip().removesuffix(b"```")


@contextmanager
def _inside(path: str) -> Iterator[None]:
    """Names the field of which msgspec complains."""
    try:
        yield
    except msgspec.ValidationError as error:
        place, missing = _PLACE.search(str(error)), _MISSING.match(str(error))
        inner = place[1].replace("[...]", "") if place else ""
        path = ".".join(filter(None, (path, inner, missing and missing[1])))
        if missing:
            raise Flaw(N_("This field is missing."), path) from None
        raise Flaw(N_("This field cannot have such a value."), path) from None


def _broken(data: bytes, complaint: str) -> Flaw:
    byte = re.search(r"\(byte ([0-9]+)\)", complaint)
    end = int(byte[1]) if byte else len(data.rstrip())
    return Flaw(
        N_("The JSON is damaged or cut short at line {line}."), line=data.count(b"\n", 0, end) + 1
    )
