"""Finding the entry that a typed line names, and changing it as the line says."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cache, partial
from typing import Any

from game.operations import entries
from handlers.framework.buttons import Row, RunFor, button, link
from handlers.framework.call import Call
from handlers.framework.refusals import BadInput, Refusal
from handlers.framework.request import Request
from handlers.framework.text import clip, dotted, signed
from handlers.parsing.details.model import COUNTED, GAUGES, Details
from handlers.parsing.details.scanner import Known
from handlers.parsing.details.splitting import Split
from handlers.parsing.entries import Typed, split_line
from handlers.parsing.entry_doubts import settle, what_is
from handlers.parsing.entry_marks import refuse_an_arrow, without_marks
from handlers.parsing.held_names import entries_ahead, name_meant, secret_sheet
from handlers.parsing.keywords import is_a_preposition
from handlers.parsing.names import find_name
from handlers.parsing.new_character import read_name
from handlers.presentation import entry_words as w
from handlers.presentation.entries import title
from handlers.presentation.terms import ENTRY_KINDS
from locales import _, words
from locales.forms import lemmas, same_word
from rules.character import Character
from rules.documents import clone
from rules.entries import Entry, Item, Secret, Section
from rules.mechanics import Kind
from rules.words import fold

_AMOUNTS = ({"count"}, {"change"}, {"current"})
_AFTER_A_FIGURE = re.compile(r"[0-9]\s+([^\W\d_].*)", re.DOTALL)


def entry_called(character: Character, section: Section, name: str) -> Any:
    """The one entry that has this name, perhaps in another case of the word."""
    if exact := character.sheet.named(section, name):
        return exact
    named = ((entry.name, entry) for entry in character.sheet.section(section))
    found = find_name(name, named, shortest_beginning=3)
    whole = len(found.candidates) == 1 and found.length == len(name)
    return found.candidates[0] if whole else None


def find_entry(
    request: Request, call: Call, character: Character, section: Section, *, whole_line: bool = True
) -> Any:
    """An entry by its typed name, or by buttons."""
    held = {entry.id: entry for entry in character.sheet.section(section)}
    candidates = list(held)
    if not call.done:
        found = entries_ahead(call.ahead, [*held.values()])
        if not found.candidates:
            raise not_found(character, call.next_word())
        start, candidates = call.position, [each.id for each in found.candidates]
        call.skip(found.length)
        if whole_line:
            call.finish()
            call.position = start
        if len(candidates) == 1:
            return held[candidates[0]]
    if not candidates:
        raise Refusal(_("Nothing here yet."))
    if section is not Section.EFFECTS and not request.view.sees_numbers(character.who):
        raise secret_sheet()
    options = {each: title(held[each]) for each in candidates}
    prompt = dotted(character.name, _(ENTRY_KINDS[section]))
    return held[call.choose(f"entry{character.id}", prompt, options)]


def borne_entries(
    request: Request, call: Call, bearers: list[Character], section: Section
) -> list[tuple[Character, Any]]:
    """The named entry on each who has it; the others in a list are passed over."""

    def has_it(bearer: Character) -> bool:
        held = bearer.sheet.section(section)
        return bool(held if call.done else entries_ahead(call.ahead, held).candidates)

    having = [*filter(has_it, bearers)] or bearers[:1]
    return [(each, find_entry(request, call, each, section)) for each in having]


def known_at(request: Request, bearers: Sequence[Character], section: Section) -> Known:
    return Known(
        names=[entry.name for each in bearers for entry in each.sheet.section(section)],
        resources=[entry.name for each in bearers[:1] for entry in each.sheet.resources],
        counters=[entry.name for each in bearers[:1] for entry in each.sheet.counters],
        damage_type=cache(partial(request.view.sight.damage_type_like, is_alike=same_word)),
        secret=usual_secret(request, bearers),
    )


def usual_secret(request: Request, bearers: Sequence[Character]) -> Secret:
    """What a GM hides on someone else's sheet is hidden from its player too."""
    is_own = all(each.place.owner == request.user.id for each in bearers)
    return Secret.PLAYER if is_own or not request.game.campaign else Secret.MASTER


def understand(
    request: Request,
    call: Call,
    line: str,
    section: Section,
    bearers: Sequence[Character],
    *,
    is_added: bool = False,
) -> Typed:
    """Reads a typed entry, asking wherever it may mean two things."""
    line = without_marks(line, section, bearers)
    known = known_at(request, bearers, section)
    found = split_line(line, section, known)
    if not found.name and section is Section.ITEMS and known.counters:
        # With nothing before it, «5 монет» is the thing itself, and no price in that counter.
        found = split_line(line, section, replace(known, counters=[]))
    if found.says.hidden and not request.is_private:
        raise Refusal(_("A secret is for our private chat: @{bot}", bot=request.view.bot_username))
    found.name = name_meant(call, found, section, bearers)
    name, says = read_name(found.name), found.says
    is_one_more = is_added and section is Section.ITEMS and not (says.given() or found.text)
    is_an_amount = is_one_more or says.given().keys() in _AMOUNTS
    helds = (_held(each, section, name, is_an_amount=is_an_amount) for each in bearers)
    held = next(filter(None, helds), None)
    if not (held or found.is_plain):
        refuse_an_arrow(name)
    if held and is_one_more and not found.stray:
        return Typed(held.name, Details(change=1))
    if changed := _change_with_a_reason(call, found, section, bearers, line):
        return changed
    is_explained = is_a_preposition(fold(found.stray or found.text or "").partition(" ")[0])
    is_a_change = says.given().keys() == {"change"} and section is not Section.COUNTERS
    if held and is_a_change and is_explained and ":" not in line:
        # In «золото -5 за пиво» the words are a reason, not the gold's description.
        found.stray, found.text = "", None
    amount = says.count or says.maximum or says.current
    if held and section is Section.COUNTERS and amount and says.given().keys() == {"current"}:
        if found.is_after_a_dash and _is_less(call, name, amount):
            return Typed(name, Details(change=-amount), found.text)
        if is_added or _is_more(call, found):
            return Typed(name, Details(change=amount), found.text)
        return settle(call, found, section, held)
    if held and amount and found.is_after_a_dash and _is_less(call, name, amount):
        return Typed(name, replace(says, count=None, maximum=None, change=-amount), found.text)
    if held and says.count and says.change is None and (is_added or _is_more(call, found)):
        return Typed(name, replace(says, count=None, change=says.count), found.text)
    return settle(call, found, section, held)


