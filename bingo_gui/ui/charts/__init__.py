"""Draws figures: one plot, one table and one export serve every tab."""
