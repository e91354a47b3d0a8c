"""What a line did, as facts in the notation of careless_lines.toml. A fact is (who, what)."""

import json
from collections import Counter

from db.journal import read_events
from game.records import RollRecord
from rules.checks import Edge
from rules.documents import load
from rules.entries import PHYSICAL
from rules.events import Damaged, Healed, Recovered, RestTaken
from rules.house import HouseRules
from rules.plans import prepare
from rules.plays import Rolled, Secrecy, Used
from rules.sheet import Sheet
from tests.words.fixed_table import GM, PARTY
from tests.words.sheet_changes import changes, newcomer

_EDGES = {Edge.ADVANTAGE: "adv", Edge.DISADVANTAGE: "dis", Edge.NONE: ""}
_PLACE = ("owner_id", "role", "standing", "important", "revealed")
_CAMPAIGN = ("title", "language", "rules", "fight", "session")


def read_state(table):
    names = ("characters", "memberships", "campaigns", "cards", "journal")
    return {name: {row["id"]: row for row in table.rows(name)} for name in names}


def facts_between(before, after):
    def added(name):
        return [row for key, row in after[name].items() if key not in before[name]]

    sheets = {key: load(row["sheet"], Sheet) for key, row in after["characters"].items()}
    events = [each for row in added("journal") for each in read_events(row["id"], row["events"])]
    facts = [*_deeds(events), *_characters(before, after, sheets, events), *_table(before, after)]
    # Dice thrown for damage or for a duration show in what they came to.
    are_dice_means = bool(facts)
    for event in events:
        if isinstance(event, Rolled) and not any(isinstance(each, Used) for each in events):
            is_shown = are_dice_means and not event.roll.check and event.secrecy is Secrecy.OPEN
            facts += [] if is_shown else _rolled(event)
    for row in added("cards"):
        if row["kind"] == RollRecord.kind():
            facts += _waiting(load(row["state"], RollRecord), sheets)
    return facts


def _words(*words):
    return " ".join(word for word in words if word)


def _roller(roll):
    return roll.who.name if roll.who else GM if roll.player is None else roll.name


def _secrecy(secrecy, roll):
    if secrecy is Secrecy.SECRET and roll.player is None:
        # The GM's own secret is known to the same one person as a hidden roll.
        return Secrecy.HIDDEN
    return "" if secrecy is Secrecy.OPEN else secrecy


def _difficulty(difficulty):
    return "" if difficulty is None else f"dc{difficulty}"


def _extras(check):
    extra = check.modifier - sum(term.value for term in check.terms if term.origin == "stat")
    waiting_dice = "+dice" if check.added and not check.added_roll else ""
    return _words(f"{extra:+}" if extra else "", waiting_dice, _EDGES[check.throw.edge])


def _check(check):
    return _words(check.stat, _difficulty(check.difficulty), _extras(check))


def _rolled(event):
    roll, check = event.roll, event.roll.check
    if check and check.stat:
        texts = [_check(check)]
    elif check:
        edge = _EDGES[check.throw.edge]
        texts = [_words(f"d20={check.total}", _difficulty(check.difficulty), edge)]
    else:
        faces, difficulty = roll.dice.faces(), _difficulty(roll.plan.difficulty)
        texts = [
            _free([face for face in faces if face.repeat == repeat], total, difficulty)
            for repeat, total in enumerate(roll.dice.totals)
        ]
    return [(_roller(roll), _words(text, _secrecy(event.secrecy, roll))) for text in texts]


def _free(faces, total, difficulty):
    """A dropped d20 is told as an edge, so that 2d20kh1 and a d20 with advantage read alike."""
    dropped = [face for face in faces if face.sides == 20 and not face.kept]
    rest = [face for face in faces if face not in dropped]
    best = max((face.value for face in rest if face.sides == 20), default=0)
    edge = _EDGES[Edge.of(best - dropped[0].value)] if dropped else ""
    counts = sorted(Counter(face.sides for face in rest).items(), reverse=True)
    dice = "+".join(f"{count if count > 1 else ''}d{sides}" for sides, count in counts)
    return _words(f"{dice}={total}", difficulty, edge)


def _waiting(record, sheets):
    play = record.play
    kind = "vs" if play.contest else "called" if record.called_for else "card"
    for index, roll in enumerate(play.rolls):
        if not (roll.made or play.deed):
            check = prepare(sheets[roll.who.id] if roll.who else None, roll.plan, HouseRules())
            defends = "defends" if play.contest and play.contest.defender == index else ""
            yield _roller(roll), _words(kind, _check(check), defends, _secrecy(play.secrecy, roll))


def _deeds(events):
    checks = [each.roll.check for each in events if isinstance(each, Rolled) and each.roll.check]
    for event in events:
        match event:
            case Used():
                targets = "+".join(sorted(each.name for each in event.targets))
                secrecy = "" if event.secrecy is Secrecy.OPEN else event.secrecy
                extras = map(_extras, checks)
                yield event.who.name, _words("uses", event.name, "at", targets, *extras, secrecy)
            case Damaged():
                kind = "" if event.damage_type == PHYSICAL else event.damage_type
                yield event.who.name, _words(f"takes {event.amount}", kind)
            case Healed():
                yield event.who.name, f"heals {event.gained}"
            case RestTaken():
                length = "long" if event.minutes is None else event.minutes
                for each in events:
                    if isinstance(each, Recovered):
                        yield each.who.name, f"rests {length}"


def _characters(before, after, sheets, events):
    def befell(*kinds):
        return {event.who.id for event in events if isinstance(event, kinds)}

    for key, row in after["characters"].items():
        old, sheet = before["characters"].get(key), sheets[key]
        if old is None:
            yield from ((sheet.name, text) for text in newcomer(sheet, row))
            continue
        yield from (
            (sheet.name, f"{name} {row[name]}") for name in _PLACE if row[name] != old[name]
        )
        if row["sheet"] != old["sheet"] and key not in befell(Recovered):
            texts = changes(load(old["sheet"], Sheet), sheet, key in befell(Damaged, Healed))
            yield from ((sheet.name, text) for text in texts)


def _table(before, after):
    names = {
        row["owner_id"]: json.loads(row["sheet"])["name"] for row in before["characters"].values()
    }
    for key, old in before["memberships"].items():
        name = names.get(old["user_id"])
        for column in ("inspiration", "anti_inspiration", "is_master"):
            if change := after["memberships"][key][column] - old[column]:
                yield name if name in PARTY else GM, f"{column} {change:+}"
    for key, old in before["campaigns"].items():
        new = after["campaigns"][key]
        yield from ((GM, f"changes {name}") for name in _CAMPAIGN if new[name] != old[name])
