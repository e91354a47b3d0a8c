"""How the terms, dice and events of the game are put into words, for every feature."""
