"""The version of what rankroll stores."""

# It rises once between releases, when a stored type first gains something: an older program
# would fail on a new kind of event, and would silently drop a new field.
DATA_VERSION = 2
