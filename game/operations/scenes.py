"""The scenes that a person has prepared. Nobody else knows of one until it starts."""

from dataclasses import dataclass

from tortoise.expressions import Q

from db.models import SceneRow
from db.rows import change
from db.sizes import sizes
from db.transfer.files import SceneFile
from game.access import operation
from game.refusals import Refused, Why
from game.transaction import Game
from rules.documents import clone, dump, load
from rules.limits import Limit
from rules.scenes import Scene, SceneNpc


@dataclass(frozen=True)
class Listed:
    id: int
    name: str
    campaign_id: int | None


@dataclass(frozen=True)
class Prepared:
    """`scene` is a copy, to change and hand to `revise`."""

    id: int
    revision: int
    scene: Scene
    can_revert: bool
    campaign_id: int | None


async def own(game: Game) -> list[Listed]:
    return await _listed(game.user.id)


async def find(game: Game, scene_id: int, revision: int | None = None) -> Prepared:
    return _prepared(await _row(game, scene_id, revision))


async def following(owner_id: int, scene_id: int | None) -> Listed | None:
    listed = await _listed(owner_id)
    this = next((each for each in listed if each.id == scene_id), None)
    later = (e for e in listed if this and e.id > this.id and e.campaign_id == this.campaign_id)
    return next(later, None)


async def of_the_campaign(game: Game) -> list[Scene]:
    """The actor's scenes for this campaign, then those for none, as many as a file holds."""
    rows = await SceneRow.filter(
        Q(campaign_id=game.campaign_id) | Q(campaign_id=None), owner_id=game.user.id, removed=False
    ).order_by("id")
    kept = sorted(rows, key=lambda row: row.campaign_id is None)[: Limit.SCENES.maximum]
    return [load(each.document, Scene) for each in kept]


async def being_edited(game: Game) -> Prepared | None:
    scene_id = (await game.draft()).scene_id if game.privately else None
    own = SceneRow.filter(id=scene_id, owner_id=game.user.id, removed=False)
    row = await own.first() if scene_id else None
    return _prepared(row) if row else None


async def edit(game: Game, scene_id: int | None) -> None:
    """Remembers which scene the person's next typed map or NPC is for."""
    await change(await game.draft(), scene_id=scene_id)


@operation(after_leaving=True)
async def create(game: Game, scene: Scene) -> Prepared:
    """It is for the open campaign if the actor runs it, and otherwise for their next."""
    document = await _checked(game, scene, None)
    campaign_id = game.campaign_id if game.actor.is_master else None
    return _prepared(
        await SceneRow.create(
            owner_id=game.user.id, campaign_id=campaign_id, name=scene.name, document=document
        )
    )


@operation(after_leaving=True)
async def revise(game: Game, edited: Prepared) -> Prepared:
    row = await _row(game, edited.id, edited.revision)
    return await _rewrite(row, await _checked(game, edited.scene, row), before=row.document)


@operation(after_leaving=True)
async def add_npcs(game: Game, edited: Prepared, batches: list[tuple[SceneNpc, int]]) -> Prepared:
    """Each with its count. Copies share a name here, and are numbered when the scene starts."""
    Limit.SCENE_NPCS.check(len(edited.scene.npcs) + sum(count for _npc, count in batches))
    edited.scene.npcs += [clone(npc) for npc, count in batches for _ in range(count)]
    return await revise(game, edited)


@operation(after_leaving=True)
async def revert(game: Game, scene_id: int, revision: int) -> Prepared:
    """Takes back the last edit."""
    row = await _row(game, scene_id, revision)
    if row.before is None:
        raise Refused(Why.NOTHING_TO_UNDO)
    return await _rewrite(row, row.before, before=None)


@operation(after_leaving=True)
async def remove(game: Game, scene_id: int) -> None:
    row = await _row(game, scene_id)
    await SceneRow.filter(owner_id=game.user.id, removed=True).delete()
    await change(row, removed=True)


@operation(after_leaving=True)
async def restore(game: Game, scene_id: int) -> Prepared:
    row = await SceneRow.get_or_none(id=scene_id, owner_id=game.user.id, removed=True)
    if row is None:
        raise Refused(Why.UNDONE_ALREADY)
    await _checked(game, load(row.document, Scene), None)
    await change(row, removed=False)
    return _prepared(row)


@operation(after_leaving=True)
async def as_a_file(game: Game, scene_id: int) -> SceneFile:
    return SceneFile(scene=(await find(game, scene_id)).scene)


async def adopt(game: Game) -> None:
    """For an operation: gives this campaign the actor's scenes that were prepared for none."""
    room = (
        Limit.SCENES.maximum
        - await SceneRow.filter(owner_id=game.user.id, campaign_id=game.campaign_id).count()
    )
    waiting = [each.id for each in await own(game) if each.campaign_id is None][: max(0, room)]
    await SceneRow.filter(id__in=waiting).update(campaign_id=game.the_campaign().id)


async def _listed(owner_id: int) -> list[Listed]:
    """Oldest first, which is the order in which they are played."""
    rows = SceneRow.filter(owner_id=owner_id, removed=False).order_by("id")
    return [Listed(*each) for each in await rows.values_list("id", "name", "campaign_id")]


async def _row(game: Game, scene_id: int, revision: int | None = None) -> SceneRow:
    own = SceneRow.filter(id=scene_id, owner_id=game.user.id, removed=False)
    row = await own.select_for_update(no_key=True).first()
    if row is None:
        raise Refused(Why.STALE)
    if revision not in (None, row.revision):
        raise Refused(Why.SCENE_HAS_CHANGED)
    return row


async def _checked(game: Game, scene: Scene, row: SceneRow | None) -> str:
    """Only growth is refused: an imported campaign may have taken a person past a limit."""
    scene.check_limits()
    scene.settle_places()
    document = dump(scene)
    if row is None or len(document) > len(row.document):
        Limit.STORED_SCENE.check(len(document))
        kept = await sizes(SceneRow.filter(owner_id=game.user.id, removed=False), "document")
        Limit.SCENES.check(0 if row else len(kept) + 1)
        Limit.STORED_SCENES.check(sum((kept | {row.id if row else 0: len(document)}).values()))
    return document


async def _rewrite(row: SceneRow, document: str, before: str | None) -> Prepared:
    if document != row.document:
        name, revision = load(document, Scene).name, row.revision + 1
        await change(row, name=name, revision=revision, document=document, before=before)
    return _prepared(row)


def _prepared(row: SceneRow) -> Prepared:
    return Prepared(
        row.id, row.revision, load(row.document, Scene), row.before is not None, row.campaign_id
    )
