"""From typed words, or the answers to a form, to values."""
