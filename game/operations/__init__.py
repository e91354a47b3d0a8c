"""Everything that changes a game. An operation takes ids, and checks its own permission."""
