"""What the charts show, without Qt. Each tab turns a `Scene` into a `Figure`."""
