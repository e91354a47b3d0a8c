"""The buttons under the account of a pasted sheet."""

from dataclasses import replace

from game.operations import drafts
from handlers.framework.call import Call
from handlers.framework.declarations import Where, command, on_button
from handlers.framework.refusals import Stale
from handlers.framework.replies import Replies
from handlers.framework.request import Request
from handlers.parsing.new_character import read_name
from handlers.parsing.sheets.merging import put
from handlers.presentation import wizard, wizard_screens
from handlers.presentation.sheet_account import Decide, GiveRank, Paste, TakeName, TurnAccount
from handlers.presentation.terms import rank_options, stat_name
from handlers.presentation.wizard_screens import GoTo, Step
from locales import _
from rules.character import Character
from rules.documents import clone
from rules.ranks import Rank, Stat

_ON_THE_ACCOUNT = {"private_only": True, "in_conversation": True}


@on_button(TurnAccount, **_ON_THE_ACCOUNT)
async def turn_page(request: Request, press: TurnAccount) -> Replies:
    character, _paste = await _open(request, press.character)
    return await wizard.show(request, character, Step.PASTED, page=press.page)


@on_button(TakeName, **_ON_THE_ACCOUNT)
async def take_name(request: Request, press: TakeName) -> Replies:
    character, paste = await _open(request, press.character)
    names = paste.reading.names_in_doubt
    if not 0 <= press.position < len(names):
        raise Stale
    drafts.rename(request.game, character.id, read_name(names[press.position]))
    return await wizard.show(request, character, Step.PASTED)


@on_button(GiveRank, spends=True, **_ON_THE_ACCOUNT)
async def give_rank(request: Request, press: GiveRank) -> Replies:
    """The next characteristic's ranks come up under the same finger."""
    character, paste = await _open(request, press.character)
    paste.ranks[press.stat] = press.rank
    drafts.set_ranks(request.game, character.id, paste.ranks)
    return await wizard.show(request, character, Step.PASTED)


@on_button(Decide, spends=True, **_ON_THE_ACCOUNT)
async def decide(request: Request, press: Decide) -> Replies:
    character, paste = await _open(request, press.character)
    if press.takes_mechanics and press.parts == len(paste.parts):
        copy = replace(character, sheet=clone(character.sheet))
        put(copy, [each for each in paste.proposals if copy.sheet.named(each.section, each.name)])
        drafts.rewrite(request.game, character.id, copy)
    if press.parts == len(paste.parts):
        paste.proposals = []
    return await wizard.show(request, character, Step.PASTED)


@command("complete", where=Where.PRIVATE)
async def complete(request: Request, call: Call) -> Replies:
    """For a form that an earlier release left open. `ref` holds the ranks and the next step."""
    character = await wizard.editable(request, call.invocation.character)
    *given, step = call.ref.split(".")
    if not drafts.is_draft(character) or len(given) != len(Stat) or step not in list(Step):
        raise Stale
    rules, title = request.table.rules, call.invocation.text
    call.back = GoTo(character.id, Step.RANKS)
    prompt = _("What is the character called? Type the name.")
    name = character.name or call.ask_text(
        "name", prompt, read_name, {title: title} if title else None
    )
    options = rank_options(rules.allows)
    ranks = {
        stat: Rank.__members__.get(rank)
        or call.choose(stat, _("{stat}: which rank?", stat=stat_name(stat)), options, 4)
        for stat, rank in zip(Stat, given, strict=True)
    }
    drafts.rename(request.game, character.id, name)
    drafts.set_ranks(request.game, character.id, ranks)
    onward = Step(step) if step in wizard_screens.steps_under(rules) else Step.PREVIEW
    return await wizard.show(request, character, onward)


async def _open(request: Request, character_id: int) -> tuple[Character, Paste]:
    character = await wizard.editable(request, character_id)
    paste = await wizard.paste_of(request, character) if drafts.is_draft(character) else None
    if paste is None:
        raise Stale
    return character, paste
