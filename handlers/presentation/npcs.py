"""An NPC that is not at a table yet, in brief."""

from collections.abc import Iterator

from markupsafe import Markup

from handlers.framework.text import Line, bold, clip, dotted, italic, number, plain, spaced
from handlers.presentation.entries import summary
from handlers.presentation.terms import count_mark, defence_text, metres
from locales import _
from rules.fight import Side
from rules.ranks import Stat
from rules.scenes import SceneNpc
from rules.sheet import BOOK_SPEED, Sheet
from rules.words import one_line

_MOST_ENTRIES = 12


def npc_figures(sheet: Sheet) -> Markup:
    ranks = [sheet.ranks[stat] for stat in Stat]
    return dotted(
        " ".join(ranks) if len(set(ranks)) > 1 else _("rank {rank}", rank=ranks[0]),
        spaced(_("HP"), number(sheet.max_hp)),
        defence_text(sheet.defence),
        metres(sheet.speed) if sheet.speed != BOOK_SPEED else None,
    )


def npc_lines(npc: SceneNpc, count: int = 1) -> Iterator[Line]:
    sheet = npc.sheet
    yield dotted(
        spaced("⭐" if npc.important else None, bold(sheet.name), count_mark(count)),
        npc_figures(sheet),
        _("Ally") if npc.side is Side.PARTY else None,
        _("in ambush") if npc.in_ambush else None,
        str(npc.cell) if npc.cell else None,
    )
    entries = [*sheet.entries()]
    yield from (f"• {clip(plain(summary(each)), 200)}" for each in entries[:_MOST_ENTRIES])
    yield _("{count} more", count=len(entries) - _MOST_ENTRIES) if entries[_MOST_ENTRIES:] else None
    about = one_line(f"{sheet.description} {sheet.backstory}"[:600])
    yield italic(clip(about, 200)) if about else None
