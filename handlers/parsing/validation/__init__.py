"""Checking an imported file for everything that the rest of the code takes for granted."""
