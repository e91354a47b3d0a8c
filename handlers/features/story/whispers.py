"""/whisper: between the GM and a player."""

from functools import partial

from game.access import member
from game.operations import story
from handlers.features.story.readers import (
    chosen_readers,
    message_text,
    typed_readers,
    undelivered_note,
)
from handlers.framework.buttons import Run, button
from handlers.framework.call import Call
from handlers.framework.declarations import Topic, Where, command
from handlers.framework.refusals import BadInput, Stale, not_understood
from handlers.framework.replies import Replies
from handlers.framework.request import Request
from handlers.framework.text import joined, lines
from handlers.framework.view import Screen, View
from handlers.parsing import choosing
from handlers.presentation.reports import campaign_line, console_row
from handlers.presentation.story_messages import deliver, retract_row, screens
from locales import N_, _, words
from rules.story import Whispered
from rules.table import Player


@command(
    "whisper",
    topic=Topic.OTHER,
    summary=N_("a word between the GM and a player"),
    examples=N_("/whisper I hide the key"),
    needs_campaign=True,
    where=Where.PRIVATE,
    is_secret=True,
)
async def whisper(request: Request, call: Call) -> Replies:
    is_master = request.player.is_master
    readers = _readers(request, call) if is_master else request.game.masters
    if not readers:
        raise choosing.nobody()
    if not is_master:
        _check_addressee(request, call)
    prompt = _("What do you whisper?") if is_master else _("What do you whisper to the GM?")
    text = message_text(call) or call.ask_words("text", prompt)
    return await _send(request, readers, text)


@command("whisper-back", where=Where.PRIVATE)
async def whisper_back(request: Request, call: Call) -> Replies:
    """People answer a whisper as they would any message, by just typing."""
    heard = await story.unanswered_whisper(request.game)
    if heard is None or not call.text.strip():
        raise not_understood()
    name = _("the GM") if heard.by_master else heard.name
    # Keyed by who is answered: another whisper may come before the tap.
    call.choose(
        f"to{heard.player}", _("Whisper this back? To: {name}", name=name), {True: _("🤫 Whisper")}
    )
    call.spends = True
    readers = request.game.masters if heard.by_master else [member(request.game, heard.player)]
    return await _send(request, readers, call.text.strip())


async def _send(request: Request, readers: list[Player], text: str) -> Replies:
    is_master = request.player.is_master
    if is_master:
        sent = [(each, story.whisper_to(request.game, each.id, text)) for each in readers]
    else:
        event = story.whisper_to_the_masters(request.game, text)
        sent = [(each, event) for each in readers]
    messages = [
        await deliver(request, request.private_chat_of(reader.id), partial(_drawn, event))
        for reader, event in sent
    ]
    names = joined(map(request.table.name_of, readers)) if is_master else _("the GM")
    told = lines(_("🤫 Whispered → {names}", names=names), undelivered_note(request, readers))
    return messages, Screen(told, [[*retract_row(request), *console_row(request.view)]])


def _readers(request: Request, call: Call) -> list[Player]:
    if not call.ref:
        return typed_readers(request, call) or chosen_readers(request, call)
    if player := request.table.players.get(call.ref_number()):
        return [player]
    raise Stale


def _check_addressee(request: Request, call: Call) -> None:
    """What a player means for another player must not go to the GM unasked."""
    if call.keyword(words("gm, to the gm (an address)")):
        return
    start = call.position
    others = [each for each in _named_players(request, call) if each.id != request.user.id]
    call.position = start
    if others:
        prompt = _("A whisper goes only to the GM. Send this one there?")
        call.choose("to", prompt, {True: _("🤫 To the GM")})


def _named_players(request: Request, call: Call) -> list[Player]:
    try:
        return typed_readers(request, call)
    except BadInput:
        return []


def _drawn(event: Whispered, view: View) -> list[Screen]:
    name, ref = (_("The GM"), "") if event.by_master else (event.name, str(event.player))
    heading = lines(campaign_line(view), _("🤫 <b>{name}</b> whispers:", name=name))
    answer = button(_("🤫 Answer"), Run(view.campaign, "whisper", ref, fresh=True))
    return screens(heading, event.text, row=[answer])
