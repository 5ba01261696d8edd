"""Each tab turns a `Scene` into a `Figure`; one plot, one table and one export serve them all."""
