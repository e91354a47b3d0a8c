"""/effect and /shell: putting one on several characters at once, and taking it off."""

import re
from dataclasses import replace

from markupsafe import Markup
from msgspec import structs

from game.operations import entries
from handlers.features.entries import secrets
from handlers.features.entries.accepting import Borne, answer
from handlers.features.entries.bearers import read_bearers, takes_off
from handlers.features.entries.questions import ask_duration, ask_stops, new_entry
from handlers.framework.call import Call
from handlers.framework.declarations import Topic, command
from handlers.framework.refusals import Refusal
from handlers.framework.replies import Replies
from handlers.framework.request import Request
from handlers.framework.text import Line, dotted, labelled, lines, spaced
from handlers.parsing import people
from handlers.parsing.details.applying import apply
from handlers.parsing.effect_verbs import take_clearing, take_extension
from handlers.parsing.entries import Typed
from handlers.parsing.entry_names import (
    borne_entries,
    change_entry,
    entry_called,
    known_at,
    not_found,
    understand,
)
from handlers.parsing.entry_verbs import Verb, read_verb
from handlers.parsing.keywords import removal_words
from handlers.parsing.shell_types import types_in_a_name, without_leading_types
from handlers.presentation import entry_words as w
from handlers.presentation.dice import notation
from handlers.presentation.entries import particulars, title
from handlers.presentation.presets import preset_named, presets
from handlers.presentation.reports import report
from handlers.presentation.terms import ENTRY_KINDS, rounds
from locales import N_, _
from rules import dice
from rules.character import Character
from rules.documents import clone
from rules.entries import Duration, Effect, Entry, Section, Shell
from rules.limits import Limit
from rules.words import fold

# No name can be this, so it can stand among them as an option.
_TAKE_OFF = "\n"
_MOST_FACES = 20
# «+Благословение», «-Отравление».
_SIGN_BEFORE_A_NAME = re.compile(r"\+(?=\s*[^\W\d_]{2})|[-−](?=[^\W\d_]{2})")


@command(
    "effect",
    topic=Topic.CHARACTER,
    summary=N_("put an effect on, or take it off"),
    examples=N_("/effect Mira Stunned 3 rounds\n/effect Mira remove Stunned"),
)
async def effect(request: Request, call: Call) -> Replies:
    if answered := await _about_a_secret(request, call, Section.EFFECTS):
        return answered
    if cleared := _all_to_take_off(request, call):
        for bearer, held in cleared:
            entries.end_effect(request.game, bearer.id, held.id)
        return report(request)
    is_extended = take_extension(call)
    bearers, removing = _bearers(request, call, Section.EFFECTS, _("On whom?"))
    if removing or (call.done and _wants_removal(call, bearers[0], Section.EFFECTS)):
        for bearer, held in borne_entries(request, call, bearers, Section.EFFECTS):
            entries.end_effect(request.game, bearer.id, held.id)
        return report(request)
    line = call.ahead or _ask_name(call, bearers[0], Section.EFFECTS)
    typed = understand(request, call, line, Section.EFFECTS, bearers)
    new = new_entry(call, bearers[0], Section.EFFECTS, typed)
    assert isinstance(new, Effect)
    says = typed.says
    if (call.done or is_extended) and not (says.duration or says.rounds_roll or says.vague_time):
        ask_duration(call, new)
    notes: list[Line] = []
    if says.rounds_roll:
        rolled = entries.roll_rounds(request.game, bearers[0].id, dice.parse(says.rounds_roll)[0])
        new.duration, new.rounds = Duration.ROUNDS, max(1, rolled.total)
        Limit.NUMBER.check(new.rounds)
        faces = ", ".join(str(each.value) for each in rolled.faces()[:_MOST_FACES])
        notes.append(spaced("🎲", labelled(notation(rolled), faces), "→", rounds(new.rounds)))
    borne = []
    for bearer in bearers:
        own = _extended(bearer, new) if is_extended else new
        afflicted = entries.afflict(request.game, bearer.id, own)
        timed = replace(typed, says=replace(says, rounds=own.rounds)) if own is not new else typed
        borne.append(_with_typed_details(request, bearer, afflicted, timed))
    if (says.mechanics or says.rank) and all(
        request.view.sees_numbers(each.who) for each in bearers
    ):
        notes.append(particulars(borne[-1][1]))
    return answer(request, borne, typed, *notes)


