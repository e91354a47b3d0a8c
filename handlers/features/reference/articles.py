"""The articles of the rules reference."""

from dataclasses import dataclass

from handlers.presentation.house_rules import Rule
from locales import N_


@dataclass(frozen=True)
class Article:
    title: str
    # Words that should find it before any article that merely mentions them.
    keywords: str
    text: str
    # The house rules that bear on it; they are shown as they stand in the campaign.
    house_rules: tuple[Rule, ...] = ()


ARTICLES = {
    "ranks": Article(
        N_("Ranks"),
        N_("rank, characteristic, modifier, body, agility, mind, intuition, will, influence"),
        N_(
            "Each rank is worth a modifier: F −6, E −4, D −2, C 0, B +2, A +4, S +6. Beyond the "
            "ends the step goes on: FF −8, FFF −10, SS +8, SSS +10.\n\n"
            "A character has six ranked characteristics: Body, Agility, Mind, Intuition, Will and "
            "Influence. Their overall rank is whichever occurs most among the six, the higher on "
            "a tie. It is only a label."
        ),
        (Rule.RANKS, Rule.APPROVAL),
    ),
    "checks": Article(
        N_("Checks"),
        N_("check, difficulty, roll, success, failure"),
        N_(
            "Roll a d20, and add the characteristic's modifier and anything else that applies. "
            "Reach the Difficulty and you have succeeded.\n\n"
            "The GM names the Difficulty beforehand, as a number or as a rank, which means 10 "
            "plus its modifier. With none, I show only the total.\n\n"
            "/check opens a card, /roll rolls at once, and /odds gives the chances."
        ),
    ),
    "edge": Article(
        N_("Advantage and Disadvantage"),
        N_("advantage, disadvantage, third die"),
        N_(
            "Both mean two dice: with Advantage the higher counts, with Disadvantage the lower.\n"
            "\nSources do not pile up. I count those on each side, the side with more wins, and "
            "equal numbers leave a plain roll. Only a trait or the like can add a third die."
        ),
        (Rule.CRITICALS,),
    ),
    "criticals": Article(
        N_("Criticals"),
        N_("critical, crit, luck, 20, 1"),
        N_(
            "A 20 on the die succeeds and a 1 fails, whatever the total. Traits may move either "
            "range. What the luck looks like is for the GM to tell.\n\n"
            "By the book, with Advantage a 1 on either die still fails, and with Disadvantage a "
            "20 on either still succeeds. That is why Advantage can lower the chance of a very "
            "easy check."
        ),
        (Rule.CRITICALS, Rule.CRITICAL_DAMAGE),
    ),
    "conflict": Article(
        N_("Conflict"),
        N_("conflict, opposed, contest, tie"),
        N_(
            "Every side rolls its own characteristic, and the highest total takes it. A tie goes "
            "to whoever defends; if no defender is in it, the tied roll again.\n\n"
            "A critical success outranks any total, and a critical failure loses to any. A side's "
            "modifier is never more than 6 either way.\n\nStart one with /vs."
        ),
    ),
    "inspiration": Article(
        N_("Inspiration"),
        N_("inspiration, reroll, gift, anti-inspiration"),
        N_(
            "The GM grants it to a player, and it stays through rests and changes of character. A "
            "point buys one of these:\n"
            "• a reroll of one die, yours or an NPC's; the new face stands;\n"
            "• one use of an ability with no cost and no limit;\n"
            "• the same for someone else, there and then. You pay only if they accept.\n\n"
            "A roll can be rerolled until its character makes another check, or something else "
            "changes whoever it touched.\n\n"
            "With Anti-Inspiration the GM may reroll a die of its holder's, or cancel their "
            "ability."
        ),
        (Rule.CAP, Rule.ANTI),
    ),
    "health": Article(
        N_("HP and Defence"),
        N_("hp, health, health die, defence, armour, speed"),
        N_(
            "HP are a base plus health dice, by Body: F 1, E 5 + 1 die, D 15 + 2, C 30 + 3, B 50 "
            "+ 4, A 90 + 5, S 150 + 6, SS 240 + 7, SSS 360 + 8. The usual die is a d10. Roll, or "
            "take the average rounded up; dice once rolled are remembered.\n\n"
            "Defence is 10 plus the modifiers of Body and Agility, plus any bonuses. The GM may "
            "shift it for one attack.\n\nSpeed is 5 m a turn."
        ),
        (Rule.HEALTH,),
    ),
    "exhaustion": Article(
        N_("Exhaustion"),
        N_("exhaustion, fatigue, threshold, effort, unconscious"),
        N_(
            "Exhaustion counts up from 0. Each time it reaches another step, a new stage begins, "
            "and the stages add up. Their Disadvantage cannot be switched off, only cancelled by "
            "an Advantage.\n\n"
            "Spend a whole step at once and the GM names a further price. Only a long rest clears "
            "it."
        ),
        (Rule.STEP, Rule.STAGES),
    ),
    "dying": Article(
        N_("Dying"),
        N_("dying, death, aid, revive"),
        N_(
            "At 0 HP a character is down and can do nothing. In a fight they last three of their "
            "own turns, less one for each attack on them and each other harm. Outside a fight "
            "they last a minute, and any blow ends it.\n\n"
            "/aid takes an Action and brings them round at 1 HP; healing does the same with its "
            "amount. An ordinary NPC is simply out at 0."
        ),
    ),
    "entries": Article(
        N_("Traits and abilities"),
        N_("trait, ability, proficiency, mechanic, cost, effect"),
        N_(
            "Text is always enough; mechanics are added with buttons. They act by themselves, or "
            "by a toggle on the check card. A ranked trait adds its rank's modifier when toggled, "
            "or with a weapon that names it.\n\n"
            "An ability adds its rank to its own check, and its cost is paid win or lose.\n\n"
            "An effect lasts some rounds, one roll, until a rest, or for good. Rounds are counted "
            "at the end of its bearer's full turns."
        ),
    ),
    "damage": Article(
        N_("Damage and shells"),
        N_("damage, shell, shield, weapon, item, inventory, weight"),
        N_(
            "Damage meets the shells first, the newest outermost, and what is left reaches HP. A "
            "shell may stop only some types; untyped damage is physical. A vital shell kills when "
            "it breaks, and a temporary one is gone.\n\n"
            "An item's rank adds nothing to a roll, but suggests a weapon's damage, as Body does "
            "for bare hands: F 1, E d4, D 2d6, C 2d10, B 3d10, A 5d10, S 8d10, SS 12d10, SSS "
            "18d10."
        ),
        (Rule.CRITICAL_DAMAGE, Rule.WEIGHT),
    ),
    "fight": Article(
        N_("Fights"),
        N_("fight, combat, initiative, round, turn, delay, timer, zone, grid, movement"),
        N_(
            "Initiative is an Agility check, and the tied roll again. In a round everyone has one "
            "turn of about 6 seconds, and may once delay it to the round's end.\n\n"
            "A fight may have no positions; or zones, where moving inside one is free and a "
            "border costs 5 m; or a grid of 1 m cells, diagonals included."
        ),
        (Rule.TIMER,),
    ),
    "actions": Article(
        N_("Actions and Reactions"),
        N_("action, bonus action, attack, reaction, prepare, resist, team, area"),
        N_(
            "A turn has an Action, a Bonus Action for something quick, and movement.\n"
            "• Attack: a check against Defence. As a Bonus Action it needs a quick weapon or the "
            "GM's leave.\n• Prepare: Advantage on your next turn.\n"
            "• Resist: a check to shake an effect off.\n"
            "• Team Action: the next ally acts together with you.\n"
            "• Study, Influence, Search, Interact: the GM judges.\n\n"
            "Once a round, in another's turn, you may react. Match the attack's total to halve "
            "area damage and escape its effect."
        ),
    ),
    "rest": Article(
        N_("Rest"),
        N_("rest, short, long, resource, session"),
        N_(
            "A short rest gives back HP, lasting shells and resources by the minute: half the "
            "maximum for a full hour, and no more after that.\n\n"
            "A long rest, usually between sessions, fills everything and clears Exhaustion and "
            "all but permanent effects.\n\n"
            "Nobody rests in a fight, and rest does not help the dying."
        ),
        (Rule.SHORT_REST,),
    ),
    "house": Article(
        N_("House rules"),
        N_("house, settings"),
        N_("The GM changes these in /settings, and has the last word on everything else too."),
        tuple(Rule),
    ),
}
