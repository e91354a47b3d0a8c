"""A unique marker in every secret, and a ledger of who may know each and who has been sent it."""

import json
import re
from collections import Counter
from dataclasses import dataclass, field
from itertools import product

import msgspec
from msgspec import Struct

from rules.character import Role, Standing
from rules.entries import (
    MAGICAL,
    Ability,
    Cost,
    Duration,
    Effect,
    Item,
    Resource,
    Section,
    Shell,
    Tone,
    Trait,
    Trial,
)
from rules.entries import Counter as CounterEntry
from rules.entries import Secret as Whose
from rules.events import Damaged, EffectGained, ItemGiven, ItemMoved, SecretShown
from rules.exhaustion import Penalty, Scale, Stage
from rules.health import Health, Life, Method
from rules.house import HouseRules
from rules.journal import AnyEvent
from rules.mechanics import Kind, Mechanic, Scope
from rules.on_use import Cleansing, Relief, Resistance, Summoning, Tally, Warding
from rules.plays import Play, Secrecy
from rules.ranks import Rank, Stat
from rules.sheet import Sheet
from sandbox.params import Upload
from tests.faults.process import query

# A number is known by its thousands, so it is still found after a few blows or a die added to it.
_MARKER = re.compile(r"щх[а-я]{3}|photo-\d+|(?<![\da-f])(?<!\d\.)[5-9]\d\d(?=[2-7]\d\d(?![\da-f]))")
_SHOW_THE_ROLL = "rv:"
_CHARACTERS = """SELECT role, standing, revealed, sheet, telegram_id FROM characters
    LEFT JOIN users ON users.id = owner_id WHERE campaign_id IS NOT NULL"""
_CARDS = """SELECT kind, state FROM cards WHERE kind = 'play' OR kind = 'aim'
    AND id IN (SELECT card_id FROM postings WHERE chat_id < 0)"""


@dataclass(frozen=True)
class Fields:
    """How the fields of one struct of a hidden NPC's sheet are classed."""

    # Secret, at least while the NPC is off the scene.
    marked: str = ""
    # As secret, but a flag, a rank or a small number has no room for a marker.
    too_small: str = ""
    public: str = ""
    # Structs, which are classed in their turn.
    nested: str = ""

    def __add__(self, other):
        return Fields(*(f"{own} {getattr(other, name)}" for name, own in vars(self).items()))

    @property
    def names(self):
        return " ".join(vars(self).values()).split()


_ENTRY = Fields(marked="name text", too_small="rank secret", public="id", nested="mechanics")
_GAUGE = _ENTRY + Fields(marked="current maximum", too_small="refill")
_USABLE = _ENTRY + Fields(marked="roll damage_type pierces", too_small="stat reach")
FIELDS = {
    Sheet: Fields(
        marked="name exhaustion archetype description backstory portrait defence_shift base_speed",
        too_small="ranks rank_override summoned",
        public="version",
        nested="health scale traits abilities items effects shells resources counters",
    ),
    Health: Fields(
        marked="fixed damage",
        too_small="die_count die_sides method rolled blows falls",
        public="life turns_left",
    ),
    Scale: Fields(marked="step", nested="stages"),
    Stage: Fields(marked="name check_modifier", too_small="penalties"),
    Mechanic: Fields(marked="value situation", too_small="kind scope stats sides", public="id"),
    Trait: _ENTRY,
    Effect: _ENTRY
    + Fields(too_small="sustains", public="tone duration rounds", nested="resistance"),
    Resource: _GAUGE,
    CounterEntry: _ENTRY + Fields(marked="current maximum"),
    Shell: _GAUGE + Fields(marked="stops", too_small="swallows vital temporary"),
    Ability: _USABLE
    + Fields(
        marked="price resource uses uses_spent difficulty",
        too_small="cost recharge timing trial heals area",
        nested="effect on_use",
    ),
    Resistance: Fields(public="stat difficulty taken"),
    Cleansing: Fields(marked="effect", too_small="every own"),
    Relief: Fields(marked="points", too_small="own"),
    # These show once they are used, as a shell, a counter or a creature.
    Warding: Fields(too_small="own", public="points stops"),
    Tally: Fields(too_small="own", public="name change"),
    Summoning: Fields(too_small="rank", public="name count duration rounds"),
    Item: _USABLE
    + Fields(
        marked="count weight proficiency",
        too_small="worn consumable weapon quick natural",
        nested="ability",
    ),
}


