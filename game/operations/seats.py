"""An imported campaign finds its group, and its players their characters."""

from db.cards import Card, CardState
from db.models import CardRow, Membership
from db.rows import change
from db.transfer.campaigns import Seat
from game import quotas, roll_records
from game.access import operation
from game.operations import campaigns
from game.refusals import Refused, Why
from game.transaction import Game
from rules import turns
from rules.character import Character, Role, Standing
from rules.documents import load
from rules.table import Table


class SeatsCard(CardState, tag="seats"):
    """An imported campaign's players who have not rejoined it yet."""

    seats: list[Seat]
    # Whether the campaign has been given a group.
    seated: bool = False


async def imports_without_a_group(game: Game) -> dict[int, str]:
    """The titles of the actor's imported campaigns that have no group yet."""
    ruled = Membership.filter(user_id=game.user.id, is_master=True, campaign__chat_id__isnull=True)
    titles = {
        each.campaign_id: each.campaign.title for each in await ruled.select_related("campaign")
    }
    rows = await CardRow.filter(campaign_id__in=list(titles), kind=SeatsCard.kind()).order_by("-id")
    return {
        row.campaign_id: titles[row.campaign_id]
        for row in rows
        if row.campaign_id and not load(row.state, SeatsCard).seated
    }


@operation()
async def attach_to_group(
    game: Game, campaign_id: int, chat_id: int, thread_id: int | None = None
) -> Card[SeatsCard]:
    if campaign_id not in await imports_without_a_group(game):
        raise Refused(Why.STALE)
    await campaigns.enter_archived(game, campaign_id, chat_id)
    await change(game.the_campaign(), thread_id=thread_id)
    await game.focus()
    (card,) = await game.cards.recent(campaign_id, SeatsCard, 1)
    card.state.seated = True
    await _take_seat(game, card)
    if game.table.fight:
        turns.settle(game.table)
        turns.restart_timer(game.table)
    return card


@operation()
async def take_seat(game: Game, card_id: int) -> Card[SeatsCard]:
    card = await roll_records.at_this_table(game, card_id, SeatsCard)
    await game.stored.enrol(game.user)
    if not await _take_seat(game, card):
        raise Refused(Why.NO_SEAT)
    await game.focus()
    return card


@operation(master_only=True)
async def free_seats(game: Game, card_id: int) -> Card[SeatsCard]:
    card = await roll_records.at_this_table(game, card_id, SeatsCard)
    if game.table.fight:
        raise Refused(Why.FINISH_THE_FIGHT)
    for seat in card.state.seats:
        for character in unclaimed(game.table, seat):
            character.place.role = Role.PREPARED
            if character.place.standing is Standing.PENDING:
                character.place.standing = Standing.ACTIVE
    card.state.seats = []
    return card


def unclaimed(table: Table, seat: Seat) -> list[Character]:
    found = filter(None, map(table.find, seat.characters))
    return [each for each in found if each.place.owner is None and each.place.role is Role.PLAYER]


async def _take_seat(game: Game, card: Card[SeatsCard]) -> bool:
    player, seats = game.actor, card.state.seats
    seat = next((s for s in seats if s.member.telegram_id == game.user.telegram_id), None)
    if seat is None:
        return False
    if unclaimed(game.table, seat):
        # Not counting the newcomers, or a campaign with large sheets could never be seated.
        await quotas.check_person(player.id)
    seats.remove(seat)
    for character in unclaimed(game.table, seat):
        character.place.owner = player.id
    player.is_master |= seat.member.is_master
    player.points.inspiration += seat.member.inspiration
    player.points.anti += seat.member.anti_inspiration
    player.chosen_character = seat.member.chosen_character
    return True
