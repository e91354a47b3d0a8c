"""/set, and the GM's corrections to a roll."""
