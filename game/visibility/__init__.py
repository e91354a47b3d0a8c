"""The projection: a table, a roll or an event as one viewer may see it, with secrets absent."""
