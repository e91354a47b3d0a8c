"""Bots that do no work at all, each with its framework's default settings."""
