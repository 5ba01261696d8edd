"""The controls that edit a game."""
