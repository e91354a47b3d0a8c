"""Which function draws each kind of card."""

from collections.abc import Callable
from typing import Any

from db.cards import Card, CardState, S
from handlers.framework.view import Screen, View

Drawer = Callable[[View, Card[S]], Screen]
_DRAWERS: dict[type[CardState], Drawer[Any]] = {}


def draws(kind: type[S]) -> Callable[[Drawer[S]], Drawer[S]]:
    def register(drawer: Drawer[S]) -> Drawer[S]:
        _DRAWERS[kind] = drawer
        return drawer

    return register


def draw(view: View, card: Card[Any]) -> Screen:
    return _DRAWERS[type(card.state)](view, card)
