"""Playing: the round on the stage, and the games that are simulated unseen."""
