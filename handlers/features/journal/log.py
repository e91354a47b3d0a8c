"""/log: the journal in pages, and as a file."""

from collections.abc import AsyncIterator, Iterator
from dataclasses import dataclass
from datetime import UTC, date, datetime
from functools import lru_cache, partial
from itertools import groupby
from operator import itemgetter
from typing import Any

from babel.dates import format_date
from markupsafe import Markup

from db.models import JournalEntry
from db.outgoing import Attachment
from handlers.features.journal.reading import Record, newest_first, read_through
from handlers.framework.buttons import Button, Row, Run, button
from handlers.framework.call import Call
from handlers.framework.declarations import Topic, command
from handlers.framework.refusals import Refusal, Stale
from handlers.framework.replies import Attach, Replies, Send
from handlers.framework.request import Request
from handlers.framework.text import abridged, bold, dotted, italic, lines, pages, plain, spaced
from handlers.framework.view import Screen, View
from handlers.parsing import choosing, people
from handlers.presentation.events import tell
from handlers.presentation.reports import campaign_line, console_row
from locales import N_, _, current_language, words
from rules.character import Character
from rules.words import file_stem

_A_PAGE = 12
_ENTRY_ROOM = 900
_PAGE_ROOM = 3000
# How far one page may look through entries that its readers cannot see.
_MOST_SCANNED = 2000
_MOST_IN_A_FILE = 5000


@dataclass(frozen=True)
class _Cursor:
    """Entries older than `before` that concern `character`; 0 stands for any."""

    before: int
    character: Character | None
    # With one, only what is newer, and the page before is the ordinary journal's.
    after: int | None = None

    @property
    def where(self) -> dict[str, Any]:
        where: dict[str, Any] = {"id__lt": self.before} if self.before else {}
        where |= {"id__gt": self.after} if self.after else {}
        return where | (
            {"characters__contains": f",{self.character.id},"} if self.character else {}
        )

    def ref(self, before: int) -> str:
        return f"{before}.{self.character.id if self.character else 0}"


@command(
    "log",
    topic=Topic.OTHER,
    summary=N_("the journal of the campaign"),
    examples=N_("/log\n/log Mira\n/log file"),
    needs_campaign=True,
)
async def log(request: Request, call: Call) -> Replies:
    file_words = words("file, export")
    as_file = call.keyword(file_words)
    cursor = _cursor(request, call)
    as_file = as_file or call.keyword(file_words)
    people.refuse_unknown_name(call)
    call.finish()
    return await (_file(request, cursor) if as_file else _page(request, cursor))


@command("logof", needs_campaign=True)
async def log_of_one(request: Request, call: Call) -> Replies:
    call.back = Run(request.view.campaign, "log")
    prompt = _("Whose journal?")
    return await _page(request, _Cursor(0, choosing.pick(request, call, prompt, request.nameable)))


@command("missed", needs_campaign=True)
async def missed(request: Request, _call: Call) -> Replies:
    """What has happened since the person last did anything at the table."""
    own = JournalEntry.filter(campaign_id=request.campaign.id, actor_id=request.user.id)
    last = await own.order_by("-id").only("id").first()
    return await _page(request, _Cursor(0, None, after=last.id if last else 0))


@command("logfile", needs_campaign=True)
async def log_as_a_file(request: Request, call: Call) -> Replies:
    return await _file(request, _cursor(request, call))


def _cursor(request: Request, call: Call) -> _Cursor:
    character = people.typed_character(request, call)
    if call.ref_number(1):
        character = request.table.character(call.ref_number(1))
        if not request.view.knows(character):
            raise Stale
    return _Cursor(call.ref_number(), character)


