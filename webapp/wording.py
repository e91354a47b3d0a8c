"""Everything that the page says by itself."""

from handlers.framework.text import plain
from handlers.presentation.maps import TILES
from handlers.presentation.presets import presets
from locales import N_, _, current_language, pgettext
from rules.entries import Section
from webapp import entry_form
from webapp.json_types import Json

_WORDS = {
    # The frame
    "tableTab": N_("The table"),
    "sheetTab": N_("Sheet"),
    "masterTab": N_("Console"),
    "scenesTab": N_("Scenes"),
    "notesTab": N_("Notes"),
    "campaigns": N_("Which campaign?"),
    "noCampaigns": N_(
        "You are in no campaign yet. A player taps “Create a character” on the campaign card in "
        "their group. A GM adds me to a group and sends /newgame there."
    ),
    "loading": N_("Loading…"),
    "offline": N_("No connection. Trying again…"),
    "unconfirmed": N_("No answer has come. Look at the results before you try again."),
    "changedMeanwhile": N_("This has just been changed elsewhere. Try again to write over it."),
    "back": N_("Back"),
    "done": N_("Done"),
    "save": N_("Save"),
    "add": N_("➕ Add"),
    "edit": N_("Edit"),
    "remove": N_("🗑 Delete"),
    "less": N_("Less"),
    "more": N_("More"),
    "text": N_("Text"),
    "name": N_("Title"),
    "ownAnswer": N_("Your own answer"),
    # Rolls
    "roll": N_("🎲 Roll"),
    "use": N_("⚡ Use"),
    "attack": N_("⚔️ Attack"),
    "reroll": N_("✨ Reroll"),
    "chance": N_("chance {chance}"),
    "advantage": N_("Advantage"),
    "disadvantage": N_("Disadvantage"),
    "bonus": N_("Bonus to the roll"),
    "difficulty": N_("Difficulty"),
    "hidden": N_("🙈 Hidden"),
    "effort": N_("Effort"),
    "target": N_("Aimed at"),
    "approach": N_("👣 Go up first"),
    "results": N_("Latest results"),
    "noResults": N_("Nothing has happened yet."),
    # The fight
    "noFight": N_("At the table"),
    "nobody": N_("Nobody yet."),
    "round": N_("Round {number}"),
    "order": N_("Turn order"),
    "move": N_("👣 Move"),
    "otherAction": N_("More…"),
    "delay": N_("Delay"),
    "reaction": N_("⚡ Reaction"),
    "declareReaction": N_("Declare a Reaction"),
    "endTurn": N_("End turn"),
    "aid": N_("🤝 Aid: {name}"),
    "map": N_("🗺 Map"),
    "zoomIn": N_("Zoom in"),
    "zoomOut": N_("Zoom out"),
    "paint": N_("✏️ Walls and doors"),
    "tokens": N_("Tokens"),
    # The sheet
    "character": N_("Character"),
    "noSheets": N_("No sheet is open to you. Make a character in the chat: /new"),
    "portrait": N_("Portrait"),
    "description": N_("Description"),
    "backstory": N_("Backstory"),
    "secret": N_("🔒 Secret"),
    "addMechanic": N_("➕ Mechanic"),
    "removeMechanic": N_("➖ Mechanic"),
    # The GM's screen
    "party": N_("👥 Party"),
    "npcs": N_("👤 NPCs"),
    "newNpc": N_("➕ NPC"),
    "all": N_("All"),
    "untick": N_("Untick everyone"),
    "isOffstage": N_("🙈 off the scene"),
    "damage": N_("💥 Damage"),
    "heal": N_("💚 Healing"),
    "amount": N_("A number or dice: 7, 2d6+1"),
    "damageType": N_("Damage type"),
    "effect": N_("🔹 Effect"),
    "rounds": N_("Rounds (0 for its usual length)"),
    "exhaustion": N_("😮‍💨 Exhaustion"),
    "exhaustionBy": N_("By how much does Exhaustion change?"),
    "rest": N_("☕ Rest"),
    "inspire": N_("✨ Inspiration"),
    "toStage": N_("👤 Bring onto the scene"),
    "offStage": N_("👤 Take off the scene"),
    "reveal": N_("👁 Show players the sheet"),
    "conceal": N_("🙈 Hide the sheet"),
    "toFight": N_("⚔️ Send them in"),
    "game": N_("The game"),
    "ask": N_("🎲 Call for a check"),
    "ground": N_("🗺 Battlefield"),
    "startFight": N_("⚔️ Start the fight"),
    "holdAmbush": N_("🙈 Fight, but hold the ambush"),
    "endFight": N_("🏁 End the fight"),
    "undo": N_("↩️ Undo"),
    # Scenes and notes
    "newScene": N_("➕ New scene"),
    "adventure": N_("🎁 A ready adventure"),
    "noScenes": N_("No scenes yet."),
    "sceneName": N_("What is the scene called?"),
    "startScene": N_("▶️ Start the scene"),
    "endScene": N_("🏁 End the scene"),
    "giveLoot": N_("🎒 Give the loot"),
    "sceneNotes": N_("📝 The scene's notes"),
    "readAloud": N_("📖 Text"),
    "checks": N_("🎲 Checks"),
    "loot": N_("🎒 Loot"),
    "takeLoot": N_("tap a thing to take it"),
    "newMap": N_("➕ Map"),
    "mapSize": N_("The map's size"),
    "width": N_("Width"),
    "height": N_("Height"),
    "paintHint": N_("Draw with one finger. Two fingers move the map."),
    "place": N_("📍 Onto the map"),
    "tapToPlace": N_("{name}: tap a cell"),
    "ally": N_("Ally"),
    "inAmbush": N_("🙈 In ambush"),
    "newNote": N_("➕ New note"),
    "noNotes": N_("No notes yet. Only you will see them."),
    "search": N_("Search"),
    "nothingFound": N_("Nothing is found."),
}


def wording() -> Json:
    """The page fills the placeholders."""
    words = {key: _(each) for key, each in _WORDS.items()}
    words |= {"close": pgettext("chat page", "Close")}
    return {
        "language": current_language(),
        "words": {key: plain(each) for key, each in words.items()},
        "lists": {
            "tiles": {tile.value: plain(_(label)) for tile, label in TILES.items()},
            "usualEffects": [each.name for each in presets(Section.EFFECTS)],
            **entry_form.description(),
        },
    }
