"""What starts work: updates from Telegram, and turn timers that fall due."""
