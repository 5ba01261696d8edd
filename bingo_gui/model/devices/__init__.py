"""What makes the draws: dice, spinners and bags."""
