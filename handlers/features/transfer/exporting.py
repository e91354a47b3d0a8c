"""/export."""

import msgspec

from db.outgoing import Attachment
from db.transfer import campaign_export
from db.transfer.files import CAMPAIGN_BYTES, CHARACTER_BYTES, MEGABYTE
from game.operations import transfers
from handlers.framework.call import Call
from handlers.framework.declarations import Topic, command
from handlers.framework.long_work import result_of
from handlers.framework.refusals import Refusal
from handlers.framework.replies import Attach, Replies, Toast
from handlers.framework.request import Request
from handlers.framework.text import lines
from handlers.framework.view import Screen
from handlers.parsing import choosing, people
from locales import N_, _, speaking, words
from rules.character import Character
from rules.documents import dump
from rules.errors import Denied, Reason
from rules.words import file_stem


@command(
    "export",
    topic=Topic.OTHER,
    summary=N_("save a character or the campaign as a file"),
    examples=N_("/export\n/export Mira"),
    after_leaving=True,
)
async def export(request: Request, call: Call) -> Replies:
    character = _subject(request, call)
    reader = request.private_chat_of(request.user.id)
    with speaking(reader.language):
        file = _character_file(request, character) if character else await _campaign_file(request)
    if request.is_private:
        return Attach(file)
    sent = _("💾 The file goes to our private chat.")
    return Attach(file, reader), Toast(sent) if request.origin.pressed_id else Screen(sent)


def _subject(request: Request, call: Call) -> Character | None:
    """None stands for the campaign."""
    character = people.typed_character(request, call, shortest=None)
    if character is None and (call.ref == "campaign" or call.keyword(words("campaign"))):
        call.finish()
        if request.game.has_left or not (request.campaign and request.player.is_master):
            raise Denied(Reason.MASTER_ONLY)
        return None
    character = (
        character
        or people.typed_character(request, call)
        or choosing.implied_character(request, call)
    )
    people.refuse_unknown_name(call)
    call.finish()
    if character:
        return request.controlled(character.id)
    return (
        None
        if choosing.rules_the_campaign(request) and not request.game.has_left
        else choosing.own_character(request)
    )


def _character_file(request: Request, character: Character) -> Attachment:
    file = transfers.character_file(request.game, character.id)
    content = msgspec.json.format(dump(file), indent=2) + "\n"
    if len(content.encode()) > CHARACTER_BYTES:
        content = dump(file)
    caption = _(
        "💾 {name}. Send this file to any rankroll bot to bring the character back.",
        name=character.name,
    )
    if len(content.encode()) > CHARACTER_BYTES:
        caption = _(
            "💾 {name}. The file is over {limit} MB, so it cannot be imported. Remove some entries "
            "and export again, or ask the GM to export the campaign.",
            name=character.name,
            limit=CHARACTER_BYTES // MEGABYTE,
        )
    filename = f"{file_stem(character.name)}.json"
    return Attachment(caption=str(caption), filename=filename, content=content)


async def _campaign_file(request: Request) -> Attachment:
    export = await transfers.campaign_file(request.game)
    return result_of(lambda: _written(export, request.origin.now))


async def _written(export: campaign_export.Export, now: float) -> Attachment:
    file, limit = export.file, CAMPAIGN_BYTES // MEGABYTE
    try:
        written = await campaign_export.write(export, CAMPAIGN_BYTES, now)
    except campaign_export.NoRoom:
        raise Refusal(
            _(
                "The sheets alone are over the {limit} MB that a campaign's file may have. Save "
                "them one at a time with /export and a name, or ask whoever runs the bot for "
                "“rankroll export”.",
                limit=limit,
            )
        ) from None
    caption = lines(
        _(
            "💾 “{title}”, with its journal, NPCs and hidden rolls: not for players' eyes. Send "
            "this file to any rankroll bot to bring the campaign back.",
            title=file.title,
        ),
        _(
            "To fit in {limit} MB it leaves out the journal's oldest entries: {count}. /log gives "
            "them all as text, and “rankroll export” moves everything.",
            limit=limit,
            count=written.journal_omitted,
        )
        if written.journal_omitted
        else None,
    )
    filename = f"{file_stem(file.title)}.json"
    return Attachment(caption=str(caption), filename=filename, content=written.content)
