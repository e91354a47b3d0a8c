"""The Mini App: a second front end on the game. It has no rules, rights or secrets of its own."""
