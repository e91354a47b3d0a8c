"""What a person can do and see at a table. It knows nothing of Telegram, and holds no text."""
