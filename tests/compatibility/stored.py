"""Where typed data is stored, and which types never are.

The keys name places, and released schemas are matched by them: a type may change its name or
its module, but a key may not.
"""

from db.cards import CardState
from db.outgoing import AnyOutboxItem
from db.transfer import whole
from db.transfer.files import CampaignFile, CharacterFile, SceneFile
from handlers.features import load_features
from handlers.features.characters.npcs import Destination
from handlers.features.combat.terrain import Terrain
from handlers.features.overrides.command import Other
from handlers.features.overrides.rolls import Part
from handlers.framework.declarations import BUTTONS
from handlers.framework.request import Controls
from handlers.presentation.house_rules import Rule
from handlers.presentation.wizard_screens import Step
from rules.character import Place, Role, Standing
from rules.editing import Field
from rules.entries import Section
from rules.fight import Fight
from rules.ground import Grid
from rules.house import HouseRules
from rules.journal import AnyEvent
from rules.orders import Orders
from rules.plays import Play, Roll
from rules.scenes import CurrentScene, Scene
from rules.sheet import Sheet
from rules.table import Points

# Structs, and enums of strings or numbers, that live only in memory. By class name.
NEVER_STORED = {
    # Worked out from the stored dice.
    *("Face", "NamedValue", "Pool"),
    # A first look at an uploaded file.
    *("_Cast", "_Holder", "_Label", "_Pieces", "_Ranked", "_SceneHolder"),
    # The outbox keeps the Bot API's own JSON of them.
    *("Button", "_UntickedButton"),
    # A projection.
    "SeenSheet",
    # Exit codes of the process that reads a document.
    "Failure",
    # How typed words match a name.
    "_Match",
}

# Text columns that hold no type of ours.
PLAIN_COLUMNS = {
    "campaigns.invite",
    "campaigns.language",
    "campaigns.title",
    "cards.kind",
    "characters.damage_types",
    "characters.name",
    "characters.secrecy",
    "inbox.payload",
    "inbox.tap",
    "journal.characters",
    "notes.text",
    "postings.digest",
    "scenes.name",
    "users.language",
    "users.name",
    "users.username",
}


def roots():
    load_features()
    return {
        "campaigns.rules": HouseRules,
        "campaigns.fight": Fight,
        "campaigns.next_map": Grid,
        "campaigns.current_scene": CurrentScene,
        "campaigns.orders": list[Orders],
        "scenes.document": Scene,
        "scenes.before": Scene,
        "characters.sheet": Sheet,
        "characters.role": Role,
        "characters.standing": Standing,
        "drafts.step": Step,
        "users.controls": Controls,
        "journal.events": list[AnyEvent],
        "journal.before rules": HouseRules,
        "journal.before fight": Fight | None,
        "journal.before next_map": Grid | None,
        "journal.before scene": CurrentScene | None,
        "journal.before sheet": Sheet,
        "journal.before place": Place,
        "journal.before points": Points,
        "journal.before play": Play,
        "journal.before roll": Roll,
        "outbox.parcel": AnyOutboxItem,
        **{f"cards.state {kind.kind()}": kind for kind in CardState.__subclasses__()},
        **{f"button {tag}": action.kind for tag, action in BUTTONS.items()},
        "character file": CharacterFile,
        "scene file": SceneFile,
        "campaign file": CampaignFile,
        "backup heading": whole._Heading,
        "backup part": whole._Table | whole._End,
        # Kept as plain strings: in events, in a button's `ref` and among a form's answers.
        "word for a sheet's field": Field,
        "word for a sheet's section": Section,
        "word for a house rule": Rule,
        "word for where an NPC goes": Destination,
        "word for a terrain": Terrain,
        "word for what /set changes": Other,
        "word for a part of a roll": Part,
    }
