"""Sending the outbox to Telegram."""
