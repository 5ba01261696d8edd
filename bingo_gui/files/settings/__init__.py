"""What the settings folder keeps between runs."""
