"""Making characters, their sheets, and their coming and going."""
