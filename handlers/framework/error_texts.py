"""The refusals of the rules and of the game, in words. A handler's own refusal brings its text."""

from markupsafe import Markup

from db.cards import NoSuchCard
from game.refusals import Refused, Why
from handlers.framework.refusals import DoubleTap, Refusal, TelegramUnreachable
from handlers.framework.text import clip
from locales import N_, _
from rules.dice import BadNotation, DivisionByZero, NoExpression, Problem
from rules.errors import Denied, Reason
from rules.limits import Limit, LimitExceeded

REASONS = {
    Reason.AMBIGUOUS_RANK: N_(
        "Cyrillic letters make that rank ambiguous. Type it in Latin ones: {subject} or C."
    ),
    Reason.RANK_ABOVE_CAP: N_("In this campaign no rank may be higher than {subject}."),
    Reason.RANKS_OUTSIDE_SET: N_(
        "In this campaign everyone distributes the same ranks: {subject}."
    ),
    Reason.HEALTH_ROLL_IS_FINAL: N_("The health dice have been rolled, and a roll is final."),
    Reason.HEALTH_METHOD_IS_SET: N_("The GM has already chosen how HP is set."),
    Reason.INCAPABLE: N_("{subject} can do nothing right now."),
    Reason.AWAITS_APPROVAL: N_("{subject} is waiting for the GM's approval."),
    Reason.GONE: N_("That is no longer there."),
    Reason.NO_INSPIRATION: N_("{subject}: no Inspiration."),
    Reason.NO_ANTI_INSPIRATION: N_("{subject}: no Anti-Inspiration."),
    Reason.ANTI_INSPIRATION_IS_OFF: N_("Anti-Inspiration is off. The GM turns it on in /settings."),
    Reason.INSPIRATION_AT_CAP: N_("{subject}: Inspiration is at its cap. The cap is in /settings."),
    Reason.ROLL_IS_CLOSED: N_("This roll is closed: the moment has passed."),
    Reason.NOT_YOUR_ROLL: N_("This roll is not yours. Rolling: {subject}."),
    Reason.GIFT_TO_SELF: N_("Inspiration can be given only to another player."),
    Reason.GIFT_ALREADY_OFFERED: N_("{subject} is already offering Inspiration."),
    Reason.NO_GIFT: N_("Nobody is offering Inspiration any more."),
    Reason.CONFLICT_MODIFIER: N_("In a Conflict a side's modifier is from −6 to +6."),
    Reason.NO_USES_LEFT: N_("“{subject}” has no uses left. Rest, or spend Inspiration."),
    Reason.NOT_ENOUGH: N_("Not enough: {subject} ({have} of the {need} needed)."),
    Reason.NOT_AN_ABILITY: N_(
        "“{subject}” is not an ability. Inspiration can reroll a die afterwards."
    ),
    Reason.NO_SUCH_RESOURCE: N_("The sheet has no resource “{subject}”. Add it with /resource."),
    Reason.USED_THIS_FIGHT: N_(
        "“{subject}” has no uses left until the next fight. You may spend Inspiration."
    ),
    Reason.USED_THIS_SESSION: N_(
        "“{subject}” has no uses left until the GM opens the next session with /session. "
        "You may spend Inspiration."
    ),
    Reason.NO_SUCH_COMPANION: N_(
        "There is no companion “{subject}” to summon. Add one with /companion, or name its rank "
        "in the ability."
    ),
    Reason.NO_BLOW_TO_TAKE: N_(
        "{subject}: there is no blow to take now. It takes a Reaction, just after an ally is hit."
    ),
    Reason.CANNOT_PAY: N_("There is not enough to pay for “{subject}”."),
    Reason.CELL_IS_A_WALL: N_("{subject} is a wall."),
    Reason.NO_WAY: N_("There is no way there."),
    Reason.IS_ADJACENT: N_("{subject} is right here already."),
    Reason.NEEDS_TARGET: N_("Choose a target first."),
    Reason.IS_DEAD: N_("{subject}: that does not help the dead. The GM can revive them with /set."),
    Reason.NOT_DYING: N_("{subject} is not dying."),
    Reason.NO_REST_IN_A_FIGHT: N_("Nobody rests in a fight."),
    Reason.NEEDS_A_CHARACTER: N_("A characteristic needs a character. Make one: /new"),
    Reason.MASTER_ONLY: N_("Only the GM can do that."),
    Reason.ALREADY_CLAIMED: N_("{subject} already has a player."),
    Reason.NO_FIGHT: N_("There is no fight now. The GM starts one with /fight."),
    Reason.ALREADY_FIGHTING: N_("A fight is already on."),
    Reason.TOO_FEW_FIGHTERS: N_("A fight takes at least two."),
    Reason.NOT_IN_THE_FIGHT: N_("That character is not in the fight."),
    Reason.NOT_THEIR_TURN: N_("{subject}: it is someone else's turn."),
    Reason.NO_ACTION: N_("{subject}: the Action has been spent."),
    Reason.NO_BONUS_ACTION: N_("{subject}: no Bonus Action is left."),
    Reason.NO_REACTION: N_("{subject}: this round's Reaction has been spent."),
    Reason.REACTION_IN_OWN_TURN: N_("{subject}: a Reaction is for someone else's turn."),
    Reason.CANNOT_REACT: N_("{subject} cannot react to this any more."),
    Reason.CANNOT_DELAY: N_(
        "A turn can be delayed once a round, before anything is done, and while someone is still "
        "to act."
    ),
    Reason.NO_ADJACENT_ALLY: N_(
        "A Team Action needs an ally whose turn comes next, with no enemy's in between."
    ),
    Reason.GRID_IS_FULL: N_(
        "There is no room for everyone on this map. Make it larger: /map 12x12"
    ),
    Reason.OFF_THE_MAP: N_("There is no such place on the map. See /map."),
    Reason.CELL_IS_TAKEN: N_("{subject} is standing there."),
    Reason.TOO_FAR: N_("Too far: {subject} m of movement left."),
    Reason.OUTSIDE_THE_FIGHT: N_("{subject} is not in the fight, and cannot act on those who are."),
    Reason.NOT_YOUR_SIDE: N_("Only the GM can give a modifier to another side: {subject}."),
    Reason.NO_ROOM: N_("{subject}: that would go past the counter's maximum."),
    Reason.IS_AWAY: N_("{subject} is not here now. Call them first: /companion"),
    Reason.TOO_FEW_TO_SPLIT: N_("{subject}: {have} will not go round {need}."),
    Reason.REAL_DICE_ARE_OFF: N_(
        "Here only the GM enters real dice. The GM can allow it to players in /settings."
    ),
    Reason.IMPOSSIBLE_FACE: N_(
        "A d{sides} cannot show {face}. Enter the die alone, with no modifier."
    ),
    Reason.WRONG_FACE_COUNT: N_(
        "I need a number for each die of {subject}: {need} in all, and you gave {have}."
    ),
    Reason.FATE_DICE_ARE_ROLLED: N_("Fate dice cannot be entered: let me roll them."),
    Reason.NO_SCENE: N_("That scene is not on any more. The GM's scenes: /scene"),
    Reason.FIGHT_IS_ON: N_("A fight is on. End it first: /fight end"),
    Reason.TARGET_HAS_LEFT: N_("The target is no longer in the fight."),
    Reason.TARGET_IS_DOWN: N_("{subject} is down already."),
    Reason.OUT_OF_REACH: N_("{subject} is out of reach."),
    Reason.NOTHING_IS_ROLLED: N_("There is no such roll here to enter."),
}

