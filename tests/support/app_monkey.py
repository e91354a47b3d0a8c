"""Seeded people who send the Mini App every kind of action, sensible or not."""

import random
import re
from collections import Counter
from typing import get_args

from rules.entries import Section
from rules.events import Move
from rules.ground import Tile
from rules.mechanics import Kind
from rules.ranks import Stat
from tests.support.app import AppUser
from tests.support.monkey import SECRETS
from webapp.actions import AnyAction, Command

_TEXTS = ("7", "2к6", "Волк x2 D, ОЗ 9", "инт 12", "", " ", "<b>{x}", "а\0б", "ж" * 5000, "-1")
# Now and then one holds the digits of a secret number.
_DIGEST = re.compile(r"'(?:basis|sheet)': '[0-9a-f]{16}'")
_FLOWS = get_args(Command.__annotations__["name"])
# Each kind of action, with each of the chat's flows as one.
KINDS = {each.__struct_config__.tag for each in get_args(AnyAction) if each is not Command}
KINDS |= {f"/{each}" for each in _FLOWS}


def kind_of(action):
    return f"/{action['name']}" if action["do"] == "command" else action["do"]


class AppMonkey:
    def __init__(self, table, players, seed, user_of=AppUser):
        self._table, self._random = table, random.Random(seed)
        self._people = [user_of(each) for each in (table.gm, table.gm, *players)]
        self._count = 0
        # By the kind of action, how often it has been carried out.
        self.done = Counter()

    async def play(self, steps):
        for _ in range(steps):
            user = self._random.choice(self._people)
            await self._table.stage.pass_time(1)
            if (seen := await user.asks()).status == 200:
                user.view = seen.data
                await self._see_through(user, await self._think(user))

    async def _see_through(self, user, action):
        question = (await self.send(user, action)).data.get("question")
        if question and len(action["answers"]) < 8:
            values = [each["value"] for each in question["options"]]
            value = self._random.choice([*values, "=" + self._random.choice(_TEXTS)])
            answers = action["answers"] | {question["key"]: value}
            await self._see_through(user, action | {"answers": answers})

    async def send(self, user, action):
        """A refusal changes nothing, and neither does a retry."""
        self._count += 1
        key, before = f"action-{self._count}", user.view["revision"]
        answer = await user.sends(action, key)
        assert answer.status in (200, 400, 422), (action, answer.data)
        if not user.view["isMaster"]:
            sent = _DIGEST.sub("", str(answer.data))
            assert not any(each in sent for each in SECRETS), (action, sent)
        if answer.status == 200:
            self.done[kind_of(action)] += 1
            before = (await user.looks())["revision"]
            assert (await user.sends(action, key)).data.keys() == {"view"}
        assert (await user.looks())["revision"] == before, action
        return answer

    async def _think(self, user):
        pick, view = self._random.choice, user.view
        ids = [each["id"] for each in view["characters"]] + [0, 2**63 - 1]
        own = [each["id"] for each in view["characters"] if each["isMine"]]
        turns = view["fight"]["turns"] if view["fight"] else []
        who = pick([pick(ids), *own, *(each["character"] for each in turns * 8)])
        sheet = (await user.asks(f"/characters/{who}")).data
        entries = [e for each in sheet.get("sections", ()) for e in each["entries"]]
        entry = pick([*entries, {"id": 0, "section": "item"}])
        scenes = [each["id"] for each in await user.gets("/scenes")]
        scene = (await user.asks(f"/scenes/{pick([*scenes[-2:], 1])}")).data
        scene_id, revision = scene.get("id", 0), scene.get("revision", 0)
        serial = view["scene"]["serial"] if view["scene"] else 0
        cell = pick([[pick(range(12)), pick(range(12))], *(c for e in turns for c in e["reach"])])
        several, text, number = (
            self._random.sample(ids, pick((0, 1, 1, 2))),
            pick(_TEXTS),
            pick((0, 1, -1, 3, 999_999)),
        )
        tuning = {"stat": pick([*Stat]), "bonus": number, "edge": pick((-1, 0, 1)), "toggles": ids}
        mechanic = {"kind": pick([*Kind]), "value": number, "sides": pick((0, 6))}
        changes = {"name": text, pick(("current", "roll", "uses", "rounds")): pick((number, text))}
        changes = pick((changes, {"name": f"Запись {self._count}", "mechanics": [mechanic]}))
        npc = {"place": pick((0, 1)), "side": pick((0, 1, 2)), "cell": cell, "in_ambush": False}
        edit = pick(
            ({"name": text}, {"rows": ["..#", "@.!", "..."]}, {"rows": [text]}, {"npc": npc})
        )
        refs = (f"{scene_id}.{revision}.0", f"{serial}.0", "", "", text[:64])
        refs += tuple(each["ref"] for each in view["loot"][:1])
        at = {"character": who, "entry": entry["id"]}
        fields = {
            "check": {"character": who, "tuning": tuning, "hidden": pick((False, True))},
            "use": at | {"entry": entry.get("use") or 0, "targets": several, "tuning": tuning},
            "move": {"character": who, "to": pick((cell, cell, number))},
            "approach": {"character": who, "other": pick(ids)},
            "step-back": {"entry": view["ownMove"] or pick(ids)},
            "paint": {"cells": [cell], "tile": pick([*Tile])},
            "end-turn": {"character": who},
            "declare-reaction": {"character": who},
            "exhaust": {"characters": several, "by": number},
            "count": at | {"by": number},
            "save-entry": at
            | {"entry": pick((entry["id"], None)), "section": pick([*Section]), "changes": changes},
            "remove-entry": at,
            "harm": {"characters": several, "amount": text, "heals": pick((False, True))},
            "afflict": {"characters": several, "name": text, "rounds": abs(number)},
            "inspire": {"characters": several, "by": number},
            "rearrange": {
                "characters": several,
                "move": pick([e for e in Move if e != "revealed"]),
            },
            "start-fight": {"characters": several + own[:3]},
            "add-note": {"text": text},
            "remove-note": {"note": pick(ids)},
            "new-scene": {"name": text},
            "edit-scene": {"scene": scene_id, "revision": revision, **edit},
            "command": {
                "name": pick(_FLOWS),
                "character": pick((None, who)),
                "ref": pick(refs),
                "answers": {},
            },
        }
        offers = [e["action"] for each in view["open"] for e in each["calls"] + each["rerolls"][:1]]
        do = pick([*fields, "use", "use", *["command"] * 5])
        return pick([{"do": do, **fields[do]}] * 3 + offers[:1])
