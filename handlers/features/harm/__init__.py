"""Damage, healing, Exhaustion and aid."""
