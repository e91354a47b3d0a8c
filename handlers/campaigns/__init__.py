"""Campaigns: starting and ending one, its card, its GMs, and joining it."""
