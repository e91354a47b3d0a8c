"""/start, /help and /language."""

from markupsafe import Markup

from db.models import Membership
from db.parcels import Menu
from db.rows import change
from handlers.campaigns.card import campaign_card, draw_card, post_card, redraw_card
from handlers.campaigns.chat_events import greeting
from handlers.core.buttons import Run, button, link
from handlers.core.call import Call
from handlers.core.declare import COMMANDS, LINKS, Command, Topic, Where, command, on_link
from handlers.core.refusals import BadInput
from handlers.core.replies import Replies, Send, SetMenu
from handlers.core.request import Request
from handlers.core.text import bold, clip, code, joined, lines, plain
from handlers.core.view import Screen
from locales import LANGUAGES, N_, _, speaking
from rules.errors import Denied, Reason

_TOPICS = {
    Topic.DICE: N_("🎲 Rolls"),
    Topic.CHARACTER: N_("🧝 Character"),
    Topic.FIGHT: N_("⚔️ Fight"),
    Topic.MASTER: N_("🎩 For the GM"),
    Topic.OTHER: N_("📚 Other"),
}
_FIRST = ("check", "roll", "new", "sheet", "fight", "newgame", "gm", "ask", "inspire", "help")


def commands_for(where: Where) -> list[Command]:
    """In the order of help and of Telegram's menus."""

    def place(each: Command) -> tuple[int, int]:
        assert each.topic
        return each.topic.value, _FIRST.index(each.name) if each.name in _FIRST else len(_FIRST)

    listed = (each for each in COMMANDS.values() if each.topic)
    return sorted((each for each in listed if each.where in (where, Where.ANYWHERE)), key=place)


def menu_for(where: Where) -> list[tuple[str, str]]:
    return [
        (each.name, plain(joined(["🎩" if each.master_only else None, _(each.summary)], " ")))
        for each in commands_for(where)
    ]


@command(
    "start",
    topic=Topic.OTHER,
    summary=N_("where to begin; in a group, the campaign card"),
    examples="/start",
    in_conversation=True,
)
async def start(request: Request, call: Call) -> Replies:
    if not request.is_private:
        return await _in_a_group(request) if request.game.campaign else greeting()
    prefix, _dash, rest = call.rest().partition("-")
    if follow := LINKS.get(prefix):
        return await follow(request, rest)
    text = _(
        "Hello! I keep the books of a rank-based tabletop RPG: sheets, checks, Inspiration and "
        "fights.\n\n"
        "<b>Players</b> tap “Create a character” on the campaign card in their group, or start "
        "right here.\n<b>The GM</b> adds me to a group and sends /newgame there.\n\n"
        "All the commands: /help"
    )
    add = link(
        _("➕ Add me to a group"), f"https://t.me/{request.origin.bot_username}?startgroup=new"
    )
    own = [
        button(_("🧝 Create a character"), Run(0, "new", fresh=True)),
        button(_("🎭 My characters"), Run(0, "chars", fresh=True)),
    ]
    here, has_sheet = request.view.campaign, request.table.current_character(request.player)
    going_on = [
        button(_("📜 My sheet"), Run(here, "sheet", fresh=True)) if has_sheet else None,
        button(_("🎩 Console"), Run(here, "gm", fresh=True)) if await _is_master(request) else None,
    ]
    return Screen(
        text,
        [
            going_on,
            own,
            [add],
            [button("🌐 " + " / ".join(LANGUAGES.values()), Run(0, "language"))],
        ],
    )


@on_link("mail")
async def collect_mail(_request: Request, _rest: str) -> Replies:
    """Any message in private releases what has been held, so there is only this to say."""
    return Screen(_("Now I can write to you. Secret rolls and notices will come here."))


@command(
    "help",
    topic=Topic.OTHER,
    summary=N_("the commands, or one in detail"),
    examples="/help roll\n/help",
)
async def show_help(request: Request, call: Call) -> Replies:
    if name := call.next_word().lower().lstrip("/").partition("@")[0]:
        return _one_command(name)
    is_master = bool(call.ref) or await _is_master(request)
    listed = commands_for(Where.PRIVATE if request.is_private else Where.GROUP)
    blocks: list[Markup | str] = []
    for topic, heading in _TOPICS.items():
        if topic is not Topic.MASTER or is_master:
            entries = (
                joined([f"/{each.name}", _(each.summary)], " — ")
                for each in listed
                if each.topic is topic and (is_master or not each.master_only)
            )
            blocks += [bold(_(heading)), *entries, ""]
    blocks.append(_("On its own, a command shows buttons. Examples: <code>/help roll</code>"))
    more = button(_("🎩 The GM's commands"), Run(request.view.campaign, "help", "gm"))
    return Screen(lines(*blocks), [] if is_master else [[more]])


@command("language", topic=Topic.OTHER, summary=N_("Русский / English"), examples="/language")
async def language(request: Request, call: Call) -> Replies:
    """In private it is the person's own; in a group, or from the house rules, the campaign's."""
    personal = request.is_private and not call.ref
    row = request.user if personal else request.campaign
    if not (personal or request.player.is_master):
        raise Denied(Reason.MASTER_ONLY)
    typed = call.rest().lower()
    matching = [key for key, name in LANGUAGES.items() if typed in (key, name.lower())]
    chosen = (
        matching[0]
        if matching
        else call.choose("language", Markup("🌐 Язык / Language"), LANGUAGES)
    )
    await change(row, language=chosen)
    to = request.here if personal else request.group
    with speaking(chosen):
        menu = Menu(commands=menu_for(Where.PRIVATE if personal else Where.GROUP))
    said = Send(lambda _view: Screen(_("🌐 Language: {language}", language=LANGUAGES[chosen])))
    return said, SetMenu(menu, to), None if personal else await redraw_card(request)


async def _in_a_group(request: Request) -> Replies:
    if not request.player.is_master:
        # A copy: moving the card would undo a pin that the bot may have no right to redo.
        return draw_card(request.view, await campaign_card(request))
    # The campaign's news goes to the topic where the GM last asked for its card.
    await change(request.campaign, thread_id=request.origin.thread_id)
    return await post_card(request)


async def _is_master(request: Request) -> bool:
    """In private, of any campaign. A group without one has to be shown how to start it."""
    if not request.is_private:
        return request.player.is_master
    return await Membership.exists(
        user_id=request.user.id, is_master=True, campaign__chat_id__isnull=False
    )


def _one_command(name: str) -> Screen:
    for each in COMMANDS.values():
        if each.topic and name in (each.name, *each.aliases):
            names = joined(f"/{alias}" for alias in (each.name, *each.aliases))
            examples = [code(example) for example in _(each.examples).unescape().split("\n")]
            only = _("For the GM only.") if each.master_only else None
            return Screen(lines(joined([bold(names), _(each.summary)], " — "), only, "", *examples))
    raise BadInput(_("There is no command /{name}. The list: /help", name=clip(name, 32)))
