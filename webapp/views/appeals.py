"""What the players are waiting for the GM to allow. Only the GM is offered the answers."""

from collections.abc import Iterator

from game import access
from game.transaction import Game
from handlers.framework.text import dotted, lines, plain
from handlers.framework.view import View
from handlers.presentation.appeals import bonus_attack_request, rest_answers, rest_request
from locales import _
from webapp.json_types import Json
from webapp.reading import Reading

# A rest that nobody has answered for this long is forgotten, though its card still works.
_REST_SECONDS = 30 * 60


def appeals_json(reading: Reading, game: Game, view: View) -> Iterator[Json]:
    table, is_master = view.table, game.actor.is_master
    for card in reading.aims:
        aim, is_current = card.state.aim, table.fight and card.state.turn == table.fight.turn
        actor = table.find(aim.actor) if card.state.awaits_master and is_current else None
        if actor and access.controls(game, actor):
            weapon = next(
                (each.name for each in actor.sheet.entries() if each.id == aim.entry), None
            )
            text = lines(dotted(actor.name, weapon), bonus_attack_request(view, table, aim))
            answers = {"allow": _("Allow"), "disallow": _("Not now")}
            offers = [_offer(label, flow, str(card.id)) for flow, label in answers.items()]
            yield _appeal(card.id, text, offers if is_master else [])
    for rest in reading.rests if is_master else ():
        if table.now - rest.row.created_at < _REST_SECONDS:
            offers = [
                _offer(label, "answer-rest", f"{rest.id}.yes" if is_granted else str(rest.id))
                for is_granted, label in rest_answers(rest.state).items()
            ]
            yield _appeal(rest.id, rest_request(view, rest.state), offers)


def _appeal(card_id: int, text: str, calls: list[Json]) -> Json:
    return {"id": card_id, "text": plain(text), "calls": calls, "rerolls": [], "isPressing": True}


def _offer(label: str, flow: str, ref: str) -> Json:
    return {"label": plain(label), "action": {"do": "command", "name": flow, "ref": ref}}
