"""What the page suggests trying."""

from handlers.framework.text import plain
from locales import _
from sandbox import Chat, Group, Person
from sandbox.page import Hint


def hints_for_ready(group: Group, gm: Person, players: list[Person]) -> list[Hint]:
    first, second, third = players
    return [
        _hint(_("🎲 The GM has called for a check: roll it"), first, group),
        _hint(
            _("✨ Make a check of your own, then reroll it for Inspiration"),
            second,
            group,
            _("/check body 15"),
        ),
        _hint(_("⚔️ Start a fight with the bandits"), gm, group, "/fight"),
        _hint(_("📱 Open the table with its map: the button above the chat"), first, group),
        _hint(_("📜 Look at a character sheet"), first, first.private, "/sheet"),
        _hint(_("🧝 Create a character step by step"), third, third.private, "/new"),
        _hint(_("🎁 Take the ready adventure, or prepare a scene"), gm, gm.private, "/scene"),
        _hint(_("🎩 Open the GM's console"), gm, gm.private, "/gm"),
    ]


def hints_for_empty(group: Group, gm: Person, players: list[Person]) -> list[Hint]:
    first, second, _third = players
    return [
        _hint(_("🏰 Start a campaign as the GM"), gm, group, _("/newgame The Misty Lands")),
        _hint(
            _("🎁 As the GM, tap “GM” on the campaign card and take the ready adventure"), gm, group
        ),
        _hint(_("🧝 As a player, press “Create a character” on the campaign card"), first, group),
        _hint(
            _("⚡ Or make a character in one line"), second, group, _("/new Torvald A C D C B C")
        ),
        _hint(_("🎲 Dice need no campaign"), first, group, _("/roll 2d6+3")),
    ]


def _hint(text: str, person: Person, chat: Chat, draft: str = "") -> Hint:
    return Hint(plain(text), person, chat, plain(draft))
