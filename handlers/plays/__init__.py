"""The card of a roll: before it, after it, and going back to it."""
