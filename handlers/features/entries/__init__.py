"""Traits, abilities, items, effects, shells and resources."""
