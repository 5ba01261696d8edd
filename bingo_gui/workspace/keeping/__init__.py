"""Opening, saving, and keeping the work between runs."""
