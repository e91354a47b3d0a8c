"""What lies in the stash and on the fallen."""

from handlers.framework.text import plain
from handlers.framework.view import View
from handlers.presentation.entries import title
from handlers.presentation.loot_events import pile_name
from rules import loot
from webapp.json_types import Json

# The chat's card has pages for the rest.
_MOST_THINGS = 60


def loot_json(view: View) -> list[Json]:
    """Only outside a fight: finding the fallen takes everyone's sheet."""
    things = [] if view.table.fight else loot.things_at(view.table)
    return [
        {"ref": f"{pile.id}.{item.id}", "title": plain(title(item)), "pile": pile_name(pile)}
        for pile, item in things[:_MOST_THINGS]
    ]
