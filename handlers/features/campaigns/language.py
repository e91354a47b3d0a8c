"""/language."""

from markupsafe import Markup

from db.rows import change
from game.access import require_master
from game.operations import campaigns
from handlers.framework.call import Call
from handlers.framework.declarations import Topic, Where, command
from handlers.framework.replies import Replies, Send, SetMenu
from handlers.framework.request import Request
from handlers.framework.view import Screen
from handlers.presentation.campaign_card import redraw_card
from handlers.presentation.command_menus import own_menu
from locales import LANGUAGES, N_, _


@command("language", topic=Topic.OTHER, summary=N_("Русский / English"), examples="/language")
async def language(request: Request, call: Call) -> Replies:
    """In private it is the person's own; in a group, or from the house rules, the campaign's."""
    personal = request.is_private and not call.ref
    if not personal:
        request.game.the_campaign()
        require_master(request.game)
    typed = call.rest().lower()
    matching = [key for key, name in LANGUAGES.items() if typed in (key, name.lower())]
    chosen = (
        matching[0]
        if matching
        else call.choose("language", Markup("🌐 Язык / Language"), LANGUAGES)
    )
    if personal:
        await change(request.user, language=chosen)
    else:
        await campaigns.set_language(request.game, chosen)
    to = request.here if personal else request.group
    menu = own_menu(Where.PRIVATE if personal else Where.GROUP, chosen)
    said = Send(lambda _view: Screen(_("🌐 Language: {language}", language=LANGUAGES[chosen])))
    return said, SetMenu(menu, to), None if personal else await redraw_card(request)
