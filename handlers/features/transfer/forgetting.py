"""/forget."""

from markupsafe import Markup

from db.characters import owned_by
from db.transfer import erasure
from game.operations import forgetting
from game.refusals import Why
from handlers.framework.buttons import OnCampaign, RunFor, button, grid
from handlers.framework.call import Call
from handlers.framework.declarations import Topic, Where, command, on_button
from handlers.framework.error_texts import WHYS
from handlers.framework.long_work import result_of
from handlers.framework.refusals import Stale
from handlers.framework.replies import Replies
from handlers.framework.request import Request
from handlers.framework.text import clip, lines, some
from handlers.framework.view import Screen
from locales import N_, _

_NAMES_SHOWN = 10


class Erase(OnCampaign, frozen=True, tag="ie"):
    # Whoever comes back is a new row, so an old button cannot erase them again.
    user: int


class Stay(OnCampaign, frozen=True, tag="is"):
    pass


@command(
    "forget",
    topic=Topic.OTHER,
    summary=N_("erase my data"),
    examples="/forget",
    where=Where.PRIVATE,
)
async def forget(request: Request, _call: Call) -> Replies:
    """Not a form: its card would belong to the person, and could not be closed afterwards."""
    owned = await owned_by(request.user.id)
    staying, going = await erasure.ruled_alone(request.user.id)
    fighters = await forgetting.fighters_of(request.user.id)
    text = lines(
        _(
            "<b>Erase your data?</b> Your characters, Inspiration, drafts and places in campaigns "
            "go, and so does your name in the journals. Messages already sent stay in their "
            "chats. This cannot be undone; /export saves a copy first."
        ),
        "",
        _("Characters: {names}", names=_some([each.name for each, _where in owned]) or "—"),
        _(
            "These campaigns are erased whole, since they are yours alone: {titles}",
            titles=_some([each.title for each in going]),
        )
        if going
        else None,
        _(
            "These are left with no GM: {titles}. Hand them over first with /gm in the group, or "
            "else an admin of the group can take over.",
            titles=_some([each.title for each in staying]),
        )
        if staying
        else None,
        _(WHYS[Why.STILL_FIGHTING], names=_some([each.name for each in fighters]))
        if fighters
        else None,
    )
    leaving = (
        button(
            _("🚪 Take out: {name}", name=clip(each.name, 30)), RunFor(each.id, "leave", fresh=True)
        )
        for each in fighters[:_NAMES_SHOWN]
    )
    erase = button(_("🗑 Erase everything"), Erase(0, request.user.id), "danger")
    return Screen(text, [*grid(leaving, 1), [button(_("✖ Cancel"), Stay(0)), erase]])


@on_button(Stay, private_only=True)
async def stay(_request: Request, _press: Stay) -> Replies:
    return Screen(_("Nothing is erased."))


@on_button(Erase, private_only=True, spends=True)
async def erase(request: Request, press: Erase) -> Replies:
    if press.user != request.user.id:
        raise Stale
    campaigns = await forgetting.campaigns_to_erase_from(request.game)
    begun = None
    if not await erasure.is_quick(campaigns):
        begun = result_of(lambda: erasure.begin(request.user, campaigns))
    await forgetting.erase_person(request.game, begun)
    return Screen(_("Your data is erased. If you write to me again, we start afresh."))


def _some(names: list[str]) -> Markup:
    return some(names, _NAMES_SHOWN)
