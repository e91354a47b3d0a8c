"""Who may do what: each operation, tried by the GM, the owner, another player and a stranger."""

import pkgutil
from contextlib import suppress
from importlib import import_module
from inspect import isawaitable
from typing import NamedTuple

import pytest

from game import operations
from game.access import OPERATIONS
from game.operations import loot
from game.operations.checks import Wanted
from game.operations.corrections import Part
from game.operations.points import Grant
from rules.character import Character, Place
from rules.checks import Edge
from rules.deeds import Aim
from rules.dice import parse
from rules.documents import clone
from rules.editing import Field
from rules.entries import Ability, Counter, Effect, Item, Secret, Shell, Timing, Trait
from rules.errors import RuleError
from rules.events import Move
from rules.fight import Action, Side
from rules.ground import Cell, Grid, Tile
from rules.health import Life, Method
from rules.house import HouseRules
from rules.orders import Order, StandingReaction
from rules.plans import Plan
from rules.plays import Payment
from rules.ranks import Rank, Stat
from rules.scenes import Scene, SceneNpc
from tests.game import situations as given
from tests.game.situations import FILE, WILL
from tests.game.world import GROUP, sheet

GM, OWNER, OTHER = {"gm"}, {"owner"}, {"other"}
HERS = GM | OWNER
ENTERED = Plan(stat=Stat.WILL, faces=[17])
WOLF = SceneNpc(sheet=sheet("Волк"))
ANYONE = GM | OWNER | OTHER | {"stranger"}


class Row(NamedTuple):
    allowed: set
    # From the world to the operation's arguments; a dict at the end holds those given by name.
    arguments: object = lambda w: ()
    situation: object = None
    # Whether it is done at one's own table, outside the campaign.
    outside: bool = False


def model(name):
    return Character(0, sheet(name), Place())


