"""States of the world in which an operation can be tried. Мира is always the one it is about."""

from db.models import User
from db.transfer.campaigns import stage
from db.transfer.files import CharacterFile
from game.operations import (
    campaigns,
    checks,
    companions,
    conflicts,
    drafts,
    entries,
    fights,
    forgetting,
    health,
    loot,
    notes,
    orders,
    overrides,
    party,
    points,
    rerolls,
    scenes,
    seats,
    staging,
    story,
    transfers,
    turn_actions,
    uses,
)
from game.operations.points import Grant
from handlers.features.transfer.decoding import read_upload
from rules.character import Role
from rules.deeds import Aim
from rules.documents import dump
from rules.entries import Ability, Counter, Effect, Item, Resource, Secret, Tone, Trait
from rules.fight import Side
from rules.ground import Grid, Zone, Zones
from rules.health import Life
from rules.house import HouseRules
from rules.mechanics import Kind, Mechanic, Scope
from rules.orders import Order
from rules.plans import Plan
from rules.ranks import Stat
from rules.scenes import Scene, SceneNpc
from tests.game.world import GROUP, sheet

WILL = Plan(stat=Stat.WILL, difficulty=12)
FILE = CharacterFile(sheet=sheet("Из файла"))


async def furnished(w):
    """Мира has one entry of each kind, and everyone has points."""
    bonus = Mechanic(kind=Kind.BONUS, value=1, scope=Scope.SITUATIONAL)
    for name, entry in {
        "trait": Trait(name="Чутьё", mechanics=[bonus]),
        "ability": Ability(name="Искра"),
        "item": Item(name="Нож", weapon=True),
        "effect": Effect(name="Страх", tone=Tone.BAD),
        "resource": Resource(name="Мана", current=3, maximum=3),
        "counter": Counter(name="Золото", current=3),
    }.items():
        setattr(w, name, await w.do(w.owner, entries.add, w.mira, entry))
    await w.do(w.gm, campaigns.set_house_rules, HouseRules(anti_inspiration=True), "anti")
    grants = [Grant(each.id) for each in (w.gm, w.owner, w.other)]
    await w.do(w.gm, points.grant, grants)
    await w.do(w.gm, points.grant, grants, anti=True)


async def open_check(w):
    w.card = (await w.do(w.owner, checks.open_check, w.mira, Plan(stat=Stat.WILL))).id


async def rolled(w):
    w.card = (await w.do(w.owner, checks.roll_at_once, w.mira, [checks.Wanted(WILL)])).id


async def hidden_roll(w):
    w.card = (await w.do(w.gm, checks.call_for, [w.mira], WILL, hidden=True)).id
    await w.do(w.owner, checks.roll_pending, w.card)


async def offered_by_the_gm(w):
    await rolled(w)
    await w.do(w.gm, rerolls.offer_gift, w.card, 0, 0)


async def called(w):
    w.card = (await w.do(w.gm, checks.call_for, [w.mira, w.thorn], WILL)).id


async def conflict(w):
    w.card = (await w.do(w.owner, conflicts.start, [(w.mira, Plan()), (w.thorn, Plan())])).id


async def aiming(w):
    w.card = (await w.do(w.owner, uses.prepare, Aim(actor=w.mira, entry=w.ability.id))).id


async def aiming_a_blow(w):
    w.card = (await w.do(w.owner, uses.prepare, Aim(actor=w.mira))).id


async def ability_used(w):
    w.card = (await w.do(w.owner, uses.use, Aim(actor=w.mira, entry=w.ability.id))).id


async def fight(w):
    """It is Мира's turn."""
    w.dice.next = [20, 10, 2]
    await w.do(w.gm, fights.send_in, {w.mira: Side.PARTY, w.thorn: Side.PARTY, w.bandit: Side.FOES})


async def fight_in_zones(w):
    await fight(w)
    await w.do(w.gm, fights.lay_ground, Zones([Zone("Двор"), Zone("Ворота")]))


async def fight_on_a_grid(w):
    await fight(w)
    await w.do(w.gm, fights.lay_ground, Grid())


async def moved(w):
    await fight(w)
    async with w.acting(w.owner) as game:
        turn_actions.walk(game, w.mira, 2)
    w.entry = game.entry.id


async def noted(w):
    w.note = (await w.do(w.owner, notes.add, "Не верить трактирщику")).id


async def anothers_turn(w):
    await fight(w)
    await w.do(w.owner, turn_actions.end_turn, w.mira)


async def asking_leave(w):
    await fight(w)
    aim = Aim(actor=w.mira, targets=[w.bandit], as_bonus_action=True)
    w.card = (await w.do(w.owner, uses.use, aim)).id


