"""A game's answer as a worked count: a few steps, each with a picture. It is all worked out in the worker."""
