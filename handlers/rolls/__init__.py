"""The commands that start a roll."""
