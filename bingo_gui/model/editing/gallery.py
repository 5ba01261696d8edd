"""Well-known patterns, as pictures."""

from ..language import tr

SIX_PACK = "XXX/XXX"
# They win anywhere that they fit, and turned.
SMALL = {
    tr("Postage stamp"): "XX/XX",
    tr("Six pack"): SIX_PACK,
    tr("Nine pack"): "XXX/XXX/XXX",
    tr("Small diamond"): ".X./X.X/.X.",
    tr("Small cross"): ".X./XXX/.X.",
}
# For a 5×5 card. They win pointing any way.
TURNING = {
    tr("Kite"): "XX.../XX.../..X../...X./....X",
    tr("Arrow"): "XXX../XX.../X.X../...X./....X",
    tr("Aeroplane"): "...X./X..X./XXXXX/X..X./...X.",
    tr("Railway"): "XXXXX/...../...../...../XXXXX",
}
# For a 5×5 card, this way up.
UPRIGHT = {
    tr("Diamond"): "..X../.X.X./X...X/.X.X./..X..",
    tr("Inner frame"): "...../.XXX./.X.X./.XXX./.....",
    tr("Hourglass"): "XXXXX/.XXX./..X../.XXX./XXXXX",
    tr("Bow tie"): "X...X/XX.XX/XXXXX/XX.XX/X...X",
    tr("Pyramid"): "...../...../..X../.XXX./XXXXX",
    tr("Chessboard"): "X.X.X/.X.X./X.X.X/.X.X./X.X.X",
    tr("Heart"): ".X.X./XXXXX/XXXXX/.XXX./..X..",
    tr("Letter C"): "XXXXX/X..../X..../X..../XXXXX",
    tr("Letter E"): "XXXXX/X..../XXXX./X..../XXXXX",
    tr("Letter H"): "X...X/X...X/XXXXX/X...X/X...X",
    tr("Letter N"): "X...X/XX..X/X.X.X/X..XX/X...X",
    tr("Letter Y"): "X...X/.X.X./..X../..X../..X..",
    tr("Letter Z"): "XXXXX/...X./..X../.X.../XXXXX",
}
