"""Fights, attacks and the use of abilities and items."""
