"""Looking at characters: one sheet, the party, and all of one person's."""
