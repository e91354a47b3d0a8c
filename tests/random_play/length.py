"""RANDOM_PLAY_STEPS and RANDOM_PLAY_SEEDS make the runs longer.

RANDOM_PLAY_FIRST_SEED starts from another seed than 0.
"""

import os

STEPS = int(os.environ.get("RANDOM_PLAY_STEPS", "400"))


def seeds(by_default):
    start = int(os.environ.get("RANDOM_PLAY_FIRST_SEED", "0"))
    return range(start, start + int(os.environ.get("RANDOM_PLAY_SEEDS", by_default)))
