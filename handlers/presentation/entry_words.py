"""The words in which the details of an entry are typed.

They are below parsing because a name that has one of them is printed in quotes.
"""

from functools import reduce
from operator import or_

from handlers.presentation.phrases import Phrases
from locales import N_

# Joining words
AND = Phrases(N_("and, or, plus, also"))
WITH = Phrases(N_("with, gives, grants, adds"))
TO = Phrases(N_("to, on"))
FOR = Phrases(N_("for, lasts, lasting, duration"))
ETC = Phrases(N_("etc, and so on"))
PREPOSITIONS = Phrases(N_("of, from, for, to, in, with, at"))
LABELS = Phrases(
    N_("number, no, model, mk, version, type, vitamin, plan, sector, room, level, caliber, size")
)
UNITS = Phrases(N_("m, mm, cm, ft, feet, foot, metre*, meter*, l, ml, litre*, year*, day*"))

# Rank, count and weight
PLUS = Phrases(N_("plus"))
MINUS = Phrases(N_("minus"))
RANK = Phrases(N_("rank, grade, tier"))
RANK_NOTE = Phrases(N_("proficiency rank, skill rank"))
TIMES = Phrases(N_("x, ×"))
PIECES = Phrases(N_("pcs, pc, piece*"))
COUNT = Phrases(N_("count, qty, quantity"))
MONEY = Phrases(N_("gold, silver, copper, money, cash, ammo, gp, food, water"))
WEIGHT = Phrases(N_("weight, weighs, weighing"))
KILOS = Phrases(N_("kg, kilo*, kilogram*"))
GRAMS = Phrases(N_("g, gram*"))

# Dice and damage
DAMAGE = Phrases(N_("damage, dmg, damages"))
DEALS = Phrases(N_("deals, deal, dealing, inflicts"))
HEALS = Phrases(N_("heals, heals for, restores, cures"))
HEALING = Phrases(N_("healing, heal, cure"))
REMEDIES = Phrases(N_("medkit, first aid, bandage*, health, regeneration, stimpak"))
BY_RANK = Phrases(N_("by rank"))
DAMAGE_TYPE = Phrases(N_("damage type"))
STAT = Phrases(N_("characteristic, using"))
PHYSICAL = Phrases(N_("physical, phys, piercing, slashing, bludgeoning, crushing"))
MAGICAL = Phrases(N_("magical, magic, arcane"))
PSYCHIC = Phrases(N_("psychic, psy, mental"))
PIERCES = Phrases(N_("pierces, pierces shells, bypasses, ignores shells"))
ARMOUR_PIERCING = Phrases(
    N_(
        "armour-piercing, armor-piercing, pierces armour, pierces armor, ignores armour, "
        "ignores armor"
    )
)
SHELLS = Phrases(N_("shell*, shield*"))

# Items
WEAPON = Phrases(N_("weapon"))
QUICK_WEAPON = Phrases(N_("quick weapon"))
QUICK = Phrases(N_("quick, fast"))
CONSUMABLE = Phrases(N_("consumable, single-use, disposable"))
SPENT_BY_USE = Phrases(N_("grenade*, bomb*, dynamite, molotov, potion*, elixir*, stimpak*"))
PACKED = Phrases(N_("in the pack, in the bag, in the backpack"))
PROFICIENCY = Phrases(N_("proficiency"))
WEAPONS = Phrases(N_("sword, axe, bow, dagger, spear, mace, staff, blade, hammer, pistol, rifle"))
BODY_PART = Phrases(N_("part of the body, natural weapon"))
NATURAL_ATTACKS = Phrases(N_("bite*, claw*, fang*, tail, sting, tentacle*, horn*, fist*, breath"))
BLOWS = Phrases(N_("attack, blow, strike, slam"))
GEAR = Phrases(N_("armour, armor, shield, mail, helmet, ring, cloak, amulet"))

