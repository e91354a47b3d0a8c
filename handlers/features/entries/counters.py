"""Changing a counter for one character, for several or for all."""

from difflib import get_close_matches

from game.operations import counters
from handlers.features.entries.questions import ask_change
from handlers.framework.buttons import RunFor
from handlers.framework.call import Call
from handlers.framework.declarations import command
from handlers.framework.refusals import BadInput, Refusal
from handlers.framework.replies import Replies
from handlers.framework.request import Request
from handlers.framework.text import bold, lines, number, some
from handlers.parsing import choosing
from handlers.parsing.entries import Typed
from handlers.parsing.entry_names import entry_meant
from handlers.parsing.new_character import read_name
from handlers.presentation import entry_words as w
from handlers.presentation.presets import presets
from handlers.presentation.reports import report
from locales import _, words
from locales.forms import same_word
from rules.character import Character
from rules.entries import Counter, Section
from rules.words import fold

_STEPS = (1, 2, 3, 5, 10, -1, -2, -3, -5, -10)
_NEARNESS = 0.75


@command("count")
async def by_buttons(request: Request, call: Call) -> Replies:
    if call.character:
        call.back = RunFor(call.character, "state")
        bearers = [request.editable(call.character)]
    else:
        bearers = _chosen(request, call)
    seen = [each for each in bearers if request.view.sees_numbers(each.who)]
    held = [counter.name for each in seen for counter in each.sheet.counters]
    names = {name: name for name in [*held, *(each.name for each in presets(Section.COUNTERS))]}
    heading = bold(some([each.name for each in bearers], 6))
    prompt = lines(heading, _("Which counter? You may type a new name."))
    name = call.ask_text("name", prompt, read_name, names)
    by = ask_change(call, "change", lines(heading, _("{name}: by how much?", name=name)), _STEPS)
    found = [request.own_view_of(each).sheet.named(Section.COUNTERS, name) for each in bearers]
    _change(request, call, list(zip(bearers, found, strict=True)), name, by)
    return report(request)


def typed_change(
    request: Request, call: Call, bearers: list[Character], typed: Typed, *, is_added: bool
) -> Replies:
    """None if the line says more than by how much. What follows the figure is the reason."""
    given = typed.says.given().keys()
    if given == {"change", "hidden"} and any(_is_open(each, typed.name) for each in bearers):
        raise BadInput(_("That counter is open. To hide it, name it with no figure."))
    if given != {"change"} and not (is_added and given == {"current"}):
        return None
    typed.says.change, typed.says.current = typed.says.change or typed.says.current or 0, None
    own = [request.own_view_of(each) for each in bearers]
    bare = Typed(typed.name, typed.says)
    found = [entry_meant(each, Section.COUNTERS, bare) for each in own]
    if not any(found) and (meant := _near_name(request, call, bearers, typed.name)):
        found = [each.sheet.named(Section.COUNTERS, meant) for each in own]
    held = list(zip(bearers, found, strict=True))
    _change(request, call, held, typed.name, typed.says.change, typed.text or "")
    return report(request)


def _is_open(bearer: Character, name: str) -> bool:
    return bearer.sheet.namesake(Section.COUNTERS, name, None) is not None


def purses(
    bearers: list[Character], typed: Typed, *, is_added: bool
) -> dict[int, tuple[Character, Counter]]:
    """For an amount typed after /item: the bearers who have a counter of that name instead."""
    given = typed.says.given().keys()
    if given != {"change"} and not (is_added and given == {"count"}):
        return {}
    lacking = (each for each in bearers if not entry_meant(each, Section.ITEMS, typed))
    found = ((each, entry_meant(each, Section.COUNTERS, typed)) for each in lacking)
    return {bearer.id: (bearer, counter) for bearer, counter in found if counter}


def pay_in(
    request: Request, call: Call, held: dict[int, tuple[Character, Counter]], typed: Typed
) -> None:
    if held:
        _change(
            request, call, [*held.values()], typed.name, typed.says.change or typed.says.count or 0
        )


def _change(
    request: Request,
    call: Call,
    held: list[tuple[Character, Counter | None]],
    name: str,
    by: int,
    reason: str = "",
) -> None:
    if not by:
        raise BadInput(_("Zero would change nothing."))
    # Whoever lacks it gets one like the others', and as secret as the least secret of them.
    like = (
        counter for bearer, counter in held if counter and request.view.sees_numbers(bearer.who)
    )
    like = (each for each in like if request.is_private or not each.secret)
    model = min(like, key=lambda each: bool(each.secret), default=None)
    model = model or Counter(name=name[:1].upper() + name[1:])
    if by < 0 and model.maximum is not None:
        # A new one would stand at zero and stay there.
        held = [(bearer, counter) for bearer, counter in held if counter]
    for bearer, counter in held:
        _ask_about_a_debt(request, call, bearer, counter or Counter(name=model.name), by)
    for bearer, counter in held:
        if counter:
            counters.change(request.game, bearer.id, counter.id, by, reason)
        else:
            counters.open_with(request.game, bearer.id, model, by, reason)


def _chosen(request: Request, call: Call) -> list[Character]:
    pool = choosing.controllable(request)
    if not pool:
        raise choosing.nobody()
    party = [each.id for each in request.table.party]
    chosen = call.choose_many("who", _("For whom?"), choosing.options(request, pool), party)
    return [request.editable(each) for each in chosen]


def _near_name(request: Request, call: Call, bearers: list[Character], name: str) -> str:
    """A slip of the finger must not open a second counter."""
    seen = (each for each in bearers if request.view.sees_numbers(each.who))
    known = {fold(counter.name): counter.name for each in seen for counter in each.sheet.counters}
    near = [known[each] for each in get_close_matches(fold(name), known, 3, _NEARNESS)]
    slang = words("experience, xp")
    if not near and any(same_word(fold(name), each) for each in slang):
        near = [own for folded, own in known.items() if folded in slang]
    if not near:
        return ""
    prompt = _("There is no counter “{name}”. Which did you mean?", name=name)
    options = dict(enumerate([*near, _("A new counter")]))
    return [*near, ""][call.choose("near", prompt, options, columns=1)]


def _ask_about_a_debt(
    request: Request, call: Call, bearer: Character, counter: Counter, by: int
) -> None:
    """Reputation goes below zero as a matter of course, and money does not."""
    is_money = counter.maximum is None and w.MONEY.occurs_in(fold(counter.name).split())
    if not (is_money and counter.current >= 0 > counter.current + by):
        return
    if counter.secret and not request.is_private:
        raise Refusal(_("There is not enough. Do this in private."))
    if request.view.sees_numbers(bearer.who):
        prompt = _(
            "{name}: “{counter}” is at {have}, which is not enough. Go below zero?",
            name=bearer.name,
            counter=counter.name,
            have=counter.current,
        )
        label = _("Yes, to {figure}", figure=number(counter.current + by))
        call.choose(f"debt{bearer.id}", prompt, {"yes": label}, columns=1)
