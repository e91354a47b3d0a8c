"""The scene, and the part of it, that a button is about."""

from collections.abc import Callable, Sequence

from game.operations import scenes
from handlers.framework.call import Call
from handlers.framework.declarations import F, Where, command
from handlers.framework.refusals import Stale
from handlers.framework.request import Request


def private_flow(name: str) -> Callable[[F], F]:
    """A scene is its author's whoever runs the open campaign, so the GM's rights are not asked."""
    return command(name, where=Where.PRIVATE, after_leaving=True)


async def open_pressed(request: Request, call: Call, *, as_drawn: bool = False) -> scenes.Prepared:
    """The button's scene, which becomes the one being edited.

    With `as_drawn`, refuses if the scene has changed since the button was drawn.
    """
    revision = call.ref_number(1) if as_drawn else None
    prepared = await scenes.find(request.game, call.ref_number(), revision)
    await scenes.edit(request.game, prepared.id)
    return prepared


def index_in(parts: Sequence[object], call: Call, position: int = 2) -> int:
    """The index in `parts` that the button's `ref` holds."""
    if not call.ref_part(position) or call.ref_number(position) >= len(parts):
        raise Stale
    return call.ref_number(position)
