"""Cards: what may stand on them, and how they are dealt."""
