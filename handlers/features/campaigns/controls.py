"""/controls."""

from db.rows import change
from handlers.framework.buttons import link
from handlers.framework.call import Call
from handlers.framework.declarations import Topic, command
from handlers.framework.replies import Replies
from handlers.framework.request import Controls, Request
from handlers.framework.text import lines
from handlers.framework.view import Personal, Screen
from locales import N_, _, words

_LABELS = {
    Controls.ONE_PERSON: N_("In the group, for me alone"),
    Controls.PRIVATE: N_("In the private chat"),
    Controls.SHARED: N_("On the shared card"),
}


@command(
    "controls",
    topic=Topic.OTHER,
    summary=N_("where my menus appear"),
    examples=N_("/controls\n/controls private"),
)
async def choose_controls(request: Request, call: Call) -> Replies:
    typed = call.one_of(
        {
            Controls.ONE_PERSON: words("in the group, group, for me alone, alone"),
            Controls.PRIVATE: words("in private, private, dm"),
            Controls.SHARED: words("on the shared card, shared card, shared, card"),
        }
    )
    call.finish()
    user = request.user
    now = _(_LABELS[Controls(user.controls or Controls.ONE_PERSON)])
    prompt = lines(_("Where should your menus appear?"), _("Now: {place}", place=now.lower()))
    options = {place: _(label) for place, label in _LABELS.items()}
    chosen = typed or call.choose("place", prompt, options, columns=1)
    await change(user, controls=chosen.value)
    said = _("{name}, your menus: {place}", name=user.name, place=options[chosen].lower())
    if chosen is Controls.PRIVATE and not user.has_private_chat:
        hint = _("Open the chat with me first: I cannot write to you until you do.")
        opening = link(_("Open the chat"), request.view.link("mail"))
        return Screen(lines(said, hint), [[opening]], Personal.IN_THE_GROUP)
    if chosen is Controls.ONE_PERSON and chosen not in request.origin.places:
        said = lines(
            said,
            _(
                "This Telegram server has no messages for one person. Until it does, menus go to "
                "your chat with me if it is open, and else to the shared card."
            ),
        )
    return Screen(said, personal=Personal.IN_THE_GROUP)
