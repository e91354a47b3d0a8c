"""/set: the GM overrides any value."""

import re
from enum import StrEnum

from handlers.core import people
from handlers.core.arguments import whole_number
from handlers.core.call import Call
from handlers.core.declare import Topic, command
from handlers.core.names import find_name
from handlers.core.refusals import BadInput, Refusal
from handlers.core.replies import Replies
from handlers.core.request import Request
from handlers.core.text import dotted, signed
from handlers.creation.reading import read_health_die, read_name
from handlers.plays import correcting
from handlers.plays.correcting import Part
from handlers.plays.rerolling import redraw_open_rolls
from handlers.reports import report
from handlers.rolls.reading import read_check
from handlers.stages import ask_stages
from handlers.wording.keywords import difficulty_words, read_stat
from handlers.wording.terms import STATS, field_name
from locales import N_, _, words
from rules import harm, inspiration, overrides
from rules.character import Character
from rules.editing import Field, editing, figures
from rules.entries import Gauge
from rules.health import Life
from rules.ranks import Rank, Stat
from rules.words import fold

_FRACTION = re.compile(r"([0-9]+)\s*/\s*([0-9]+)$")
_EQUALS = re.compile("[=:]")
_NUMBERS = (
    Field.HP,
    Field.MAX_HP,
    Field.DEFENCE,
    Field.SPEED,
    Field.EXHAUSTION,
    Field.EXHAUSTION_STEP,
    Field.TURNS_LEFT,
)
_HAS_A_FORMULA = (Field.MAX_HP, Field.DEFENCE, Field.SPEED, Field.EXHAUSTION_STEP)


class Other(StrEnum):
    INSPIRATION = "inspiration"
    ANTI = "anti"
    LIFE = "life"


@command(
    "set",
    topic=Topic.MASTER,
    summary=N_("set any value, or correct a roll"),
    examples=N_(
        "/set Mira body A\n/set Mira hp 20\n/set Mira defence auto\n/set Mira alive\n"
        "/set roll +2\n/set Mira roll dc 12"
    ),
    master_only=True,
)
async def set_value(request: Request, call: Call) -> Replies:
    character = people.typed_character(request, call) or people.implied_character(request, call)
    if (values := _typed_correction(call)) is not None:
        return await correcting.correct(
            request, call, *await correcting.latest_roll(request, character), values
        )
    life = _typed_life(call)
    what = Other.LIFE if life else _typed_field(call)
    if character is None:
        if what is None:
            people.refuse_unknown_name(call)
        character = people.subject(request, call, _("Whose sheet?"), before_text=True)
    gauges: dict[str, Gauge] = {
        str(each.id): each for each in [*character.sheet.shells, *character.sheet.resources]
    }
    if what is None and not call.done:
        found = find_name(
            call.ahead, ((each.name, key) for key, each in gauges.items()), shortest_beginning=3
        )
        if len(found.candidates) != 1:
            raise call.puzzled()
        what = found.candidates[0]
        call.skip(found.length)
    what = what or call.choose(
        "field", _("{name}: set what?", name=character.name), _fields(request, character, gauges)
    )
    call.match(_EQUALS)
    if what in (Other.INSPIRATION, Other.ANTI):
        return await _set_points(request, call, character, anti=what == Other.ANTI)
    if what == Other.LIFE:
        _set_life(request, call, character, life)
    elif what in gauges:
        _set_gauge(request, call, character, gauges[what])
    else:
        _set_field(request, call, character, what)
    return report(request)


def _typed_correction(call: Call) -> dict[Part, int] | None:
    start = call.position
    if call.keyword(difficulty_words()):
        call.position = start
    elif not call.keyword(words("roll, check, modifier")) and not _damage_ahead(call):
        return None
    amount = call.number() if call.keyword(words("damage, dmg")) else None
    said = read_check(call)
    call.finish()
    typed = {Part.MODIFIER: said.bonus, Part.DIFFICULTY: said.difficulty, Part.AMOUNT: amount}
    return {part: value for part, value in typed.items() if value is not None}


def _damage_ahead(call: Call) -> bool:
    return fold(call.next_word()) in words("damage, dmg")


def _typed_life(call: Call) -> Life | None:
    return call.one_of(
        {
            Life.ALIVE: words("alive, revive"),
            Life.DYING: words("dying, down"),
            Life.DEAD: words("dead, killed"),
        }
    )


