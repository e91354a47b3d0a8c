"""People, as Telegram names them."""

from tortoise.queryset import QuerySet

from db import sql
from db.models import Membership, User
from rules.limits import Limit
from rules.words import one_line


async def meet(telegram_id: int, name: str, username: str, known: User | None = None) -> User:
    """The person's row, with their present name."""
    name = one_line(name)[: Limit.NAME.maximum] or "?"
    user = known or await sql.user_with(telegram_id)
    if user is None:
        # They may be writing in two chats at once. The username is set below, like any new one.
        await User.bulk_create([User(telegram_id=telegram_id, name=name)], ignore_conflicts=True)
        user = await User.get(telegram_id=telegram_id)
    if (user.name, user.username) != (name, username):
        if username:
            # A username may have passed to them from someone else.
            await User.filter(username=username).update(username="")
        user.name, user.username = name, username
        await user.save(update_fields=["name", "username"])
    return user


async def note_closed_chat(telegram_id: int) -> None:
    await User.filter(telegram_id=telegram_id).update(has_private_chat=False)


def running_memberships(user_id: int) -> QuerySet[Membership]:
    """In campaigns that are being played, in groups that the person has not left."""
    return Membership.filter(user_id=user_id, has_left=False, campaign__chat_id__isnull=False)
