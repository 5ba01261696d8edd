"""Changing a design: repairs, variants, drawn patterns, and what sets two designs apart."""