# fmt: off
TABLE = {
    "campaigns.accept_invitation": Row(ANYONE, lambda w: (w.invite,), given.invited, True),
    "campaigns.appoint": Row(GM, lambda w: (w.owner.id, {"is_master": True})),
    "campaigns.end": Row(GM),
    "campaigns.enrol": Row(GM, lambda w: (w.stranger,)),
    "campaigns.mark_session": Row(GM, lambda w: ({"opening": True},)),
    "campaigns.reopen": Row(GM, lambda w: (w.campaign, GROUP, [w.mira]), given.ended, True),
    "campaigns.set_house_rules": Row(GM, lambda w: (HouseRules(), "anti")),
    "campaigns.set_language": Row(GM, lambda w: ("en",)),
    "campaigns.set_topic": Row(GM, lambda w: (7,)),
    "campaigns.start": Row(ANYONE, lambda w: ("Другая", GROUP - 1), outside=True),
    "campaigns.take_over": Row(ANYONE, lambda w: ({"is_admin": True, "gone": {w.gm.id}},)),
    "checks.answer_call": Row(HERS, lambda w: (w.mira, WILL), given.called),
    "checks.call_for": Row(GM, lambda w: ([w.mira], WILL)),
    "checks.discard": Row(HERS, lambda w: (w.card,), given.open_check),
    "checks.called_stat": Row(HERS, lambda w: (w.mira,), given.called),
    "checks.find_call": Row(HERS, lambda w: (w.mira, WILL), given.called),
    "checks.open_check": Row(HERS, lambda w: (w.mira, Plan())),
    "checks.roll_at_once": Row(HERS, lambda w: (w.mira, [Wanted(WILL)])),
    "checks.roll_pending": Row(HERS, lambda w: (w.card,), given.open_check),
    "checks.roll_for": Row(GM, lambda w: (w.card, [0]), given.called),
    "conflicts.set_defender": Row(HERS, lambda w: (w.card, 0), given.conflict),
    "conflicts.start": Row(HERS, lambda w: ([(w.mira, Plan(bonus=1)), (w.thorn, Plan())],)),
    "corrections.correct": Row(GM, lambda w: (w.card, 0, {Part.MODIFIER: 2}), given.rolled),
    "corrections.reveal": Row(GM, lambda w: (w.card,), given.hidden_roll),
    "corrections.set_reaction_stat": Row(GM, lambda w: (w.card, Stat.WILL), given.struck),
    "companions.add": Row(HERS, lambda w: (w.mira, sheet("Дрон"))),
    "companions.call": Row(HERS, lambda w: (w.drone,), given.accompanied),
    "companions.part_with": Row(HERS, lambda w: (w.drone,), given.accompanied),
    "companions.send_away": Row(HERS, lambda w: (w.drone,), given.accompanied),
    "counters.change": Row(HERS, lambda w: (w.mira, w.counter.id, 1)),
    "counters.open_with": Row(HERS, lambda w: (w.mira, Counter(name="Опыт"), 1)),
    "counters.pay": Row(HERS, lambda w: (w.mira, w.counter.id, w.thorn, 1)),
    "drafts.finish": Row(OWNER, lambda w: (w.draft,), given.draft, True),
    "drafts.rename": Row(OWNER, lambda w: (w.draft, "Ия"), given.draft, True),
    "drafts.retarget": Row(OWNER, lambda w: (w.draft, w.campaign), given.draft, True),
    "drafts.rewrite": Row(OWNER, lambda w: (w.draft, model("Ия")), given.draft, True),
    "drafts.set_ranks": Row(OWNER, lambda w: (w.draft, {Stat.WILL: Rank.A}), given.draft, True),
    "drafts.set_companions": Row(OWNER, lambda w: (w.draft, [sheet("Пёс")]), given.draft, True),
    "drafts.settle_health": Row(OWNER, lambda w: (w.draft,), given.draft, True),
    "drafts.shelve": Row(ANYONE, outside=True),
    "drafts.start": Row(HERS | OTHER, lambda w: (w.campaign,), outside=True),
    "entries.add": Row(HERS, lambda w: (w.mira, Trait(name="Шрам"))),
    "entries.afflict": Row(HERS, lambda w: (w.mira, Effect(name="Яд"))),
    "entries.end_effect": Row(HERS, lambda w: (w.mira, w.effect.id)),
    "entries.set_secret": Row(HERS, lambda w: (w.mira, w.trait.id, Secret.PLAYER)),
    "entries.give_item": Row(HERS, lambda w: (w.mira, w.item.id, w.thorn)),
    "entries.put_on_shell": Row(HERS, lambda w: (w.mira, Shell(name="Щит"), [])),
    "entries.remove": Row(HERS, lambda w: (w.mira, w.trait.id)),
    "entries.revise": Row(HERS, lambda w: (w.mira, clone(w.resource), -1)),
    "entries.roll_rounds": Row(HERS, lambda w: (w.mira, parse("d4")[0])),
    "entries.set_inner": Row(HERS, lambda w: (w.mira, w.item.id, Ability(name="Бросок"))),
    "fights.change_side": Row(GM, lambda w: (w.mira, Side.FOES), given.fight),
    "fights.dismiss": Row(GM, lambda w: (w.mira,), given.fight),
    "fights.finish": Row(GM, situation=given.fight),
    "fights.lay_ground": Row(GM, lambda w: (None,), given.fight),
    "fights.paint": Row(GM, lambda w: ({Cell(1, 1)}, Tile.WALL), given.fight_on_a_grid),
    "fights.pause_timer": Row(GM, lambda w: ({"paused": True},), given.fight),
    "fights.prepare_map": Row(GM, lambda w: (Grid(),)),
    "fights.reorder": Row(GM, lambda w: (w.thorn, None), given.fight),
    "fights.ring_timer": Row(ANYONE, situation=given.fight),
    "fights.send_in": Row(GM, lambda w: ({w.mira: Side.PARTY, w.bandit: Side.FOES},)),
    "health.aid": Row(HERS, lambda w: (w.mira, w.thorn), given.thorn_is_dying),
    "health.damage": Row(HERS, lambda w: ([w.mira], 1)),
    "health.exhaust": Row(HERS, lambda w: ([w.mira], 1)),
    "health.heal": Row(HERS, lambda w: ([w.mira], 1)),
    "health.let_die": Row(GM, lambda w: (w.thorn,), given.thorn_is_dying),
    "health.rest": Row(GM, lambda w: ([w.mira], 30)),
    "loot.gather": Row(HERS | OTHER, lambda w: ([w.loot],), given.stocked),
    "loot.leave_behind": Row(GM, lambda w: ([w.loot],), given.stocked),
    "loot.put": Row(HERS, lambda w: (w.mira, w.item.id, 1)),
    "loot.split": Row(HERS | OTHER, lambda w: (*w.loot, 4), given.stocked),
    "loot.stock": Row(GM, lambda w: (Item(name="Паёк"),)),
    "loot.take": Row(HERS, lambda w: (*w.loot, w.mira, 1), given.stocked),
    "npcs.add": Row(GM, lambda w: (model("Волк"),)),
    "npcs.copy": Row(GM, lambda w: (w.bandit, 2)),
    "npcs.rearrange": Row(GM, lambda w: (w.bandit, Move.REVEALED)),
    "npcs.save_for_reuse": Row(GM, lambda w: (w.bandit,)),
    "overrides.set_exhaustion": Row(GM, lambda w: (w.mira, 2)),
    "overrides.set_figures": Row(GM, lambda w: (w.mira, {Field.DEFENCE: 20})),
    "overrides.set_gauge": Row(GM, lambda w: (w.mira, w.resource.id, 9)),
    "overrides.set_life": Row(GM, lambda w: (w.mira, Life.DEAD)),
    "overrides.set_rank": Row(GM, lambda w: (w.mira, None, Rank.S)),
    "overrides.set_stages": Row(GM, lambda w: (w.mira, None)),
    "party.approve": Row(GM, lambda w: (w.newcomer,), given.applied),
    "party.bring": Row(OWNER, lambda w: (w.spare,), given.kept_outside),
    "party.choose": Row(HERS, lambda w: (w.mira,)),
    "party.claim": Row(ANYONE, lambda w: (w.pregen,), given.prepared),
    "party.create": Row(ANYONE, lambda w: (sheet("Ия"),)),
    "party.delete": Row(OWNER, lambda w: (w.mira,)),
    "party.leave": Row(HERS, lambda w: (w.mira,)),
    "party.reject": Row(GM, lambda w: (w.newcomer,), given.applied),
    "party.restore": Row(OWNER, lambda w: (w.spare,), given.deleted, True),
    "points.grant": Row(GM, lambda w: ([Grant(w.owner.id)],)),
    "points.set_points": Row(GM, lambda w: (w.mira, 3)),
    "rerolls.cancel_ability": Row(GM, lambda w: (w.card,), given.ability_used),
    "rerolls.decline_gift": Row(HERS, lambda w: (w.card, 0, 0), given.offered_by_the_gm),
    "rerolls.intercept": Row(HERS, lambda w: (w.card, w.mira), given.her_ally_is_struck),
    "rerolls.offer_gift": Row(GM | OTHER, lambda w: (w.card, 0, 0), given.rolled),
    "rerolls.react": Row(HERS, lambda w: (w.card, w.mira), given.struck),
    "rerolls.reroll": Row(HERS, lambda w: (w.card, 0, 0, 0, Payment.INSPIRATION), given.rolled),
    "sheets.set_health_die": Row(HERS, lambda w: (w.mira, 1, 8)),
    "sheets.set_health_method": Row(HERS, lambda w: (w.mira, Method.AVERAGE)),
    "sheets.set_rank": Row(HERS, lambda w: (w.mira, Stat.WILL, Rank.B)),
    "sheets.set_text": Row(HERS, lambda w: (w.mira, Field.ARCHETYPE, "Вор")),
    "toggles.add_bonus": Row(HERS, lambda w: (w.card, 1), given.open_check),
    "toggles.drop_bonus": Row(
HERS, lambda w: (w.card, w.trait.mechanics[0].id), given.rolled_with_a_toggle),
    "toggles.flip": Row(HERS, lambda w: (w.card, w.trait.mechanics[0].id), given.open_check),
    "toggles.open_personal_card": Row(OWNER, lambda w: (w.card, 0), given.called),
    "toggles.set_difficulty": Row(HERS, lambda w: (w.card, 15), given.open_check),
    "toggles.set_edge": Row(HERS, lambda w: (w.card, Edge.ADVANTAGE), given.open_check),
    "transfers.campaign_file": Row(GM),
    "transfers.character_file": Row(HERS, lambda w: (w.mira,)),
    "forgetting.erase_person": Row(ANYONE, outside=True),
    "seats.free_seats": Row(GM, lambda w: (w.card,), given.seated),
    "transfers.import_as_new_campaign": Row(ANYONE, lambda w: (w.file,), given.exported, True),
    "transfers.import_character": Row(ANYONE, lambda w: (FILE,), outside=True),
    "seats.attach_to_group": Row(GM, lambda w: (w.copy, GROUP - 1), given.imported, True),
    "seats.take_seat": Row(OWNER, lambda w: (w.card,), given.seated),
    "turn_actions.declare": Row(HERS, lambda w: (w.mira, Action.STUDY, Timing.ACTION), given.fight),
    "turn_actions.declare_reaction": Row(HERS, lambda w: (w.mira,), given.anothers_turn),
    "turn_actions.delay": Row(HERS, lambda w: (w.mira,), given.fight),
    "turn_actions.end_turn": Row(HERS, lambda w: (w.mira,), given.fight),
    "notes.add": Row(GM | HERS | OTHER, lambda w: ("Ключ под ковриком",)),
    "notes.remove": Row(HERS - GM, lambda w: (w.note,), given.noted),
    "npcs.collect": Row(ANYONE, lambda w: (model("Волк"),), outside=True),
    "orders.follow_reaction": Row(HERS, lambda w: (w.mira,), given.fight),
    "orders.follow_turn": Row(HERS, lambda w: (w.mira,), given.order_is_due),
    "orders.leave_reaction": Row(HERS, lambda w: (w.mira, StandingReaction.DODGE), given.fight),
    "orders.leave_turn": Row(HERS, lambda w: (w.mira, Order()), given.fight),
    "orders.pass_over_reaction": Row(HERS, lambda w: (w.mira,), given.fight),
    "scenes.add_npcs": Row(GM, lambda w: (w.scene, [(WOLF, 1)]), given.scene_prepared),
    "scenes.as_a_file": Row(GM, lambda w: (w.scene.id,), given.scene_prepared),
    "scenes.create": Row(ANYONE, lambda w: (Scene(name="Брод"),)),
    "scenes.remove": Row(GM, lambda w: (w.scene.id,), given.scene_prepared),
    "scenes.restore": Row(GM, lambda w: (w.scene.id,), given.scene_deleted),
    "scenes.revert": Row(GM, lambda w: (w.scene.id, w.scene.revision), given.scene_prepared),
    "scenes.revise": Row(GM, lambda w: (w.scene,), given.scene_prepared),
    "staging.begin": Row(GM, lambda w: (w.scene.id,), given.scene_prepared),
    "staging.end": Row(GM, lambda w: (w.serial,), given.scene_begun),
    "staging.give_loot": Row(GM, lambda w: (w.serial,), given.scene_begun),
    "staging.offer_characters": Row(GM, lambda w: ([sheet("Рада")],)),
    "staging.start_fight": Row(GM, lambda w: (w.serial,), given.scene_begun),
    "story.retract": Row(HERS, lambda w: (w.entry,), given.said),
    "story.hand_out": Row(GM, lambda w: ("Письмо", "", [])),
    "story.say": Row(HERS, lambda w: (w.mira, "Стой!")),
    "story.say_as": Row(GM, lambda w: ("Трактирщик", "Стой!")),
    "story.whisper_to": Row(GM, lambda w: (w.owner.id, "Тише")),
    "story.whisper_to_the_masters": Row((HERS | OTHER) - GM, lambda w: ("Тише",)),
    "turn_actions.approach": Row(HERS, lambda w: (w.mira, w.bandit), given.fight_on_a_grid),
    "turn_actions.move": Row(HERS, lambda w: (w.mira, 1), given.fight_in_zones),
    "turn_actions.resist": Row(HERS, lambda w: (w.mira, w.effect.id, Timing.ACTION), given.fight),
    "turn_actions.walk": Row(HERS, lambda w: (w.mira, 2), given.fight),
    "undo.undo_entry": Row(GM, lambda w: (w.entry,), given.hurt),
    "undo.undo_own_move": Row(HERS - GM, lambda w: (w.entry,), given.moved),
    "undo.undo_roll": Row(GM, lambda w: (w.card,), given.rolled_damage),
    "uses.allow": Row(GM, lambda w: (w.card,), given.asking_leave),
    "uses.allow_several_targets": Row(GM, lambda w: (w.card, {"on": True}), given.aiming_a_blow),
    "uses.mark_target": Row(HERS, lambda w: (w.card, w.bandit, {"on": True}), given.aiming),
    "uses.enter_faces": Row(GM, lambda w: (w.card, [17], []), given.aiming_a_blow),
    "uses.offer_gift": Row(GM | OTHER, lambda w: (w.card,), given.aiming),
    "uses.pay_with_inspiration": Row(HERS, lambda w: (w.card, {"on": True}), given.aiming),
    "uses.prepare": Row(HERS, lambda w: (Aim(actor=w.mira),)),
    "uses.set_bonus_action": Row(HERS, lambda w: (w.card, {"on": True}), given.aiming),
    "uses.shift_defence": Row(GM, lambda w: (w.card, 2), given.aiming_a_blow),
    "uses.strike": Row(HERS, lambda w: (w.card, w.bandit), given.aiming_a_blow),
    "uses.use": Row(HERS, lambda w: (Aim(actor=w.mira, targets=[w.bandit]),)),
    "uses.wield": Row(HERS, lambda w: (w.card, w.item.id), given.aiming_a_blow),
    "uses.withdraw": Row(HERS, lambda w: (w.card,), given.aiming),
}
# Arguments that only the GM may give to an operation which is open to players.
MASTERS_ARGUMENTS = [
    ("checks.open_check", Row(GM, lambda w: (w.mira, Plan(master_bonus=5)))),
    ("conflicts.start", Row(GM, lambda w: ([(w.mira, Plan()), (w.thorn, Plan(master_bonus=-1))],))),
    ("entries.revise", Row(GM, lambda w: (w.mira, clone(w.resource), -4))),
    ("entries.add", Row(GM, lambda w: (w.mira, Trait(name="Метка", secret=Secret.MASTER)))),
    ("entries.set_secret", Row(GM, lambda w: (w.mira, w.trait.id, Secret.MASTER))),
    ("entries.set_secret", Row(GM, lambda w: (w.mira, w.cursed.id, None), given.cursed)),
    ("entries.remove", Row(GM, lambda w: (w.mira, w.cursed.id), given.cursed)),
    ("uses.use", Row(GM, lambda w: (Aim(actor=w.mira, entry=w.cursed.id),), given.cursed)),
    ("checks.roll_at_once", Row(GM, lambda w: (w.mira, [Wanted(Plan(faces=[17]))]))),
    ("checks.roll_pending", Row(GM, lambda w: (w.card, None, [17]), given.open_check)),
    ("checks.answer_call", Row(GM, lambda w: (w.mira, ENTERED), given.called)),
    ("uses.use", Row(GM, lambda w: (Aim(actor=w.mira, targets=[w.bandit], faces=[1, 2]),))),
    ("health.aid", Row(GM, lambda w: (None, w.thorn), given.thorn_is_dying)),
    ("health.damage", Row(GM, lambda w: ([w.mira, w.bandit], 1))),
    ("uses.use", Row(GM, lambda w: (Aim(actor=w.mira, targets=[w.bandit], defence_shift=-5),))),
    ("uses.use", Row(GM, lambda w: (Aim(actor=w.mira, targets=[w.bandit, w.thorn]),))),
]
# fmt: on


