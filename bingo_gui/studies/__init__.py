"""Questions that need both the solver and the simulator."""
