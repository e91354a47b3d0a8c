"""Reading a new value, or asking for it, and setting it."""

from collections.abc import Callable
from typing import TypeVar

from markupsafe import Markup

from handlers.framework.call import Call
from handlers.framework.refusals import BadInput, Refusal
from handlers.framework.request import Request
from handlers.framework.text import dotted
from handlers.parsing.exhaustion_stages import ask_stages
from handlers.parsing.new_character import read_health_die, read_name
from handlers.presentation.terms import STATS, field_name, rank_options
from locales import _, words
from rules import harm, inspiration, overrides
from rules.character import Character
from rules.editing import Field, editing, figures
from rules.entries import Gauge
from rules.exhaustion import Stage
from rules.health import Life
from rules.ranks import Rank, Stat

T = TypeVar("T")
_HAS_A_FORMULA = (Field.MAX_HP, Field.DEFENCE, Field.SPEED, Field.EXHAUSTION_STEP)


def set_field(request: Request, call: Call, character: Character, what: str) -> None:
    table, label = request.table, field_name(what)
    if what == Field.EXHAUSTION:
        # Not an edit, so that the stage it brings is announced.
        current, shown = character.sheet.exhaustion, request.view.sees_numbers(character.who)
        harm.set_exhaustion(table, character, _value(call, label, current, shown=shown) or 0)
        return
    with editing(table, character) as sheet:
        if what in STATS:
            sheet.ranks[Stat(what)] = _rank(call, label, has_formula=False) or Rank.C
        elif what == Field.RANK:
            sheet.rank_override = _rank(call, label, has_formula=True)
        elif what == Field.NAME:
            sheet.name = _typed_or_asked(call, _("Type the new name."), read_name)
        elif what == Field.HEALTH_DIE:
            prompt = _("A health die is written like d8 or 2d8.")
            sheet.health.set_die(*_typed_or_asked(call, prompt, read_health_die))
        elif what == Field.HP and (fraction := call.fraction()):
            overrides.set_figure(table, character, Field.MAX_HP, fraction[1])
            overrides.set_figure(table, character, Field.HP, fraction[0])
        else:
            current, shown = (
                int(figures(sheet, table.rules)[what]),
                request.view.sees_numbers(character.who),
            )
            value = _value(call, label, current, has_formula=what in _HAS_A_FORMULA, shown=shown)
            overrides.set_figure(table, character, Field(what), value)


def set_stages(
    request: Request, call: Call, character: Character, start: tuple[Stage, ...]
) -> None:
    with editing(request.table, character) as sheet:
        sheet.scale.stages = ask_stages(call, start)


def set_gauge(request: Request, call: Call, character: Character, gauge: Gauge) -> None:
    with editing(request.table, character):
        if fraction := call.fraction():
            gauge.resize(fraction[1])
            gauge.fill(fraction[0])
        else:
            value = (
                _value(
                    call, gauge.name, gauge.current, shown=request.view.sees_numbers(character.who)
                )
                or 0
            )
            gauge.maximum = max(gauge.maximum, value)
            gauge.fill(value)


def set_life(request: Request, call: Call, character: Character, life: Life | None) -> None:
    call.finish()
    options = {Life.ALIVE: _("💫 Revive"), Life.DYING: _("🩸 Dying"), Life.DEAD: _("💀 Dead")}
    life = life or call.choose("life", _("Life and death"), options, columns=3)
    if life is not Life.ALIVE:
        harm.set_life(request.table, character, life)
    elif character.sheet.health.life is not Life.ALIVE:
        harm.revive(request.table, character)


def set_points(request: Request, call: Call, character: Character, *, anti: bool) -> None:
    player = request.table.player_of(character)
    if player is None or request.game.campaign is None:
        raise Refusal(
            _("{name} has no player, and Inspiration goes to players.", name=character.name)
        )
    current = player.points.anti if anti else player.points.inspiration
    value = _value(call, _("Anti-Inspiration") if anti else _("✨ Inspiration"), current)
    inspiration.set_points(request.table, player, value or 0, anti=anti, named=character)


def _value(
    call: Call, label: str, current: int, *, has_formula: bool = False, shown: bool = True
) -> int | None:
    """A signed number is a change. None asks for the rules' own figure."""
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
