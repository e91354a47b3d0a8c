"""Secret entries: keeping one out of the group where it was typed, and showing one."""

from markupsafe import Markup

from game.operations import entries
from handlers.framework.buttons import ticked
from handlers.framework.call import Call
from handlers.framework.refusals import BadInput
from handlers.framework.replies import Replies
from handlers.framework.request import Request
from handlers.framework.secret_lines import take_to_private
from handlers.parsing.details import secrecy
from handlers.parsing.entry_names import entry_called
from handlers.presentation.reports import report
from locales import _, words
from rules.character import Character
from rules.entries import Entry, Secret, Section


async def divert(request: Request, call: Call) -> Replies:
    """None unless a secret has been typed in a group. Any question about it would repeat it."""
    if request.is_private or not secrecy.find(call.text):
        return None
    return await take_to_private(request, call.invocation, is_an_entry=True)


def wants_it_shown(call: Call) -> bool:
    return call.keyword(words("reveal, disclose"))


async def show(request: Request, call: Call, bearers: list[Character], section: Section) -> Replies:
    own = [request.own_view_of(each) for each in bearers]
    held = [(each, entry_called(each, section, call.ahead.strip())) for each in own]
    secret = [(each, entry) for each, entry in held if entry and entry.secret]
    if not secret:
        raise BadInput(_("There is no secret of that name here."))
    for bearer, entry in secret:
        await entries.set_secret(request.game, bearer.id, entry.id, None)
    return report(request)


def ask_secret(request: Request, call: Call, character: Character, entry: Entry) -> Secret | None:
    options: dict[Secret | None, Markup] = {None: _("👁 Everyone")}
    if not character.is_npc:
        options[Secret.PLAYER] = _("🔒 The player and the GM")
    if character.is_npc or (request.game.campaign and request.player.is_master):
        options[Secret.MASTER] = _("🔒 The GM alone")
    labels = {each: ticked(label, each is entry.secret) for each, label in options.items()}
    return call.choose("secret", _("Who knows of “{name}”?", name=entry.name), labels, columns=1)
