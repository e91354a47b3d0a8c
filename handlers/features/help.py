"""/help, and Telegram's command menus."""

from handlers.framework.buttons import Run, button
from handlers.framework.call import Call
from handlers.framework.declarations import COMMANDS, Command, Topic, Where, command
from handlers.framework.refusals import BadInput
from handlers.framework.replies import Replies
from handlers.framework.request import Controls, Request
from handlers.framework.text import Line, bold, clip, code, joined, lines
from handlers.framework.view import Personal, Screen
from handlers.presentation.command_menus import commands_for, is_any_master, is_common
from locales import N_, _

# As released buttons carry it.
_EVERYTHING = "gm"
_TOPICS = {
    Topic.DICE: N_("🎲 Rolls"),
    Topic.CHARACTER: N_("🧝 Character"),
    Topic.FIGHT: N_("⚔️ Fight"),
    Topic.MASTER: N_("🎩 For the GM"),
    Topic.OTHER: N_("📚 Other"),
}


@command(
    "help",
    topic=Topic.OTHER,
    summary=N_("the commands, or one in detail"),
    examples="/help roll\n/help",
)
async def show_help(request: Request, call: Call) -> Replies:
    if name := call.next_word().lower().lstrip("/").partition("@")[0]:
        return _one_command(name, _reach(request))
    is_master = call.ref == _EVERYTHING or await is_any_master(request)
    listed = commands_for(Where.PRIVATE if request.is_private else Where.GROUP)
    blocks: list[Line] = []
    for topic, heading in _TOPICS.items():
        if topic is not Topic.MASTER or is_master:
            own = [e for e in listed if e.topic is topic and (is_master or not e.master_only)]
            blocks += [bold(_(heading)), *_entries(own, in_full=call.ref == _EVERYTHING), ""]
    blocks.append(_("On its own, a command shows buttons. Examples: <code>/help roll</code>"))
    label = _("All the commands") if is_master else _("🎩 The GM's commands")
    more = button(label, Run(request.view.campaign, "help", _EVERYTHING))
    return Screen(lines(*blocks), [] if call.ref else [[more]], _reach(request))


def _reach(request: Request) -> Personal:
    """Sent to the private chat unasked, help would look in the group like no answer at all."""
    is_wanted_there = request.user.controls == Controls.PRIVATE
    return Personal.ANYWHERE if is_wanted_there else Personal.IN_THE_GROUP


def _entries(commands: list[Command], *, in_full: bool) -> list[Line]:
    """The rarer ones are only named."""
    described = [each for each in commands if in_full or is_common(each)]
    named = joined(f"/{each.name}" for each in commands if each not in described)
    return [
        *(joined([f"/{each.name}", _(each.summary)], " — ") for each in described),
        _("Also: {commands}", commands=named) if named else None,
    ]


def _one_command(name: str, personal: Personal) -> Screen:
    for each in COMMANDS.values():
        if each.topic and name in (each.name, *each.aliases):
            names = joined(f"/{alias}" for alias in (each.name, *each.aliases))
            examples = [code(example) for example in _(each.examples).unescape().split("\n")]
            only = _("For the GM only.") if each.master_only else None
            text = lines(joined([bold(names), _(each.summary)], " — "), only, "", *examples)
            return Screen(text, personal=personal)
    raise BadInput(_("There is no command /{name}. The list: /help", name=clip(name, 32)))
