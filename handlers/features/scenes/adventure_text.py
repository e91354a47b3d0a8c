"""The ready adventure. Its people are stat blocks, read like any that a GM pastes."""

from typing import cast

from markupsafe import Markup

from handlers.parsing.entries import read_listed
from handlers.parsing.sheets.stat_blocks import read_stat_blocks
from locales import _
from rules.entries import Item, Section
from rules.ground import Grid
from rules.ranks import Stat
from rules.scenes import Scene, SceneCheck, SceneNpc
from rules.sheet import Sheet

_CAUSEWAY = ("~~~!.!~~", "~#.....~", "~~..#..!", "~......~", "~..#..~~", "~~.....~", "~.@@@@.~")
_CHAPEL = (
    "###...###",
    "#!..!...#",
    "#.#...#.#",
    "#..~~~..#",
    "#.#~~~#.#",
    "#.......#",
    "#.@@.@@.#",
)


def title() -> Markup:
    return _("The Bell Under the Water")


def pitch() -> Markup:
    return _(
        "A bell rings at night in a drowned chapel, and whoever hears it walks into the marsh. "
        "Three scenes, for about an hour and a half."
    )


def heroes() -> list[Sheet]:
    blocks, _others = read_stat_blocks(
        _(
            "Rada B C C C A D\nClass: Guardswoman\nDescription: Left the town watch over an order "
            "that she would not obey.\nTraits: Thick-skinned\nAbilities: Stunning blow, Second "
            "wind\nInventory:\n- Sword B, range 1\n\n"
            "Yarik C A C B C D\nClass: Tracker\nDescription: Grew up by these marshes, and swore "
            "never to come back.\nTraits: Keen eye, Fleet of foot\nInventory:\n- Bow\n"
            "- Dagger, range 1\n\n"
            "Vesta D C A C B B\nClass: Fire witch\nDescription: Collects curses, for study.\n"
            "Traits: Lucky\nAbilities: Wave of fire\nInventory:\n- Dagger, range 1\n"
            "- Healing potion\n\n"
            "Prokhor B D B C C A\nClass: Herbalist\nDescription: Can talk anyone round, and stitch "
            "up those he could not.\nAbilities:\n- Poultice, heals 2d6, 3 times a day\n"
            "Inventory:\n- Staff B 3d10, range 1\n- Leather armour"
        ).unescape()
    )
    return [each.sheet(with_proposals=True) for each in blocks]


def scenes() -> list[Scene]:
    return [_ferry(), _causeway(), _chapel()]


def _ferry() -> Scene:
    return Scene(
        name=_("The Ferry Inn").unescape(),
        text=_(
            "The rain has driven you into the only inn at Alder Ferry. The shutters are nailed up, "
            "and everyone has wax in their ears.\n\nOld Agafya sets down your bowls and stays "
            "standing. “Three nights now the bell has rung in the marsh. Each night someone gets "
            "out of bed and goes. Yesterday it was my Nyuta. You have weapons, I see.”"
        ).unescape(),
        notes=_(
            "Let the players introduce themselves and question Agafya. Speak as her with "
            "/say Agafya: …\n\nInfluence: she owns that forty years ago the village flooded the "
            "chapel for a mill pond, and nobody warned Yefim, the bell-ringer. On a failure she "
            "only says that the name Yefim is not spoken here.\nIntuition: the barefoot tracks "
            "lead to the old causeway, and something webbed has followed them. On a failure they "
            "lose an hour, and each takes +1 Exhaustion.\n\nGive the loot "
            "when they agree to go. Reward a good line with Inspiration."
        ).unescape(),
        checks=[
            _check(Stat.INFLUENCE, 12, _("to draw Agafya out")),
            _check(Stat.INTUITION, 10, _("to read the tracks")),
        ],
        loot=_things(_("Healing potion x2\nLantern\nWax for the ears x4")),
    )


def _causeway() -> Scene:
    return Scene(
        name=_("The Old Causeway").unescape(),
        text=_(
            "Rotten logs sink underfoot. The fog is so thick that the lantern lights only "
            "itself.\n\nA red ribbon hangs on a dead alder: Nyuta came this way. Then the frogs "
            "fall silent, all at once."
        ).unescape(),
        notes=_(
            "Three boglings lie in the water. Call for Intuition first: the result is hidden, and "
            "comes to you. Tell those who pass that the tussocks ahead are breathing, and give "
            "them Inspiration. Whoever fails Agility goes in to the waist: +1 Exhaustion.\n\n"
            "Then start the fight. Boglings go for whoever is nearest, and "
            "the last one flees. The mire at the edges costs 2 m a step.\n\nAfterwards offer a "
            "short rest. The tongue of a bell lies in their nest."
        ).unescape(),
        grid=Grid.of_rows(_CAUSEWAY),
        npcs=_npcs(_("Bogling x3 D, HP 14, in ambush\nClaws 2d6, range 1")),
        checks=[
            _check(Stat.INTUITION, 13, _("to look around"), hidden=True),
            _check(Stat.AGILITY, 10, _("to keep to the logs")),
        ],
        loot=_things(_("Rusty bell tongue\nCoins x12")),
    )


def _chapel() -> Scene:
    return Scene(
        name=_("The Drowned Chapel").unescape(),
        text=_(
            "The chapel stands knee-deep in black water. Three sleepers are lined up by the wall, "
            "and the smallest has one ribbon left.\n\nUnder the bell stands a man in a robe of "
            "weed, beating the bronze with his fist. “They do not come to the service,” he says. "
            "“Forty years I have been calling. Have you come?”"
        ).unescape(),
        notes=_(
            "Begin with Will. Those who fail take +1 Exhaustion, unless they stopped their ears. "
            "With no tongue, the bell is heard only by sleepers and by those who come close."
            "\n\nThere are two ways out. In a fight the Ringer strikes the bell at "
            "everyone near him, and the bogling guards him. Or they hang the tongue back and call "
            "him by his name, Yefim: that is Influence, and it may be tried in mid-fight too.\n\n"
            "Either way the bell rings once, clear, the water goes down and the sleepers wake. "
            "Give the loot, end the scene, and ask each player what their hero does at dawn."
        ).unescape(),
        grid=Grid.of_rows(_CHAPEL),
        npcs=_npcs(
            _(
                "Bogling D, HP 14\nClaws 2d6, range 1\n\n"
                "The Ringer C C C B A B, HP 55, Defence 12, important\n"
                "Bell rope 2d10, range 3\n"
                "Abilities:\n- Toll, needs a hit, will, 2d6 psychic, area, "
                "2 times a fight"
            )
        ),
        checks=[
            _check(Stat.WILL, 12, _("against the bell")),
            _check(Stat.INFLUENCE, 15, _("to lay the Ringer to rest")),
        ],
        loot=_things(_("Coins x60\nSilver handbell: rings by itself when the dead are near")),
    )


def _check(stat: Stat, difficulty: int, label: Markup, *, hidden: bool = False) -> SceneCheck:
    return SceneCheck(stat=stat, difficulty=difficulty, label=label.unescape(), hidden=hidden)


def _things(listed: Markup) -> list[Item]:
    return [cast(Item, read_listed(each, Section.ITEMS)) for each in listed.unescape().splitlines()]


def _npcs(text: Markup) -> list[SceneNpc]:
    blocks, _others = read_stat_blocks(text.unescape())
    return [each.npc(with_proposals=True) for each in blocks for _copy in range(each.count)]
