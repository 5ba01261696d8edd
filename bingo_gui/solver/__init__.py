"""Exact answers. Nothing here plays a game or draws a random number."""
