"""Fights: the roster, the turn card, actions, movement and the timer."""
