"""Which NPCs the GM means: from one line, from stat blocks, or by buttons."""

from collections.abc import Iterator
from dataclasses import dataclass

from markupsafe import Markup

from db.characters import templates_of
from handlers.framework.call import Call
from handlers.framework.refusals import BadInput
from handlers.framework.request import Request
from handlers.framework.text import Line, abridged, bold, clip, labelled, lines, spaced
from handlers.parsing.new_character import read_name
from handlers.parsing.npcs import read_npc
from handlers.parsing.sheets.stat_blocks import (
    StatBlock,
    is_a_stat_block,
    is_more_than_a_name,
    read_stat_blocks,
)
from handlers.presentation.entries import additions
from handlers.presentation.npcs import npc_lines
from locales import _
from rules.character import Character, Place
from rules.ranks import Rank, Stat
from rules.scenes import SceneNpc
from rules.sheet import Sheet
from rules.words import fold, one_line

COUNTS = (1, 2, 3, 4, 5, 6, 8, 10)
_RANKS = list(Rank)[2:-2]


@dataclass
class WantedNpcs:
    # Each with how many of it.
    batches: list[tuple[SceneNpc, int]]
    are_pasted: bool = False


async def ask_npcs(request: Request, call: Call) -> WantedNpcs:
    if is_a_stat_block(call.text):
        return _from_stat_blocks(call, call.text)
    templates, typed = await templates_of(request.user.id), read_npc(call)
    name, ranks, count = typed.name, typed.ranks, typed.count
    if not name and not call.bare:
        raise BadInput(_("An NPC needs a name."))
    if not name:
        answer = _ask_name(request, call, templates)
        if request.is_private and is_more_than_a_name(answer):
            return _from_stat_blocks(call, answer)
        name = read_name(answer)
    saved = (each for each in templates if fold(each.name) == fold(name))
    model = None if ranks else next(saved, None)
    if model is None:
        ranks = ranks or [_ask_rank(call, "rank", name)]
        sheet = Sheet(name=name, ranks=dict(zip(Stat, ranks * len(Stat), strict=False)))
        model = Character(0, sheet, Place())
    if call.bare:
        count = call.ask_number("count", _("How many?"), COUNTS)
    if count == 0:
        raise BadInput(_("Zero would change nothing."))
    important = model.place.important or typed.important
    npc = SceneNpc(sheet=model.sheet, important=important, in_ambush=typed.offstage)
    return WantedNpcs([(npc, count or 1)])


def _ask_name(request: Request, call: Call, templates: list[Character]) -> str:
    saved = [each.name for each in templates] if request.is_private else []
    usual = _("Bandit, Guard, Wolf, Cultist").unescape().split(", ")
    options = {each: f"💾 {each}" if each in saved else each for each in [*saved, *usual]}
    hint = _("Or paste stat blocks, several at once:\n<code>Wolf x3 D, HP 20, bite 1d6</code>")
    prompt = lines(_("What is the NPC called?"), hint if request.is_private else None)
    return call.ask_text("name", prompt, str, options)


def _ask_rank(call: Call, key: str, name: str) -> Rank:
    return call.choose(key, _("{name}: what rank?", name=name), {r: r for r in _RANKS}, columns=7)


def _from_stat_blocks(call: Call, text: str) -> WantedNpcs:
    blocks, others = read_stat_blocks(text)
    for number, block in enumerate(blocks):
        if block.lacks_ranks:
            block.figures.rank = _ask_rank(call, f"rank{number}", block.name)
    options = {True: _("✅ Accept")}
    if any(each.reading.proposals for each in blocks):
        options[False] = _("Leave as text")
    takes_mechanics = call.choose("read", _summary(blocks, others), options, columns=1)
    batches = [(each.npc(with_proposals=takes_mechanics), each.count) for each in blocks]
    return WantedNpcs(batches, are_pasted=True)


def _summary(blocks: list[StatBlock], others: list[str]) -> Markup:
    """What needs attention comes first, since a long one is cut."""
    readings = [each.reading for each in blocks]
    lost = [*others, *(e for r in readings for e in (*r.unread, *r.not_copied, *r.left_out))]
    rows: list[Line] = []
    if lost:
        rows += ["", bold(_("I did not understand these, and left them out:"))]
        rows += [f"• {clip(one_line(each[:400]), 120)}" for each in lost]
    if doubts := [each for reading in readings for each in reading.not_entries]:
        rows += ["", bold(_("These have figures, but I kept them only as a description:"))]
        rows += [f"• {clip(one_line(each[:400]), 120)}" for each in doubts]
    for block in blocks:
        rows += ["", *_summary_of(block)]
    heading = _("📋 I have read the NPCs: {count}", count=len(blocks))
    return lines(heading, abridged(rows), "", _("Is everything right?"))


def _summary_of(block: StatBlock) -> Iterator[Line]:
    npc = block.npc(with_proposals=False)
    sheet = npc.sheet
    yield from npc_lines(npc, block.count)
    for proposal in block.reading.proposals:
        if entry := sheet.named(proposal.section, proposal.name):
            yield spaced("⚙️", labelled(entry.name, additions(entry, proposal)))
