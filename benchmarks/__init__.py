"""`make bench`: rankroll against two echo bots. docs/performance.md has the method."""