def markers_in(*things):
    return set(_MARKER.findall(json.dumps(things, ensure_ascii=False, default=_plain).lower()))


def _plain(thing):
    if isinstance(thing, Upload):
        return [thing.name, thing.data.decode()]
    return msgspec.to_builtins(thing)


def leaves(struct, path):
    """Each field that holds no struct, as its struct's type, its name, its path and its value."""
    for name in struct.__struct_fields__:
        value = getattr(struct, name)
        if name not in FIELDS[type(struct)].nested.split():
            yield type(struct), name, f"{path}.{name}", value
        elif isinstance(value, Struct):
            yield from leaves(value, f"{path}.{name}")
        else:
            for index, part in enumerate(value or ()):
                yield from leaves(part, f"{path}.{name}[{index}]")


async def draw_as_json(_renderer, drawing, _photo, *, pdf):
    """Stands in for `Renderer.draw`, so that what was to be drawn reaches its reader legibly."""
    return msgspec.json.encode(drawing)


class Mint:
    def __init__(self):
        self._letters = product("бвгджзклмнпрстфцчш", repeat=3)
        # Above a half of any number that can be typed, which a rest might give back.
        self._thousands = iter(range(501, 999))

    def word(self, handle=""):
        """The handle lets people name a thing without typing its marker."""
        return f"Щх{''.join(next(self._letters))} {handle}".strip()

    def number(self):
        """Each is greater than the last."""
        return next(self._thousands) * 1000 + 500

    def sheet(self, handle, portrait, *, frail=False):
        """A frail one can be hit and felled by ordinary blows."""
        word, number = self.word, self.number
        skill = self._entry(Trait, "Выучка", Kind.DAMAGE, Kind.BONUS)
        bleeding, mending = self._entry(Trait, "Язва"), self._entry(Trait, "Живучесть")
        bleeding.mechanics.append(Mechanic(kind=Kind.DAMAGE_EACH_TURN, value=2))
        mending.mechanics.append(Mechanic(kind=Kind.HEALING_EACH_TURN, value=1))
        mana = self._entry(Resource, "Запас", current=number(), maximum=number())
        flame = self._usable(Ability, "Пламя", area=True, cost=Cost.RESOURCE, resource=mana.name)
        flame.uses_spent, flame.uses, flame.effect = number(), number(), self._effect("Ожог")
        curse = self._usable(Ability, "Порча", trial=Trial.CHECK, difficulty=number())
        curse.cost, curse.price = Cost.EXHAUSTION, number()
        curse.on_use = [Cleansing(effect=word()), Relief(points=number(), own=True)]
        blade = self._usable(Item, "Клинок", weapon=True, proficiency=skill.name)
        charm = self._entry(Item, "Амулет", count=number(), weight=number())
        charm.ability = self._usable(Ability, "Луч", trial=Trial.ATTACK)
        # No blow is of the second one's type, so it stays untouched.
        shells = [self._shell("Барьер", MAGICAL), self._shell("Кокон", word().lower())]
        hp, defence = number(), number()
        if frail:
            skill.mechanics.append(Mechanic(kind=Kind.DEFENCE, value=-defence))
        stages = (Stage((Penalty.DISADVANTAGE,), name=word()), Stage((), number(), word()))
        sheet = Sheet(
            name=word(handle),
            health=Health(method=Method.FIXED, fixed=hp, damage=hp - 60 if frail else 0),
            exhaustion=number(),
            scale=Scale(number(), stages),
            archetype=word(),
            description=word(),
            backstory=word(),
            portrait=portrait,
            defence_shift=defence,
            base_speed=number(),
            traits=[skill, bleeding, mending],
            abilities=[flame, curse],
            items=[blade, charm],
            effects=[self._effect("Аура")],
            shells=shells,
            resources=[mana],
            counters=[self._entry(CounterEntry, "Казна", current=number(), maximum=number())],
        )
        parts = [part for entry in sheet.entries() for part in entry.walk()]
        for own_id, each in enumerate(parts + [m for part in parts for m in part.mechanics], 1):
            each.id = own_id
        return sheet

    def _entry(self, kind, handle, *bonuses, **fields):
        toggle = Mechanic(kind=Kind.BONUS, value=1, scope=Scope.SITUATIONAL, situation=self.word())
        mechanics = [toggle]
        # The sum of a roll's modifiers is public, so these come in pairs that all but cancel.
        for bonus in bonuses:
            value = self.number()
            mechanics += [Mechanic(kind=bonus, value=value), Mechanic(kind=bonus, value=1 - value)]
        name, text = self.word(handle), self.word()
        return kind(name=name, text=text, rank=Rank.B, mechanics=mechanics, **fields)

    def _usable(self, kind, handle, **fields):
        value, own_type, pierced = self.number(), self.word().lower(), self.word().lower()
        fields |= {"roll": f"1d4+{value}-{value}", "damage_type": own_type, "pierces": [pierced]}
        return self._entry(kind, handle, stat=Stat.MIND, **fields)

    def _shell(self, handle, stops):
        size = self.number()
        return self._entry(Shell, handle, current=size, maximum=size, stops=[stops])

    def _effect(self, handle):
        return self._entry(Effect, handle, Kind.BONUS, tone=Tone.BAD, duration=Duration.PERMANENT)


