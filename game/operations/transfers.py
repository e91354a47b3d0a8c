"""Characters and campaigns leaving as files and arriving from them, and a person's erasure."""

from db.cards import Card, CardState
from db.characters import companions_of, owned_by
from db.models import Campaign, CardRow, Membership
from db.rows import change
from db.transfer import campaign_export, erasure
from db.transfer.campaigns import Seat, Staged, hand_over
from db.transfer.files import CharacterFile
from game import quotas, roll_records
from game.access import controlled, operation
from game.operations import campaigns, notes, scenes
from game.operations.companions import attach
from game.refusals import Refused, Why
from game.transaction import Game
from rules import companions, secrets, turns
from rules.character import Character, Place, Role, Standing
from rules.documents import load
from rules.fight import Fight
from rules.table import Table
from rules.words import fold


class SeatsCard(CardState, tag="seats"):
    """An imported campaign's players who have not rejoined it yet."""

    seats: list[Seat]
    # Whether the campaign has been given a group.
    seated: bool = False


@operation(after_leaving=True)
def character_file(game: Game, character_id: int) -> CharacterFile:
    character = controlled(game, character_id)
    keep = game.seen_by(game.user.id).sheet_to_keep
    return CharacterFile(
        npc=character.is_npc,
        important=character.place.important,
        sheet=keep(character),
        # A saved NPC has none.
        companions=[] if character.is_npc else [*map(keep, game.table.companions_of(character))],
    )


@operation(master_only=True)
async def campaign_file(game: Game) -> campaign_export.Export:
    cards = await game.cards.recent(game.the_campaign().id, SeatsCard, 1)
    export = await campaign_export.take(game.stored, cards[0].state.seats if cards else [])
    export.file.notes = [each.text for each in reversed(await notes.own(game))]
    export.file.scenes = await scenes.of_the_campaign(game)
    return export


def place_for(game: Game, file: CharacterFile) -> Place:
    """An NPC joins those that its GM keeps for any campaign."""
    if file.npc:
        return Place(
            owner=game.user.id, role=Role.NPC, standing=Standing.OFFSTAGE, important=file.important
        )
    return Place(owner=game.user.id)


def namesakes(game: Game, file: CharacterFile) -> list[Character]:
    place = place_for(game, file)
    kept = game.table.cast(place.role, place.standing)
    return [each for each in kept if fold(each.name) == fold(file.sheet.name)]


@operation(after_leaving=True)
async def import_character(
    game: Game, file: CharacterFile, replacing: int = 0
) -> tuple[Character, Character | None]:
    """Outside any campaign, so that a file never changes a sheet behind a GM's back.

    Returns the character, and the namesake whom it has replaced.
    """
    await game.switch(None)
    old = next((each for each in namesakes(game, file) if each.id == replacing), None)
    if old:
        old.place.standing = Standing.REMOVED
        companions.follow(game.table, old)
    await quotas.check_person(game.user.id, file.sheet, instead_of=old.id if old else 0)
    place = place_for(game, file)
    for sheet in [] if file.npc else [file.sheet, *file.companions]:
        secrets.make_own(sheet)
    character = await game.stored.create(file.sheet, place)
    if not file.npc:
        for sheet in file.companions:
            await attach(game, character, sheet)
        game.actor.chosen_character = character.id
        await game.focus()
    return character, old


@operation(after_leaving=True)
async def import_as_new_campaign(game: Game, staged: Staged) -> Campaign:
    campaign = await hand_over(staged, game.user, campaigns.new_invite())
    await game.cards.create(SeatsCard(staged.seats), campaign.id, None)
    return campaign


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


async def fighters_of(user_id: int) -> list[Character]:
    """Those of a person's characters who are in a fight, or have a companion in one."""
    leaders = {each.id: each.place.leader for each in await companions_of(user_id)}
    return [
        character
        for character, campaign in await owned_by(user_id)
        if campaign and campaign.fight
        if character.id in (leaders.get(f.id, f.id) for f in load(campaign.fight, Fight).fighters)
    ]


async def campaigns_to_erase_from(game: Game) -> list[Campaign]:
    """Fighters leave in the usual way first, so that the turn passes on and the group is told."""
    joined = await erasure.lock_campaigns_of(game.user)
    if fighters := await fighters_of(game.user.id):
        raise Refused(Why.STILL_FIGHTING, names=fighters[0].name)
    return joined


@operation(after_leaving=True)
async def erase_person(game: Game, begun: erasure.Begun | None = None) -> None:
    await erasure.erase(game.user, await campaigns_to_erase_from(game), begun or erasure.Begun())
    # Nothing of the table that was loaded may be saved back.
    game.replace_table(None)
