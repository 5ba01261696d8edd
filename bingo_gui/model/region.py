"""How this computer's region writes money. The window sets it as it starts; the commands leave it plain."""

from dataclasses import dataclass


@dataclass
class Region:
    before_amount: str = ""  # the currency's sign goes in one of these
    after_amount: str = ""


REGION = Region()
