"""Reading and writing: game files, class lists and tables."""
