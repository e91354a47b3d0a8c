"""Typst templates, and the process that turns one and its data into a PNG or a PDF."""
