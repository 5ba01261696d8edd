"""Everything in hand, and the work done on it. Commands go in and events come out. Nothing here imports Qt."""
