"""Updating a row with only the columns that changed."""

from db.models import Row


async def change(row: Row, **values: object) -> None:
    """Other columns are left alone, since someone else may be writing them."""
    changed = tuple(name for name, value in values.items() if getattr(row, name) != value)
    for name in changed:
        setattr(row, name, values[name])
    if changed:
        await row.save(update_fields=changed)
