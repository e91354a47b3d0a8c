"""Prepared scenes: making them in private, and playing them."""
