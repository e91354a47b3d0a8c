"""/note: a person's own notes."""

import re
from collections.abc import Sequence

from markupsafe import escape

from db.cards import CardState, Spent
from db.models import Note
from game.operations import notes
from handlers.framework.buttons import Page, Row, Run, RunOn, back, button, grid
from handlers.framework.call import Call
from handlers.framework.declarations import Topic, Where, command
from handlers.framework.replies import Post, Replies
from handlers.framework.request import Request
from handlers.framework.text import Line, clip, lines
from handlers.framework.view import Screen
from handlers.parsing.keywords import removal_words
from handlers.presentation.reports import campaign_line
from handlers.presentation.story import title_of
from locales import N_, _, words
from locales.forms import same_word
from rules.limits import Limit
from rules.words import fold

_A_PAGE = 10
_MOST_FOUND = 16
_WORD = re.compile(r"\w+")


class DroppedNote(CardState, tag="dropped note"):
    text: str


@command(
    "note",
    topic=Topic.OTHER,
    summary=N_("my own notes in this campaign"),
    examples=N_("/note The innkeeper is lying\n/note"),
    needs_campaign=True,
    where=Where.PRIVATE,
    is_secret=True,
)
async def note(request: Request, call: Call) -> Replies:
    if call.bare:
        return await _list(request, call.ref_number())
    text = call.text.strip()
    if fold(text) in words("list, all, show (notes)"):
        return await _list(request, 0)
    if doomed := await _ask_what_to_delete(request, call):
        return await _delete(request, call, doomed)
    if call.keyword(words("find, search (in notes)")):
        # «Найти брата» is as likely a note.
        options = {True: _("🔎 Search"), False: _("➕ Write it down")}
        prompt = _("“{typed}”: a search, or a new note?", typed=clip(text, 60))
        if call.done or call.choose("search", prompt, options):
            return await search(request, call)
    return await _write_down(request, text)


@command("new-note", needs_campaign=True, where=Where.PRIVATE)
async def add(request: Request, call: Call) -> Replies:
    call.back = Run(request.view.campaign, "note")
    text = call.ask_words("text", _("What shall I write down?"))
    return await _write_down(request, text)


@command("find-note", needs_campaign=True, where=Where.PRIVATE)
async def search(request: Request, call: Call) -> Replies:
    call.back = Run(request.view.campaign, "note")
    typed = call.rest() or call.ask_text("words", _("Which words shall I look for?"), str)
    Limit.NAME.check(len(typed))
    wanted = _WORD.findall(fold(typed))
    found = [each for each in await notes.own(request.game) if _has_all(each.text, wanted)]
    text = _("🔎 Notes with “{typed}”: {count}", typed=typed, count=len(found))
    shown = found[:_MOST_FOUND]
    if found[_MOST_FOUND:]:
        text = lines(text, _("These are the newest. Add a word to narrow the search."))
    return Screen(lines(text, *_previews(shown)), [*_rows(request, shown), [back(call.back)]])


@command("open-note", needs_campaign=True, where=Where.PRIVATE)
async def open_note(request: Request, call: Call) -> Replies:
    found, campaign = await notes.find(request.game, call.ref_number()), request.view.campaign
    drop = button(_("🗑 Delete"), Run(campaign, "drop-note", str(found.id)))
    return Screen(escape(found.text), [[back(Run(campaign, "note")), drop]])


@command("drop-note", needs_campaign=True, where=Where.PRIVATE)
async def drop(request: Request, call: Call) -> Replies:
    return await _delete(request, call, call.ref_number())


@command("restore-note", needs_campaign=True, where=Where.PRIVATE)
async def restore(request: Request, call: Call) -> Replies:
    card = await request.cards.get(call.card, DroppedNote)
    text = card.state.text
    card.become(Spent())
    return await _write_down(request, text)


async def _ask_what_to_delete(request: Request, call: Call) -> int:
    """A note's id, or 0 if the line is to be written down. «Снять проклятие» may well be a note."""
    erasing = words("delete, erase (a note)")
    typed = _WORD.findall(fold(call.text[: Limit.NAME.maximum]))
    ends = typed[:1] if len(call.text) > Limit.NAME.maximum else [*typed[:1], *typed[-1:]]
    verb = next((each for each in ends if each in (*erasing, *removal_words())), None)
    if verb is None:
        return 0
    fillers = (verb, *words("note, notes, the, about"))
    wanted = [each for each in typed if each not in fillers]
    own = await notes.own(request.game)
    found = [each for each in own if _has_all(each.text, wanted)]
    if not found and verb not in erasing and len(wanted) == len(typed) - 1 > 0:
        return 0
    options = {each.id: f"🗑 {title_of(each.text, 32)}" for each in (found or own)[:_A_PAGE]}
    prompt = _("“{typed}”: delete a note, or write this down?", typed=clip(call.text.strip(), 60))
    if not found:
        prompt = lines(prompt, _("No note has these words."))
    return call.choose("delete", prompt, options | {0: _("➕ Write it down")}, columns=1)


async def _delete(request: Request, call: Call, note_id: int) -> Replies:
    found = await notes.find(request.game, note_id)
    call.spends = True
    await notes.remove(request.game, found.id)
    card = await request.game.new_card(DroppedNote(found.text))
    listed = await _list(request, 0, _("Deleted: {name}", name=title_of(found.text, 60)))
    undo = button(_("↩️ Undo"), RunOn(card.id, "restore-note"))
    return Post(card, screen=Screen(listed.text, [*listed.keyboard, [undo]]))


async def _write_down(request: Request, text: str) -> Screen:
    await notes.add(request.game, text)
    return await _list(request, 0, _("Written down. Nobody else sees it."))


async def _list(request: Request, page_number: int, remark: Line = None) -> Screen:
    own, campaign = await notes.own(request.game), request.view.campaign
    page = Page.of(own, page_number, _A_PAGE)
    remark = remark or (None if own else _("Nothing here yet."))
    find = button(_("🔎 Search"), Run(campaign, "find-note")) if own else None
    return Screen(
        lines(campaign_line(request.view), _("📝 <b>My notes</b>"), remark, *_previews(page.items)),
        [
            *_rows(request, page.items),
            page.turner(lambda number: Run(campaign, "note", str(number))),
            [button(_("➕ Write it down"), Run(campaign, "new-note"), "primary"), find],
        ],
    )


def _previews(shown: Sequence[Note]) -> list[Line]:
    return [f"• {title_of(each.text, 200)}" for each in shown]


def _rows(request: Request, shown: Sequence[Note]) -> list[Row]:
    campaign = request.view.campaign
    keys = (button(title_of(e.text, 24), Run(campaign, "open-note", str(e.id))) for e in shown)
    return grid(keys, 2)


def _has_all(text: str, wanted: list[str]) -> bool:
    """Each as a part of a word, or in another case."""
    folded = fold(text)
    held = set(_WORD.findall(folded))
    return all(
        word in folded or any(each[:2] == word[:2] and same_word(each, word) for each in held)
        for word in wanted
    )
