"""The commands on what a room did: its cards, results and prizes."""
