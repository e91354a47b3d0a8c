"""Reading who gets how many points, up to where the reason begins."""

import re
from dataclasses import dataclass

from handlers.framework.arguments import Arguments
from handlers.framework.call import Call
from handlers.framework.refusals import BadInput
from handlers.framework.request import Request
from handlers.framework.text import clip, signed
from handlers.parsing import choosing, difficulties, people
from handlers.parsing.checks import modifier
from handlers.parsing.dashes import number_after_a_dash, settle_a_dash
from handlers.parsing.keywords import and_words, everyone_words, except_words, removal_words
from handlers.parsing.late_names import late_name
from handlers.parsing.names import find_name
from handlers.parsing.players import is_no_name, typed_player_with_character
from handlers.parsing.reader import Line
from locales import _, words
from locales.forms import is_a_dative
from rules.character import Character
from rules.table import Player
from rules.words import fold

_COLON = re.compile(":")
_PLUS = re.compile(r"[+&]\s*(?=[^\W\d_]|@)")


@dataclass
class Share:
    player: Player
    # The one who was named, if the player has several.
    character: Character | None = None
    change: int | None = None


@dataclass
class Grant:
    shares: list[Share]
    # An amount that came before any name.
    change: int | None
    # Where the names began, in case they turn out to be the reason.
    start: int
    to_everyone: bool = False
    # After a word such as "remove".
    is_taken_back: bool = False


def everyone(request: Request) -> list[Share]:
    table = request.table
    return [Share(player) for player in table.players.values() if table.characters_of(player)]


async def read_grant(request: Request, call: Call) -> Grant:
    """Reads names and amounts. An amount is for all the names since the last amount."""
    is_taken_back = call.keyword((*removal_words(), *words("take back")))
    call.keyword(words("give"))
    change = _amount(call)
    call.keyword(words("of, from"))
    grant = Grant([], change, call.position, is_taken_back=is_taken_back)
    if call.keyword(everyone_words()):
        grant.shares, grant.to_everyone = everyone(request), True
        _set_missing_amounts(grant.shares, _amount_after_names(call))
        if call.keyword(except_words()):
            spared = [each.player for each in await _names(request, call, needed=True)]
            grant.shares = [each for each in grant.shares if each.player not in spared]
            if not grant.shares:
                raise choosing.nobody()
            _set_missing_amounts(grant.shares, _amount_after_names(call))
            return grant
    while named := await _names(request, call, earlier=bool(grant.shares)):
        grant.shares = [s for s in grant.shares if all(s.player is not n.player for n in named)]
        grant.shares += named
        _set_missing_amounts(
            grant.shares if not grant.to_everyone else named, _amount_after_names(call)
        )
    return grant


@dataclass
class Reason:
    """A part for the reader: names and amounts that come after the reason has begun."""

    request: Request
    grant: Grant

    def take(self, line: Line) -> bool:
        if not line.previous and not line.free and line.call.keyword(words("inspiration")):
            return True
        return self._take_amount(line) or self._take_name(line) or self._take_a_loss(line)

    def _take_a_loss(self, line: Line) -> bool:
        """«Мира потратила» may be the reason for a point, or the end of one."""
        after, grant = line.call.fork(), self.grant
        is_signed = any((each.change or 0) < 0 for each in grant.shares) or grant.is_taken_back
        losses = (*words("spent, used up, less"), *removal_words(), *words("take back"))
        if line.free or is_signed or not after.keyword(losses):
            return False
        grant.is_taken_back = bool(line.ask_until(after, {True: _("➖ Take it away")}))
        return True

    def _take_amount(self, line: Line) -> bool:
        call, grant, after = line.call, self.grant, line.call.fork()
        is_signed = modifier(call.fork()) is not None
        amount = None if line.after_a_preposition else _amount(after)
        is_given = grant.change is not None or all(
            each.change is not None for each in grant.shares or [Share(self.request.player)]
        )
        if not is_given and (dashed := number_after_a_dash(call)):
            return self._take_amount_after_a_dash(line, *dashed)
        if amount is None or is_given or (line.previous and not (is_signed or after.done)):
            return False
        if line.previous and not is_signed:
            reading = _("The number of points: {count}", count=amount)
            amount = line.ask_until(after, {amount: reading})
        else:
            call.position = after.position
        self._set(amount)
        return True

    def _take_amount_after_a_dash(self, line: Line, number: int, after: Arguments) -> bool:
        counts = (number, -number)
        readings = {each: _("The number of points: {count}", count=signed(each)) for each in counts}
        self._set(line.ask_until(after, readings))
        return True

    def _set(self, amount: int | None) -> None:
        if self.grant.shares:
            _set_missing_amounts(self.grant.shares, amount)
        else:
            self.grant.change = amount

    def _take_name(self, line: Line) -> bool:
        """«Мире за шутку и Торну за смелость» pays both; «за спасение Торна» does not pay him."""
        call, shares, table = line.call, self.grant.shares, self.request.table
        name = None if line.after_a_preposition else late_name(self.request, line, table.party)
        character = name.candidates[0] if name and len(name.candidates) == 1 else None
        player = table.player_of(character) if character else None
        if not (name and character and player) or any(each.player is player for each in shares):
            return False
        is_dative = not name.is_exact and is_a_dative(fold(call.next_word()))
        goes_on = name.has_its_own_rule or fold(name.after.next_word()) in words("for, because")
        is_listed = (
            (line.after_a_joint or not line.previous) if shares else name.is_exact or is_dative
        )
        if not (is_listed and (goes_on or name.stands_alone)) or not (
            goes_on or name.is_exact or is_dative
        ):
            return False
        first = shares[0].character if shares else None
        first_is_exact = first is not None and fold(
            call.text[self.grant.start :]
        ).lstrip().startswith(f"{fold(first.name)} ")
        if not shares or (goes_on and (name.is_exact if first_is_exact else is_dative)):
            start = call.start
            call.skip(name.length)
            if shares:
                # The reason is told once for all, so it still has to say whose is which.
                line.keep_since(start)
        elif not line.ask(name.length, {True: _("Yes, {name} too", name=character.name)}):
            return True
        for each in shares:
            each.change = each.change or self.grant.change or 1
        shares.append(Share(player, character))
        return True


