"""How much is stored, asked of the database so that none of it has to be loaded."""

from typing import TypeVar

from tortoise.functions import Length
from tortoise.queryset import QuerySet

from db.models import CharacterRow, Row
from db.sql import PRESENT

R = TypeVar("R", bound=Row)


async def sizes(rows: QuerySet[R], column: str) -> dict[int, int]:
    """The characters in one column, by the row's id and in the query's order."""
    found = await rows.annotate(size=Length(column)).values_list("id", "size")
    return {row_id: size or 0 for row_id, size in found}


async def sheets_in(campaign_id: int) -> dict[int, int]:
    return await sizes(CharacterRow.filter(campaign_id=campaign_id, standing__in=PRESENT), "sheet")


async def sheets_owned_by(user_id: int) -> dict[int, int]:
    return await sizes(CharacterRow.filter(owner_id=user_id, standing__in=PRESENT), "sheet")
