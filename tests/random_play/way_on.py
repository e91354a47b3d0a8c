"""Whatever has happened, the GM can end the turn and the fight, and a player can roll."""

import json

from tests.faults.process import query

_GAME = "SELECT fight, turns_begun FROM campaigns WHERE id = 1"
_NEWEST = "SELECT events FROM journal WHERE campaign_id = 1 ORDER BY id DESC LIMIT 1"


async def check_the_way_on(table, player, after_each):
    async def says(actor, line):
        answer = await actor.says(line)
        await after_each()
        return answer

    async def state():
        [(fight, turns_begun)] = await query(table.stage.database_url, _GAME)
        return json.loads(fight or "null"), turns_begun

    said = await says(player, "/roll d20 наудачу")
    [(events,)] = await query(table.stage.database_url, _NEWEST)
    assert "наудачу" in events, f"a player cannot roll: {said}"

    fight, _turns = before = await state()
    if fight is None:
        return
    if acting := [each for each in fight["fighters"] if each.get("status") == "acting"]:
        said = await says(table.gm, "/next")
        if acting[1:]:
            # Of a team it asks whose.
            await table.gm.presses(said.buttons[0], on=said)
            await after_each()
        assert await state() != before, f"the turn cannot be ended: {said}"
    said = await says(table.gm, "/fight конец")
    assert (await state())[0] is None, f"the fight cannot be ended: {said}"