def _change_with_a_reason(
    call: Call, found: Split, section: Section, bearers: Sequence[Character], line: str
) -> Typed | None:
    """«Золото −5 на пиво» and «мана −2 на искру» read as penalties to checks about those."""
    typed = [each.mechanic for each in found.says.mechanics]
    if found.says.given().keys() != {"mechanics"} or typed[1:] or section not in COUNTED:
        return None
    [bonus] = typed
    is_a_toggle = bonus.kind is Kind.BONUS and bonus.situation and not bonus.stats
    if not is_a_toggle or w.CHECKS.occurs_in(fold(line).split()):
        return None
    reason = after[1] if (after := _AFTER_A_FIGURE.search(line)) else ""
    helds = (_held(each, section, found.name, is_an_amount=section in GAUGES) for each in bearers)
    held = next(filter(None, helds), None)
    if section is Section.COUNTERS or (held and section is Section.RESOURCES):
        is_sure = fold(reason).partition(" ")[0] not in words("to (what a bonus is for)")
    elif held and _may_be_spent(held, bonus.value):
        is_sure = fold(held.name) in w.MONEY
    else:
        return None
    options = {True: _("Count"), False: _("A bonus when it applies")}
    if not (is_sure or call.choose("reason", what_is(found.name, signed(bonus.value)), options)):
        return None
    text = reason or None if section is Section.COUNTERS else None
    return Typed(held.name if held else found.name, Details(change=bonus.value), text)


def _may_be_spent(held: Entry, change: int) -> bool:
    """«Верёвка −1 на мост» may be the last rope, but «Кольчуга −1 на бег» is a penalty."""
    if not isinstance(held, Item) or held.count > 1 or fold(held.name) in w.MONEY:
        return True
    return change == -1 and not (held.weapon or w.GEAR.occurs_in(fold(held.name).split()))


def _is_less(call: Call, name: str, amount: int) -> bool:
    options = {"less": _("So many fewer"), "total": _("So many in all")}
    return call.choose("less", what_is(name, f"- {amount}"), options) == "less"


def _is_more(call: Call, found: Split) -> bool:
    if not found.is_count_first:
        return False
    options = {"more": _("So many more"), "total": _("So many in all")}
    amount = found.says.count or found.says.current
    return call.choose("more", what_is(found.name, amount), options) == "more"


def _held(character: Character, section: Section, name: str, *, is_an_amount: bool) -> Any:
    """The entry of this name. With an amount, any form of it will do: «стрелу -1», «15 монет»."""
    exact = character.sheet.named(section, name)
    if exact or not is_an_amount:
        return exact
    typed = fold(name).split()
    for entry in character.sheet.section(section):
        own = fold(entry.name).split()
        if len(own) == len(typed) and all(map(_is_a_form, typed, own)):
            return entry
    return None


def _is_a_form(word: str, own: str) -> bool:
    return same_word(word, own) or (word[:2] == own[:2] and bool(lemmas(word) & lemmas(own)))


def entry_meant(character: Character, section: Section, typed: Typed) -> Any:
    """The entry that the line changes; None if it adds one."""
    given = typed.says.given().keys()
    held = _held(character, section, typed.name, is_an_amount=given in _AMOUNTS)
    if held is None and given == {"change"} and typed.text is None:
        return entry_called(character, section, typed.name)
    return held


async def change_entry(request: Request, character: Character, entry: Entry, typed: Typed) -> Entry:
    revised = clone(entry)
    replace(typed, says=replace(typed.says, change=None)).apply_to(revised)
    if revised.secret is not entry.secret:
        await entries.set_secret(request.game, character.id, entry.id, revised.secret)
    return entries.revise(request.game, character.id, revised, typed.says.change or 0)


def not_found(character: Character, name: str) -> BadInput:
    return BadInput(
        _("{name} has nothing called “{what}”.", name=character.name, what=clip(name, 40))
    )


def editor_row(request: Request, character: Character, entry: Entry) -> Row:
    label = _("⚙️ Mechanics")
    if request.is_private:
        return [button(label, RunFor(character.id, "entry", str(entry.id)))]
    return [link(label, request.view.link(f"entry-{character.id}-{entry.id}"))]
