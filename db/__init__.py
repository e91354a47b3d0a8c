"""Tortoise models and migrations, loading and saving."""
