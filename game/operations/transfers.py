"""Characters and campaigns leaving as files and arriving from them."""

from db.models import Campaign
from db.transfer import campaign_export
from db.transfer.campaigns import Staged, hand_over
from db.transfer.files import CharacterFile
from game import quotas
from game.access import controlled, operation
from game.operations import campaigns, notes, scenes
from game.operations.companions import attach
from game.operations.seats import SeatsCard
from game.transaction import Game
from rules import companions, secrets
from rules.character import Character, Place, Role, Standing
from rules.words import fold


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
