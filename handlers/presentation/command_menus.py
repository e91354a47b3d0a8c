"""The commands as help and Telegram's menus list them."""

from db.outgoing import Menu
from db.users import running_memberships
from handlers.framework.declarations import COMMANDS, Command, Where
from handlers.framework.request import Request
from handlers.framework.text import joined, plain
from locales import DEFAULT_LANGUAGE, _, speaking

_FIRST = (
    "check",
    "roll",
    "new",
    "sheet",
    "party",
    "fight",
    "newgame",
    "gm",
    "ask",
    "inspire",
    "help",
)
# A long menu hides these, and Telegram is said to refuse one of about 4 KB. /help has the rest.
_IN_THE_MENU = {
    *_FIRST,
    *("chars", "use", "item", "damage", "heal", "rest", "say", "attack", "next", "map"),
    *("npc", "scene", "settings", "undo", "endgame", "start", "cancel", "log", "rules"),
}


def commands_for(where: Where) -> list[Command]:
    """In the order of help and of Telegram's menus."""

    def place(each: Command) -> tuple[int, int]:
        assert each.topic
        return each.topic.value, _FIRST.index(each.name) if each.name in _FIRST else len(_FIRST)

    listed = (each for each in COMMANDS.values() if each.topic)
    return sorted((each for each in listed if each.where in (where, Where.ANYWHERE)), key=place)


def is_common(command: Command) -> bool:
    return command.name in _IN_THE_MENU


def menu_for(where: Where) -> list[tuple[str, str]]:
    return [
        (each.name, plain(joined(["🎩" if each.master_only else None, _(each.summary)], " ")))
        for each in commands_for(where)
        if is_common(each)
    ]


def own_menu(where: Where, language: str) -> Menu:
    """For one chat. In the default language it is empty, and so follows the common one."""
    with speaking(language):
        return Menu(commands=[] if language == DEFAULT_LANGUAGE else menu_for(where))


async def is_any_master(request: Request) -> bool:
    """Whether the sender is a GM of this group's table, or in private of any campaign."""
    if not request.is_private:
        return request.player.is_master
    return await running_memberships(request.user.id).filter(is_master=True).exists()
