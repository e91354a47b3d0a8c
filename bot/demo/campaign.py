"""The people of the demo, and the ready campaign, which they set up by ordinary commands."""

from bot.demo.hints import hints_for_empty, hints_for_ready
from bot.demo.local_bot import LocalBot
from handlers.framework.text import plain
from locales import _
from sandbox import Chat, Group, Person
from sandbox.page import Scene, Seat


async def set_scene(bot: LocalBot, *, empty: bool) -> Scene:
    names = plain(_("Galya, Anya, Borya, Vera")).split(", ")
    usernames = ("galya", "anya", "borya", "vera")
    gm, *players = people = list(map(bot.telegram.person, names, usernames))
    group = bot.telegram.group(plain(_("Friday game")), owner=gm, members=players)
    group.add_bot(by=gm, admin=True)
    await bot.settle()
    if empty:
        roles = [plain(_("player"))] * len(players)
        hints = hints_for_empty(group, gm, players)
    else:
        roles = await _prepare_campaign(bot, group, gm, players)
        hints = hints_for_ready(group, gm, players)
    seats = list(map(Seat, people, [plain(_("game master")), *roles]))
    return Scene(bot.telegram, group, seats, hints, bot.address)


async def _prepare_campaign(
    bot: LocalBot, group: Group, gm: Person, players: list[Person]
) -> list[str]:
    """Returns the names of the players' characters."""

    async def say(person: Person, chat: Chat, script: str) -> None:
        for line in plain(script).splitlines():
            person.send(chat, line)
            await bot.settle()

    await say(gm, group, _("/newgame The Misty Lands"))
    heroes = _heroes()
    for player, (name, ranks, belongings) in zip(players, heroes, strict=True):
        await say(player, group, f"/new {plain(name)} {ranks}")
        await say(player, group, belongings)
    await say(
        gm,
        group,
        _(
            "/npc Bandit x2 D\n/npc Chieftain B C D C C C important\n/item Chieftain Sword\n"
            "/inspire all"
        ),
    )
    # The visitor arrives at a tidy chat: the pinned card, and the first scene.
    for chat in (group, *(person.private for person in (gm, *players))):
        for message in chat.messages:
            if message not in chat.pins:
                gm.delete(message)
    for person in (gm, *players):
        person.restart_app()
        await say(person, person.private, "/start")
    await say(
        gm,
        group,
        _(
            "Dusk. Fog hides the old bridge, and a twig snaps somewhere ahead.\n"
            "/ask all intuition 12 to notice the ambush"
        ),
    )
    return [plain(name) for name, _ranks, _belongings in heroes]


def _heroes() -> list[tuple[str, str, str]]:
    """A name, six ranks, and the commands that fill the sheet."""
    return [
        (
            _("Mira"),
            "C A C B C D",
            _(
                "/trait Keen eye\n/trait Fleet of foot\n/item Bow\n/item Dagger\n"
                "/item Rope: fifteen metres, with a hook"
            ),
        ),
        (
            _("Torvald"),
            "A C D C B C",
            _(
                "/trait Thick-skinned\n/ability Stunning blow\n/ability Second wind\n"
                "/item Sword\n/item Torch x3"
            ),
        ),
        (
            _("Liana"),
            "D C A C B B",
            _(
                "/trait Lucky\n/ability Wave of fire\n/resource Mana 10\n/item Dagger\n"
                "/item Healing potion x2"
            ),
        ),
    ]
