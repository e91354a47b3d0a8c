"""A file sent in private: its preview, and the tap that imports it."""

import asyncio
from dataclasses import dataclass
from functools import partial
from tempfile import TemporaryFile

from telegram import Bot, File, Update
from telegram.ext import filters

from db.cards import Card, CardState, Spent
from db.models import CardRow
from db.transfer.campaigns import stage
from db.transfer.files import CAMPAIGN_BYTES, MEGABYTE, CharacterFile, SceneFile
from db.transfer.packed import PackedCampaign
from game import quotas
from game.operations import scenes, transfers
from handlers.features.transfer import documents, pasting, readers
from handlers.features.transfer.decoding import Export, check_size, read_upload
from handlers.framework.buttons import OnCard, RunFor, button, unpack
from handlers.framework.declarations import on_button, on_update
from handlers.framework.long_work import result_of
from handlers.framework.refusals import Stale
from handlers.framework.replies import Post, Replies, TakeDown
from handlers.framework.request import Request
from handlers.framework.text import bold, dotted, labelled, lines, some, spaced
from handlers.framework.view import Screen
from handlers.parsing.flaws import Flaw
from handlers.presentation import sheet_text, wizard
from handlers.presentation.scenes import scene_screen, scene_summary
from handlers.presentation.sheet_screen import sheet_screen
from handlers.presentation.terms import SECTIONS
from locales import _
from rules.character import Character, Role
from rules.documents import load

_NAMES_SHOWN = 20
_SMALL_BYTES = 128 * 1024
_SLOW_BYTES = 4 * MEGABYTE
# Several times what the largest export takes.
_READING_SECONDS = 60


class ImportCard(CardState, tag="import"):
    # The tap downloads the file again, so that one nobody imports is never stored.
    file_id: str


class Accept(OnCard, frozen=True, tag="ia"):
    # The character whose place it takes.
    replacing: int = 0


class Decline(OnCard, frozen=True, tag="ix"):
    pass


@dataclass(frozen=True)
class _Upload:
    content: Export | str
    size: int

    @property
    def counted(self) -> quotas.Imported:
        return quotas.Imported(self.size, isinstance(self.content, PackedCampaign))


async def _download(bot: Bot, file_id: str, size: int = 0) -> _Upload | Flaw:
    try:
        check_size(size, CAMPAIGN_BYTES)
        file = await bot.get_file(file_id)
        size = file.file_size or size
        check_size(size, CAMPAIGN_BYTES)
        return await (_read_small(file) if 0 < size <= _SMALL_BYTES else _read_large(file))
    except Flaw as flaw:
        return flaw


async def _read_small(file: File) -> _Upload:
    data = bytes(await file.download_as_bytearray())
    if not documents.kind_of(data):
        return _Upload(await readers.in_the_thread(partial(read_upload, data)), len(data))
    async with readers.process_slot():
        return _Upload(await asyncio.to_thread(read_upload, data), len(data))


async def _read_large(file: File) -> _Upload:
    async with readers.process_slot():
        with TemporaryFile() as source:
            await file.download_to_memory(source)
            size = source.tell()
            source.seek(0)
            if not documents.is_a_document(source.read(_SMALL_BYTES)):
                content = await readers.in_a_process(read_upload, source, _READING_SECONDS)
            else:
                # It has a process of its own.
                source.seek(0)
                content = await asyncio.to_thread(read_upload, source.read())
    return _Upload(content, size)


async def _fetch_sent(update: Update, bot: Bot) -> object:
    assert update.message and update.message.document
    document = update.message.document
    upload = await _download(bot, document.file_id, document.file_size or 0)
    if isinstance(upload, _Upload) and isinstance(upload.content, str):
        return await pasting.read_ahead(update, upload.content, is_a_file=True)
    return upload


async def _fetch_previewed(update: Update, bot: Bot) -> object:
    query = update.callback_query
    assert query
    press = unpack(query.data or "", Accept)
    own = CardRow.filter(kind=ImportCard.kind(), owner__telegram_id=query.from_user.id)
    row = await own.get_or_none(id=press.card) if press else None
    return await _download(bot, load(row.state, ImportCard).file_id) if row else None


