"""Checks, Conflicts and free rolls, and the buttons of their cards."""
