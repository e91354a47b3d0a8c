"""/set: the GM overrides any value."""
