"""Game, lesson and night files."""
