"""What is kept of a person."""

from db.models import User
from db.users import meet


async def test_a_username_passes_to_a_newcomer_who_has_taken_it(world):
    await meet(world.owner.telegram_id, "Аня", "fox")

    newcomer = await meet(99, "Лиса", "fox")

    assert await User.filter(username="fox") == [newcomer]