async def _page(request: Request, cursor: _Cursor) -> Screen:
    view = request.view
    shown: list[tuple[Record, Markup]] = []
    reached, scanned, more = 0, 0, False
    async for record in newest_first(view.campaign, _MOST_SCANNED, **cursor.where):
        if text := abridged(_told(view, record), _ENTRY_ROOM):
            overflows = len(pages([text, *(each for _record, each in shown)], _PAGE_ROOM)) > 1
            if more := bool(shown) and (overflows or len(shown) == _A_PAGE):
                break
            shown.append((record, text))
        reached, scanned = record.id, scanned + record.weight
    heading = dotted(_("📖 <b>Journal</b>"), cursor.character.name if cursor.character else None)
    nothing = _("Nothing here yet.")
    if cursor.after is not None:
        heading, nothing = _("📖 <b>Since your last move</b>"), _("Nothing has happened.")
    body = _with_dates(shown[::-1]) if shown else [nothing]
    rows = _page_rows(view, cursor, reached if more or scanned >= _MOST_SCANNED else 0)
    return Screen(lines(campaign_line(view), heading, *body), rows)


def _page_rows(view: View, cursor: _Cursor, earlier: int) -> list[Row]:
    def key(label: str, name: str, ref: str = "") -> Button:
        return button(label, Run(view.campaign, name, ref))

    whose = key(_("Everyone"), "log") if cursor.character else key(_("By character…"), "logof")
    return [
        [
            key(_("◀ Earlier"), "log", cursor.ref(earlier)) if earlier else None,
            key(_("The latest ▶"), "log", cursor.ref(0)) if cursor.before else None,
        ],
        [whose, key(_("📄 As a file"), "logfile", cursor.ref(0))],
        [key(_("What did I miss?"), "missed") if cursor.after is None else None],
        console_row(view),
    ]


def _told(view: View, record: Record) -> list[Markup]:
    told = tell(view, record.events, record.author)
    return (
        [spaced(italic(_("(taken back)")), told[0]), *told[1:]] if told and record.undone else told
    )


def _day(record: Record) -> str:
    return _written_out(datetime.fromtimestamp(record.at, UTC).date(), current_language())


@lru_cache(maxsize=64)
def _written_out(day: date, language: str) -> str:
    return format_date(day, "long", language)


def _with_dates(entries: list[tuple[Record, Markup]]) -> Iterator[Markup]:
    day = None
    for record, text in entries:
        if _day(record) != day:
            day = _day(record)
            yield "\n" + bold(day)
        yield text


async def _file(request: Request, cursor: _Cursor) -> Replies:
    """It holds what the chat it is sent to may see, so the GM's full one comes in private."""
    view = request.view
    write = partial(_write_file, request, cursor)
    file, reached = await read_through(write, view.campaign, _MOST_IN_A_FILE, **cursor.where)
    if not reached:
        return Attach(file)
    earlier = button(_("◀ Earlier"), Run(view.campaign, "logfile", cursor.ref(reached)))
    note = _("The journal is long, so it comes in parts.")
    return Attach(file), Send(lambda _view: Screen(note, [[earlier]]), fresh=True)


async def _write_file(
    request: Request, cursor: _Cursor, records: AsyncIterator[Record]
) -> tuple[Attachment, int]:
    """And the entry that it has reached, if there may be older ones."""
    view, title = request.view, request.campaign.title
    entries: list[tuple[str, str]] = []
    reached, scanned = 0, 0
    async for record in records:
        if told := _told(view, record):
            time = datetime.fromtimestamp(record.at, UTC).strftime("%H:%M")
            text = plain(lines(*told)).replace("\n", "\n       ")
            entries.append((_day(record), f"{time}  {text}"))
        reached, scanned = record.id, scanned + record.weight
    if not entries and scanned < _MOST_IN_A_FILE:
        raise Refusal(_("Nothing here yet."))
    name = cursor.character.name if cursor.character else None
    # The byte order mark is what makes a phone's viewer take the file for UTF-8.
    rows = ["\ufeff" + plain(lines(dotted(title, name), _("Times are UTC.")))]
    for day, of_the_day in groupby(reversed(entries), key=itemgetter(0)):
        rows += ["", day, *map(itemgetter(1), of_the_day)]
    file = Attachment(content="\n".join([*rows, ""]), filename=f"{file_stem(title)}.txt")
    return file, reached if scanned >= _MOST_IN_A_FILE else 0
