"""What is typed at the wizard's steps: a name, ranks, a health die, or something else."""

from contextlib import suppress

from markupsafe import Markup
from telegram import Message, Update
from telegram.ext import filters

from game.operations import drafts
from handlers.features.characters.editor import change_die
from handlers.framework import typed_answers
from handlers.framework.declarations import on_update
from handlers.framework.refusals import BadInput, Stale
from handlers.framework.replies import Replies
from handlers.framework.request import Request
from handlers.framework.text import clip, joined, spaced
from handlers.parsing.new_character import read_name, split_ranks, typed_health_die
from handlers.parsing.typed_ranks import named_ranks, only_ranks, sure_rank
from handlers.presentation import wizard
from handlers.presentation.terms import stat_name
from handlers.presentation.wizard_screens import Step
from locales import N_, _
from rules.character import Character
from rules.documents import clone
from rules.editing import choose_rank
from rules.errors import Denied
from rules.ranks import Rank, Stat

_PLAIN_TEXT = filters.TEXT & ~filters.COMMAND
_AFTER_THE_NAME = (Step.RANKS, Step.DIE, Step.HEALTH, Step.DETAILS, Step.PREVIEW)
_HINTS = {
    Step.NAME: N_("☝️ I need the name as text. A portrait can be added later."),
    Step.RANKS: N_(
        "☝️ I see no ranks in that. Tap them, or type all six in order, as <code>A B B C C "
        "E</code>, or by name, as <code>Body B, Will A</code>."
    ),
    Step.DIE: N_(
        "☝️ I see no die in that. Tap one, or type it, as <code>d8</code> or <code>2d8</code>."
    ),
    Step.HEALTH: N_("☝️ HP cannot be typed in. Choose with a button."),
    Step.DETAILS: N_(
        "☝️ I do not know where to put that. Tap the button of a field first, then send it."
    ),
    Step.PREVIEW: N_("☝️ Tap “Done” to finish, or “Back” to change something."),
    Step.PASTED: N_("☝️ I cannot read pictures. For a portrait, tap “Edit”."),
}


class _Ranks(filters.MessageFilter):
    def filter(self, message: Message) -> bool:
        return bool(only_ranks(message.text or ""))


class _Die(filters.MessageFilter):
    def filter(self, message: Message) -> bool:
        return typed_health_die(message.text or "") is not None


@on_update(_PLAIN_TEXT, steps=(Step.NAME,))
async def take_name(request: Request, update: Update) -> Replies:
    character, text = await _typed(request, update)
    name, ranks = _name_and_ranks(text)
    drafts.rename(request.game, character.id, name)
    if ranks:
        by_stat = dict(zip(Stat, ranks, strict=True))
        drafts.set_ranks(request.game, character.id, by_stat, roll_health=True)
    return await wizard.show(request, character, Step.RANKS)


@on_update(_PLAIN_TEXT & _Ranks(), steps=_AFTER_THE_NAME, first=True)
async def take_ranks(request: Request, update: Update) -> Replies:
    character, text = await _typed(request, update)
    typed, wanted, rules = only_ranks(text), clone(character.sheet), request.table.rules
    if len(typed) == len(Stat):
        rules.check_ranks(typed.values())
        wanted.ranks = typed
    for stat, rank in typed.items():
        choose_rank(wanted, stat, rank, rules)
    if any(wanted.ranks[stat] is not rank for stat, rank in typed.items()):
        rules.check_ranks((character.sheet.ranks | typed).values())
    drafts.set_ranks(request.game, character.id, wanted.ranks, roll_health=True)
    return await wizard.show(request, character, Step.RANKS)


@on_update(_PLAIN_TEXT & _Die(), steps=(Step.DIE, Step.HEALTH, Step.PASTED), first=True)
async def take_die(request: Request, update: Update) -> Replies:
    character, text = await _typed(request, update)
    die = typed_health_die(text)
    assert die
    return await change_die(request, character, *die)


@on_update(_PLAIN_TEXT | filters.PHOTO, steps=tuple(Step))
async def show_again(request: Request, update: Update) -> Replies:
    """The step's buttons are brought down to where the person is, with what it takes."""
    assert update.message
    character, step = await _draft(request), Step((await request.draft()).step)
    note = _flaw_in_ranks(update.message.text or "") if step is Step.RANKS else None
    return await wizard.show(request, character, step, note=note or _(_HINTS[step]))


async def _draft(request: Request) -> Character:
    character = await drafts.switch_to_draft(request.game)
    if character is None:
        raise Stale
    return character


async def _typed(request: Request, update: Update) -> tuple[Character, str]:
    assert update.message
    character = await _draft(request)
    await typed_answers.keep_in_sight(request, update.message, await wizard.wizard_card(request))
    return character, update.message.text or ""


def _flaw_in_ranks(text: str) -> Markup | None:
    """For a line that is meant as ranks."""
    if doubtful := [stat_name(stat) for stat, rank in named_ranks(text) if rank is None]:
        return _(
            "☝️ I cannot make out the rank of: {stats}. The ranks are F, E, D, C, B, A and S.",
            stats=joined(doubtful),
        )
    typed = text.replace(",", " ").split()
    wrong = [word for word in typed if not sure_rank(word)]
    if len(typed) < 2 or 2 * len(wrong) >= len(typed):
        return None
    if wrong:
        flaw = _(
            "“{word}” is not a rank. The ranks are F, E, D, C, B, A and S.", word=clip(wrong[0], 40)
        )
    else:
        flaw = _(
            "It takes six ranks, in this order: Body, Agility, Mind, Intuition, Will, "
            "Influence. You gave {count}.",
            count=len(typed),
        )
    return spaced("☝️", flaw)


def _name_and_ranks(text: str) -> tuple[str, list[Rank]]:
    """Six ranks after a name are taken as in /new. Anything else is all the name."""
    with suppress(BadInput, Denied):
        name, ranks = split_ranks(text, (len(Stat),))
        if name and ranks:
            return name, ranks
    return read_name(text), []
