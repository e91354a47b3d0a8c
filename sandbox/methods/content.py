"""Reading a message's text or caption from a request."""

from sandbox.entities import MAX_CAPTION, MAX_TEXT, RichText, finished, utf16_length
from sandbox.errors import Violation
from sandbox.formatting import parse_html
from sandbox.params import Params
from sandbox.world import World

MAX_ENTITIES = 100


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
