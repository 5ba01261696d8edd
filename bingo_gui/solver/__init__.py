"""Exact answers. Nothing here plays a game, and no figure comes from a random number."""
