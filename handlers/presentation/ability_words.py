"""The words in which people say what an ability does, besides its dice."""

from handlers.presentation.phrases import Phrases
from locales import N_

# Whom it is done to
THE_USER = Phrases(N_("to self, for oneself, on self, from self, self, my, own"))
THE_TARGET = Phrases(
    N_("to the target, from the target, the target, target, to an ally, from an ally, an ally")
)

# Resisting
RESISTS = Phrases(N_("resists, resists with, save, saving throw, saves"))
THROWS = Phrases(N_("rolls, makes, must make, must pass"))
UNLESS_IT_PASSES = Phrases(N_("unless it passes, unless it makes, if it passes"))
BY_STAT = Phrases(N_("with a, using"))
NEGATES = Phrases(N_("negates, to avoid it, to resist"))
ON_SUCCESS = Phrases(N_("on a success, on success, on a save, then"))
ON_FAILURE = Phrases(N_("or else, otherwise, on a failure, on failure"))
OR_MORE = Phrases(N_("or more, or higher"))
OR = Phrases(N_("or, or be"))
HALF_DAMAGE = Phrases(N_("half damage, half, for half"))
NO_DAMAGE = Phrases(N_("no damage, takes no damage"))
FULL_DAMAGE = Phrases(N_("full damage"))

# Removing
REMOVES = Phrases(N_("removes, cures, ends, dispels, relieves"))
EFFECTS = Phrases(N_("effect*, condition*"))
HARMFUL = Phrases(N_("harmful, negative, bad"))
EVERY = Phrases(N_("all, every"))
ANY_ONE = Phrases(N_("a, an, one, any"))
AILMENTS = Phrases(N_("poison, bleeding, fear, stun, sleep, blindness, paralysis, curse"))
VENOM = Phrases(N_("poison, venom"))

# Shells
GRANTS = Phrases(N_("gives, grants, creates, gains, gain, casts"))
A_SHELL = Phrases(N_("shell, shield, barrier, a shell, a shield, a barrier"))
OF_A_SHELL = Phrases(N_("of shell, shell points"))
EACH = Phrases(N_("each, up to"))
SHELL_SIZE = Phrases(N_("of, worth"))
ABSORBS = Phrases(N_("absorbs, absorbs the next"))

# Counters
BURDENS = Phrases(N_("stress, corruption, madness, suspicion, hunger"))
RECEIVES = Phrases(N_("gains, takes, suffers"))
ADDS = Phrases(N_("adds, add, restores, inflicts"))
DRAINS = Phrases(N_("drains, loses, burns"))
GROWS = Phrases(N_("grows, rises, goes up"))
FALLS = Phrases(N_("falls, drops, goes down"))

# Summoning
SUMMONS = Phrases(N_("summons, summon, conjures"))
CALLS = Phrases(N_("calls, raises, calls up"))

# Ranks and dice
UP_TO = Phrases(N_("up to, down to, becomes"))
STEPS = Phrases(N_("rank*, step*"))
A_DIE = Phrases(N_("die, a die"))
COUNTS_AS = Phrases(N_("is, counts as"))
MORE = Phrases(N_("more, extra"))
IS_ADDED = Phrases(N_("is added, is increased by"))

# Taking a blow
GUARDS = Phrases(
    N_("takes a blow for an ally, takes a blow meant for an ally, shields an ally, intercepts")
)
TAKES = Phrases(N_("takes, take, gets"))
BLOWS = Phrases(N_("blow*, hit*, damage, attack*"))
IN_THEIR_PLACE = Phrases(N_("instead of an ally, instead, for an ally, in their place"))
OF_AN_ALLY = Phrases(N_("meant for an ally, aimed at an ally"))

# How often
AT_MOST = Phrases(N_("at most, no more than, only"))
AFTER_A_FIGHT = Phrases(N_("recharges after a fight, recharges after combat"))
A_FIGHT = Phrases(N_("fight, combat, battle, encounter"))
A_SESSION = Phrases(N_("session, game, game session"))
