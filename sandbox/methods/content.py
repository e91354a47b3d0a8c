"""Reading a message's text, caption or file from a request."""

from sandbox.entities import MAX_CAPTION, MAX_TEXT, RichText, finished, utf16_length
from sandbox.errors import Violation, bad_request
from sandbox.files import FileKind, StoredFile
from sandbox.formatting import parse_html
from sandbox.params import Params, Upload
from sandbox.world import World

MAX_ENTITIES = 100
MAX_UPLOAD_BYTES = {"photo": 10 * 2**20, "document": 50 * 2**20}


def read_text(world: World, params: Params) -> RichText:
    content = _read(world, params, "text")
    if not content.text:
        raise Violation("message text is empty")
    check_length(content.text, MAX_TEXT, "message is too long")
    return content


def read_caption(world: World, params: Params) -> RichText:
    content = _read(world, params, "caption")
    check_length(content.text, MAX_CAPTION, "message caption is too long")
    return content


def read_file(world: World, params: Params, kind: FileKind) -> StoredFile:
    return _file(world, params, kind, params.values.get(kind))


def read_media(world: World, params: Params) -> tuple[RichText, StoredFile]:
    """The caption and the file of an edit's InputMedia."""
    media = params.section("media")
    if media.text("type") not in ("photo", "document"):
        raise Violation("can't parse InputMedia", detail="only photos and documents are simulated")
    kind: FileKind = "photo" if media.text("type") == "photo" else "document"
    return read_caption(world, media), _file(world, params, kind, media.values.get("media"))


def check_length(text: str, limit: int, reason: str) -> None:
    length = utf16_length(text)
    if length > limit:
        raise Violation(reason, detail=f"{length} of {limit}: {text[:60]!r}")


def _read(world: World, params: Params, name: str) -> RichText:
    source, mode = params.text(name), params.text("parse_mode").lower()
    if mode not in ("", "html"):
        raise Violation("unsupported parse_mode", detail="only HTML is simulated")
    if params.values.get("entities") or params.values.get("caption_entities"):
        raise Violation("ready-made entities are not simulated")
    draft = parse_html(source, world.users) if mode else RichText(source)
    if len(draft.entities) > MAX_ENTITIES:
        raise Violation("ENTITIES_TOO_LONG", detail=f"{len(draft.entities)} entities")
    return finished(draft)


def _file(world: World, params: Params, kind: FileKind, source: object) -> StoredFile:
    if isinstance(source, str) and source.startswith("attach://"):
        source = params.values.get(source.removeprefix("attach://"))
    if isinstance(source, Upload):
        if not source.data:
            raise Violation("file must be non-empty")
        if len(source.data) > MAX_UPLOAD_BYTES[kind]:
            raise Violation(f"file is too big for a {kind}")
        return world.files.add(kind, source.data, source.name)
    if not source or not isinstance(source, str):
        raise Violation(f"there is no {kind} in the request")
    file = world.files.by_id.get(source)
    if file is None:
        # Not a violation: a stored id goes stale when the bot's token is replaced by another bot's.
        raise bad_request("wrong file identifier/HTTP URL specified")
    if file.kind != kind:
        raise Violation(f"can't use file of type {file.kind.title()} as {kind.title()}")
    return file
