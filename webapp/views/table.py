"""The table as one person may see it."""

import msgspec

from game import access
from game.transaction import Game
from handlers.framework.text import plain
from handlers.framework.view import View
from handlers.presentation.status import condition
from locales import speaking
from rules.character import Character, Role
from rules.documents import digest
from rules.health import Life
from webapp.json_types import Json
from webapp.reading import Reading
from webapp.views.appeals import appeals_json
from webapp.views.fight import fight_json, timer_json
from webapp.views.loot import loot_json
from webapp.views.results import journal_json, last_change_json, open_rolls_json, own_move_json
from webapp.views.scenes import current_scene_json


def table_json(reading: Reading, person: int) -> bytes:
    game = reading.game_of(person)
    view = reading.view_of(game)
    with speaking(game.user.language):
        state, own = state_json(reading, game, view), view.table.current_character(game.actor)
        return msgspec.json.encode(
            {
                "id": view.campaign,
                "title": game.the_campaign().title,
                "revision": reading.revision,
                "basis": digest(state),
                "isMaster": game.actor.is_master,
                "own": own.id if own else None,
                **state,
                "loot": loot_json(view),
                "open": [*appeals_json(reading, game, view), *open_rolls_json(reading, game, view)],
                "ownMove": own_move_json(reading, game, view),
                "timer": timer_json(view),
                "isSessionOpen": game.the_campaign().session_open,
                "journal": journal_json(reading, view),
            }
        )


def state_json(reading: Reading, game: Game, view: View) -> Json:
    """What an action is decided on. Somebody else's roll is no part of it."""
    characters = [each for each in view.characters() if each.place.role is not Role.PREPARED]
    return {
        "characters": [_character_json(reading, game, view, each) for each in characters],
        "fight": fight_json(reading.memo, game, view),
        "scene": current_scene_json(view),
        "undo": last_change_json(reading, view) if game.actor.is_master else None,
    }


def _character_json(reading: Reading, game: Game, view: View, character: Character) -> Json:
    player, is_fighting = view.table.player_of(character), bool(view.table.fighter(character))
    figures = reading.memo.worded_for(
        view,
        ("figures", character.id, reading.sheet_hashes[character.id], is_fighting),
        lambda: _figures_json(view, character),
    )
    return {
        "id": character.id,
        "name": character.name,
        "isNpc": character.is_npc,
        "isMine": access.controls(game, character),
        "isOffstage": character.who.offstage,
        "isRevealed": character.place.revealed,
        "inspiration": player.points.inspiration if player and not character.place.leader else None,
        **figures,
    }


def _figures_json(view: View, character: Character) -> Json:
    sheet, is_open = character.sheet, view.sees_numbers(character.who)
    return {
        "isDown": sheet.health.life is not Life.ALIVE,
        "isDying": sheet.health.life is Life.DYING,
        "status": plain(condition(view, character)),
        "health": round(sheet.hp / sheet.max_hp, 2),
        "defence": sheet.defence if is_open else None,
        # It tells the page when to ask for the sheet again. None if the sheet is hidden.
        "sheet": digest((sheet, view.table.rules)) if is_open else None,
    }
