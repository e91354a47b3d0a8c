"""The buttons that set ranks, health and texts, in the wizard and on a finished sheet."""

from game.operations import drafts, sheets
from handlers.framework.call import Call, row_id
from handlers.framework.declarations import Where, command, on_button, on_link
from handlers.framework.double_taps import refuse_double_tap
from handlers.framework.refusals import Stale
from handlers.framework.replies import Replies
from handlers.framework.request import Request
from handlers.framework.text import bold, clip, italic, lines
from handlers.parsing.new_character import read_health_die, read_name
from handlers.presentation import wizard, wizard_screens
from handlers.presentation.terms import FIELDS, rank_options, stat_name
from handlers.presentation.wizard_screens import (
    PRESETS,
    GoTo,
    SetDie,
    SetMethod,
    SetRank,
    Step,
    UsePreset,
)
from locales import N_, _
from rules.character import Character
from rules.editing import Field
from rules.health import Method
from rules.house import HouseRules, RankRule
from rules.ranks import Rank, Stat, highest_first
from rules.words import one_line

_PROMPTS = {
    Field.NAME: N_("Type the new name."),
    Field.ARCHETYPE: N_(
        "Who is this, in a word or two? A mercenary, a village witch, a ship's doctor…"
    ),
    Field.DESCRIPTION: N_("Describe their looks and manner."),
    Field.BACKSTORY: N_("Tell their story so far."),
    Field.PORTRAIT: N_("Send a photo for the portrait."),
}
_STEP_BUTTON = {"private_only": True, "in_conversation": True}


@command("edit", where=Where.PRIVATE)
async def edit(request: Request, call: Call) -> Replies:
    character = await wizard.editable(request, call.invocation.character)
    return await wizard.show(request, character, Step.DETAILS)


@on_link("edit")
async def edit_by_link(request: Request, character_id: str) -> Replies:
    character = await wizard.open_by_link(request, row_id(character_id))
    return await wizard.show(request, character, Step.DETAILS)


@on_button(GoTo, **_STEP_BUTTON)
async def go_to(request: Request, press: GoTo) -> Replies:
    return await wizard.show(request, await wizard.editable(request, press.character), press.step)


@on_button(SetRank, **_STEP_BUTTON)
async def set_rank(request: Request, press: SetRank) -> Replies:
    character = await wizard.changeable(request, press.character)
    return await _set_rank(request, character, press.stat, press.rank)


@command("rank", where=Where.PRIVATE)
async def any_rank(request: Request, call: Call) -> Replies:
    """The row of a characteristic has no room for the repeated ranks."""
    character = await wizard.changeable(request, call.invocation.character)
    if call.ref not in list(Stat):
        raise Stale
    call.back = GoTo(character.id, Step.RANKS)
    rules = wizard_screens.binding_rules(request.view, character)
    options = rank_options(rules.allows)
    rank = call.choose("rank", bold(stat_name(Stat(call.ref))), options, columns=4)
    return await _set_rank(request, character, Stat(call.ref), rank)


@on_button(UsePreset, **_STEP_BUTTON)
async def use_preset(request: Request, press: UsePreset) -> Replies:
    character, rules = await wizard.editable(request, press.character), request.table.rules
    if press.preset not in PRESETS or not drafts.is_draft(character):
        raise Stale
    ranks = (rules if rules.rank_rule is RankRule.SET else HouseRules()).rank_set
    preset = dict(zip(PRESETS[press.preset][1], highest_first(ranks), strict=True))
    drafts.set_ranks(request.game, character.id, preset, roll_health=True)
    return await wizard.show(request, character, Step.RANKS)


@on_button(SetDie, **_STEP_BUTTON)
async def set_die(request: Request, press: SetDie) -> Replies:
    character = await wizard.changeable(request, press.character)
    return await change_die(request, character, press.count, press.sides)


@command("die", where=Where.PRIVATE)
async def any_die(request: Request, call: Call) -> Replies:
    character = await wizard.changeable(request, call.invocation.character)
    call.back = GoTo(character.id, Step.DIE)
    options = {(1, 4): "d4", (1, 20): "d20", (2, 6): "2d6", (2, 10): "2d10"}
    die = call.ask_text(
        "die", _("Type the health die, such as d8 or 2d8."), read_health_die, options, 4
    )
    return await change_die(request, character, *die)


@on_button(SetMethod, **_STEP_BUTTON)
async def set_method(request: Request, press: SetMethod) -> Replies:
    character = await wizard.changeable(request, press.character)
    if press.method is Method.ROLLED and not character.sheet.health.rolled:
        # The roll is final.
        await refuse_double_tap(request)
    sheets.set_health_method(request.game, character.id, press.method)
    return await wizard.go_on(request, character, Step.DETAILS)


@command("field", where=Where.PRIVATE)
async def set_text(request: Request, call: Call) -> Replies:
    character = await wizard.editable(request, call.invocation.character)
    if call.ref not in _PROMPTS:
        raise Stale
    field = Field(call.ref)
    call.back = GoTo(character.id, Step.DETAILS)
    current: str = getattr(character.sheet, field)
    erase = _("🗑 Erase") if current and field is not Field.NAME else None
    shown = italic(clip(current, 3000)) if current and field is not Field.PORTRAIT else None
    prompt = lines(bold(_(FIELDS[field])), shown, _(_PROMPTS[field]))
    if field is Field.PORTRAIT:
        value = call.ask_photo("photo", prompt, erase)
    else:
        read = {Field.NAME: read_name, Field.ARCHETYPE: one_line}.get(field, str)
        value = call.ask_text("text", prompt, read, {"": erase} if erase else None)
    sheets.set_text(request.game, character.id, field, value)
    return await wizard.show(request, character, Step.DETAILS)


async def _set_rank(request: Request, character: Character, stat: Stat, rank: Rank) -> Replies:
    sheets.set_rank(request.game, character.id, stat, rank)
    return await wizard.show(request, character, Step.RANKS)


async def change_die(request: Request, character: Character, count: int, sides: int) -> Replies:
    sheets.set_health_die(request.game, character.id, count, sides)
    choosing = (
        sheets.may_choose_method(request.game, character) and not character.sheet.health.rolled
    )
    return await wizard.go_on(request, character, Step.HEALTH if choosing else Step.DETAILS)
