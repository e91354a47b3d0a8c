"""The people of an errand. They give up if the game is not as they need it."""

from sandbox.errors import SandboxError
from sandbox.keyboards import find_button

# The NPCs that errands have brought are cleared away once there are more.
_MOST_NPCS = 12
_MOST_TURNS = 12


class Thwarted(Exception):
    pass


def first(things, what):
    for each in things:
        return each
    raise Thwarted(f"there is no {what}")


class Member:
    """`name` and `id` are those of their character."""

    def __init__(self, evening, actor):
        self._evening, self.actor, self._user = evening, actor, evening.user_of(actor)
        self.name = self.id = None

    async def says(self, line, *labels):
        """Then taps the labels on the answer, and returns the last screen."""
        return await self._goes_on(await self.actor.says(line), labels)

    async def whispers(self, line, *labels):
        return await self._goes_on(await self.actor.whispers(line), labels)

    async def taps(self, label, *more, on=None):
        """With no message given, on the lowest in the group that has such a button."""
        on = on or first(self._offering(label), f"button {label!r}")
        try:
            key = find_button(on.keyboard or [], label)
            return await self._goes_on(await self.actor.taps(key["text"], on=on), more)
        except SandboxError as error:
            raise Thwarted(f"{error} under {on.text!r}") from None
        except AssertionError as error:
            if str(error).startswith(f"{key['text']}: "):
                raise Thwarted(error) from None
            raise

    async def gets(self, path=""):
        answer = await self._user.asks(path)
        if answer.status != 200:
            raise Thwarted(answer.data)
        return answer.data

    async def does(self, do, **fields):
        return await self._sends({"do": do, **fields})

    async def runs(self, name, *answers, **fields):
        """A flow of the chat's, in the app. An answer is a part of a label, or else is typed."""
        action = {"do": "command", "name": name, "answers": {}, **fields}
        for wanted in answers:
            if not (question := (await self._sends(action, may_ask=True)).get("question")):
                raise Thwarted(f"{name} has not asked for {wanted!r}")
            values = [each["value"] for each in question["options"] if wanted in each["label"]]
            action["answers"][question["key"]] = values[0] if values else f"={wanted}"
        return await self._sends(action)

    async def accepts(self, do, label=""):
        """One of the actions that the app offers them under a roll."""
        offers = [
            e for each in (await self.gets())["open"] for e in each["calls"] + each["rerolls"]
        ]
        return await self._sends(
            first(
                (e["action"] for e in offers if e["action"]["do"] == do and label in e["label"]), do
            )
        )

    async def entry(self, title):
        sections = (await self.gets(f"/characters/{self.id}"))["sections"]
        return first(
            (e for each in sections for e in each["entries"] if title in e["title"]), title
        )

    async def _sends(self, action, *, may_ask=False):
        await self._evening.stage.pass_time(1)
        self._user.view = await self.gets()
        answer = await self._evening.in_app.send(self._user, action)
        if answer.status != 200 and not (may_ask and "question" in answer.data):
            raise Thwarted(action, answer.data)
        await self._evening.meddle(self.actor, None)
        return answer.data

    async def _goes_on(self, message, labels):
        await self._evening.meddle(self.actor, message)
        if labels and message is None:
            raise Thwarted(f"there is no answer with {labels[0]!r}")
        return await self.taps(*labels, on=message) if labels else message

    def _offering(self, label):
        seen = self.actor.person.sees(self.actor.group)[::-1]
        return (each for each in seen if any(label in button for button in each.buttons))


class Cast:
    """The GM, and two players who each have a character on its feet."""

    def __init__(self, evening):
        self._evening, self.pass_time = evening, evening.stage.pass_time
        actors = (evening.table.gm, *evening.players[:2])
        self.gm, self.anya, self.borya = (Member(evening, each) for each in actors)

    async def gather(self):
        gm = self.gm
        await gm.whispers("/cancel")
        for player in (self.anya, self.borya):
            await player.whispers("/cancel")
            if (await player.gets())["own"] is None:
                await player.says(f"/new {self.new_name('Гость')} B C C C C C")
            view = await player.gets()
            own = first((e for e in view["characters"] if e["id"] == view["own"]), "character")
            player.name, player.id = own["name"], own["id"]
            if own["isDown"] or own["health"] < 0.5:
                for line in ("/set {} жива", "/set {} истощение 0", "/heal {} 999"):
                    await gm.whispers(line.format(player.name))
        npcs = [each["id"] for each in (await gm.gets())["characters"] if each["isNpc"]]
        if len(npcs) > _MOST_NPCS:
            await gm.does("rearrange", characters=npcs[3:], move="left")

    def new_name(self, stem):
        return f"{stem}{self._evening.mint.word().lower().removeprefix('щх')}"

    def secret(self, what, shared_with=None, **options):
        """A new word, which only the GM and the one named may be sent."""
        actor = shared_with and shared_with.actor
        return self._evening.ledger.plant(self._evening.mint.word(), what, actor, **options)

    async def id_of(self, name):
        characters = (await self.gm.gets())["characters"]
        return first((each["id"] for each in characters if each["name"] == name), name)

    async def make_peace(self):
        if (await self.gm.gets())["fight"]:
            await self.gm.says("/fight конец")

    async def fight(self, ground="нет"):
        """Of the two against a new foe, whose name it returns. It is Аня's turn."""
        foe = self.new_name("Огр")
        await self.make_peace()
        await self.gm.says(f"/npc {foe} C")
        fighters = [self.anya.id, self.borya.id, await self.id_of(foe)]
        await self.gm.does("start-fight", characters=fighters)
        await self.gm.says(f"/map {ground}")
        await self.turn_of(self.anya.id)
        return foe

    async def turn_of(self, character_id):
        for _ in range(_MOST_TURNS):
            fight = (await self.gm.gets())["fight"] or {"turns": []}
            if [each["character"] for each in fight["turns"]] == [character_id]:
                return
            await self.gm.says("/next")
        raise Thwarted("the turn never comes")