# Abilities
COSTS = Phrases(N_("costs, cost, spends, takes, price"))
POINTS = Phrases(N_("point*, level of, levels of, points of, point of"))
EXHAUSTION = Phrases(N_("exhaustion, exh, fatigue"))
BY_EFFORT = Phrases(N_("by effort"))
RESOURCES = Phrases(N_("mana, stamina, energy, ki, rage"))
FREE_OF_COST = Phrases(N_("free of cost, no cost"))
USES = Phrases(N_("use*, charge*"))
OCCASIONS = Phrases(N_("time*"))
PER = Phrases(N_("per, a, each, every, until, until a, until the"))
DAY = Phrases(N_("day, long rest"))
SHORT_REST = Phrases(N_("short rest, rest"))
OTHER_SPANS = Phrases(N_("scene, round, turn, week, hour"))
ACTION = Phrases(N_("action, an action"))
BONUS_ACTION = Phrases(N_("bonus action, a bonus action"))
REACTION = Phrases(N_("reaction, a reaction"))
FREE_ACTION = Phrases(N_("no action, free action, a free action"))
AS = Phrases(N_("as, takes, costs, uses"))
NEEDS = Phrases(N_("needs, needs a, requires, requires a, requires an, with a"))
HIT = Phrases(N_("hit, attack roll, hit roll, roll to hit"))
ON_A_HIT = Phrases(N_("on a hit, on hit"))
CHECK = Phrases(N_("check, test"))
DIFFICULTY = Phrases(N_("dc, difficulty, against, vs"))
AREA = Phrases(N_("area, aoe, in an area, area of effect"))
RANGE = Phrases(N_("range, reach"))
MELEE = Phrases(N_("melee, touch"))
AREA_SHAPES = Phrases(N_("radius, in a radius of, cone, in a cone"))
EFFECT = Phrases(N_("effect, applies"))
ABILITY = Phrases(N_("ability"))
DESCRIPTION = Phrases(N_("description"))

# Time
ROUNDS = Phrases(N_("round*, turn*, rd"))
SECONDS = Phrases(N_("second*, sec"))
MINUTES = Phrases(N_("minute*, min"))
HOURS = Phrases(N_("hour*, h"))
NEXT_TURN = Phrases(
    N_(
        "until the end of the next turn, until the end of next turn, until end of next turn, "
        "until the end of their next turn, until next turn, until the next turn, until the "
        "end of the turn, until the end of the round"
    )
)
FIGHT = Phrases(
    N_(
        "until the end of the fight, until the fight ends, until end of combat, until the end"
        " of combat, until the end of the battle, for the fight"
    )
)
NEXT_ROLL = Phrases(
    N_(
        "next roll, one roll, for the next roll, for one roll, on the next roll, to the next "
        "roll, next check"
    )
)
UNTIL_SHORT_REST = Phrases(N_("until a short rest, until short rest, until rest, until a rest"))
UNTIL_LONG_REST = Phrases(N_("until a long rest, until long rest, for a day, until morning"))
FOREVER = Phrases(N_("permanent, forever, permanently"))
VAGUE_TIME = Phrases(
    N_(
        "until the end of the scene, until the end of the session, until dawn, until dusk, "
        "until cured"
    )
)
AS_LONG_AS = Phrases(N_("as long as, until he, until she, until they, until the end of"))
SEVERAL = Phrases(N_("a few rounds, several rounds, a few turns"))
ONE_SPAN = Phrases(N_("round, turn, minute, hour"))
HALF_A_MINUTE = Phrases(N_("half a minute"))
HALF_AN_HOUR = Phrases(N_("half an hour"))
ONE_AND_A_HALF = Phrases(N_("one and a half (hours)"))
AND_A_HALF = Phrases(N_("and a half"))
HALF = Phrases(N_("half of a"))
UNCOUNTED_SPANS = Phrases(N_("half-day"), N_("night, year, moment"))
LONG_SPANS = Phrases(N_("day*, week*, month*"))
GOOD = Phrases(N_("good, helpful, buff"))
BAD = Phrases(N_("bad, harmful, debuff"))

