"""/rules: a short reference."""
