"""Reading a new value, or asking for it, and setting it."""

from collections.abc import Callable
from typing import TypeVar

from markupsafe import Markup

from game.operations import overrides, points, sheets
from handlers.framework.call import Call
from handlers.framework.refusals import BadInput
from handlers.framework.request import Request
from handlers.framework.text import dotted
from handlers.parsing.dashes import settle_a_dash
from handlers.parsing.exhaustion_stages import ask_stages
from handlers.parsing.new_character import read_health_die, read_name
from handlers.presentation.terms import STATS, field_name, rank_options
from locales import _, words
from rules.character import Character
from rules.editing import Field, figures
from rules.entries import Gauge
from rules.exhaustion import Stage
from rules.health import Life
from rules.ranks import Rank, Stat

T = TypeVar("T")
_HAS_A_FORMULA = (Field.MAX_HP, Field.DEFENCE, Field.SPEED, Field.EXHAUSTION_STEP)


def set_field(request: Request, call: Call, character: Character, what: str) -> None:
    game, own, label = request.game, character.id, field_name(what)
    shown = request.view.sees_numbers(character.who)
    if what == Field.EXHAUSTION:
        value = _value(call, label, character.sheet.exhaustion, shown=shown)
        overrides.set_exhaustion(game, own, value or 0)
    elif what in STATS:
        overrides.set_rank(game, own, Stat(what), _rank(call, label, has_formula=False))
    elif what == Field.RANK:
        overrides.set_rank(game, own, None, _rank(call, label, has_formula=True))
    elif what == Field.NAME:
        name = _typed_or_asked(call, _("Type the new name."), read_name)
        sheets.set_text(game, own, Field.NAME, name)
    elif what == Field.HEALTH_DIE:
        prompt = _("A health die is written like d8 or 2d8.")
        sheets.set_health_die(game, own, *_typed_or_asked(call, prompt, read_health_die))
    elif what == Field.HP and (fraction := call.fraction()):
        overrides.set_figures(game, own, {Field.MAX_HP: fraction[1], Field.HP: fraction[0]})
    else:
        current = int(figures(character.sheet, request.table.rules)[what])
        value = _value(call, label, current, has_formula=what in _HAS_A_FORMULA, shown=shown)
        overrides.set_figures(game, own, {Field(what): value})


def set_stages(
    request: Request, call: Call, character: Character, start: tuple[Stage, ...]
) -> None:
    overrides.set_stages(request.game, character.id, ask_stages(call, start))


def set_gauge(request: Request, call: Call, character: Character, gauge: Gauge) -> None:
    if fraction := call.fraction():
        overrides.set_gauge(request.game, character.id, gauge.id, *fraction)
        return
    value = _value(call, gauge.name, gauge.current, shown=request.view.sees_numbers(character.who))
    overrides.set_gauge(request.game, character.id, gauge.id, value or 0)


def set_life(request: Request, call: Call, character: Character, life: Life | None) -> None:
    call.finish()
    options = {Life.ALIVE: _("💫 Revive"), Life.DYING: _("🩸 Dying"), Life.DEAD: _("💀 Dead")}
    life = life or call.choose("life", _("Life and death"), options, columns=3)
    overrides.set_life(request.game, character.id, life)


def set_points(request: Request, call: Call, character: Character, *, anti: bool) -> None:
    current = points.points_of(request.game, character.id, anti=anti)
    value = _value(call, _("Anti-Inspiration") if anti else _("✨ Inspiration"), current)
    points.set_points(request.game, character.id, value or 0, anti=anti)


def _value(
    call: Call, label: str, current: int, *, has_formula: bool = False, shown: bool = True
) -> int | None:
    """A signed number is a change. None asks for the rules' own figure."""
    settle_a_dash(call)
    if has_formula and call.keyword(_automatic_words()):
        value = None
    elif (change := call.signed()) is not None:
        value = current + change
    elif (value := call.number()) is None:
        call.finish()
        near = range(max(0, current - 2), current + 3) if shown else (1, 5, 10, 15, 20)
        options: dict[int | None, str] = {each: str(each) for each in near}
        options |= {None: _("By the rules")} if has_formula else {}
        value = call.ask_optional_number(
            "value", dotted(label, _("the new value")), options, negative=True
        )
    call.finish()
    return value


def _automatic_words() -> tuple[str, ...]:
    return words("auto, reset")


def _rank(call: Call, label: str, *, has_formula: bool) -> Rank | None:
    if has_formula and call.keyword(_automatic_words()):
        call.finish()
        return None
    if rank := call.rank():
        call.finish()
        return rank
    if not call.done:
        raise BadInput(
            _(
                "“{word}” is not a rank. The ranks are F, E, D, C, B, A and S.",
                word=call.next_word()[:40],
            )
        )
    options: dict[Rank | None, str] = dict(rank_options().items())
    return call.choose(
        "rank",
        dotted(label, _("the new value")),
        options | ({None: _("By the rules")} if has_formula else {}),
        4,
    )


def _typed_or_asked(call: Call, prompt: Markup, read: Callable[[str], T]) -> T:
    return call.ask_text("text", prompt, read) if call.done else read(call.rest())
