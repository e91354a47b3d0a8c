"""Reading who gets how many points, up to where the reason begins."""

import re
from dataclasses import dataclass

from handlers.framework.arguments import Arguments
from handlers.framework.call import Call
from handlers.framework.refusals import BadInput
from handlers.framework.request import Request
from handlers.framework.text import clip
from handlers.parsing import people
from handlers.parsing.keywords import and_words, everyone_words
from handlers.parsing.names import find_name
from handlers.parsing.players import is_no_name, typed_player_with_character
from locales import _, words
from rules.character import Character
from rules.table import Player
from rules.words import fold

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


def everyone(request: Request) -> list[Share]:
    table = request.table
    return [Share(player) for player in table.players.values() if table.characters_of(player)]


async def read_grant(request: Request, call: Call) -> Grant:
    """An amount is for all the names since the last one."""
    grant = Grant([], _amount(call), call.position)
    if call.keyword(everyone_words()):
        grant.shares, grant.to_everyone = everyone(request), True
        _share_out(grant.shares, _amount(call))
        if call.keyword(words("except, but")):
            spared = [each.player for each in await _names(request, call, needed=True)]
            grant.shares = [each for each in grant.shares if each.player not in spared]
            if not grant.shares:
                raise people.nobody()
            _share_out(grant.shares, _amount(call))
            return grant
    while named := await _names(request, call, earlier=bool(grant.shares)):
        grant.shares = [s for s in grant.shares if all(s.player is not n.player for n in named)]
        grant.shares += named
        _share_out(grant.shares if not grant.to_everyone else named, _amount(call))
    return grant


def refuse_a_name(request: Request, call: Call) -> None:
    """For a word that stands where a player's name should."""
    if is_no_name(call.next_word()):
        return
    if npc := people.typed_character(request, call):
        raise BadInput(_("{name} has no player, and Inspiration goes to players.", name=npc.name))
    people.refuse_unknown_name(call)


def _amount(arguments: Arguments) -> int | None:
    start = arguments.position
    arguments.keyword(words("each, apiece"))
    amount = arguments.times()
    amount = arguments.integer() if amount is None else amount
    if amount is None:
        arguments.position = start
    return amount


def _share_out(shares: list[Share], change: int | None) -> None:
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
    """From here on the reason may begin, and it may well begin with a name."""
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
        _refuse_a_stray_name(request, call, by_and=by_and, joined=joined)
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


def _refuse_a_stray_name(request: Request, call: Call, *, by_and: bool, joined: bool) -> None:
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
