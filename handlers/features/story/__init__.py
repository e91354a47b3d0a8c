"""Telling the story: lines in character, whispers, handouts and notes."""
