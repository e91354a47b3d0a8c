"""Export, import, pasted sheets and erasing one's data."""