def refuse_a_name(request: Request, call: Call) -> None:
    """Raises if the next word, where a player should be named, is an NPC or an unknown name."""
    if is_no_name(call.next_word()):
        return
    if npc := people.typed_character(request, call):
        raise BadInput(_("{name} has no player, and Inspiration goes to players.", name=npc.name))
    people.refuse_unknown_name(call)


def _amount_after_names(call: Call) -> int | None:
    settle_a_dash(call)
    return _amount(call)


def _amount(arguments: Arguments) -> int | None:
    start = arguments.position
    arguments.match(_COLON)
    arguments.keyword(words("each, apiece"))
    amount = arguments.times()
    amount = modifier(arguments) if amount is None else amount
    amount = difficulties.number(arguments) if amount is None else amount
    if amount is None:
        arguments.position = start
    else:
        arguments.keyword((*words("points, units"), *words("inspiration")))
    return amount


def _set_missing_amounts(shares: list[Share], change: int | None) -> None:
    for share in shares:
        share.change = change if share.change is None else share.change


async def _names(
    request: Request, call: Call, *, earlier: bool = False, needed: bool = False
) -> list[Share]:
    shares: list[Share] = []
    while share := await (_next_name if earlier or shares else _first_name)(request, call):
        if all(each.player is not share.player for each in shares):
            shares.append(share)
    if needed and not shares:
        refuse_a_name(request, call)
        raise call.puzzled()
    return shares


async def _first_name(request: Request, call: Call) -> Share | None:
    # In a reply any word may start the reason, so a mere beginning is not enough.
    shortest = None if call.invocation.is_a_reply else 1
    found = await typed_player_with_character(request, call, shortest)
    return Share(*found) if found else None


async def _next_name(request: Request, call: Call) -> Share | None:
    """A further name. The reason may begin with one too, so a doubt is asked about."""
    start = call.position
    by_and = call.keyword(and_words()) or call.match(_PLUS) is not None
    joined = by_and or call.text[start:].lstrip().startswith(",")
    typed, shortest = call.ahead, 3 if joined and not call.invocation.is_a_reply else None
    if found := await typed_player_with_character(request, call, shortest):
        share, name = Share(*found), typed.removesuffix(call.text[call.position :])
        as_listed = fold(name) == fold((share.character or share.player).name)
        is_plain = by_and or name.startswith("@") or (joined and as_listed)
        if is_plain or _list_goes_on(request, call.ahead) or _is_meant(call, share, typed):
            return share
    else:
        _refuse_a_mistyped_name(request, call, by_and=by_and, joined=joined)
    call.position = start
    return None


def _list_goes_on(request: Request, ahead: str) -> bool:
    """Whether what follows a word shows that it was not the start of the reason."""
    rest, players = Arguments(ahead), request.table.players.values()
    if not rest.next_word()[:1].isalpha() or _amount(rest) is not None:
        return True
    if rest.keyword((*and_words(), *words("for, because"))):
        return True
    names = [each.name for each in request.table.party] + [each.name for each in players]
    return bool(find_name(rest.ahead, ((n, n) for n in names), is_no_name, None).candidates)


def _is_meant(call: Call, share: Share, typed: str) -> bool:
    name = (share.character or share.player).name
    options = {True: _("Yes, {name} too", name=name), False: _("No, that is the reason")}
    prompt = _("“{words}”: does {name} get it too?", words=clip(typed, 64), name=name)
    return call.choose(f"too{call.position}", prompt, options, columns=1)


def _refuse_a_mistyped_name(request: Request, call: Call, *, by_and: bool, joined: bool) -> None:
    """A mistyped name must not slip into the reason and leave its bearer unpaid."""
    word = call.next_word()
    known = [(each.name, each) for each in request.nameable]
    length = find_name(call.ahead, known, is_no_name, None).length
    rest = call.ahead[length or len(word) :]
    if not word[:1].isalpha() or is_no_name(word) or not _list_goes_on(request, rest):
        return
    is_counted = _amount(Arguments(rest)) is not None
    like_a_name = word[0].isupper() and (joined or is_counted)
    if length or by_and or like_a_name or people.is_near_a_name(request, word):
        refuse_a_name(request, call)
