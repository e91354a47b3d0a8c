"""The table as one viewer may see it. Whatever is shown to anyone is drawn from this."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import cast

from msgspec.structs import replace

from db.cards import Card
from game.records import RollRecord
from game.visibility import rolls
from game.visibility.characters import PublicCharacter, public_fight, public_use
from game.visibility.events import for_a_player, may_see_result
from rules import budget, deeds, rerolls
from rules.budget import Budget
from rules.character import Character, Role, Standing, Who
from rules.deeds import UNARMED, Aim
from rules.entries import BOOK_DAMAGE_TYPES
from rules.events import Consequence, Event, RestTaken, TieBroken
from rules.plans import Plan, Toggle
from rules.plays import Deed, Payment, Play, Reworked, Roll, Secrecy
from rules.table import Table

# These only say that something has happened, so without that something they are left out too.
_HEADINGS = (RestTaken, Reworked)


@dataclass(frozen=True)
class SeenRoll:
    """A roll's record as it may be shown, and what can still be done to it."""

    play: Play
    # Whether the viewer learns the results. If not, the rolls that are made are masked.
    is_open_to_view: bool
    # By the index of a roll, the ways in which a reroll could be paid for.
    payments: dict[int, list[Payment]] = field(default_factory=dict)
    giftable: set[int] = field(default_factory=set)
    reactors: list[Who] = field(default_factory=list)
    can_be_cancelled: bool = False
    droppable: list[Toggle] = field(default_factory=list)


