"""A plan, the log of what one room did with it, and what follows from the two together."""
