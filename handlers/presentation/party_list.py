"""The party and the NPCs, a line each."""

from markupsafe import Markup

from handlers.framework.buttons import Page, Row, Run, button, grid
from handlers.framework.text import bold, bracketed, dotted, lines, pages, spaced
from handlers.framework.view import View
from handlers.presentation.sheet_screen import ShowSheet
from handlers.presentation.status import condition
from handlers.presentation.terms import defence_text
from locales import _
from rules.character import Character, Role, Standing

_A_PAGE = 12


def roll_call(
    view: View, page_number: int, command_name: str, *, with_unclaimed: bool = True
) -> tuple[Markup, list[Row]]:
    """One page of everyone whom these readers know of, with a button for each sheet."""
    characters = view.characters()
    # Only on a single page: the button for the next one counts them in.
    if not with_unclaimed and len(characters) <= _A_PAGE:
        characters = [each for each in characters if each.place.role is not Role.PREPARED]
    if not characters:
        return _("There are no characters yet: /new"), []
    groups: list[list[tuple[Character, Markup]]] = []
    for start in range(0, len(characters), _A_PAGE):
        some = characters[start : start + _A_PAGE]
        waiting = iter(some)
        groups += [
            [(next(waiting), line) for line in page] for page in pages(_line(view, c) for c in some)
        ]
    page = Page.of(groups, page_number, 1)
    keys = [
        button(c.name, ShowSheet(c.id)) for c, _text in page.items[0] if view.sees_numbers(c.who)
    ]
    turner = page.turner(lambda number: Run(view.campaign, command_name, str(number)))
    return lines(*(line for _character, line in page.items[0])), [*grid(keys, 3), turner]


def _line(view: View, character: Character) -> Markup:
    player, place = view.table.player_of(character), character.place
    if (leader := view.table.find(place.leader)) and not character.is_npc:
        is_away = place.standing is Standing.AWAY
        return dotted(
            spaced("🐾", bold(character.name), bracketed(leader.name)),
            _("not here") if is_away else condition(view, character),
            None if is_away else defence_text(character.sheet.defence),
        )
    numbers = view.sees_numbers(character.who)
    mark = "👤" if character.is_npc else "🎭" if place.role is Role.PREPARED else None
    notes = {
        Standing.PENDING: _("waiting for the GM's approval"),
        Standing.OFFSTAGE: _("off the scene"),
    }
    return dotted(
        spaced(mark, bold(character.name), bracketed(player.name) if player else None),
        _("waiting for a player") if place.role is Role.PREPARED else notes.get(place.standing),
        condition(view, character),
        defence_text(character.sheet.defence) if numbers else None,
        _("Rank {rank}", rank=character.sheet.rank) if numbers else None,
        _("✨ Inspiration {points}", points=player.points.inspiration)
        if player and player.points.inspiration
        else None,
    )
