"""The table as one viewer may see it. Whatever is shown to anyone is drawn from this."""

import dataclasses
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import cast

from msgspec.structs import replace

from db.cards import Card
from game.records import RollRecord
from game.visibility import rolls, secrets
from game.visibility.characters import PublicCharacter, public_fight, public_parts, public_use
from game.visibility.events import for_a_player, may_see_result
from rules import budget, deeds, interception, rerolls
from rules.budget import Budget
from rules.character import Character, Role, Standing, Who
from rules.deeds import UNARMED, Aim
from rules.entries import BOOK_DAMAGE_TYPES, Effect, Secret
from rules.errors import Denied, Reason
from rules.events import Consequence, Event, RestTaken, TieBroken
from rules.plans import Plan, Toggle
from rules.plays import Deed, Payment, Play, Reworked, Roll, Secrecy
from rules.sheet import Sheet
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
    # Those who may take the blow in its target's place.
    guards: list[Who] = field(default_factory=list)
    can_be_cancelled: bool = False
    droppable: list[Toggle] = field(default_factory=list)


class Sight:
    """With no viewer it is the group's, where the GM too sees only what the players see."""

    def __init__(
        self, table: Table, viewer: int | None, *, in_public: bool = False, has_master: bool = True
    ) -> None:
        """`in_public` leaves out secret entries, whoever looks.

        Outside a campaign people rule over their own sheets, but a GM's secret stays the GM's.
        """
        self._all, self._viewer = table, viewer
        self._in_public = in_public or viewer is None
        player = table.players.get(viewer or 0)
        self.is_masters = player is not None and player.is_master
        self._sees_everything = self.is_masters and has_master and not in_public
        self._seen: dict[int, Character] = {}

    @cached_property
    def table(self) -> Table:
        """Those off the scene are absent, and a hidden sheet is replaced by what shows of it."""
        table = self._all
        if self._sees_everything:
            return table
        if self.is_masters:
            everyone = table.characters.values()
            seen = {each.id: self._without_secrets(each) for each in everyone if each.secrecy}
            return dataclasses.replace(table, characters=table.characters | seen) if seen else table
        # As `character` decides, but this runs for everyone at the table.
        npc, offstage = Role.NPC, Standing.OFFSTAGE
        characters = {
            each.id: self._without_secrets(each)
            if place.role is not npc or place.revealed
            else PublicCharacter(table, each)
            for each in table.characters.values()
            if (place := each.place).standing is not offstage
        }
        fight = public_fight(table.fight, characters) if table.fight else None
        seen_table = Table(table.dice, table.rules, table.players, characters, fight, now=table.now)
        seen_table.orders = [each for each in table.orders if self._runs(each.id)]
        return seen_table

    def _runs(self, character_id: int) -> bool:
        own = self._all.characters.get(character_id)
        return bool(own and self._viewer and not own.is_npc and own.place.owner == self._viewer)

    def character(self, character: Character) -> Character:
        whole = self._all.characters.get(character.id, character)
        if self.is_masters or not whole.is_npc or self.sees_numbers(whole.who):
            return self._without_secrets(whole)
        return PublicCharacter(self._all, whole)

    def knows_secret(self, secret: Secret | None, character_id: int) -> bool:
        if secret is None or self._sees_everything:
            return True
        bearer = self._all.characters.get(character_id)
        if self._in_public or bearer is None:
            return False
        if self.is_masters:
            return secret is Secret.PLAYER or bearer.is_npc
        return secret is Secret.PLAYER and not bearer.is_npc and bearer.place.owner == self._viewer

    def sheet_to_keep(self, character: Character) -> Sheet:
        """For a file or a copy, in which what is hidden has no part at all."""
        return replace(character.sheet, **secrets.known_lists(character, self.knows_secret))

    def _without_secrets(self, character: Character) -> Character:
        secrecy = character.secrecy
        if secrecy is None or self.knows_secret(secrecy, character.id):
            return character
        if character.id not in self._seen:
            self._seen[character.id] = secrets.SeenCharacter(character, self.knows_secret)
        return self._seen[character.id]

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
        played = table.cast(Role.PLAYER, Standing.ACTIVE, Standing.PENDING)
        known = played + table.companions_of(*played) + table.cast(Role.NPC)
        if self.is_masters:
            known += table.cast(Role.NPC, Standing.OFFSTAGE)
        if prepared := table.cast(Role.PREPARED):
            known += prepared + table.companions_of(*prepared)
        return dict.fromkeys(each.id for each in known)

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
        whole = self._all.character(aim.actor)
        if whole.sheet.holder_of(aim.entry).secret:
            raise Denied(Reason.GONE)
        using = public_use(deeds.usable(whole, aim.entry))
        actor = self.character(actor)
        actor.sheet.section(using.section).append(using)
        characters = table.characters | {actor.id: actor}
        return Table(table.dice, table.rules, table.players, characters, table.fight, now=table.now)

    def events(self, happened: Iterable[Event], author: int | None = None) -> list[Event]:
        """`author` is whoever brought them about."""
        if self._sees_everything:
            return list(happened)
        told = (secrets.event(event, self.knows_secret) for event in happened)
        if self.is_masters:
            return [event for event in told if event]
        seen = (
            for_a_player(each, self.sees_numbers, self._viewer, author) for each in told if each
        )
        known = [event for event in seen if event is not None]
        return [] if all(isinstance(event, _HEADINGS) for event in known) else known

    def sees_results(self, card: Card[RollRecord]) -> bool:
        own = self._viewer is not None and card.row.owner_id == self._viewer
        return self.is_masters or may_see_result(card.state.play.secrecy, is_own=own)

    def knows_of(self, card: Card[RollRecord]) -> bool:
        """Whether a roll may be listed at all. Even masked, it tells who has rolled."""
        state, secrecy = card.state, card.state.play.secrecy
        if state.undone or state.parent or secrecy is Secrecy.PRACTICE:
            return False
        return self.sees_results(card) or (secrecy is Secrecy.HIDDEN and state.called_for)

    def roll(self, card: Card[RollRecord]) -> SeenRoll:
        play, table = card.state.play, self._all
        if not self.sees_results(card):
            return SeenRoll(self._without_results(play), is_open_to_view=False)
        numbered = list(enumerate(play.rolls))
        return SeenRoll(
            play if self._sees_everything else self._for_a_player(play),
            is_open_to_view=True,
            payments={index: rerolls.payments(table, play, roll) for index, roll in numbered},
            giftable={i for i, roll in numbered if rerolls.can_be_gifted(table, play, roll)},
            reactors=[each.who for each in rerolls.can_react(table, play)],
            guards=[each.who for each in interception.who_can(table, play) if self._guards(each)],
            can_be_cancelled=rerolls.can_be_cancelled(table, play),
            droppable=self._droppable(play) if card.state.by_words else [],
        )

    def _guards(self, character: Character) -> bool:
        return interception.means_of(self.character(character)) is not None

    def _droppable(self, play: Play) -> list[Toggle]:
        who = play.rolls[0].who
        if not (who and self.sees_numbers(who)):
            return []
        toggles = rerolls.droppable_bonuses(self._all, play)
        return [each for each in toggles if self.knows_secret(each.entry.secret, who.id)]

    def _resisted(self, play: Play) -> Effect | None:
        effect, who = play.resisting, play.rolls[0].who
        if effect is None or who is None:
            return None
        return Effect(name=effect.name if self.knows_secret(effect.secret, who.id) else "")

    def _shown(self, roll: Roll) -> Roll:
        roll = secrets.roll(roll, self.knows_secret)
        return roll if self.sees_numbers(roll.who) else rolls.unitemised(roll)

    def _for_a_player(self, play: Play) -> Play:
        initiative = play.initiative
        if initiative:
            tie_breaks = cast(list[TieBroken], self.events(initiative.tie_breaks))
            initiative = replace(initiative, tie_breaks=tie_breaks)
        is_itemised = self.sees_numbers(play.rolls[0].who)
        return Play(
            label=play.label,
            secrecy=play.secrecy,
            rolls=[*map(self._shown, play.rolls)],
            deed=self._deed(play.deed, itemised=is_itemised) if play.deed else None,
            contest=play.contest,
            initiative=initiative,
            resisting=self._resisted(play),
            shaken_off=play.shaken_off,
            cancelled=play.cancelled,
        )

    def _deed(self, deed: Deed, *, itemised: bool) -> Deed:
        expression = deed.expression
        bonuses = secrets.terms(deed.bonuses, deed.actor or 0, self.knows_secret)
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
            bonuses=bonuses if itemised else rolls.summed(bonuses),
            entered=deed.entered,
            heals=deed.heals,
            resisted_with=deed.resisted_with,
            passive_total=deed.passive_total,
            inspired_by=deed.inspired_by,
            landed=deed.landed,
            on_use=deed.on_use if itemised else public_parts(deed.on_use),
            is_open_ended=deed.is_open_ended,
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
