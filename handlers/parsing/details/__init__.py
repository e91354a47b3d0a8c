"""The grammar of an entry's details, for typed lines and descriptions alike."""
