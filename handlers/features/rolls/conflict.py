"""/vs: a Conflict."""

import re
from dataclasses import dataclass, field

from game.operations import conflicts
from game.records import RollRecord
from handlers.framework.call import Call
from handlers.framework.declarations import Topic, command
from handlers.framework.refusals import BadInput
from handlers.framework.replies import Replies
from handlers.framework.request import Request
from handlers.framework.text import clip
from handlers.parsing import choosing, people, situations
from handlers.parsing.checks import CheckWords
from handlers.parsing.keywords import is_keyword, read_stat
from handlers.parsing.names import find_name
from handlers.parsing.reader import Line, read, take_a_mark
from handlers.parsing.sums import added_up
from handlers.presentation.rolls import posting
from handlers.presentation.terms import stat_options
from locales import N_, _, words
from rules.character import Character
from rules.checks import Edge
from rules.words import fold

_Sides = list[tuple[Character, CheckWords]]

_BRACKET = re.compile(r"[()]")


@command(
    "vs",
    topic=Topic.DICE,
    summary=N_("a Conflict: the highest roll wins"),
    examples=N_("/vs Mira agility Guard intuition\n/vs Mira body +2 Guard body"),
    needs_campaign=True,
)
async def versus(request: Request, call: Call) -> Replies:
    typed = _TypedSides(request)
    line = read(call, typed.take)
    sides, label = typed.result(), line.text()
    if len(sides) < 2:
        sides = _add_sides(request, call, sides)
    if len({character.id for character, _said in sides}) < len(sides):
        raise BadInput(_("Each side of a Conflict is a different character."))
    if any(said.difficulty is not None or said.hidden for _character, said in sides):
        raise BadInput(
            _("A Conflict is open and has no Difficulty. A side's modifier has a sign: +2.")
        )
    plans = [
        (character.id, said.as_masters() if request.player.is_master else said.as_own())
        for character, said in sides
    ]
    conflicts.check_sides(request.game, plans)
    for (character, said), (_id, plan) in zip(sides, plans, strict=True):
        prompt = _("{name}: which characteristic?", name=character.name)
        plan.stat = said.stat or call.choose(f"stat{character.id}", prompt, stat_options())
        if request.controls(character):
            plan.toggles = situations.ids_called_for(
                request.own_view_of(character).sheet, line.text(quoted=False), plan.stat
            )
    card = await conflicts.start(request.game, plans, label)
    return await posting.show(request, card, fresh=not request.is_private)


@command("defender")
async def choose_defender(request: Request, call: Call) -> Replies:
    card = await request.cards.get(call.card, RollRecord)
    conflicts.open_contest(request.game, card)
    play = card.state.play
    options = {index: roll.name for index, roll in enumerate(play.rolls)} | {-1: _("Nobody")}
    chosen = call.choose("who", _("Who defends? A tie goes to them."), options)
    await conflicts.set_defender(request.game, card.id, None if chosen == -1 else chosen)
    return await posting.refresh(request, card)