WHYS = {
    Why.STALE: N_("This button no longer works."),
    Why.NOT_YOUR_CHARACTER: N_("{name} is not your character."),
    Why.LEFT_THE_GROUP: N_(
        "You are no longer in that campaign's group. You can still take your characters out: /chars"
    ),
    Why.NO_CHARACTER: N_("You have no character here yet. Make one: /new"),
    Why.NO_CAMPAIGN: N_("There is no campaign here yet. The GM starts one with /newgame."),
    Why.NO_CAMPAIGN_CHOSEN: N_(
        "This needs a campaign. Add me to a group and send /newgame there, or pick a character in "
        "/chars."
    ),
    Why.CAMPAIGN_HAS_ENDED: N_("That campaign has ended."),
    Why.CAMPAIGN_IS_RUNNING: N_(
        "“{title}” is already being played here. /start shows its card, and the GM can end it with "
        "/endgame."
    ),
    Why.NEEDS_A_MASTER: N_("A campaign needs a GM. Hand it over to someone first."),
    Why.MASTER_IS_PRESENT: N_(
        "As far as I can see, the GM is still in the group. If not, make me an admin so that I can "
        "check."
    ),
    Why.ROLL_IS_MADE: N_("The roll has been made."),
    Why.ROLLED_ALREADY: N_("You have rolled already."),
    Why.NO_ROLL_TO_MAKE: N_("You have no roll to make here."),
    Why.JUST_REROLLED: N_("It has just been rerolled."),
    Why.SAME_SIDE_TWICE: N_("Each side of a Conflict is a different character."),
    Why.DEFENDER_IS_SET: N_(
        "The GM can change that, and so can whoever began the Conflict until someone rolls."
    ),
    Why.TURN_IS_OVER: N_("That turn is over."),
    Why.ONE_TARGET: N_("That takes one target. Only an area ability or the GM can hit several."),
    Why.NOTHING_CHOSEN: N_("Nothing is chosen yet."),
    Why.NOBODY: N_("There is nobody to choose from yet."),
    Why.NO_PLAYER: N_("{name} has no player, and Inspiration goes to players."),
    Why.HAS_NO_OWNER: N_("{name} has no player yet, so the sheet has nobody to go to."),
    Why.IN_CAMPAIGN_ALREADY: N_("{name} is in this campaign already."),
    Why.SESSION_IS_OPEN: N_("Session {number} is open already."),
    Why.NO_SESSION: N_("No session is open. /session opens one."),
    Why.NOTHING_TO_UNDO: N_("There is nothing to undo."),
    Why.UNDO_IS_BLOCKED: N_("Later changes depend on this one. Take those back first, with /undo."),
    Why.MOVE_STANDS: N_("The fight has gone on. Only the GM can take this move back now."),
    Why.UNDONE_ALREADY: N_("That has been undone already, or is too far back."),
    Why.NO_SEAT: N_("No place is kept for you here. Make a character: /new"),
    Why.FINISH_THE_FIGHT: N_("Finish the fight first: until then the GM acts for them."),
    Why.STILL_FIGHTING: N_(
        "In a fight now: {names}. Take them out of the campaign first, so that the fight can go on."
    ),
    Why.NO_CHANGE: N_("Nothing has changed."),
    Why.NO_SUCH_NUMBER: N_("That roll has no such number."),
    Why.LINK_IS_DEAD: N_(
        "That link no longer works. Take a new one from the campaign card in the group."
    ),
    Why.ADMINS_ONLY: N_("Only an admin of the group can take a campaign over."),
    Why.SCENE_HAS_CHANGED: N_("The scene has changed since then. Open it again: /scene"),
    Why.NO_PARTY: N_(
        "The party has nobody in it yet. Let the players take their characters first."
    ),
    Why.TAKEN_ALREADY: N_("That has been taken already."),
    Why.COMPANIONS_HAVE_NONE: N_("A companion cannot have companions of its own."),
    Why.COMPANION_EXISTS: N_("There is a companion called {name} already."),
    Why.COMPANION_IS_FIGHTING: N_("{name} is in the fight already. Only the GM can change that."),
}
LIMITS = {
    Limit.DICE: N_("Too many dice: the limit is {maximum} in a roll."),
    Limit.SIDES: N_("A die has at most {maximum} sides."),
    Limit.REPEATS: N_("A roll is repeated at most {maximum} times."),
    Limit.EXPRESSION: N_("An expression has at most {maximum} characters."),
    Limit.BRACKETS: N_("Brackets go at most {maximum} levels deep."),
    Limit.NUMBER: N_("That number is too large: the limit is {maximum}."),
    Limit.NAME: N_("A name has at most {maximum} characters."),
    Limit.TEXT: N_("A text has at most {maximum} characters."),
    Limit.TERMS: N_(
        "A command has at most {maximum} names, figures and marks. Put a long text in quotes."
    ),
    Limit.ENTRIES: N_("Each list of a sheet has at most {maximum} entries."),
    Limit.SHEET: N_("A whole sheet has at most {maximum} characters."),
    Limit.CHARACTERS: N_("A campaign has at most {maximum} characters, NPCs included."),
    Limit.STORED_SHEET: N_(
        "The sheet is too large: the limit is {maximum} characters as it is stored, with all its "
        "fields and mechanics."
    ),
    Limit.STORED_CAMPAIGN: N_(
        "The campaign has no room: all its sheets together take at most {maximum} characters as "
        "they are stored. Remove the NPCs that you no longer need."
    ),
    Limit.STORED_BY_A_PERSON: N_(
        "One person's sheets together take at most {maximum} characters as they are stored. "
        "Spare characters can be deleted in /chars."
    ),
    Limit.OWN_CHARACTERS: N_(
        "One person keeps at most {maximum} characters and saved NPCs. Spare ones can be deleted "
        "in /chars."
    ),
    Limit.IMPORTED_CAMPAIGNS: N_("One person imports at most {maximum} campaigns in 30 days."),
    Limit.IMPORTED_MEGABYTES: N_("One person imports at most {maximum} MB of files in 30 days."),
    Limit.WAITING_FILES: N_(
        "At most {maximum} files and pictures may be on their way to one chat. Wait for them to "
        "arrive."
    ),
    Limit.LONG_JOBS: N_(
        "I am busy with other large files: I take {maximum} at a time. Try again in a minute."
    ),
    Limit.FIGHTERS: N_("A fight has at most {maximum} fighters."),
    Limit.COMPANIONS: N_("A character has at most {maximum} companions."),
    Limit.NOTES: N_("You can keep {maximum} notes in a campaign. Delete one first."),
    Limit.SCENES: N_("You can keep {maximum} scenes. Delete one first, or save it as a file."),
    Limit.SCENE_NPCS: N_("A scene has at most {maximum} NPCs."),
    Limit.SCENE_CHECKS: N_("A scene has at most {maximum} checks."),
    Limit.SCENE_LOOT: N_("A scene's loot has at most {maximum} things."),
    Limit.LABEL: N_("A check's label has at most {maximum} characters."),
    Limit.TURN_DAYS: N_("A turn takes at most {maximum} days."),
    Limit.STORED_SCENE: N_(
        "The scene is too large: the limit is {maximum} characters as it is stored, with its NPCs."
    ),
    Limit.STORED_SCENES: N_(
        "Your scenes together take at most {maximum} characters as they are stored. Delete one "
        "first, or save it as a file."
    ),
    Limit.ON_USE: N_("An ability does at most {maximum} things besides its dice and its effect."),
    Limit.ADDED_DICE: N_("The entries of one sheet add at most {maximum} dice to rolls."),
    Limit.UPDATES_A_MINUTE: N_(
        "Too fast: the limit is {maximum} messages and taps a minute. Wait a little."
    ),
}

