"""/import: seating an imported campaign in a group, and its players taking their places."""

from db.cards import Card, CardState
from db.models import CardRow, Membership
from db.rows import change
from db.transfer.campaigns import Seat
from handlers.features.campaigns.lifecycle import refuse_a_second
from handlers.framework.buttons import OnCard, button
from handlers.framework.call import Call
from handlers.framework.cards import draws
from handlers.framework.declarations import Topic, command, on_button
from handlers.framework.refusals import Refusal, Stale
from handlers.framework.replies import Post, Redraw, Replies, Toast
from handlers.framework.request import Request
from handlers.framework.text import abridged, joined, lines
from handlers.framework.view import Screen, View
from handlers.presentation.campaign_card import post_card, redraw_card
from handlers.presentation.turns import turn_card
from locales import N_, _
from rules import turns
from rules.character import Character, Role, Standing
from rules.documents import load
from rules.table import Table


class SeatsCard(CardState, tag="seats"):
    seats: list[Seat]
    # Whether the campaign has been given a group.
    seated: bool = False


class TakeSeat(OnCard, frozen=True, tag="it"):
    pass


class FreeSeats(OnCard, frozen=True, tag="if"):
    pass


async def kept_seats(request: Request) -> list[Seat]:
    cards = await request.cards.recent(request.campaign.id, SeatsCard, 1)
    return cards[0].state.seats if cards else []


@command(
    "import",
    topic=Topic.OTHER,
    summary=N_("load a sheet or a campaign from a file"),
    examples="/import",
)
async def seat_campaign(request: Request, call: Call) -> Replies:
    waiting = {} if request.is_private else await _unseated(request.user.id)
    if not waiting:
        return Screen(
            _(
                "Send me a file in a private chat: one from /export, or a sheet as plain text. A "
                "sheet can also be pasted as a message. After a campaign's file, send /import in "
                "the group where it is to be played."
            )
        )
    refuse_a_second(request)
    chosen = call.choose("campaign", _("Which campaign continues in this group?"), waiting, 1)
    origin = request.origin
    game = await request.game.load(id=chosen)
    if game is None or game.is_running:
        raise Stale
    request.game.use(game)
    await change(request.campaign, chat_id=origin.chat_id, thread_id=origin.thread_id)
    await request.game.focus()
    (card,) = await request.cards.recent(chosen, SeatsCard, 1)
    card.state.seated = True
    _take_seat(request, card)
    shown = await post_card(request), Post(card, fresh=True) if card.state.seats else None
    if request.table.fight is None:
        return shown
    turns.settle(request.table)
    turns.restart_timer(request.table)
    return shown, await turn_card.show_here(request)


@on_button(TakeSeat)
async def take_seat(request: Request, press: TakeSeat) -> Replies:
    card = await request.cards.get(press.card, SeatsCard)
    await request.game.stored.enrol(request.user)
    if not _take_seat(request, card):
        raise Refusal(_("No place is kept for you here. Make a character: /new"))
    await request.game.focus()
    return Toast(_("Welcome back!")), Redraw(card), await redraw_card(request)


@on_button(FreeSeats, master_only=True, spends=True)
async def free_seats(request: Request, press: FreeSeats) -> Replies:
    card = await request.cards.get(press.card, SeatsCard)
    if request.table.fight:
        raise Refusal(_("Finish the fight first: until then the GM acts for them."))
    for seat in card.state.seats:
        for character in _unclaimed(request.table, seat):
            character.place.role, character.place.standing = Role.PREPARED, Standing.ACTIVE
    card.state.seats = []
    return Redraw(card)


@draws(SeatsCard)
def draw_seats(view: View, card: Card[SeatsCard]) -> Screen:
    if not card.state.seats:
        return Screen(_("No more places are being kept. The party: /party"))
    waiting = (
        joined([seat.member.name, joined(c.name for c in _unclaimed(view.table, seat))], " — ")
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


async def _unseated(user_id: int) -> dict[int, str]:
    ruled = Membership.filter(user_id=user_id, is_master=True, campaign__chat_id__isnull=True)
    titles = {
        each.campaign_id: each.campaign.title for each in await ruled.select_related("campaign")
    }
    rows = await CardRow.filter(campaign_id__in=list(titles), kind=SeatsCard.kind()).order_by("-id")
    return {
        row.campaign_id: titles[row.campaign_id]
        for row in rows
        if row.campaign_id and not load(row.state, SeatsCard).seated
    }


def _unclaimed(table: Table, seat: Seat) -> list[Character]:
    found = filter(None, map(table.find, seat.characters))
    return [each for each in found if each.place.owner is None and each.place.role is Role.PLAYER]


def _take_seat(request: Request, card: Card[SeatsCard]) -> bool:
    player, seats = request.player, card.state.seats
    seat = next((s for s in seats if s.member.telegram_id == request.user.telegram_id), None)
    if seat is None:
        return False
    seats.remove(seat)
    for character in _unclaimed(request.table, seat):
        character.place.owner = player.id
    player.is_master |= seat.member.is_master
    player.points.inspiration += seat.member.inspiration
    player.points.anti += seat.member.anti_inspiration
    player.chosen_character = seat.member.chosen_character
    return True
