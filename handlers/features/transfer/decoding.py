"""From the bytes that someone sent to an export file or to plain text."""

import re

import msgspec
from msgspec import Struct

from db.transfer import whole
from db.transfer.files import (
    CAMPAIGN_BYTES,
    CHARACTER_BYTES,
    MEGABYTE,
    AnyFile,
    CampaignFile,
    CharacterFile,
)
from db.version import DATA_VERSION
from handlers.features.transfer import documents
from handlers.features.transfer.flaws import Flaw
from handlers.features.transfer.validation import validate
from locales import N_

UNKNOWN = N_(
    "I see no sheet in this file. I read what /export gives, and .txt, .md, .csv, .docx, .rtf and "
    ".pdf with lines such as “Name: Mira” and “Body: B”. I cannot read pictures."
)
# With Windows-1252 among them, «Ян» in a file of Latin keys would be read as «ßí».
_ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1251"]
_BINARY = re.compile(r"[\x00-\x08]")
_JSON = re.compile(r'\{\s*"[^"\n]{1,64}"\s*:')
_LONGEST_PREFACE = 1000
_PLACE = re.compile(r" - at (?:`key` in )?`\$\.?(.*)`$")
_MISSING = re.compile(r"Object missing required field `(\w+)`")


class _Ranked(Struct):
    ranks: msgspec.Raw


class _Holder(Struct):
    sheet: _Ranked


class _Holders(Struct):
    characters: list[_Holder] = []


class _Label(Struct):
    format: str
    version: int


# A sheet has default ranks, which a file must not fall back on unnoticed.
_KINDS: dict[object, tuple[type[AnyFile], type[Struct]]] = {
    CharacterFile.__struct_config__.tag: (CharacterFile, _Holder),
    CampaignFile.__struct_config__.tag: (CampaignFile, _Holders),
}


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


def read_upload(data: bytes) -> AnyFile | str:
    """A checked export file, or else text that may be a sheet. Raises only `Flaw`."""
    check_size(len(data), CAMPAIGN_BYTES)
    if kind := documents.kind_of(data):
        documents.check_size(data)
        return documents.text_of(kind, _text_of(data).encode() if kind == "rtf" else data)
    text = _text_of(data)
    content = _export_file(text) if is_json(text) else text
    if not isinstance(content, CampaignFile):
        check_size(len(data), CHARACTER_BYTES)
    if not isinstance(content, str):
        validate(content)
    elif _BINARY.search(content):
        raise Flaw(UNKNOWN)
    return content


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


def _export_file(text: str) -> AnyFile:
    if whole.FORMAT in text[:64]:
        raise Flaw(
            N_("This is a whole database. Whoever runs the bot loads it with “rankroll import”.")
        )
    text = _unwrapped(text)
    try:
        label = msgspec.json.decode(text, type=_Label, strict=False)
        if label.format not in _KINDS:
            raise Flaw(UNKNOWN)
        if not 1 <= label.version <= DATA_VERSION:
            raise Flaw(
                N_(
                    "This bot reads version {version} of the format. A newer file needs a newer "
                    "rankroll."
                ),
                "version",
                version=DATA_VERSION,
            )
        kind, required = _KINDS[label.format]
        msgspec.json.decode(text, type=required)
        return msgspec.json.decode(text, type=kind, strict=False)
    except msgspec.ValidationError as error:
        raise _wrong_field(str(error)) from None
    except (msgspec.DecodeError, ValueError, RecursionError) as error:
        raise _broken(text, str(error)) from None


def _unwrapped(text: str) -> str:
    """Without a comment above it or a Markdown fence round it, and with its lines in place."""
    preface, brace, rest = text.partition("{")
    return "\n" * preface.count("\n") + brace + rest.rstrip().removesuffix("```")


def _wrong_field(complaint: str) -> Flaw:
    place, missing = _PLACE.search(complaint), _MISSING.match(complaint)
    path = place[1].replace("[...]", "") if place else ""
    if missing:
        return Flaw(N_("This field is missing."), f"{path}.{missing[1]}".lstrip("."))
    return Flaw(N_("This field cannot have such a value."), path)


def _broken(text: str, complaint: str) -> Flaw:
    byte = re.search(r"\(byte ([0-9]+)\)", complaint)
    read = text.encode()[: int(byte[1])] if byte else text.rstrip().encode()
    return Flaw(
        N_("The JSON is damaged or cut short at line {line}."),
        line=read.count(b"\n") + 1,
    )