# Shells and resources
OUT_OF = Phrases(N_("of, out of"))
SIZE = Phrases(N_("max, maximum, size, durability"))
STOPS = Phrases(N_("stops, blocks, absorbs, against, only"))
ANY_DAMAGE = Phrases(N_("any damage, all damage"))
SWALLOWS = Phrases(
    N_("swallows the blow, swallows the blow that breaks it, swallows the last blow")
)
THAT_BREAKS_IT = Phrases(N_("that breaks it"))
VITAL = Phrases(N_("vital, life-critical"))
TEMPORARY = Phrases(N_("temporary, temp"))

REFILLS = Phrases(N_("refills, recovers, comes back"))
REFILL_LEADS = Phrases(N_("on, on a, after, after a, only, fully, in full, by, with"))
LONG_REST = Phrases(N_("long rest, daily, once a day, overnight"))
NEVER = Phrases(N_("never"))
NEVER_REFILLS = Phrases(N_("does not refill, never refills, no refill, does not recover"))
RESTING = Phrases(N_("rest, itself"))
NO_MAXIMUM = Phrases(N_("no maximum, no max, no limit"))
RESET = Phrases(N_("reset, to zero"))
COUNTERS = Phrases(N_("stress, experience, xp, reputation, fame, sanity, corruption, karma"))

SUMMONED = Phrases(N_("summoned, summonable"))

# Secrets
SECRETLY = Phrases(N_("secretly, in secret"), N_("hidden, for the gm only, only for the gm"))
A_SECRET = Phrases(N_("secret, a secret"))
PLAYERS_SECRET = Phrases(N_("the player's secret"))
MASTERS_SECRET = Phrases(N_("the GM's secret"))

# Mechanics
BONUS = Phrases(N_("bonus, a bonus of, bonus of, plus"))
PENALTY = Phrases(N_("penalty, a penalty of, penalty of, minus"))
ADVANTAGE = Phrases(N_("advantage, adv, with advantage"))
DISADVANTAGE = Phrases(N_("disadvantage, disadv, with disadvantage"))
CHECKS = Phrases(N_("check*, roll*, test*, save*, saving throw*, checks of"))
ALL = Phrases(N_("all, every, any, everything"))
MADE = Phrases(N_("are made, is made, are rolled, are"))
ATTACKS = Phrases(N_("attack*, hit, accuracy, attack roll*"))
DEFENCE = Phrases(N_("defence, defense, ac, armour class, armor class"))
SPEED = Phrases(N_("speed, movement"))
METRES = Phrases(N_("m, metre*, meter*"))
HEALTH = Phrases(N_("hp, max hp, maximum hp, health, hit points"))
ACTIONS = Phrases(N_("action*"))
BONUS_ACTIONS = Phrases(N_("bonus action*"))
REACTIONS = Phrases(N_("reaction*"))
FIGURE_NAMES = Phrases(N_("defence, defense, ac, speed, hp, damage, advantage, disadvantage, adv"))
EXTRA = Phrases(N_("extra, an extra, additional, one more"))
RAISES = Phrases(N_("raises, increases, is raised, is increased"))
LOWERS = Phrases(N_("lowers, reduces, is lowered, is reduced"))
BY = Phrases(N_("by"))
EACH_TURN = Phrases(
    N_("each turn, every turn, per turn, a turn, each round, every round, per round")
)
EACH = Phrases(N_("for, by"))
LOSES = Phrases(N_("loses, takes, drains"))
REGENERATION = Phrases(N_("regeneration, regen, regenerates"))
THIRD_DIE = Phrases(N_("a third die, third die"))
CRITICAL_SUCCESS = Phrases(N_("critical success*, crit*, critical hit*"))
CRITICAL_FAILURE = Phrases(N_("critical failure*, fumble*, crit fail*"))
NO = Phrases(N_("no, without"))
FACES = Phrases(N_("on, on a, at, from"))
CUES = Phrases(N_("to, on, against, vs, versus, for, in, at, during, with"))
CLAUSES = Phrases(N_("when, while, if, whenever"))
TIMES_OF_DAY = Phrases(N_("at night, by day"))
ALWAYS = Phrases(N_("always"))
WHEN_USED = Phrases(N_("when used, on use"))
WHEN_IT_APPLIES = Phrases(N_("when it applies, situational"))

