"""A text sheet fills the wizard, which then asks only for what the text lacked."""

from dataclasses import replace

from markupsafe import Markup
from telegram import Message, Update
from telegram.ext import filters

from db.rows import change
from game.operations import drafts
from handlers.features.transfer.decoding import is_json
from handlers.features.transfer.text_sheet import Reading, is_sheet, read_sheet
from handlers.framework import forms
from handlers.framework.call import Call, Invocation
from handlers.framework.declarations import Where, command, on_update
from handlers.framework.refusals import Refusal, Stale
from handlers.framework.replies import Replies, TakeDown
from handlers.framework.request import Request
from handlers.framework.text import abridged, clip, joined, labelled, lines, spaced
from handlers.framework.view import Screen
from handlers.parsing.new_character import read_name
from handlers.presentation import wizard, wizard_screens
from handlers.presentation.house_rules import Rule, rule_value
from handlers.presentation.terms import SECTIONS, rank_options, stat_name
from handlers.presentation.wizard_screens import GoTo, Step
from locales import _
from rules.character import Character, Place, Role
from rules.documents import clone
from rules.limits import Limit
from rules.ranks import Rank, Stat
from rules.sheet import Sheet
from rules.words import fold


class _SheetText(filters.MessageFilter):
    def filter(self, message: Message) -> bool:
        return is_sheet(message.text or "")


_PASTED = filters.ChatType.PRIVATE & filters.TEXT & ~filters.COMMAND & _SheetText()


@on_update(_PASTED, steps=tuple(Step), first=True)
@on_update(_PASTED)
async def paste(request: Request, update: Update) -> Replies:
    assert update.message and update.message.text
    if is_json(update.message.text):
        raise Refusal(_("This is JSON. Send it as a file, not as a message."))
    return await fill_wizard(request, update.message.text)


async def fill_wizard(request: Request, text: str) -> Replies:
    old, draft = await drafts.switch_to_draft(request.game), await request.draft()
    read = Character(0, Sheet(name=""), Place())
    reading, kept = read_sheet(text, read), None
    if old and old.name and not reading.name:
        # The name was typed first, or Telegram has cut a long sheet into several messages.
        character, read = old, replace(old, sheet=clone(old.sheet))
        reading = read_sheet(text, read)
        drafts.rewrite(request.game, character.id, read)
        reading.unread[:0] = [reading.title] if reading.title else []
        if draft.step not in (Step.NAME, Step.RANKS):
            reading.ranks = old.sheet.ranks | reading.ranks
        reading.has_die |= draft.step not in (Step.NAME, Step.RANKS, Step.DIE)
    else:
        campaign_id, role = (draft.campaign_id, old.place.role) if old else (None, Role.PLAYER)
        # The first attempt at the same sheet is not worth keeping.
        if old and fold(old.name) != fold(read.name):
            kept = await wizard.shelve(request)
        character = await drafts.start(request.game, campaign_id, read, role)
    drafts.set_ranks(request.game, character.id, reading.ranks)
    # The wizard's last screen is above the sheet now, and its buttons would skip the questions.
    card = await request.cards.find(draft.wizard_card_id, wizard.WizardCard)
    above = TakeDown(card) if card else None
    await change(draft, step=Step.RANKS, wizard_card_id=None, form_card_id=None)
    completion = Invocation(
        command="complete",
        character=character.id,
        text=reading.title if len(reading.title) <= Limit.NAME.maximum else "",
        ref=".".join(
            [*(reading.ranks.get(stat, "") for stat in Stat), _next_step(character, reading)]
        ),
    )
    return above, kept, Screen(_account(character, reading)), await forms.run(request, completion)


@command("complete", where=Where.PRIVATE)
async def complete(request: Request, call: Call) -> Replies:
    """`ref` holds the ranks that were read and the step to go on from; the text is the title."""
    character = await wizard.editable(request, call.invocation.character)
    *given, step = call.ref.split(".")
    if not drafts.is_draft(character) or len(given) != len(Stat) or step not in list(Step):
        raise Stale
    sheet, rules, title = character.sheet, request.table.rules, call.invocation.text
    call.back = GoTo(character.id, Step.RANKS)
    name = sheet.name or call.ask_text(
        "name",
        _("The sheet gives no name. What is the character called?"),
        read_name,
        {title: title} if title else None,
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
    shown = await wizard.show(request, character, onward)
    if sheet.ranks == ranks:
        return shown
    changes = (
        spaced(stat_name(stat), ranks[stat], "→", sheet.ranks[stat])
        for stat in Stat
        if ranks[stat] is not sheet.ranks[stat]
    )
    note = _(
        "The campaign's rule for ranks is: {rule}. So these change: {changes}",
        rule=rule_value(Rule.RANKS, rules),
        changes=joined(changes),
    )
    return Screen(note), shown


def _next_step(character: Character, reading: Reading) -> Step:
    """Hit points that are the average need no question; any others may have been rolled."""
    health, body = character.sheet.health, reading.ranks.get(Stat.BODY)
    if body and reading.hp == health.average(body):
        return Step.PREVIEW
    return Step.HEALTH if reading.has_die else Step.DIE


def _account(character: Character, reading: Reading) -> Markup:
    sheet = character.sheet
    counts = [
        _("ranks: {count} of 6", count=len(reading.ranks)),
        *(
            labelled(_(name).lower(), len(sheet.section(each)))
            for each, name in SECTIONS.items()
            if sheet.section(each)
        ),
    ]
    derived = clip("; ".join(reading.derived), 300)
    unread = abridged((f"• {clip(line, 120)}" for line in reading.unread), 2500)
    return lines(
        _("📋 I have read the sheet — {counts}.", counts=joined(counts)),
        _("Not copied, because the rules or the GM decide them: {lines}", lines=derived)
        if derived
        else None,
        *(["", _("I did not understand these, and left them out:"), unread] if unread else []),
    )
