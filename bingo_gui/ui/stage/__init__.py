"""Where a round is played, draw by draw."""
