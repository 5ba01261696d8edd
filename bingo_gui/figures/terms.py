"""The words in a table of facts that have an explanation, or a colour, of their own."""

from enum import StrEnum

from ..model.language import tr


class Term(StrEnum):
    MEAN = tr("Mean")
    MODE = tr("Most likely")
    MEDIAN = tr("Median")
    SPREAD = tr("Spread (SD)")
    SHARED = tr("Shared prize")
    EXACT = tr("Exact")
    APPROXIMATE = tr("Approx.")
    SIMULATED = tr("Simulated")
    # Translators: short for Simulated, in a narrow column.
    SIMULATED_SHORT = tr("Sim.")
    # Translators: a noun: the mean number of draws until something comes.
    WAIT = tr("Wait")
    # Translators: a narrow column: this game, the one in progress.
    THIS_GAME = tr("This")
    OURS = tr("Ours")
    # Translators: a narrow column of what the class guessed.
    GUESSED = tr("Guess")


EXPLANATIONS = {
    Term.MEAN: tr("The average: add up every game's result, and share the total out equally."),
    Term.MODE: tr("The result that turns up more often than any other. It is also called the mode."),
    Term.MEDIAN: tr("Line the games up from shortest to longest. This is the one in the middle."),
    Term.SPREAD: tr("The standard deviation: roughly how far a typical game lands from the mean."),
    Term.SHARED: tr("How often the last draw makes more winners than the prize is for."),
    Term.EXACT: tr("Worked out by counting every way that the game can go."),
    Term.APPROXIMATE: tr("From one long run of real games, so it is close but not exact."),
    Term.THIS_GAME: tr("The game on the stage, given its cards and its draws so far."),
    Term.SIMULATED: tr("Measured from the games that the computer has really played."),
    Term.OURS: tr("From the games that the class has played."),
    Term.GUESSED: tr("From the class's guesses."),
    Term.WAIT: tr("How long this pattern takes to turn up, on average, when it has no rival."),
}