def _typed_field(call: Call) -> str | None:
    spellings: dict[str, tuple[str, ...]] = {
        Field.MAX_HP: words("max hp, max"),
        Field.HP: words("hp, health"),
        Field.DEFENCE: words("defence, defense, ac"),
        Field.SPEED: words("speed"),
        Field.RANK: words("rank, grade"),
        Field.EXHAUSTION_STEP: words("exhaustion step, step"),
        Field.STAGES: words("stages"),
        Field.EXHAUSTION: words("exhaustion, fatigue"),
        Field.TURNS_LEFT: words("turns"),
        Field.NAME: words("name"),
        Field.HEALTH_DIE: words("health die, die"),
        Other.ANTI: words("anti"),
        Other.INSPIRATION: words("inspiration"),
    }
    return call.one_of(spellings) or call.word(read_stat)


def _fields(request: Request, character: Character, gauges: dict[str, Gauge]) -> dict[str, str]:
    fields = [*_NUMBERS[:-1], Field.RANK, Field.STAGES]
    if character.sheet.health.life is Life.DYING:
        fields.append(Field.TURNS_LEFT)
    options: dict[str, str] = {key: field_name(key) for key in [*fields, *STATS]}
    options[Other.LIFE] = _("Life and death")
    if request.game.campaign and request.table.player_of(character):
        options[Other.INSPIRATION] = _("✨ Inspiration")
    if request.view.sees_numbers(character.who):
        options |= {key: gauge.name for key, gauge in gauges.items()}
    return options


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
    options: dict[Rank | None, str] = {each: f"{each} ({signed(each.modifier)})" for each in Rank}
    return call.choose(
        "rank",
        dotted(label, _("the new value")),
        options | ({None: _("By the rules")} if has_formula else {}),
        4,
    )


def _set_field(request: Request, call: Call, character: Character, what: str) -> None:
    table, label = request.table, field_name(what)
    with editing(table, character) as sheet:
        if what in STATS:
            sheet.ranks[Stat(what)] = _rank(call, label, has_formula=False) or Rank.C
        elif what == Field.RANK:
            sheet.rank_override = _rank(call, label, has_formula=True)
        elif what == Field.NAME:
            sheet.name = (
                read_name(call.rest())
                if not call.done
                else call.ask_text("name", _("Type the new name."), read_name)
            )
        elif what == Field.HEALTH_DIE:
            sheet.health.set_die(*read_health_die(call.rest()))
        elif what == Field.STAGES:
            sheet.scale.stages = ask_stages(call, sheet.fatigue(table.rules).stages)
        elif what == Field.HP and (fraction := call.match(_FRACTION)):
            overrides.set_figure(table, character, Field.MAX_HP, whole_number(fraction[2]))
            overrides.set_figure(table, character, Field.HP, whole_number(fraction[1]))
        else:
            current, shown = (
                int(figures(sheet, table.rules)[what]),
                request.view.sees_numbers(character.who),
            )
            value = _value(call, label, current, has_formula=what in _HAS_A_FORMULA, shown=shown)
            overrides.set_figure(table, character, Field(what), value)


def _set_gauge(request: Request, call: Call, character: Character, gauge: Gauge) -> None:
    with editing(request.table, character):
        if fraction := call.match(_FRACTION):
            gauge.resize(whole_number(fraction[2]))
            gauge.fill(whole_number(fraction[1]))
        else:
            value = (
                _value(
                    call, gauge.name, gauge.current, shown=request.view.sees_numbers(character.who)
                )
                or 0
            )
            gauge.maximum = max(gauge.maximum, value)
            gauge.fill(value)


def _set_life(request: Request, call: Call, character: Character, life: Life | None) -> None:
    call.finish()
    options = {Life.ALIVE: _("💫 Revive"), Life.DYING: _("🩸 Dying"), Life.DEAD: _("💀 Dead")}
    life = life or call.choose("life", _("Life and death"), options, columns=3)
    if life is not Life.ALIVE:
        harm.set_life(request.table, character, life)
    elif character.sheet.health.life is not Life.ALIVE:
        harm.revive(request.table, character)


async def _set_points(request: Request, call: Call, character: Character, *, anti: bool) -> Replies:
    player = request.table.player_of(character)
    if player is None or request.game.campaign is None:
        raise Refusal(
            _("{name} has no player, and Inspiration goes to players.", name=character.name)
        )
    current = player.points.anti if anti else player.points.inspiration
    value = _value(call, _("Anti-Inspiration") if anti else _("✨ Inspiration"), current)
    inspiration.set_points(request.table, player, value or 0, anti=anti)
    return report(request), await redraw_open_rolls(request, {player.id})
