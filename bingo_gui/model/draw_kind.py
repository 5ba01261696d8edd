"""What a draw is called. A sentence that names it is written out for each kind, and chosen with `choose`."""

from enum import StrEnum

from .language import tr, trc, trn


class DrawKind(StrEnum):
    ROLL = "roll"
    CALL = "call"
    SPIN = "spin"
    TOSS = "toss"

    def choose(self, *, roll: str, call: str, spin: str, toss: str) -> str:
        return {"roll": roll, "call": call, "spin": spin, "toss": toss}[self]

    @property
    def command(self) -> str:
        """For the button that makes one."""
        return self.choose(
            roll=trc("verb", "Roll"), call=trc("verb", "Call"), spin=trc("verb", "Spin"), toss=trc("verb", "Toss")
        )

    @property
    def plural_title(self) -> str:
        return self.choose(roll=tr("Rolls"), call=tr("Calls"), spin=tr("Spins"), toss=tr("Tosses"))

    @property
    def unit(self) -> str:
        """To stand after a number box."""
        return self.choose(roll=tr("rolls"), call=tr("calls"), spin=tr("spins"), toss=tr("tosses"))

    @property
    def so_far(self) -> str:
        return self.choose(
            roll=tr("Rolls so far"), call=tr("Calls so far"), spin=tr("Spins so far"), toss=tr("Tosses so far")
        )

    @property
    def mean_title(self) -> str:
        return self.choose(roll=tr("Mean rolls"), call=tr("Mean calls"), spin=tr("Mean spins"), toss=tr("Mean tosses"))

    @property
    def tap_each(self) -> str:
        return self.choose(
            roll=tr("Tap each roll"), call=tr("Tap each call"), spin=tr("Tap each spin"), toss=tr("Tap each toss")
        )

    def numbered(self, number: int) -> str:
        return self.choose(
            roll=tr("Roll {number}", number=number),
            call=tr("Call {number}", number=number),
            spin=tr("Spin {number}", number=number),
            toss=tr("Toss {number}", number=number),
        )

    def counted(self, count: int) -> str:
        return self.choose(
            roll=trn("{count} roll", "{count} rolls", count),
            call=trn("{count} call", "{count} calls", count),
            spin=trn("{count} spin", "{count} spins", count),
            toss=trn("{count} toss", "{count} tosses", count),
        )

    def amount(self, mean: str) -> str:
        """A length that need not be whole, which no plural rule takes."""
        return self.choose(
            roll=tr("{mean} rolls", mean=mean),
            call=tr("{mean} calls", mean=mean),
            spin=tr("{mean} spins", mean=mean),
            toss=tr("{mean} tosses", mean=mean),
        )