@dataclass
class _TypedSides:
    """A part for the reader. The words after a name are that side's."""

    request: Request
    sides: _Sides = field(default_factory=list)
    # The words before any name.
    leading: CheckWords = field(default_factory=CheckWords)
    # As in «ловкость Миры против интуиции Стража».
    words_come_first: bool = False
    # As in «Мира и Страж тело», where one characteristic is for both.
    are_joined: bool = False

    def take(self, line: Line) -> bool:
        if len(self.sides) > 1 and line.free:
            return self._take_from_the_label(line)
        if self._take_a_turn_of_order(line):
            return True
        is_leading = self.words_come_first or not self.sides
        said = self.leading if is_leading else self.sides[-1][1]
        if self._take_a_name(line) or said.take(line, dash_is_a_minus=True):
            return True
        if not line.free and _take_bracket(line.call):
            return True
        if len(self.sides) + bool(self.leading.stat and not self.words_come_first) < 2:
            if line.call.keyword(words("vs, against, and")) or take_a_mark(line.call):
                return True
            people.refuse_absent(self.request, line.call)
            raise line.call.puzzled()
        return False

    def result(self) -> _Sides:
        """Leading words are the sender's own side, or with two sides named, both of theirs."""
        if self.leading.is_empty:
            if self.are_joined and not any(said.stat for _character, said in self.sides[:-1]):
                for _character, said in self.sides:
                    said.stat = self.sides[-1][1].stat
            return self.sides
        if self.words_come_first:
            raise BadInput(_("Write each side's words either all before its name or all after it."))
        if self.sides[1:] and self.leading == CheckWords(stat=self.leading.stat):
            own = self.request.table.current_character(self.request.player)
            if own is None or any(character == own for character, _said in self.sides):
                for _character, said in self.sides:
                    said.stat = said.stat or self.leading.stat
                return self.sides
        return [(choosing.own_character(self.request), self.leading), *self.sides]

    def _take_a_turn_of_order(self, line: Line) -> bool:
        """In «лов против интуиции Стража» the second side's words come before its name."""
        after = line.call.fork()
        if self.words_come_first or self.sides[1:] or not (self.sides or self.leading.stat):
            return False
        if not (after.keyword(words("against, vs")) and read_stat(after.next_word())):
            return False
        if self.sides and not self.leading.is_empty:
            return False
        self.sides = self.sides or [(choosing.own_character(self.request), self.leading)]
        self.leading, self.words_come_first = CheckWords(), True
        line.call.position = after.position
        return True

    def _take_a_name(self, line: Line) -> bool:
        request, call, start = self.request, line.call, line.call.position
        is_joined = fold(call.next_word()) not in words("against, vs")
        is_opposed = call.keyword(words("vs, against, and")) or (
            not self.sides[1:] and call.keyword(words("with (a rival)"))
        )
        character, begin = None, call.start
        if not self.sides[1:] and self.leading.is_empty and call.keyword(words("my")):
            self.sides.append((choosing.own_character(request), CheckWords()))
            self.words_come_first = False
            return True
        if call.keyword(words("I, me")):
            character = choosing.own_character(request)
        elif len(self.sides) < 2 or _another_side_ahead(request, call, self.sides):
            character = people.typed_character(request, call, request.table.scene)
        if character is None:
            call.position = start
            return False
        is_declined = not fold(character.name).startswith(fold(call.text[begin : call.position]))
        if self.leading.stat and not self.sides and is_declined and not is_opposed:
            self.words_come_first = True
        self.are_joined = bool(self.sides) and is_opposed and is_joined
        said = self.leading if self.words_come_first else CheckWords()
        self.sides.append((character, said))
        self.leading = CheckWords() if self.words_come_first else self.leading
        return True

    def _take_from_the_label(self, line: Line) -> bool:
        """There a modifier or an edge is not plainly the last side's."""
        call, start, late = line.call, line.call.start, CheckWords()
        if self.sides[-1][1].take_secrecy(line):
            return True
        if not (late.take_modifier(line) or late.take_edge(line)):
            return False
        if not late.is_empty:
            names = {index: character.name for index, (character, _said) in enumerate(self.sides)}
            prompt = _("Whose is “{words}”?", words=clip(call.text[start : call.position], 40))
            said = self.sides[call.choose(f"whose{start}", prompt, names)][1]
            said.add_bonus(late.bonus or 0)
            said.edge = Edge.of((said.edge or 0) + (late.edge or 0))
            said.added = added_up(said.added, late.added)
        return True


def _another_side_ahead(request: Request, call: Call, sides: _Sides) -> bool:
    """A label may follow two sides, so a name's beginning counts only with a characteristic."""
    if call.ahead.startswith(("@", *call.invocation.mentions)):
        return True
    taken = {character.id for character, _said in sides}
    others = [(each.name, each.id) for each in request.table.scene if each.id not in taken]
    if find_name(call.ahead, others, is_keyword, None).candidates:
        return True
    found = find_name(call.ahead, others, is_keyword)
    return bool(found.candidates and call.fork(found.length).word(read_stat))


def _add_sides(request: Request, call: Call, sides: _Sides) -> _Sides:
    table = request.table
    is_master = request.player.is_master
    own = table.current_character(request.player) if is_master else choosing.own_character(request)
    if not sides and is_master:
        own = choosing.pick(request, call, _("Who starts the Conflict?"), table.scene)
    if own and all(character != own for character, _said in sides):
        sides = [(own, CheckWords()), *sides]
    if len(sides) > 1:
        return sides
    others = [each for each in table.scene if each is not sides[0][0]]
    if not others:
        raise choosing.nobody()
    prompt, options = _("Against whom?"), choosing.options(request, others)
    rival = call.choose("rival", prompt, options | ({0: _("Several…")} if others[1:] else {}))
    rivals = [rival] if rival else call.choose_many("rivals", prompt, options)
    return sides + [(table.character(each), CheckWords()) for each in rivals]


def _take_bracket(call: Call) -> bool:
    """Those of «Мира (лов)», but not one that opens a label."""
    after = call.fork()
    found = after.match(_BRACKET)
    return bool(found and (found[0] == ")" or after.word(read_stat)) and call.match(_BRACKET))
