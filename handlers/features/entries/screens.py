"""A list of entries, and the editor's screen for one."""

from collections.abc import Iterable

from handlers.features.entries.accepting import accept_row, proposal_for, proposal_text
from handlers.features.entries.properties import PROPERTIES
from handlers.features.entries.warnings import only_text
from handlers.framework.buttons import (
    Button,
    CallbackData,
    Page,
    Row,
    RunFor,
    back,
    button,
    grid,
    link,
    ticked,
)
from handlers.framework.text import Line, bold, clip, dotted, italic, lines, plain, spaced
from handlers.framework.view import Screen, View
from handlers.presentation.entries import particulars, summary, title
from handlers.presentation.terms import ENTRY_KINDS, SECTIONS
from handlers.presentation.wizard_screens import GoTo, Step
from locales import N_, _
from rules.character import Character, Standing
from rules.entries import Ability, Entry, Item, Section

_A_PAGE = 10
_ABOUT = {
    Section.TRAITS: N_("Traits are strengths and flaws: a skill, a habit, a fear."),
    Section.ABILITIES: N_("Abilities are special moves and spells, often with a cost."),
    Section.ITEMS: N_("Weapons, armour and everything carried go here."),
    Section.EFFECTS: N_("Effects are passing states, such as a stun or a blessing."),
    Section.SHELLS: N_("Shells take damage before HP does, as a magic shield would."),
    Section.RESOURCES: N_("Resources are scales of your own, such as mana."),
    Section.COUNTERS: N_("Counters are figures that no rest touches: stress, experience, money."),
}


def list_screen(view: View, character: Character, section: Section, page_number: int = 0) -> Screen:
    page, own = Page.of(character.sheet.section(section), page_number, _A_PAGE), character.id
    listed = [spaced("•", clip(plain(summary(entry)), 300)) for entry in page.items]
    text = lines(
        dotted(bold(character.name), _(SECTIONS[section])),
        *listed or [_("Nothing here yet."), _(_ABOUT[section])],
    )
    turner = page.turner(lambda number: RunFor(own, "list", f"{section}.{number}"))
    count = button(_("± Change"), RunFor(own, "count")) if section is Section.COUNTERS else None
    if view.is_private:
        names = [button(entry.name, RunFor(own, "entry", str(entry.id))) for entry in page.items]
        add = button(_("➕ Add"), RunFor(own, "add", section), "primary")
        last = [back(GoTo(own, Step.DETAILS)), add]
        is_in_play = character.place.standing is not Standing.DRAFT
        in_secret = button(_("🔒 Add in secret"), RunFor(own, "add", f"{section}.1"))
        return Screen(
            text, [*grid(names, 2), turner, [count, in_secret] if is_in_play else [], last]
        )
    shortcuts = {
        Section.ABILITIES: {"use": _("⚡ Use")},
        Section.ITEMS: {"use": _("⚡ Use"), "give": _("🎒 Give an item")},
        Section.RESOURCES: {"spend": _("Spend or restore")},
    }.get(section, {})
    keys: Row = [
        button(label, RunFor(own, name)) for name, label in shortcuts.items() if page.items
    ]
    links: Row = [
        link(_("➕ Add"), view.link(f"add-{own}-{section}")),
        link(_("✏️ Edit"), view.link(f"edit-{own}")),
    ]
    return Screen(text, [turner, [*keys, count], links])


def entry_screen(character: Character, entry: Entry, notes: Iterable[Line] = ()) -> Screen:
    own = character.id

    def flow(label: str, name: str, ref: str = "") -> Button:
        return button(label, RunFor(own, name, f"{entry.id}.{ref}"))

    keys = []
    for key, each in PROPERTIES.items():
        if each.applies(entry) and each.ask:
            keys.append(flow(_(each.label), "property", key))
        elif each.applies(entry):
            on = getattr(entry, key)
            keys.append(flow(ticked(_(each.label), on), "property", f"{key}.{int(not on)}"))
    if character.sheet.holder_of(entry.id).id == entry.id:
        keys.append(flow(ticked(_("🔒 Secret"), bool(entry.secret)), "conceal"))
    inner = {Item: _("Ability"), Ability: _("Effect on the target")}.get(type(entry))
    proposal = proposal_for(character, entry)
    text = lines(
        dotted(character.name, _(ENTRY_KINDS[entry.section])),
        bold(title(entry)),
        clip(plain(particulars(entry, whole=True)), 1000) or None,
        italic(clip(entry.text, 2200)) if entry.text else None,
        proposal_text(entry, proposal) if proposal else only_text(entry),
        *notes,
    )
    return Screen(
        text,
        [
            accept_row(character, entry, "take") if proposal else [],
            *grid([*keys, flow(ticked(inner, bool(entry.inner)), "inner") if inner else None], 2),
            [
                flow(_("➕ Mechanic"), "mechanic"),
                flow(_("➖ Mechanic"), "unmechanic") if entry.mechanics else None,
            ],
            [back(_parent_of(character, entry)), flow(_("🗑 Delete"), "drop")],
        ],
    )


def _parent_of(character: Character, entry: Entry) -> CallbackData:
    parts = character.sheet.holder_of(entry.id).walk()
    outer = next((part for part in parts if part.inner and part.inner.id == entry.id), None)
    return (
        RunFor(character.id, "entry", str(outer.id))
        if outer
        else RunFor(character.id, "list", entry.section)
    )
