"""A request's parameters, the same whichever way they were encoded."""

import json
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, TypeVar

from aiohttp import BodyPartReader, web

from sandbox.errors import Violation
from sandbox.users import Json

T = TypeVar("T")

# A form holds only strings. These stay so even when they look like JSON, as the text "20" does.
_TEXT_FIELDS = {
    "callback_query_id",
    "caption",
    "description",
    "document",
    "file_id",
    "language_code",
    "parse_mode",
    "photo",
    "secret_token",
    "text",
    "url",
}


@dataclass(frozen=True)
class Upload:
    name: str
    data: bytes = field(repr=False)


class Params:
    def __init__(self, values: Json) -> None:
        self.values = values

    def get(self, name: str, kind: type[T]) -> T | None:
        value = self.values.get(name)
        if value is not None and type(value) is not kind:
            raise Violation(f'parameter "{name}" has the wrong type', detail=repr(value))
        return value

    def require(self, name: str, kind: type[T]) -> T:
        value = self.get(name, kind)
        if value is None:
            raise Violation(f'parameter "{name}" is required')
        return value

    def text(self, name: str) -> str:
        return self.get(name, str) or ""

    def flag(self, name: str) -> bool:
        return str(self.values.get(name)).lower() in ("true", "yes", "1")

    def section(self, name: str) -> "Params":
        """A nested object's fields; none when the object is absent."""
        return Params(_normalised(self.get(name, dict) or {}))

    def chat_id(self) -> int | str:
        chat_id = self.values.get("chat_id", "")
        if chat_id == "":
            raise Violation("chat_id is empty")
        return chat_id if isinstance(chat_id, str) else self.require("chat_id", int)


async def read_params(request: web.Request) -> Params:
    try:
        values = _normalised({**request.query, **await _read_body(request)})
        # JSON can spell half of a surrogate pair, which no UTF-8 text holds.
        json.dumps(values, ensure_ascii=False, default=repr).encode()
    except UnicodeError as error:
        raise Violation("strings must be encoded in UTF-8") from error
    except ValueError as error:
        raise Violation("can't parse the request body", detail=str(error)) from error
    except web.HTTPRequestEntityTooLarge as error:
        raise Violation("the request is too big", status=413) from error
    return Params(values)


async def _read_body(request: web.Request) -> Json:
    if not request.body_exists:
        return {}
    if request.content_type == "multipart/form-data":
        return await _read_multipart(request)
    if request.content_type != "application/json":
        return dict(await request.post())
    body = json.loads(await request.read() or b"{}")
    if not isinstance(body, dict):
        raise ValueError("expected a JSON object")
    return body


async def _read_multipart(request: web.Request) -> Json:
    values: Json = {}
    async for part in await request.multipart():
        if isinstance(part, BodyPartReader) and part.name:
            data = bytes(await part.read())
            values[part.name] = Upload(part.filename, data) if part.filename else data.decode()
    return values


def _normalised(values: Json) -> Json:
    return {name: _decoded(name, value) for name, value in values.items() if value is not None}


def _decoded(name: str, value: Any) -> Any:
    if name in _TEXT_FIELDS:
        return str(value) if isinstance(value, int | float) else value
    if isinstance(value, str):
        with suppress(ValueError):
            return json.loads(value)
    return value
