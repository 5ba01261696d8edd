"""The limits that the manual states."""

MAX_SIDE = 10
MAX_NUMBER = 999
MAX_PLAYERS = 100_000
MAX_PRIZES = 8
MAX_PATTERNS = 256
MAX_COMBINATIONS = 5_000  # ways to win a prize, where each has to be listed
MAX_PICKED = 200
MAX_PRINTED = 10_000  # in the set that the window prints for a game; a strip is six
MAX_PRINTED_IN_FILE = 100_000
MAX_CLASS_VALUES = 2_000
MAX_FACES = 36
MAX_WEIGHT = 1_000
MAX_BALLS = 1_000
MAX_DICE = 6
MAX_SIDES = 100
MAX_LABEL = 120
MAX_SERIAL = 20  # characters, on a bought card
MAX_INTERVAL = 240  # minutes
MAX_CALL = 200
MAX_RACERS = 8
MAX_RUN = 20
MAX_DRAWS = 100_000
MAX_TERMS = 2_000
MEGABYTE = 1024 * 1024
MAX_FILE_BYTES = 16 * MEGABYTE
MAX_LIST_BYTES = 5 * MEGABYTE
MAX_UNSAVED = 50
MAX_AMOUNT = 1_000_000
MAX_IN_DRAWS = 1_000  # the n of "in n draws"
MAX_TALLIED_FACES = 100  # the columns of a table of tallies

MAX_SHARING = 6  # tables of how many share a prize end with "this many or more"
MAX_TICK_DRAWS = 2_000  # ticks after c draws are followed this far
MAX_SWEEP = 1_000
MAX_PINS = 5
MAX_STEPS = 50
MAX_QUESTION = 600  # characters
MAX_STEP_GAMES = 1_000_000
MAX_PACE = 30  # seconds a call, in Play


class TooBig(Exception):
    """There is no exact answer within the budget. The message says why, for the user."""
