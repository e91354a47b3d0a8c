"""A text sheet fills the draft, in one message or in several."""

import pickle
from dataclasses import dataclass
from functools import partial
from tempfile import TemporaryFile

from telegram import Bot, Message, Update
from telegram.ext import filters

from db.models import CardRow, Draft, User
from db.rows import change
from game.operations import drafts, scenes
from handlers.features.transfer import readers
from handlers.features.transfer.decoding import UNKNOWN, is_json
from handlers.framework import forms
from handlers.framework.call import Invocation
from handlers.framework.declarations import on_update
from handlers.framework.form_card import FormCard
from handlers.framework.refusals import Refusal, Stale
from handlers.framework.replies import Replies, TakeDown
from handlers.framework.request import Request
from handlers.parsing.flaws import Flaw
from handlers.parsing.new_character import read_name
from handlers.parsing.sheets.labels import key_of, label_of
from handlers.parsing.sheets.merging import merged
from handlers.parsing.sheets.parts import was_cut
from handlers.parsing.sheets.phrases import is_from_a_list
from handlers.parsing.sheets.text_sheet import check_length, is_sheet, read_sheet
from handlers.parsing.typed_ranks import only_ranks
from handlers.presentation import wizard
from handlers.presentation.sheet_account import Paste, Reading
from handlers.presentation.wizard_screens import Step
from locales import DEFAULT_LANGUAGE, _, speaking, words
from rules.character import Character, Role
from rules.documents import clone, load
from rules.house import RankRule
from rules.limits import Limit
from rules.ranks import Rank, Stat
from rules.sheet import Sheet
from rules.words import fold

_TEXT = filters.ChatType.PRIVATE & filters.TEXT & ~filters.COMMAND
# Three messages. The slowest text of this length takes half a second.
_SHORT_TEXT = 12_500
_READING_SECONDS = 20


@dataclass
class PastedText:
    """A text, read with the messages before it if it goes on from them."""

    parts: list[str]
    reading: Reading


class _SheetText(filters.MessageFilter):
    def filter(self, message: Message) -> bool:
        return is_sheet(message.text or "")


async def read_ahead(update: Update, text: str, *, is_a_file: bool = False) -> PastedText:
    """Before the transaction and off the loop, because the largest sheet takes seconds."""
    assert update.effective_user
    user = await User.get_or_none(telegram_id=update.effective_user.id)
    draft = await Draft.get_or_none(user_id=user.id) if user else None
    row = await CardRow.get_or_none(id=draft.wizard_card_id or 0) if draft and draft.step else None
    paste = load(row.state, wizard.WizardCard).paste if row else None
    is_open = paste and draft and paste.character == draft.character_id
    with speaking(user.language if user else DEFAULT_LANGUAGE):
        if is_json(text) and not is_a_file:
            raise Refusal(_("This is JSON. Send it as a file, not as a message."))
        earlier = paste if is_open else None
        if is_a_file:
            await readers.in_the_thread(partial(_check_file, text))
        if len(text) + sum(map(len, earlier.parts if earlier else [])) <= _SHORT_TEXT:
            return await readers.in_the_thread(partial(_read, text, earlier))
        return await _read_long(text, earlier)


async def _read_long(text: str, earlier: Paste | None) -> PastedText:
    async with readers.process_slot():
        with TemporaryFile() as source:
            pickle.dump((text, earlier), source)
            try:
                return await readers.in_a_process(_read_pickled, source, _READING_SECONDS)
            except Flaw as flaw:
                raise flaw.refusal() from None


async def _read_message(update: Update, _bot: Bot) -> object:
    assert update.message and update.message.text
    return await read_ahead(update, update.message.text)


@on_update(_TEXT & _SheetText(), steps=tuple(Step), first=True, fetch=_read_message)
@on_update(_TEXT & _SheetText(), fetch=_read_message)
async def paste(request: Request, update: Update) -> Replies:
    assert update.message and update.message.text
    if not (await request.draft()).step and await scenes.being_edited(request.game):
        # Whoever is in the middle of preparing a scene has sent its NPCs.
        return await forms.run(request, Invocation(command="npc", text=update.message.text))
    return await fill_draft(request, request.fetched)


@on_update(_TEXT, steps=(Step.PASTED,), first=True, fetch=_read_message)
async def take_more(request: Request, update: Update) -> Replies:
    """A text with no label is the next part, unless it answers the question or is just a remark."""
    assert update.message and update.message.text
    text, pasted = update.message.text, request.fetched
    character = await drafts.switch_to_draft(request.game)
    if character is None:
        raise Stale
    is_short = len(text) <= Limit.NAME.maximum and "\n" not in text
    is_a_tail = len(pasted.parts) > 1 and was_cut(pasted.parts[-2])
    if is_short and not (is_a_tail or label_of(text).kind or only_ranks(text)):
        if _is_a_remark(text):
            note = _("☝️ I have not added that to the sheet. Go on with the buttons.")
            return await wizard.show(request, character, Step.PASTED, note=note)
        if not (character.name or is_from_a_list(text)):
            drafts.rename(request.game, character.id, read_name(text))
            return await wizard.show(request, character, Step.PASTED)
    return await fill_draft(request, pasted)