class Sight:
    """With no viewer it is the group's, where the GM too sees only what the players see."""

    def __init__(self, table: Table, viewer: int | None) -> None:
        self._all, self._viewer = table, viewer
        player = table.players.get(viewer or 0)
        self.is_masters = player is not None and player.is_master

    @cached_property
    def table(self) -> Table:
        """Those off the scene are absent, and a hidden sheet is replaced by what shows of it."""
        table = self._all
        if self.is_masters:
            return table
        # As `character` decides, but this runs for everyone at the table.
        npc, offstage = Role.NPC, Standing.OFFSTAGE
        characters = {
            each.id: each
            if place.role is not npc or place.revealed
            else PublicCharacter(table, each)
            for each in table.characters.values()
            if (place := each.place).standing is not offstage
        }
        fight = public_fight(table.fight, characters) if table.fight else None
        return Table(table.dice, table.rules, table.players, characters, fight, now=table.now)

    def character(self, character: Character) -> Character:
        if self.is_masters or not character.is_npc or self.sees_numbers(character.who):
            return character
        return PublicCharacter(self._all, self._all.characters.get(character.id, character))

    def sees_numbers(self, who: Who | None) -> bool:
        """A card or an event keeps `who` as it was, and the GM may have hidden the sheet since."""
        if self.is_masters or who is None or not who.npc:
            return True
        now = self._all.characters.get(who.id)
        return not (who.numbers_hidden or (now and (now.who.numbers_hidden or now.who.offstage)))

    def knows(self, character_id: int) -> bool:
        return character_id in self.known_ids

    @cached_property
    def known_ids(self) -> dict[int, None]:
        """Everyone who may be named, in the order in which they are listed."""
        table = self._all
        known = table.cast(Role.PLAYER, Standing.ACTIVE, Standing.PENDING) + table.cast(Role.NPC)
        if self.is_masters:
            known += table.cast(Role.NPC, Standing.OFFSTAGE)
        return dict.fromkeys(each.id for each in known + table.cast(Role.PREPARED))

    def damage_type_like(self, typed: str, is_alike: Callable[[str, str], bool]) -> str | None:
        """Even one on a hidden sheet: spelt any other way, a blow would pass the NPC's shell."""
        known = damage_types_of(self._all.characters.values())
        return typed if typed in known else next((k for k in known if is_alike(k, typed)), None)

    def remaining_budget(self, character: Character) -> Budget:
        """Of a hidden sheet, only whether anything of each kind is left."""
        left = budget.left(self._all, self._all.character(character.id))
        if self.sees_numbers(character.who):
            return left
        return Budget(left.actions > 0, left.bonus_actions > 0, left.reactions > 0, left.metres > 0)

    def table_while_aiming(self, aim: Aim) -> Table:
        """What is being aimed shows, even if the rest of the sheet does not."""
        table, actor = self.table, self.table.character(aim.actor)
        if self.sees_numbers(actor.who) or aim.entry == UNARMED:
            return table
        using = public_use(deeds.usable(self._all.character(aim.actor), aim.entry))
        actor = self.character(actor)
        actor.sheet.section(using.section).append(using)
        characters = table.characters | {actor.id: actor}
        return Table(table.dice, table.rules, table.players, characters, table.fight, now=table.now)

    def events(self, happened: Iterable[Event], author: int | None = None) -> list[Event]:
        """`author` is whoever brought them about."""
        if self.is_masters:
            return list(happened)
        seen = (for_a_player(event, self.sees_numbers, self._viewer, author) for event in happened)
        known = [event for event in seen if event is not None]
        return [] if all(isinstance(event, _HEADINGS) for event in known) else known

    def sees_results(self, card: Card[RollRecord]) -> bool:
        own = self._viewer is not None and card.row.owner_id == self._viewer
        return self.is_masters or may_see_result(card.state.play.secrecy, is_own=own)

    def roll(self, card: Card[RollRecord]) -> SeenRoll:
        play, table = card.state.play, self._all
        if not self.sees_results(card):
            return SeenRoll(self._without_results(play), is_open_to_view=False)
        numbered = list(enumerate(play.rolls))
        return SeenRoll(
            play if self.is_masters else self._for_a_player(play),
            is_open_to_view=True,
            payments={index: rerolls.payments(table, play, roll) for index, roll in numbered},
            giftable={i for i, roll in numbered if rerolls.can_be_gifted(table, play, roll)},
            reactors=[each.who for each in rerolls.can_react(table, play)],
            can_be_cancelled=rerolls.can_be_cancelled(table, play),
            droppable=rerolls.droppable_bonuses(table, play)
            if card.state.by_words and self.sees_numbers(play.rolls[0].who)
            else [],
        )

    def _shown(self, roll: Roll) -> Roll:
        return roll if self.sees_numbers(roll.who) else rolls.unitemised(roll)

    def _for_a_player(self, play: Play) -> Play:
        initiative = play.initiative
        if initiative:
            tie_breaks = cast(list[TieBroken], self.events(initiative.tie_breaks))
            initiative = replace(initiative, tie_breaks=tie_breaks)
        resisting, is_itemised = play.resisting, self.sees_numbers(play.rolls[0].who)
        return Play(
            label=play.label,
            secrecy=play.secrecy,
            rolls=[*map(self._shown, play.rolls)],
            deed=self._deed(play.deed, itemised=is_itemised) if play.deed else None,
            contest=play.contest,
            initiative=initiative,
            resisting=replace(resisting, text="", mechanics=[]) if resisting else None,
            shaken_off=play.shaken_off,
            cancelled=play.cancelled,
        )

    def _deed(self, deed: Deed, *, itemised: bool) -> Deed:
        expression = deed.expression
        return Deed(
            name=deed.name,
            text=deed.text if itemised else "",
            actor=deed.actor,
            is_ability=deed.is_ability,
            attack=deed.attack,
            area=deed.area,
            # Only an attack tells a target's Defence.
            targets=[
                replace(each, defence=each.defence * deed.attack, effect=None)
                for each in deed.targets
            ],
            defence_shift=deed.defence_shift,
            expression=expression if itemised or not expression else rolls.unnamed(expression),
            bonuses=deed.bonuses if itemised else rolls.summed(deed.bonuses),
            entered=deed.entered,
            heals=deed.heals,
            resisted_with=deed.resisted_with,
            passive_total=deed.passive_total,
            inspired_by=deed.inspired_by,
            landed=deed.landed,
            consequences=cast(list[Consequence], self.events(deed.consequences)),
        )

    def _without_results(self, play: Play) -> Play:
        """Of a hidden check the players know what is rolled; of a secret roll, only who rolls."""
        first = play.rolls[0]
        if play.secrecy is not Secrecy.HIDDEN or first.dice:
            return Play(secrecy=Secrecy.SECRET, rolls=[rolls.masked(first, Plan())])
        seen = []
        for roll in map(self._shown, play.rolls):
            plan = replace(roll.plan, difficulty=None)
            seen.append(rolls.masked(roll, plan) if roll.made else replace(roll, plan=plan))
        return Play(label=play.label, secrecy=play.secrecy, rolls=seen)


def damage_types_of(characters: Iterable[Character]) -> list[str]:
    own = (kind for each in characters for kind in each.damage_types)
    return list(dict.fromkeys([*BOOK_DAMAGE_TYPES, *own]))
