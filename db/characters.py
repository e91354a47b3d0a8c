"""A person's characters across all tables."""

from db.models import Campaign, CharacterRow
from db.sql import PRESENT
from db.stored_character import StoredCharacter
from rules.character import Character, Role, Standing
from rules.documents import dump
from rules.words import fold

_KEPT = (Standing.ACTIVE.value, Standing.PENDING.value, Standing.OFFSTAGE.value)


async def owned_by(user_id: int) -> list[tuple[Character, Campaign | None]]:
    """Without companions. For reading only: nothing here is locked."""
    own = CharacterRow.filter(owner_id=user_id, standing__in=_KEPT, leader_id=None)
    rows = await own.select_related("campaign").order_by("id")
    return [(StoredCharacter.of_row(row), row.campaign) for row in rows]


async def companions_of(user_id: int) -> list[Character]:
    """The companions of all a person's characters. For reading only: nothing here is locked."""
    rows = CharacterRow.filter(owner_id=user_id, standing__in=PRESENT, leader_id__isnull=False)
    return [StoredCharacter.of_row(row) for row in await rows.order_by("id")]


async def templates_of(user_id: int) -> list[Character]:
    """The NPCs that a GM has saved for use in any campaign."""
    return [character for character, _ in await owned_by(user_id) if character.is_npc]


async def save_template(user_id: int, template: Character) -> None:
    """It replaces an earlier one of the same name."""
    same = [
        each.id for each in await templates_of(user_id) if fold(each.name) == fold(template.name)
    ]
    await CharacterRow.filter(id__in=same).update(standing=Standing.REMOVED.value)
    await CharacterRow.create(
        owner_id=user_id,
        role=Role.NPC.value,
        standing=Standing.OFFSTAGE.value,
        important=template.place.important,
        sheet=dump(template.sheet),
        last_entry_id=template.last_entry_id,
    )
