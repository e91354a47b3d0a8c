"""/rules: a short reference, with the house rules in place."""