async def fill_draft(request: Request, pasted: PastedText) -> Replies:
    character, earlier, kept = await _draft_for(request, pasted)
    draft, before, reading = await request.draft(), earlier.reading, pasted.reading
    after = clone(reading.sheet)
    if request.table.rules.health_method:
        # The campaign's rule decides, and nobody saw these dice fall.
        after.health.method, after.health.rolled = before.sheet.health.method, {}
    drafts.rewrite(request.game, character.id, merged(character, before.sheet, after))
    ranks = earlier.ranks | dict(reading.ranks.items() - before.ranks.items())
    drafts.set_ranks(request.game, character.id, ranks)
    if reading.companions != before.companions:
        sheets = [clone(each) for each in reading.companions]
        await drafts.set_companions(request.game, character.id, sheets)
    decided = [each for each in before.proposals if each not in earlier.proposals]
    proposals = [each for each in reading.proposals if each not in decided]
    card = await wizard.wizard_card(request)
    card.state.paste = Paste(character.id, pasted.parts, reading, ranks, proposals)
    await change(draft, wizard_card_id=card.id)
    question = await request.cards.find(draft.form_card_id, FormCard)
    closed = TakeDown(question) if question else None
    return closed, kept, await wizard.show(request, character, Step.PASTED)


async def _draft_for(request: Request, pasted: PastedText) -> tuple[Character, Paste, Replies]:
    """The open draft or a new one, what has been pasted into it, and a word on a shelved one."""
    old, draft = await drafts.switch_to_draft(request.game), await request.draft()
    earlier = await wizard.paste_of(request, old) if old else None
    blank, name = Paste(0, [], Reading(Sheet(name=""))), fold(pasted.reading.sheet.name)
    is_the_same = old and name and name == fold(old.name)
    if old and earlier and pasted.parts[1:]:
        if draft.step != Step.PASTED:
            earlier.ranks = _settled_ranks(request, old, draft) or earlier.ranks
        return old, earlier, None
    if (
        old
        and old.name
        and not earlier
        and (not name or (is_the_same and not pasted.reading.ranks))
    ):
        blank.ranks = _settled_ranks(request, old, draft)
        return old, blank, None
    campaign_id, role = (draft.campaign_id, old.place.role) if old else (None, Role.PLAYER)
    # The first attempt at the same sheet is not worth keeping.
    kept = None if is_the_same else await wizard.shelve(request)
    return await drafts.start(request.game, campaign_id, role=role), blank, kept


def _check_file(text: str) -> None:
    check_length([text])
    if not is_sheet(text):
        raise Flaw(UNKNOWN).refusal()


def _read_pickled(data: bytes) -> PastedText:
    return _read(*pickle.loads(data))


def _read(text: str, earlier: Paste | None) -> PastedText:
    if earlier is None:
        return PastedText([text], read_sheet(text))
    if is_sheet(text) and _starts_anew(earlier, alone := read_sheet(text), text):
        return PastedText([text], alone)
    parts = [*earlier.parts, text]
    return PastedText(parts, read_sheet(*parts))


def _starts_anew(earlier: Paste, new: Reading, text: str) -> bool:
    """Another character's sheet does, and so does the same one corrected."""
    old = earlier.reading
    ranks_again = len(old.ranks.keys() & new.ranks.keys()) > len(Stat) // 2
    if not new.sheet.name:
        return ranks_again and not only_ranks(text)
    # Further down, it may be the name of a horse.
    top = " ".join(text[:400].strip().splitlines()[:3])
    is_on_top = fold(new.sheet.name).partition(" ")[0] in fold(top)
    is_another = old.sheet.name and fold(new.sheet.name) not in fold(old.sheet.name)
    is_a_tail = was_cut(earlier.parts[-1])
    return ranks_again or bool(is_another and (new.ranks or (is_on_top and not is_a_tail)))


def _settled_ranks(request: Request, character: Character, draft: Draft) -> dict[Stat, Rank]:
    """Those chosen at the wizard's own step need no question."""
    ranks = character.sheet.ranks
    is_touched = set(ranks.values()) != {Rank.C} and request.table.rules.rank_rule is RankRule.FREE
    return dict(ranks) if is_touched or draft.step not in (Step.NAME, Step.RANKS) else {}


def _is_a_remark(text: str) -> bool:
    remarks = words(
        "yes, no, ok, okay, thanks, thank you, hello, hi, done, ready, next, back, cancel, accept, "
        "right, all right, that is all, good, fine, help, wait"
    )
    first = key_of(text.partition(",")[0])
    return not first or text.rstrip(") ").endswith("?") or first in remarks
