"""The limits that the manual states."""

MAX_SIDE = 10
MAX_NUMBER = 999
MAX_PLAYERS = 100_000
MAX_PRIZES = 8
MAX_PATTERNS = 256
MAX_PICKED = 200
MAX_PRINTED = 1_000
MAX_CLASS_VALUES = 2_000
MAX_FACES = 36
MAX_WEIGHT = 1_000
MAX_RACERS = 8
MAX_RUN = 20
MAX_DRAWS = 100_000
MAX_TERMS = 2_000
MAX_FILE_BYTES = 1024 * 1024

MAX_SHARING = 6  # tables of how many share a prize end with "this many or more"
MAX_TICK_DRAWS = 2_000  # ticks after c draws are followed this far
