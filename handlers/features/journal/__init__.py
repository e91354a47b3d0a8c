"""Game sessions and their recaps, the log, and dice statistics."""
