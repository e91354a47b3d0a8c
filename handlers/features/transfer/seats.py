"""/import: seating an imported campaign in a group, and its players taking their places."""

from db.cards import Card
from game.operations import campaigns, seats
from game.operations.seats import SeatsCard, unclaimed
from handlers.framework.buttons import OnCard, button
from handlers.framework.call import Call
from handlers.framework.cards import draws
from handlers.framework.declarations import Topic, command, on_button
from handlers.framework.replies import Post, Redraw, Replies, Toast
from handlers.framework.request import Request
from handlers.framework.text import abridged, joined, lines
from handlers.framework.view import Screen, View
from handlers.presentation.campaign_card import post_card, redraw_card
from handlers.presentation.turns import turn_card
from locales import N_, _


class TakeSeat(OnCard, frozen=True, tag="it"):
    pass


class FreeSeats(OnCard, frozen=True, tag="if"):
    pass


@command(
    "import",
    topic=Topic.OTHER,
    summary=N_("load a sheet or a campaign from a file"),
    examples="/import",
)
async def attach_to_group(request: Request, call: Call) -> Replies:
    waiting = {} if request.is_private else await seats.imports_without_a_group(request.game)
    if not waiting:
        return Screen(
            _(
                "Send me a file in a private chat: one from /export, or a sheet as plain text. A "
                "sheet can also be pasted as a message. After a campaign's file, send /import in "
                "the group where it is to be played."
            )
        )
    campaigns.refuse_a_second(request.game)
    chosen = call.choose("campaign", _("Which campaign continues in this group?"), waiting, 1)
    origin = request.origin
    card = await seats.attach_to_group(request.game, chosen, origin.chat_id, origin.thread_id)
    shown = await post_card(request), Post(card, fresh=True) if card.state.seats else None
    return shown, await turn_card.show_here(request) if request.table.fight else None


@on_button(TakeSeat)
async def take_seat(request: Request, press: TakeSeat) -> Replies:
    card = await seats.take_seat(request.game, press.card)
    return Toast(_("Welcome back!")), Redraw(card), await redraw_card(request)


@on_button(FreeSeats, master_only=True, spends=True)
async def free_seats(request: Request, press: FreeSeats) -> Replies:
    return Redraw(await seats.free_seats(request.game, press.card))


@draws(SeatsCard)
def draw_seats(view: View, card: Card[SeatsCard]) -> Screen:
    if not card.state.seats:
        return Screen(_("No more places are being kept. The party: /party"))
    waiting = (
        joined([seat.member.name, joined(c.name for c in unclaimed(view.table, seat))], " — ")
        for seat in card.state.seats
    )
    text = lines(
        _(
            "🪑 Places are kept for these players. Tap the button to get your characters and "
            "Inspiration back; until then the GM runs them."
        ),
        "",
        abridged(waiting),
    )
    return Screen(
        text,
        [
            [button(_("🙋 Take my place"), TakeSeat(card.id), "primary")],
            [button(_("🎩 Offer the rest to anyone"), FreeSeats(card.id))],
        ],
    )
