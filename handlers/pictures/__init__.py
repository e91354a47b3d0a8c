"""Sheets, maps and charts: Python gathers the words and figures, and Typst lays them out."""