@dataclass
class Secret:
    what: str
    # The Telegram ids of those who may know it besides the GM.
    shared_with: set[int] = field(default_factory=set)
    # How play has made it public, if it has.
    disclosed: str = ""
    seen_by: set[int] = field(default_factory=set)
    # As a player's note is.
    kept_from_the_gm: bool = False


class Ledger:
    """What is public it reads from the stored game, never from the projection under test."""

    def __init__(self, table):
        self._table = table
        self.secrets = {}
        # By what the secret is, the first place where it was wrongly sent.
        self.leaks = {}
        # How many calls of each kind have gone to someone other than the GM.
        self.searched = Counter()
        self._calls_read = self._taps_read = self._last_entry = 0
        self._rows_read = set()

    def plant(self, value, what, shared_with=None, *, kept_from_the_gm=False):
        for marker in markers_in(value):
            readers = {shared_with.person.id} if shared_with else set()
            secret = Secret(what, readers, kept_from_the_gm=kept_from_the_gm)
            self.secrets.setdefault(marker, secret)
        return value

    def plant_sheet(self, sheet, handle):
        for _kind, _name, path, value in leaves(sheet, handle):
            self.plant(value, path)

    async def audit(self):
        """After every action, or a later disclosure would excuse an earlier leak."""
        await self._follow_the_game()
        telegram, gm = self._table.telegram, self._table.gm.person.id
        calls, self._calls_read = telegram.calls[self._calls_read :], len(telegram.calls)
        for call in calls:
            reader = self._reader_of(call)
            self.searched[call.method] += reader != gm
            self._search(call.params, call.method, reader)

    async def audit_the_app(self, user, path="", body=None):
        """Straight after `audit`. A refusal is searched like any other answer."""
        answer = await user.asks(path, body)
        assert answer.status in (200, 404, 422), answer.data
        self.search_an_answer(user, path, answer)
        return answer

    def search_an_answer(self, user, path, answer):
        self.searched["the app"] += answer.status == 200
        self._search(answer.data, f"the app's {path or 'view'}", user.actor.person.id)

    def _search(self, what, way, reader):
        gm = self._table.gm.person.id
        for marker in sorted(markers_in(what) & self.secrets.keys()):
            secret = self.secrets[marker]
            secret.seen_by.add(reader)
            as_the_gm = reader == gm and not secret.kept_from_the_gm
            if not (secret.disclosed or as_the_gm or reader in secret.shared_with):
                sent = json.dumps(what, ensure_ascii=False, default=_plain)
                at = sent.lower().index(marker)
                around = sent[max(0, at - 150) : at + 60]
                self.leaks.setdefault(secret.what, f"{way} to {reader}: {around}")

    def _reader_of(self, call):
        """None for a call that has no chat, which is searched as if everyone saw it."""
        if tap_id := call.params.get("callback_query_id"):
            return next(tap.by.id for tap in self._table.telegram.taps[::-1] if tap.id == tap_id)
        # The bot fetches a portrait for itself. Where it then goes, `draw_as_json` shows.
        if call.method == "getFile":
            return self._table.gm.person.id
        return call.params.get("chat_id")

    def _disclose(self, how, *things):
        for marker in markers_in(*things) & self.secrets.keys():
            secret = self.secrets[marker]
            secret.disclosed = secret.disclosed or how

    async def _follow_the_game(self):
        url = self._table.stage.database_url
        characters = await query(url, _CHARACTERS)
        for role, standing, revealed, sheet, player in self._unread(characters):
            if standing not in (Standing.OFFSTAGE, Standing.REMOVED):
                self._follow_sheet(msgspec.json.decode(sheet, type=Sheet), role, revealed, player)
        entries = f"SELECT id, events FROM journal WHERE id > {self._last_entry} ORDER BY id"
        for entry_id, events in await query(url, entries):
            self._last_entry = entry_id
            for event in msgspec.json.decode(events, type=list[AnyEvent]):
                self._follow_event(event)
        shows = self._gm_has_tapped(_SHOW_THE_ROLL)
        for kind, state in self._unread(await query(url, _CARDS)):
            if kind == "play":
                play = msgspec.convert(json.loads(state)["play"], Play, str_keys=True)
                self._follow_play(play, is_just_shown=shows)
            else:
                await self._follow_aim(json.loads(state)["aim"])

    def _gm_has_tapped(self, tag):
        taps = self._table.telegram.taps[self._taps_read :]
        self._taps_read += len(taps)
        return any(tap.by is self._table.gm.person and tap.data.startswith(tag) for tap in taps)

    def _unread(self, rows):
        unread = [row for row in rows if row not in self._rows_read]
        self._rows_read.update(unread)
        return unread

    def _follow_sheet(self, sheet, role, revealed, player):
        own = [each for each in sheet.entries() if each.secret is Whose.PLAYER]
        for marker in markers_in(own) & self.secrets.keys():
            self.secrets[marker].shared_with |= {player} - {None}
        for section in Section:
            sheet.section(section)[:] = [e for e in sheet.section(section) if not e.secret]
        if role != Role.NPC:
            self._disclose("on a player's sheet", [*sheet.entries()])
        elif revealed:
            self._disclose("the sheet is shown", sheet)
        else:
            self._disclose("on the scene", sheet.name, [each.name for each in sheet.effects])
            met = [each.name for each in sheet.shells if each.current < each.maximum]
            self._disclose("a shell is met", met)
            if sheet.health.life in (Life.OUT, Life.DEAD):
                self._disclose("on a body", [(each.name, each.count) for each in sheet.items])
            reached = sheet.fatigue(HouseRules()).reached
            self._disclose("in the sum of a roll", [each.check_modifier for each in reached])

    def _follow_event(self, event):
        match event:
            case Damaged() if not event.who.offstage:
                met = [layer.name for layer in event.layers if not layer.secret]
                self._disclose("a shell is met", met, event.pierced)
                self._disclose("a blow is felt", event.damage_type)
            case SecretShown() if not (event.who.offstage or event.entry.secret):
                self._disclose("a secret is shown", event.entry)
            case EffectGained() if not (event.who.offstage or event.effect.secret):
                self._disclose("a blow is felt", event.effect.name)
            case ItemMoved() if not event.secret:
                self._disclose("handed over", event.item, event.count)
            case ItemGiven() if not (event.who.offstage or event.receiver.offstage or event.secret):
                self._disclose("handed over", event.item, event.count)

    def _follow_play(self, play, *, is_just_shown):
        if play.secrecy is not Secrecy.OPEN:
            return
        # A roll's own words and figures, and nothing of the sheet that went into it.
        for roll in play.rolls if is_just_shown else []:
            figures = roll.plan.difficulty, roll.plan.bonus, roll.dice and roll.dice.expression
            self._disclose("a roll is shown", play.label, roll.name, figures)
        if not (deed := play.deed):
            return
        how = "used in the open"
        self._disclose(how, deed.name, deed.expression if deed.landed else None)
        self._disclose(how, play.rolls[0].plan.difficulty, deed.text if deed.secret else None)
        for target in deed.targets:
            if is_just_shown or not target.who.offstage:
                self._disclose(how, target.who.name, target.defence if deed.attack else None)

    async def _follow_aim(self, aim):
        """An ability that is aimed on a card in the group shows its name; a weapon does not."""
        own = f"SELECT sheet FROM characters WHERE id = {aim['actor']} AND standing = 'active'"
        for (sheet,) in await query(self._table.stage.database_url, own):
            whole = msgspec.json.decode(sheet, type=Sheet)
            abilities = [a for a in whole.every_ability() if not whole.holder_of(a.id).secret]
            self._disclose("aimed in the open", [a.name for a in abilities if a.id == aim["entry"]])
