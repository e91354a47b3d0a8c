"""/companion: a character's pets, drones and summoned creatures."""

from game.operations import companions
from handlers.framework.buttons import RunFor, button
from handlers.framework.call import Call
from handlers.framework.declarations import Topic, command
from handlers.framework.refusals import BadInput
from handlers.framework.replies import Replies
from handlers.framework.request import Request
from handlers.framework.text import abridged, bold, dotted, lines, short_name
from handlers.framework.view import Screen, View
from handlers.parsing import choosing, people
from handlers.parsing.companions import TypedTime, ask_time
from handlers.parsing.keywords import removal_words
from handlers.parsing.new_character import read_name
from handlers.parsing.npcs import read_npc
from handlers.parsing.reader import no_text, read
from handlers.presentation.reports import bring_in_row, report, send_to_console
from handlers.presentation.sheet_screen import ShowSheet, presence_button
from handlers.presentation.status import condition
from locales import N_, _, words
from rules import seating
from rules.character import Character, Standing
from rules.entries import Effect, Tone
from rules.limits import Limit
from rules.ranks import Rank, Stat
from rules.sheet import Sheet

_RANKS = list(Rank)[2:-2]


@command(
    "companion",
    topic=Topic.CHARACTER,
    summary=N_("a pet, a drone or a summoned creature"),
    examples=N_("/companion Drone C\n/companion Wolf C B E C C E summoned\n/companion"),
)
async def companion(request: Request, call: Call) -> Replies:
    verbs = {
        call_in: words("call, summon"),
        send_away: words("dismiss, send away"),
        part_with: removal_words(),
    }
    if verb := call.one_of(verbs):
        return await verb(request, call)
    leader = _leader(request, call)
    if not call.done:
        return await _add(request, call, leader)
    if not request.view.sees_numbers(leader.who):
        return send_to_console(request, leader, "companion")
    return _list(request.view, leader)


@command("new-companion")
async def add_by_buttons(request: Request, call: Call) -> Replies:
    call.back = RunFor(call.character, "companion")
    return await _add(request, call, request.editable(call.character))


@command("call")
async def call_in(request: Request, call: Call) -> Replies:
    called, time = _meant(request, call), TypedTime()
    read(call, time.take, no_text)
    _bring(request, called, time.found or (ask_time(call) if called.sheet.summoned else None))
    return report(request, bring_in_row(request.view, called))


@command("send-away")
async def send_away(request: Request, call: Call) -> Replies:
    sent = _meant(request, call)
    call.finish()
    companions.send_away(request.game, sent.id)
    return report(request)


@command("part-with")
async def part_with(request: Request, call: Call) -> Replies:
    leaving = _meant(request, call)
    call.finish()
    call.confirm(_("Delete {name}?", name=leaving.name), _("🗑 Delete"))
    companions.part_with(request.game, leaving.id)
    return report(request)


async def _add(request: Request, call: Call, leader: Character) -> Replies:
    time, by_buttons = TypedTime(), call.done
    call.keyword(words("add"))
    typed = read_npc(call, time.take)
    if typed.important or typed.offstage:
        raise BadInput(_("That is for NPCs. A companion's sheet is open, like its leader's."))
    usual = {each: each for each in _("Dog, Drone, Wolf, Raven").unescape().split(", ")}
    name = typed.name or call.ask_text("name", _("What is the companion called?"), read_name, usual)
    prompt, options = _("{name}: what rank?", name=name), {each: each for each in _RANKS}
    ranks = typed.ranks or [call.choose("rank", prompt, options, columns=7)]
    if by_buttons:
        kinds = {False: _("It is always near"), True: _("It is summoned")}
        time.is_summoned = call.choose("summoned", bold(name), kinds, columns=1)
    Limit.COMPANIONS.check(typed.count or 1)
    model = Sheet(name=name, ranks=dict(zip(Stat, ranks * len(Stat), strict=False)))
    model.summoned = time.is_summoned or time.found is not None
    sheets = seating.copies(request.table, model, typed.count) if typed.count else [model]
    made = [await companions.add(request.game, leader.id, each) for each in sheets]
    if time.found:
        for each in made:
            _bring(request, each, time.found)
    shown = [
        button(_("📜 {name}", name=e.name), RunFor(e.id, "sheet", fresh=True)) for e in made[:3]
    ]
    return report(request, shown, bring_in_row(request.view, made[0]))


def _bring(request: Request, called: Character, time: Effect | None) -> None:
    if time:
        time.name, time.tone = str(_("Summons")), Tone.GOOD
    companions.call(request.game, called.id, time)


def _leader(request: Request, call: Call) -> Character:
    """A player's own unless they name another of theirs: a pet may be called after anyone."""
    if call.character:
        return request.controlled(call.character)
    pool = [each for each in choosing.controllable(request) if not each.place.leader]
    named = people.typed_character(request, call, pool, shortest=None)
    if named is None and choosing.rules_the_campaign(request):
        named = choosing.pick(request, call, _("Whose companion?"), pool)
    return request.controlled((named or choosing.own_character(request)).id)


def _meant(request: Request, call: Call) -> Character:
    pool = [each for each in choosing.controllable(request) if each.place.leader]
    named = people.typed_character(request, call, pool) or choosing.implied_character(request, call)
    if named is None:
        people.refuse_unknown_name(call)
        named = choosing.pick_if_several(request, call, _("Which companion?"), pool)
    return request.controlled(companions.companion(request.game, named.id).id)


def _list(view: View, leader: Character) -> Screen:
    held = view.table.companions_of(leader)
    listed = [
        dotted(
            f"🐾 {each.name}",
            condition(view, each) if each.place.standing is Standing.ACTIVE else _("not here"),
        )
        for each in held
    ]
    about = _(
        "A companion has its own sheet and turn, and you run it without switching characters."
    )
    rows = [
        [button(short_name(each.name), ShowSheet(each.id)), presence_button(each)] for each in held
    ]
    add = button(_("➕ Add"), RunFor(leader.id, "new-companion"), "primary")
    text = lines(dotted(bold(leader.name), _("Companions")), abridged(listed) if listed else about)
    return Screen(text, [*rows, [add]])
