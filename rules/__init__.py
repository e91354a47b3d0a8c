"""The game, pure: no Telegram, no database, no user-facing text. Dice are passed in."""