async def struck(w):
    await anothers_turn(w)
    await w.do(w.other, turn_actions.end_turn, w.thorn)
    blast = await w.do(
        w.gm,
        entries.add,
        w.bandit,
        Ability(name="Взрыв", roll="1", area=True),
    )
    w.card = (await w.do(w.gm, uses.use, Aim(actor=w.bandit, entry=blast.id, targets=[w.mira]))).id


async def her_ally_is_struck(w):
    guard = Trait(name="Страж", mechanics=[Mechanic(kind=Kind.GUARD)])
    await w.do(w.owner, entries.add, w.mira, guard)
    blow = await w.do(w.gm, entries.add, w.bandit, Ability(name="Удар", roll="1"))
    w.card = (await w.do(w.gm, uses.use, Aim(actor=w.bandit, entry=blow.id, targets=[w.thorn]))).id


async def thorn_is_dying(w):
    await w.do(w.gm, overrides.set_life, w.thorn, Life.DYING)


async def hurt(w):
    async with w.acting(w.owner) as game:
        await health.damage(game, [w.mira], 1)
    w.entry = game.entry.id


async def rolled_damage(w):
    w.card = (await w.do(w.owner, uses.use, Aim(actor=w.mira, targets=[w.bandit]))).id


async def applied(w):
    await w.do(w.gm, campaigns.set_house_rules, HouseRules(approval=True), "approval")
    w.newcomer = (await w.do(w.owner, party.create, sheet("Лея"))).id


async def kept_outside(w):
    w.spare = (await w.do(w.owner, party.create, sheet("Лея"), outside=True)).id


async def deleted(w):
    await kept_outside(w)
    await w.do(w.owner, party.delete, w.spare, outside=True)


async def draft(w):
    w.draft = (await w.do(w.owner, drafts.start, None, outside=True)).id
    await w.do(w.owner, drafts.rename, w.draft, "Лея", outside=True)


async def prepared(w):
    w.pregen = (await w.do(w.gm, drafts.start, w.campaign, role=Role.PREPARED)).id
    await w.do(w.gm, drafts.rename, w.pregen, "Лея", outside=True)
    await w.do(w.gm, drafts.finish, w.pregen, outside=True)


async def ended(w):
    await w.do(w.gm, campaigns.end)


async def exported(w):
    export = await w.do(w.gm, transfers.campaign_file)
    w.file = await stage(read_upload(dump(export.file).encode()), w.dice, 0)


async def imported(w):
    """Only the GM and Аня have places in it."""
    await w.do(w.other, forgetting.erase_person, outside=True)
    w.other = await User.create(telegram_id=9, name="Боря")
    await exported(w)
    w.copy = (await w.do(w.gm, transfers.import_as_new_campaign, w.file, outside=True)).id


async def seated(w):
    await imported(w)
    w.card = (await w.do(w.gm, seats.attach_to_group, w.copy, GROUP - 1, outside=True)).id
    w.campaign = w.copy


async def invited(w):
    async with w.acting(w.gm) as game:
        w.invite = game.campaign.invite


async def rolled_with_a_toggle(w):
    plan = Plan(stat=Stat.WILL, toggles=[w.trait.mechanics[0].id])
    w.card = (await w.do(w.owner, checks.roll_at_once, w.mira, [checks.Wanted(plan)])).id


async def cursed(w):
    w.cursed = await w.do(w.gm, entries.add, w.mira, Ability(name="Зов", secret=Secret.MASTER))


async def stocked(w):
    stash, item = await w.do(w.gm, loot.stock, Item(name="Паёк", count=4))
    w.loot = stash.id, item.id


async def accompanied(w):
    w.drone = (await w.do(w.owner, companions.add, w.mira, sheet("Дрон"))).id


async def scene_prepared(w):
    """The GM's."""
    crypt = Scene(name="Склеп", npcs=[SceneNpc(sheet=sheet("Скелет"))], loot=[Item(name="Ключ")])
    w.scene = await w.do(w.gm, scenes.create, crypt)
    w.scene.scene.text = "Сыро."
    w.scene = await w.do(w.gm, scenes.revise, w.scene)


async def scene_deleted(w):
    await scene_prepared(w)
    await w.do(w.gm, scenes.remove, w.scene.id)


async def scene_begun(w):
    await scene_prepared(w)
    async with w.acting(w.gm) as game:
        await staging.begin(game, w.scene.id)
        w.serial = game.table.current_scene.serial


async def order_is_due(w):
    await fight(w)
    await w.do(w.owner, orders.leave_turn, w.mira, Order())
    for each in (w.mira, w.thorn, w.bandit):
        await w.do(w.gm, turn_actions.end_turn, each)


async def said(w):
    async with w.acting(w.owner) as game:
        story.say(game, w.mira, "Стой!")
    w.entry = game.entry.id