# What keeps words in a description from being a rule of its entry
NEGATIONS = Phrases(
    N_(
        "not, no, never, without, ignores, removes, cancels, negates, immune, instead, "
        "doesn't, don't, cannot, can't"
    )
)
HEDGES = Phrases(
    N_("may have, may give, might, could, maybe, perhaps, sometimes, for example, used to, would")
)
BUTS = Phrases(N_("but, yet, however, because, which, that, so"))
GIVES = Phrases(N_("gives, grants, gets, gains, has, costs, deals, needs, requires, heals"))
SUFFERS = Phrases(N_("suffers, takes, loses"))
OTHERS = Phrases(N_("target*, enemy, enemies, foe*, ally, allies, opponent*, victim*"))
AGAINST_THE_BEARER = Phrases(N_("against him, against her, against them, against you"))
SELF = Phrases(N_("himself, herself, the wearer, the bearer"))
OUTCOMES = Phrases(N_("success, a success, hit, a hit, use"))
CANCELLED = Phrases(N_("does not apply, is ignored, is cancelled, half"))

# From one up.
NUMBERS = (
    Phrases(N_("one, once")),
    Phrases(N_("two, twice")),
    Phrases(N_("three, thrice")),
    Phrases(N_("four")),
    Phrases(N_("five")),
    Phrases(N_("six")),
    Phrases(N_("seven")),
    Phrases(N_("eight")),
    Phrases(N_("nine")),
    Phrases(N_("ten")),
)
LARGER_NUMBERS = {
    11: Phrases(N_("eleven")),
    12: Phrases(N_("twelve")),
    13: Phrases(N_("thirteen")),
    14: Phrases(N_("fourteen")),
    15: Phrases(N_("fifteen")),
    16: Phrases(N_("sixteen")),
    17: Phrases(N_("seventeen")),
    18: Phrases(N_("eighteen")),
    19: Phrases(N_("nineteen")),
    20: Phrases(N_("twenty")),
    30: Phrases(N_("thirty")),
    40: Phrases(N_("forty")),
    50: Phrases(N_("fifty")),
    60: Phrases(N_("sixty")),
    70: Phrases(N_("seventy")),
    80: Phrases(N_("eighty")),
    90: Phrases(N_("ninety")),
    100: Phrases(N_("hundred")),
}
# Nouns that count what follows them.
LOTS = {
    2: Phrases(N_("couple (of things)")),
    10: Phrases(N_("ten or so")),
    12: Phrases(N_("dozen")),
    50: Phrases(N_("half a hundred")),
    100: Phrases(N_("a hundred or so")),
}
NUMERALS = dict(enumerate(NUMBERS, 1)) | LARGER_NUMBERS
ANY_NUMERAL = reduce(or_, NUMERALS.values())

# What «30 золотых» is so much of, each with its name first.
COINS = (
    Phrases(N_("gold, gold pieces")),
    Phrases(N_("silver, silver pieces")),
    Phrases(N_("copper, copper pieces")),
    Phrases(N_("coins, coin")),
)

# Types of damage that GMs often add, each with its name first.
ELEMENTS = (
    Phrases(N_("fire, fiery, flame*")),
    Phrases(N_("cold, frost, icy")),
    Phrases(N_("poison, toxic")),
    Phrases(N_("acid, acidic")),
    Phrases(N_("lightning, thunderbolt")),
    Phrases(N_("electricity, electric, shock")),
    Phrases(N_("light, radiant, holy")),
    Phrases(N_("darkness, dark")),
    Phrases(N_("necrotic, necrosis")),
    Phrases(N_("radiation, radioactivity")),
    Phrases(N_("sound, sonic")),
    Phrases(N_("plasma, plasmic")),
)
