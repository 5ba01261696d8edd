"""What if: many variants of the design at once."""
