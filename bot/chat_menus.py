"""The command menus of chats that have a language of their own, which an upgrade outdates."""

from db import outbox
from db.models import Campaign, ServerFact, User
from db.transaction import transaction
from handlers.framework.declarations import Where
from handlers.presentation.command_menus import own_menu
from locales import DEFAULT_LANGUAGE, LANGUAGES
from rules.documents import digest


async def refresh_chat_menus(now: float) -> None:
    """Once for every change of the menus."""
    others = [each for each in LANGUAGES if each != DEFAULT_LANGUAGE]
    menus = {(where, each): own_menu(where, each) for where in Where for each in others}
    fact = f"menus {digest(list(menus.values()))}"
    if await ServerFact.exists(name=fact):
        return
    chats = {
        Where.GROUP: await Campaign.filter(language__in=others, chat_id__isnull=False).values_list(
            "chat_id", "language"
        ),
        Where.PRIVATE: await User.filter(language__in=others, telegram_id__gt=0).values_list(
            "telegram_id", "language"
        ),
    }
    async with transaction():
        await ServerFact.filter(name__startswith="menus ").delete()
        await ServerFact.create(name=fact, found_at=now)
        for where, rows in chats.items():
            for chat_id, language in rows:
                await outbox.post(chat_id, menus[where, language], now)
