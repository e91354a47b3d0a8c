"""The loot card: what lies in the stash and on the fallen, with a button for each thing."""

from collections.abc import Sequence
from typing import cast

from db.cards import Card, CardState
from handlers.framework.buttons import OnCard, Page, RunOn, button, grid
from handlers.framework.cards import draws
from handlers.framework.declarations import after_every_update, on_button
from handlers.framework.replies import Post, Redraw, Replies
from handlers.framework.request import Request
from handlers.framework.text import Line, abridged, bold, clip, labelled, lines, plain, spaced
from handlers.framework.view import Screen, View
from handlers.presentation.entries import summary, title
from handlers.presentation.events import tell
from handlers.presentation.loot_events import pile_name
from handlers.presentation.reports import campaign_line
from locales import _
from rules import loot
from rules.events import Event, FightEnded, OfLoot, Undone
from rules.journal import AnyEvent

_A_PAGE = 12
_MOST_TOLD = 8


class LootCard(CardState, tag="loot"):
    page: int = 0
    # The latest that has been done since it was posted.
    log: list[AnyEvent] = []  # noqa: RUF012


class LootPage(OnCard, frozen=True, tag="op"):
    page: int


async def fresh_card(request: Request) -> Card[LootCard]:
    """A campaign has one, which comes down the chat whenever it is asked for."""
    card = await _card(request) or await request.cards.create(LootCard(), request.campaign.id, None)
    card.state = LootCard()
    return card


@draws(LootCard)
def draw_loot(view: View, card: Card[LootCard]) -> Screen:
    things = loot.things_at(view.table)
    page = Page.of(things, card.state.page, _A_PAGE)
    listed: list[Line] = []
    for number, (pile, item) in enumerate(page.items):
        if not number or pile.id != page.items[number - 1][0].id:
            listed += ["", bold(pile_name(pile))]
        is_known = view.sees_numbers(pile.who)
        listed.append(spaced("•", clip(plain(summary(item) if is_known else title(item)), 150)))
    told = tell(view, card.state.log)
    text = lines(
        campaign_line(view),
        labelled(_("🎒 <b>Loot</b>"), _("tap a thing to take it") if things else _("nothing yet")),
        *listed,
        *(["", abridged(told, 1000)] if told else []),
    )
    names = [item.name for _pile, item in things]
    keys = [
        button(
            spaced(title(item), f"({pile_name(pile)})" if names.count(item.name) > 1 else None),
            RunOn(card.id, "pickup", f"{pile.id}.{item.id}", fresh=True),
        )
        for pile, item in page.items
    ]
    actions = {
        "gather": _("📥 All to the stash") if loot.bodies(view.table) else None,
        "share": _("➗ Split") if any(item.count > 1 for _pile, item in things) else None,
        "store": _("➕ Put in"),
        "quartermaster": _("🎩 GM"),
    }
    more = [
        button(label, RunOn(card.id, name, fresh=True)) for name, label in actions.items() if label
    ]
    turner = page.turner(lambda number: LootPage(card.id, number))
    return Screen(text, [*grid(keys, 2), turner, *grid(more, 2)])


@on_button(LootPage)
async def turn_page(request: Request, press: LootPage) -> Replies:
    card = await request.cards.get(press.card, LootCard)
    card.state.page = press.page
    return Redraw(card)


@after_every_update(order=60)
async def follow_the_loot(request: Request) -> Replies:
    events = request.game.events
    if not (request.game.is_running and any(isinstance(e, _FOLLOWED) for e in events)):
        return None
    if ended := next((event for event in events if isinstance(event, FightEnded)), None):
        # What lies about from earlier fights is no news.
        fought = {who.id for who, *_state in ended.fighters}
        bodies = loot.bodies(request.view_for(request.group).table)
        has_gear = any(each.id in fought for each in bodies)
        return Post(await fresh_card(request), request.group, fresh=True) if has_gear else None
    card = await _card(request)
    if card is None:
        return None
    if any(isinstance(event, Undone) for event in events):
        card.state.log = []
    return Redraw(card)


async def tell_on_the_card(request: Request, events: Sequence[Event]) -> None:
    """For what no message of its own tells of."""
    if card := await _card(request):
        done = [cast(AnyEvent, event) for event in events if isinstance(event, OfLoot)]
        card.state.log = [*card.state.log, *done][-_MOST_TOLD:]


_FOLLOWED = (OfLoot, FightEnded, Undone)


async def _card(request: Request) -> Card[LootCard] | None:
    return next(iter(await request.cards.recent(request.campaign.id, LootCard, 1)), None)
