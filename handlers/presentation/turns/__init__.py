"""The turn card of a fight."""
