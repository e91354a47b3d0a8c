"""The rows that tune a check before it is rolled."""

from typing import Any

from markupsafe import Markup

from db.cards import Card
from handlers.framework.buttons import Button, Page, Row, RunOn, button, grid, ticked
from handlers.framework.text import italic, lines, signed, spaced
from handlers.framework.view import View
from handlers.presentation import dice
from handlers.presentation.entries import toggle_label
from handlers.presentation.rolls.callbacks import AddBonus, Flip, SetEdge, Show
from handlers.presentation.terms import EDGES
from locales import _
from rules.checks import Check, Edge, Origin
from rules.plans import Plan, Toggle

_TOGGLES_A_PAGE = 8


def edge_row(card: int, chosen: Edge | None) -> Row:
    return [
        button(ticked(_(label), edge is chosen), SetEdge(card, edge))
        for edge, label in EDGES.items()
    ]


def tuning_rows(card: int, plan: Plan, toggles: list[Toggle], page_number: int) -> list[Row]:
    page = Page.of(toggles, page_number, _TOGGLES_A_PAGE)
    switches = [
        button(
            ticked(toggle_label(each.entry, each.mechanic), each.mechanic.id in plan.toggles),
            Flip(card, each.mechanic.id),
        )
        for each in page.items
    ]
    narrow = all(len(each.text) <= 20 for each in switches)
    return [
        edge_row(card, plan.edge),
        [button(signed(change), AddBonus(card, change)) for change in (-1, 1)],
        *grid(switches, 2 if narrow else 1),
        page.turner(lambda number: Show(card, number)),
    ]


def real_dice_button(view: View, card: Card[Any], *, is_the_masters: bool) -> Button | None:
    if not (view.campaign and (view.table.rules.real_dice or is_the_masters)):
        return None
    return button(_("✍️ It fell…"), RunOn(card.id, "fell", fresh=True))


def forecast(check: Check) -> Markup | None:
    """What will be added to the die, and why it may be thrown twice."""
    worth_showing = check.added or any(term.origin is not Origin.STAT for term in check.terms)
    hurts = check.difficulty is not None and check.throw.advantage_hurts(
        check.modifier, check.difficulty
    )
    # The first sign is no operator, so it stands close to its number.
    terms = spaced(dice.addends(check.terms), dice.added_dice(check)).replace(" ", "", 1)
    text = lines(
        _("Modifier: {terms}", terms=terms) if worth_showing else None,
        dice.edge_sources(check),
        advantage_warning() if hurts else None,
    )
    return text or None


def advantage_warning() -> Markup:
    return italic(_("Advantage lowers the chance of so easy a check: a 1 on either die fails it."))
