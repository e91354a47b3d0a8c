"""Traits, abilities, items, effects, shells and resources: listing, adding and editing."""
