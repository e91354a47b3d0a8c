"""What is kept of a person."""

from db.models import JournalEntry, User
from db.users import meet
from game.operations import entries, forgetting
from rules.entries import Secret, Trait


async def test_a_username_passes_to_a_newcomer_who_has_taken_it(world):
    await meet(world.owner.telegram_id, "Аня", "fox")

    newcomer = await meet(99, "Лиса", "fox")

    assert await User.filter(username="fox") == [newcomer]


async def test_erasure_takes_a_shown_secret_out_of_the_journal(world):
    trait = Trait(name="Бастард", text="дочь герцога", secret=Secret.PLAYER)
    added = await world.do(world.owner, entries.add, world.mira, trait)
    await world.do(world.owner, entries.set_secret, world.mira, added.id, None)

    await world.do(world.owner, forgetting.erase_person, outside=True)

    assert not await JournalEntry.exists(events__contains="герцога")
