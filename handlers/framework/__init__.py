"""Routing, requests, forms, callback data and replies. It knows no feature."""
