"""Telling where items have gone."""

from collections.abc import Iterable

from markupsafe import Markup

from handlers.framework.text import joined, plain, spaced
from handlers.presentation.terms import count_mark
from locales import _
from rules.character import Character, Role, Who
from rules.events import ItemMoved, LootLeft, LootStocked, OfLoot


def tell(event: OfLoot) -> Markup:
    match event:
        case ItemMoved():
            return passed(event.source, event.target, event.item, event.count)
        case LootStocked():
            return stocked([event])
        case LootLeft():
            return _("🗑 Left behind: {item}", item=_stack(event.item, event.count))


def stocked(events: Iterable[LootStocked]) -> Markup:
    things = joined(_stack(each.item, each.count) for each in events)
    return _("🎒 Added to the stash: {item}", item=things)


def passed(giver: Who | None, receiver: Who | None, item: str, count: int) -> Markup:
    return _(
        "🎒 {giver} → {receiver}: {item}",
        giver=giver.name if giver else _("The stash"),
        receiver=receiver.name if receiver else _("The stash"),
        item=_stack(item, count),
    )


def _stack(item: str, count: int) -> Markup:
    return spaced(item, count_mark(count))


def pile_name(pile: Character) -> str:
    return plain(_("The stash")) if pile.place.role is Role.STASH else pile.name