@on_update(filters.ChatType.PRIVATE & filters.Document.ALL, fetch=_fetch_sent)
async def preview(request: Request, update: Update) -> Replies:
    assert update.message and update.message.document
    content = request.fetched
    if isinstance(content, Flaw):
        raise content.refusal()
    if isinstance(content, pasting.PastedText):
        return await pasting.fill_draft(request, content)
    await quotas.check_import(request.user.id, request.origin.now, content.counted)
    await request.game.switch(None)
    card = await request.game.new_card(ImportCard(update.message.document.file_id))
    if isinstance(content.content, CharacterFile):
        screen = _character_preview(request, card, content.content)
    elif isinstance(content.content, SceneFile):
        asked = lines(scene_summary(content.content.scene), "", _("Add it to your scenes?"))
        screen = Screen(asked, [[button(_("📥 Import"), Accept(card.id), "success")]])
    else:
        screen = _campaign_preview(card, content.content)
    cancel = button(_("✖ Cancel"), Decline(card.id))
    return Post(card, screen=Screen(screen.text, [*screen.keyboard, [cancel]]))


@on_button(Accept, private_only=True, fetch=_fetch_previewed)
async def accept(request: Request, press: Accept) -> Replies:
    (await request.cards.get(press.card, ImportCard)).become(Spent())
    upload = request.fetched
    if isinstance(upload, Flaw):
        raise upload.refusal()
    if upload is None:
        raise Stale
    await quotas.count_import(request.cards, request.user.id, request.origin.now, upload.counted)
    match upload.content:
        case CharacterFile() as file:
            blank = None if file.npc else await wizard.drop_if_blank(request)
            kept = await _keep_character(request, file, press.replacing)
            return kept, TakeDown(blank) if blank else None
        case SceneFile() as file:
            prepared = await scenes.create(request.game, file.scene)
            await scenes.edit(request.game, prepared.id)
            return scene_screen(request.view, prepared)
        case PackedCampaign() as file:
            return await _keep_campaign(request, file)
    raise Stale


@on_button(Decline, private_only=True)
async def decline(request: Request, press: Decline) -> Replies:
    (await request.cards.get(press.card, ImportCard)).become(Spent())
    return Screen(_("Nothing is imported."))


def _character_preview(request: Request, card: Card[ImportCard], file: CharacterFile) -> Screen:
    sheet, same = file.sheet, transfers.namesakes(request.game, file)
    counts = (
        labelled(_(name), len(sheet.section(each)))
        for each, name in SECTIONS.items()
        if sheet.section(each)
    )
    text = lines(
        sheet_text.figures(
            request.view, Character(0, sheet, transfers.place_for(request.game, file))
        ),
        dotted(*counts) or None,
        labelled(_("Companions"), some([each.name for each in file.companions], _NAMES_SHOWN))
        if file.companions
        else None,
        "",
        _("You already have a character of this name outside any campaign.")
        if same
        else _("Import this character?"),
    )
    if not same:
        return Screen(text, [[button(_("📥 Import"), Accept(card.id), "success")]])
    both = button(_("Keep both"), Accept(card.id), "success")
    return Screen(text, [[both, button(_("Replace"), Accept(card.id, same[-1].id), "danger")]])


async def _keep_character(request: Request, file: CharacterFile, replacing: int) -> Screen:
    character, old = await transfers.import_character(request.game, file, replacing)
    join = None
    if not file.npc:
        join = button(_("👥 Bring to a campaign"), RunFor(character.id, "join"))
    restore = None
    if old:
        restore = button(_("↩️ Bring the old sheet back"), RunFor(old.id, "restore", fresh=True))
    screen = sheet_screen(request.view, character)
    return Screen(screen.text, [*screen.keyboard, [join], [restore]])


def _campaign_preview(card: Card[ImportCard], packed: PackedCampaign) -> Screen:
    file = packed.head
    others = (Role.NPC, Role.STASH)
    party = [
        e.sheet.name for e in file.characters if not (e.place.role in others or e.place.leader)
    ]
    shown = some(party, _NAMES_SHOWN)
    text = lines(
        spaced("🏰", bold(file.title)),
        _("Characters: {names}", names=shown or "—"),
        _(
            "NPCs: {npcs} · sessions: {sessions} · journal entries: {entries}",
            npcs=sum(each.place.role is Role.NPC for each in file.characters),
            sessions=file.session,
            entries=packed.entries,
        ),
        _("A fight is on, in round {round}.", round=file.fight.round) if file.fight else None,
        "",
        _("Import it as a new campaign, with you as its GM? No other campaign changes."),
        _("The file is large, so that will take about a minute. One tap is enough.")
        if sum(map(len, packed.sheets + packed.pages)) > _SLOW_BYTES
        else None,
    )
    return Screen(text, [[button(_("📥 Import"), Accept(card.id), "success")]])


async def _keep_campaign(request: Request, file: PackedCampaign) -> Screen:
    staged = result_of(lambda: stage(file, request.origin.dice, request.origin.now))
    campaign = await transfers.import_as_new_campaign(request.game, staged)
    return Screen(
        _(
            "📥 “{title}” is imported. Add me to the group where you will play, and send /import "
            "there.",
            title=campaign.title,
        )
    )
