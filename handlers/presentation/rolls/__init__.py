"""The card of a roll."""
