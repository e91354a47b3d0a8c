"""Reading whose value the GM sets, and which."""

import re
from enum import StrEnum

from handlers.features.overrides import rolls, values
from handlers.features.overrides.typed_correction import TypedCorrection, is_a_correction
from handlers.framework.call import Call
from handlers.framework.declarations import Topic, command
from handlers.framework.replies import Replies
from handlers.framework.request import Request
from handlers.parsing import choosing, people
from handlers.parsing.dashes import DASH_OR_COLON
from handlers.parsing.held_names import secret_sheet
from handlers.parsing.keywords import read_stat
from handlers.parsing.names import find_name
from handlers.parsing.reader import no_text, read
from handlers.presentation.entries import title
from handlers.presentation.reports import report
from handlers.presentation.terms import STATS, field_name
from locales import N_, _, words
from rules.character import Character
from rules.editing import Field
from rules.entries import Gauge
from rules.exhaustion import Stage
from rules.health import Life

# A dash before a plain number is asked about later, since it may be a minus.
_EQUALS = re.compile(r"[=:→]|->|[-–—](?=\s+(?:[^\s0-9]|[0-9]+\s*[/dкд]))")
_FIGURES = (
    Field.HP,
    Field.MAX_HP,
    Field.DEFENCE,
    Field.SPEED,
    Field.EXHAUSTION,
    Field.EXHAUSTION_STEP,
    Field.RANK,
    Field.STAGES,
)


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
    call.keyword(words("set, make (a value)"))
    call.keyword(words("of, from"))
    named = people.typed_characters(request, call, before_text=True)
    if not named and (implied := choosing.implied_character(request, call)):
        named = [implied]
    if is_a_correction(call):
        card, index = await rolls.latest_roll(request, named[0] if named else None)
        typed = TypedCorrection(request.view.sight.roll(card).play.rolls[index].check)
        read(call, typed.take, no_text)
        return await rolls.correct(request, call, card, index, typed.values)
    call.match(DASH_OR_COLON)
    life = _typed_life(call)
    what = Other.LIFE if life else _typed_field(call)
    if not named:
        if what is None:
            people.refuse_unknown_name(call)
        named = [people.subject(request, call, _("Whose sheet?"), before_text=True)]
    start = call.position
    stages = named[0].sheet.fatigue(request.table.rules).stages
    # Every character is asked the same questions, so those after the first find them answered.
    for character in named:
        call.position = start
        _set(request, call, character, what, life, stages, alone=len(named) == 1)
    return report(request)


def _set(
    request: Request,
    call: Call,
    character: Character,
    what: str | None,
    life: Life | None,
    stages: tuple[Stage, ...],
    *,
    alone: bool,
) -> None:
    sheet = character.sheet
    gauges: dict[str, Gauge] = {str(each.id): each for each in [*sheet.shells, *sheet.resources]}
    if what is None and not call.done:
        what = _typed_gauge(
            call, gauges, may_ask=alone and request.view.sees_numbers(character.who)
        )
    if what is None:
        options = _fields(request, character, gauges) if alone else _shared_fields()
        prompt = _("{name}: set what?", name=character.name) if alone else _("Set what?")
        what = call.choose("field", prompt, options)
    call.match(_EQUALS)
    call.keyword(words("is, equals"))
    if what in (Other.INSPIRATION, Other.ANTI):
        values.set_points(request, call, character, anti=what == Other.ANTI)
    elif what == Other.LIFE:
        values.set_life(request, call, character, life)
    elif what == Field.STAGES:
        if not request.view.sees_numbers(character.who):
            raise secret_sheet()
        values.set_stages(request, call, character, stages)
    elif what in gauges:
        values.set_gauge(request, call, character, gauges[what])
    else:
        values.set_field(request, call, character, what)


def _typed_gauge(call: Call, gauges: dict[str, Gauge], *, may_ask: bool) -> str:
    names = ((each.name, key) for key, each in gauges.items())
    found = find_name(call.ahead, names, shortest_beginning=3)
    if not found.candidates or (found.candidates[1:] and not may_ask):
        raise call.puzzled()
    chosen = found.candidates[0]
    if found.candidates[1:]:
        prompt = _("Which one is “{name}”?", name=call.ahead[: found.length])
        chosen = call.choose("gauge", prompt, {key: title(gauges[key]) for key in found.candidates})
    call.skip(found.length)
    return chosen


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


def _shared_fields() -> dict[str, str]:
    return {key: field_name(key) for key in [*_FIGURES, *STATS]} | {Other.LIFE: _("Life and death")}


def _fields(request: Request, character: Character, gauges: dict[str, Gauge]) -> dict[str, str]:
    options = _shared_fields()
    if character.sheet.health.life is Life.DYING:
        options[Field.TURNS_LEFT] = field_name(Field.TURNS_LEFT)
    if request.game.campaign and request.table.player_of(character):
        options[Other.INSPIRATION] = _("✨ Inspiration")
        if request.table.rules.anti_inspiration:
            options[Other.ANTI] = _("🌑 Anti-Inspiration")
    if request.view.sees_numbers(character.who):
        options |= {key: gauge.name for key, gauge in gauges.items()}
    return options