PROBLEMS = {
    Problem.JUNK: N_("I do not understand “{fragment}” in the expression."),
    Problem.DANGLING_OPERATOR: N_("“{fragment}” needs a number or a die after it."),
    Problem.UNCLOSED_BRACKET: N_("The bracket “{fragment}” is not closed."),
    Problem.NO_DICE: N_("“{fragment}” rolls nothing: it takes at least one die."),
    Problem.NO_SIDES: N_("“{fragment}” lacks the number of sides."),
    Problem.ENDLESS_EXPLOSION: N_("“{fragment}” would explode for ever."),
    Problem.BAD_KEEP: N_("“{fragment}” must keep at least one die, and no more than it rolls."),
}


def explain(error: Exception) -> Markup:
    match error:
        case Refusal():
            return error.text
        case Refused():
            return _(WHYS[error.why], **error.details)
        case NoSuchCard():
            return _(WHYS[Why.STALE])
        case Denied():
            return _(REASONS[error.reason], subject=error.subject, **error.figures)
        case LimitExceeded():
            return _(LIMITS[error.limit], maximum=_grouped(error.limit.maximum))
        case BadNotation():
            cause = _(PROBLEMS[error.problem], fragment=clip(error.fragment, 40))
            return cause + "\n" + _dice_example()
        case NoExpression():
            return _("I see no dice here.") + "\n" + _dice_example()
        case DivisionByZero():
            return _("That comes to a division by zero.")
        case DoubleTap():
            return _("That looked like a double tap, so I skipped it. If you meant it, tap again.")
        case TelegramUnreachable():
            return _("Telegram did not answer my request. Please try again.")
    return _("Something went wrong on my side. Nothing has changed; please try again.")


def _dice_example() -> Markup:
    return _("Dice are written like this: <code>2d6+3</code>")


def _grouped(value: int) -> str:
    return f"{value:,}".replace(",", " ") if value >= 10_000 else str(value)
