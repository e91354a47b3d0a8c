"""Granting Inspiration and Anti-Inspiration."""
