"""The chat: everything between a Telegram update and the game."""
