"""Updating a row with only the columns that changed."""

from db import sql
from db.models import Row


async def change(row: Row, **values: object) -> None:
    """Other columns are left alone, since someone else may be writing them."""
    if changed := {name: value for name, value in values.items() if getattr(row, name) != value}:
        vars(row).update(changed)
        await sql.update(type(row), row.id, changed)