@command(
    "shell",
    topic=Topic.CHARACTER,
    summary=N_("put on a shell: armour or a shield"),
    examples=N_("/shell Mira 20 magical Shield\n/shell Mira remove Shield"),
)
async def shell(request: Request, call: Call) -> Replies:
    if answered := await _about_a_secret(request, call, Section.SHELLS):
        return answered
    bearers, removing = _bearers(request, call, Section.SHELLS, _("For whom?"))
    if removing or (call.done and _wants_removal(call, bearers[0], Section.SHELLS)):
        for bearer, held in borne_entries(request, call, bearers, Section.SHELLS):
            entries.remove(request.game, bearer.id, held.id)
        return report(request)
    typed = _read_shell(
        request, call, call.ahead or _ask_name(call, bearers[0], Section.SHELLS), bearers
    )
    if typed.says.change is not None:
        return await _change_points(request, bearers, typed)
    new = new_entry(call, bearers[0], Section.SHELLS, typed)
    assert isinstance(new, Shell)
    is_known = preset_named(Section.SHELLS, new.name) or bearers[0].sheet.named(
        Section.SHELLS, new.name
    )
    if call.done and not (new.stops or is_known):
        new.stops = ask_stops(call, request.view)
    stops = new.stops if typed.says.stops else []
    worn = [(each, entries.put_on_shell(request.game, each.id, new, stops)) for each in bearers]
    borne = [_with_typed_details(request, each, entry, typed) for each, entry in worn]
    whole = _("“{shell}” is on already, and whole.", shell=title(borne[-1][1]))
    note = None if request.game.events else whole
    return answer(request, borne, typed, note)


def _all_to_take_off(request: Request, call: Call) -> list[tuple[Character, Effect]]:
    """For «снять всё с Миры» and «Мира снять все эффекты»."""
    if not take_clearing(call):
        return []
    named = people.typed_characters(request, call)
    people.refuse_unknown_name(call)
    call.finish()
    named = named or [people.subject(request, call, _("On whom?"))]
    held = [(each, e) for each in named for e in request.editable(each.id).sheet.effects]
    if not held:
        raise Refusal(_("There are no Effects to take off."))
    return held


def _extended(bearer: Character, new: Effect) -> Effect:
    held = bearer.sheet.named(Section.EFFECTS, new.name)
    if not (isinstance(held, Effect) and new.duration is Duration.ROUNDS):
        return new
    if held.duration is not Duration.ROUNDS:
        raise Refusal(_("That Effect is not counted in Rounds, so there is nothing to add to."))
    Limit.NUMBER.check(held.rounds + new.rounds)
    return structs.replace(new, rounds=held.rounds + new.rounds)


def _bearers(
    request: Request, call: Call, section: Section, prompt: Markup
) -> tuple[list[Character], bool]:
    """Whom it is for, and whether it is to be taken off."""
    call.takes_amount = True
    removing = call.keyword(removal_words())
    named = read_bearers(request, call, section, prompt)
    bearers = [request.editable(each.id) for each in named]
    sign = call.match(_SIGN_BEFORE_A_NAME)
    removing |= bool(sign and sign[0] != "+")
    return bearers, removing or takes_off(call) or read_verb(call, bearers, section) is Verb.REMOVE


async def _about_a_secret(request: Request, call: Call, section: Section) -> Replies:
    if secrets.wants_it_shown(call):
        bearers = read_bearers(request, call, section, _("Whose sheet?"))
        return await secrets.show(request, call, bearers, section)
    return await secrets.divert(request, call)


def _with_typed_details(request: Request, bearer: Character, entry: Entry, typed: Typed) -> Borne:
    """A renewed entry keeps its old details, so those typed now are set on top."""
    revised = clone(entry)
    apply(replace(typed.says, current=None, maximum=None), revised)
    return bearer, entry if revised == entry else entries.revise(request.game, bearer.id, revised)


def _ask_name(call: Call, bearer: Character, section: Section) -> str:
    options: dict[str, str] = {entry.name: entry.name for entry in presets(section)}
    if bearer.sheet.section(section):
        options[_TAKE_OFF] = _("➖ Take one off…")
    prompt = lines(
        dotted(bearer.name, _(ENTRY_KINDS[section])), _("Type its name, or pick a preset.")
    )
    return call.ask_text("name", prompt, str, options)


def _wants_removal(call: Call, bearer: Character, section: Section) -> bool:
    return _ask_name(call, bearer, section) == _TAKE_OFF


def _read_shell(request: Request, call: Call, line: str, bearers: list[Character]) -> Typed:
    known = known_at(request, bearers, Section.SHELLS)
    line, stops = without_leading_types(line, known)
    typed = understand(request, call, line, Section.SHELLS, bearers)
    first, _space, rest = fold(typed.name).partition(" ")
    if not typed.is_plain and first in w.TEMPORARY and rest in w.HEALTH:
        typed.name, typed.says.temporary = str(_("Temporary HP")), True
    stops += typed.says.stops or []
    if not (stops or typed.is_plain or typed.says.change):
        stops = types_in_a_name(typed.name, known)
    typed.says.stops = list(dict.fromkeys(stops)) or None
    return typed


async def _change_points(request: Request, bearers: list[Character], typed: Typed) -> Replies:
    for bearer in bearers:
        held = entry_called(bearer, Section.SHELLS, typed.name)
        if held is None:
            raise not_found(bearer, typed.name)
        await change_entry(request, bearer, held, typed)
    return report(request)