class HighDice:
    """They fall high but never critically, unless told otherwise."""

    def __init__(self):
        self.next, self._rolled = [], 0

    def roll(self, sides):
        self._rolled += 1
        # They differ, or a tie for initiative would never be broken.
        return self.next.pop(0) if self.next else max(1, sides - 1 - self._rolled % 3)


class TakenBack(Exception):
    pass


@pytest.fixture
def dice():
    return HighDice()


def test_every_operation_has_a_row():
    for module in pkgutil.iter_modules(operations.__path__):
        import_module(f"game.operations.{module.name}")
    assert set(TABLE) == OPERATIONS


@pytest.mark.parametrize(
    ("name", "row"),
    [*TABLE.items(), *MASTERS_ARGUMENTS],
    ids=lambda each: each if isinstance(each, str) else "",
)
async def test_who_may(world, name, row):
    await given.furnished(world)
    if row.situation:
        await row.situation(world)

    refusals = {role: await refusal_of(world, role, name, row) for role in sorted(ANYONE)}

    assert {role for role, refusal in refusals.items() if refusal is None} == row.allowed, refusals


async def refusal_of(world, role, name, row):
    module, function = name.split(".")
    operation = getattr(import_module(f"game.operations.{module}"), function)
    args = list(row.arguments(world))
    named = args.pop() if args and is_named(args[-1]) else {}
    try:
        with suppress(TakenBack):
            async with world.acting(getattr(world, role), outside=row.outside) as game:
                # As a button does, which may be about someone who has been deleted.
                await game.load_character(getattr(world, "spare", 0))
                result = operation(game, *args, **named)
                if isawaitable(result):
                    await result
                raise TakenBack
    except RuleError as refusal:
        return repr(refusal)
    return None


def is_named(argument):
    return isinstance(argument, dict) and all(type(key) is str for key in argument)


async def test_a_secret_in_the_stash_is_the_gms_to_take(world):
    await given.furnished(world)
    stash, item = await world.do(world.gm, loot.stock, Item(name="Жучок", secret=Secret.MASTER))
    row = Row(GM, lambda w: (stash.id, item.id, w.mira, 1))

    assert "TAKEN_ALREADY" in await refusal_of(world, "owner", "loot.take", row)
    assert await refusal_of(world, "gm", "loot.take", row) is None
