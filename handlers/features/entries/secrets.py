"""Secret entries: keeping one out of the group where it was typed, and showing one."""

from functools import partial

from markupsafe import Markup

from db.cards import CardState, Spent
from game.operations import entries
from handlers.framework import forms
from handlers.framework.buttons import OnCard, button, link, ticked
from handlers.framework.call import Call, Invocation
from handlers.framework.declarations import on_button
from handlers.framework.refusals import BadInput
from handlers.framework.replies import Delete, Post, Replies, Send
from handlers.framework.request import Request
from handlers.framework.text import clip, code, lines
from handlers.framework.view import Screen, View
from handlers.parsing.details import secrecy
from handlers.parsing.entry_names import entry_called
from handlers.presentation.reports import report
from locales import _, speaking, words
from rules.character import Character
from rules.entries import Entry, Secret, Section


class SecretLine(CardState, tag="secret line"):
    """A command that was typed in the group, and waits in private."""

    invocation: Invocation


class WriteSecret(OnCard, frozen=True, tag="ws"):
    pass


async def divert(request: Request, call: Call) -> Replies:
    """None unless a secret has been typed in a group. Any question about it would repeat it."""
    typed_id = request.origin.typed_id
    if request.is_private or not secrecy.find(call.text):
        return None
    card = await request.game.new_card(SecretLine(call.invocation))
    to = request.private_chat_of(request.user.id)
    with speaking(to.language):
        text = lines(
            _("🔒 You typed this in the group, where others may have seen it:"),
            code(clip(f"/{call.invocation.command} {call.text}", 3500)),
        )
        kept = Screen(text, [[button(_("Write it down"), WriteSecret(card.id), "primary")]])
    # The removal goes first, so that the answer does not quote the command.
    return (
        Delete(typed_id) if typed_id else None,
        Send(partial(_pointer, request.user.name)),
        Post(card, to, kept, waits_quietly=True),
    )


@on_button(WriteSecret, private_only=True)
async def write_it_down(request: Request, press: WriteSecret) -> Replies:
    card = await request.cards.get(press.card, SecretLine)
    invocation = card.state.invocation
    card.become(Spent())
    return await forms.run(request, invocation)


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


def _pointer(name: str, view: View) -> Screen:
    text = _("🔒 {name}, that is for our private chat. It is waiting for you there.", name=name)
    return Screen(text, [[link(_("Open the chat"), view.link("mail"))]])
