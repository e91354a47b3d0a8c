"""A secret that was typed in a group: it is taken away, and waits in private behind one tap."""

from functools import partial

from db.cards import CardState
from handlers.framework.buttons import OnCard, button, link
from handlers.framework.call import Invocation
from handlers.framework.replies import Delete, Post, Replies, Send
from handlers.framework.request import Request
from handlers.framework.text import clip, code, lines
from handlers.framework.view import Screen, View
from locales import _, speaking


class SecretLine(CardState, tag="secret line"):
    invocation: Invocation


class WriteSecret(OnCard, frozen=True, tag="ws"):
    pass


async def take_to_private(
    request: Request, invocation: Invocation, *, is_an_entry: bool = False
) -> Replies:
    typed_id = request.origin.typed_id or request.origin.anonymous_command_id
    card = await request.game.new_card(SecretLine(invocation))
    to = request.private_chat_of(request.user.id)
    with speaking(to.language):
        text = lines(
            _("🔒 You typed this in the group, where others may have seen it:"),
            code(clip(f"/{invocation.command} {invocation.text}", 3500)),
        )
        label = _("Write it down") if is_an_entry else _("Go on")
        kept = Screen(text, [[button(label, WriteSecret(card.id), "primary")]])
    # The removal goes first, so that the answer does not quote the command.
    return (
        Delete(typed_id) if typed_id else None,
        Send(partial(_pointer, request.user.name)),
        Post(card, to, kept, waits_quietly=True),
    )


def _pointer(name: str, view: View) -> Screen:
    text = _("🔒 {name}, that is for our private chat. It is waiting for you there.", name=name)
    return Screen(text, [[link(_("Open the chat"), view.link("mail"))]])
