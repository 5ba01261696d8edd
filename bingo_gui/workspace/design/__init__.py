"""The design in hand, and its exact answers."""
