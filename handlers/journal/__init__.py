"""The journal: game sessions and their recaps, the log, and dice statistics."""
