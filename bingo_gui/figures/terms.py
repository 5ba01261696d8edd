"""The words in a table of facts that have an explanation, or a colour, of their own."""

from enum import StrEnum


class Term(StrEnum):
    MEAN = "Mean"
    MODE = "Most likely"
    MEDIAN = "Median"
    SPREAD = "Spread (SD)"
    SHARED = "Shared prize"
    EXACT = "Exact"
    APPROXIMATE = "Approx."
    SIMULATED = "Simulated"
    SIMULATED_SHORT = "Sim."
    WAIT = "Wait"
    THIS_GAME = "This"
    OURS = "Ours"
    GUESSED = "Guess"


EXPLANATIONS = {
    Term.MEAN: "The average: add up every game's result, and share the total out equally.",
    Term.MODE: "The result that turns up more often than any other. It is also called the mode.",
    Term.MEDIAN: "Line the games up from shortest to longest. This is the one in the middle.",
    Term.SPREAD: "The standard deviation: roughly how far a typical game lands from the mean.",
    Term.SHARED: "How often the last draw makes more winners than the prize is for.",
    Term.EXACT: "Worked out by counting every way that the game can go.",
    Term.APPROXIMATE: "From one long run of real games, so it is close but not exact.",
    Term.THIS_GAME: "The game on the stage, given its cards and its draws so far.",
    Term.SIMULATED: "Measured from the games that the computer has really played.",
    Term.OURS: "From the games that the class has played.",
    Term.GUESSED: "From the class's guesses.",
    Term.WAIT: "How long this pattern takes to turn up, on average, when it has no rival.",
}
