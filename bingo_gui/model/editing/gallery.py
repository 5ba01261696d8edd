"""Well-known patterns, as pictures."""

SIX_PACK = "XXX/XXX"
# They win anywhere that they fit, and turned.
SMALL = {
    "Postage stamp": "XX/XX",
    "Six pack": SIX_PACK,
    "Nine pack": "XXX/XXX/XXX",
    "Small diamond": ".X./X.X/.X.",
    "Small cross": ".X./XXX/.X.",
}
# For a 5×5 card. They win pointing any way.
TURNING = {
    "Kite": "XX.../XX.../..X../...X./....X",
    "Arrow": "XXX../XX.../X.X../...X./....X",
    "Aeroplane": "...X./X..X./XXXXX/X..X./...X.",
    "Railway": "XXXXX/...../...../...../XXXXX",
}
# For a 5×5 card, this way up.
UPRIGHT = {
    "Diamond": "..X../.X.X./X...X/.X.X./..X..",
    "Inner frame": "...../.XXX./.X.X./.XXX./.....",
    "Hourglass": "XXXXX/.XXX./..X../.XXX./XXXXX",
    "Bow tie": "X...X/XX.XX/XXXXX/XX.XX/X...X",
    "Pyramid": "...../...../..X../.XXX./XXXXX",
    "Chessboard": "X.X.X/.X.X./X.X.X/.X.X./X.X.X",
    "Heart": ".X.X./XXXXX/XXXXX/.XXX./..X..",
    "Letter C": "XXXXX/X..../X..../X..../XXXXX",
    "Letter E": "XXXXX/X..../XXXX./X..../XXXXX",
    "Letter H": "X...X/X...X/XXXXX/X...X/X...X",
    "Letter N": "X...X/XX..X/X.X.X/X..XX/X...X",
    "Letter Y": "X...X/.X.X./..X../..X../..X..",
    "Letter Z": "XXXXX/...X./..X../.X.../XXXXX",
}
