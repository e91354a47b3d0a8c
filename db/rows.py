"""Updating a row with only the columns that changed."""

from db import statements
from db.models import Row


async def change(row: Row, **values: object) -> None:
    """Other columns are left alone, since someone else may be writing them."""
    if (changed := assign(row, **values)).columns:
        await statements.update(changed)


def assign(row: Row, **values: object) -> statements.Change:
    """Changes the row in memory, and returns what `statements.update` must then write."""
    changed = {name: value for name, value in values.items() if getattr(row, name) != value}
    vars(row).update(changed)
    return statements.Change(type(row), row.id, changed)
