"""Data on its way out and in: export files, whole databases, and erasing a person."""
