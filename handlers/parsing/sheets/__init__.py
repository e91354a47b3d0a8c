"""Reading a character sheet from text, as people write it or as the bot prints it."""
