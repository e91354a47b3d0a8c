"""Using abilities, items and weapons."""
