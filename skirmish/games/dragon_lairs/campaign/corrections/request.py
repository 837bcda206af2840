"""What a referee asks for."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field, StringConstraints

from skirmish.games.dragon_lairs.campaign.export import Count
from skirmish.games.dragon_lairs.campaign.orders import LONGEST_NAME
from skirmish.kernel import Refusal
from skirmish.packs import Model
from skirmish.text.words import listed

LONGEST_NOTE = 200
MOST_COINS = 1_000_000
"""As many as a warband's file can hold."""

_MARKS = ("add_skill", "remove_skill", "add_injury", "remove_injury")
_FIGURE = ("warband", "name", "condition", "kills", "xp", *_MARKS)
# Each kind of correction, and the details that it takes.
_KINDS = {
    "coins": ("warband",),
    "add": _FIGURE,
    "remove": ("warband",),
    "bring_back": _FIGURE,
    "figure": _FIGURE,
    "artifact": ("to",),
    "give": ("warband", "to"),
    "take": ("warband",),
    "free": ("warband",),
}


def _one_line(text: str) -> str:
    if not text.isprintable():
        raise ValueError("write one line of printable characters")
    return text


Line = Annotated[str, StringConstraints(strip_whitespace=True), AfterValidator(_one_line)]


class Noted(Model):
    note: Annotated[Line, Field(max_length=LONGEST_NOTE)] = ""
    """Why, in the referee's words."""

    def line(self, what: str) -> str:
        """What the ledger says."""
        return f"the referee {what}" + f": {self.note}" * bool(self.note)


class Correction(Noted):
    """Exactly one of the first nine, with its details. A figure goes by its id or its name."""

    coins: Annotated[int, Field(ge=-MOST_COINS, le=MOST_COINS)] | None = None
    """How many to give, or below zero to take."""
    add: str | None = None
    """A unit's id."""
    remove: str | None = None
    """A figure to strike off, as if it had never joined."""
    bring_back: str | None = None
    """A dead figure."""
    figure: str | None = None
    """A figure to change."""
    artifact: str | None = None
    give: str | None = None
    """A kind of kit, of which it gets a new piece."""
    take: str | None = None
    """A piece."""
    free: str | None = None
    """A captive, who comes home."""

    warband: str | None = None
    name: Annotated[Line, Field(min_length=1, max_length=LONGEST_NAME)] | None = None
    condition: Literal["fit", "resting", "wounded", "dead"] | None = None
    kills: Count | None = None
    xp: Count | None = None
    add_skill: str | None = None
    remove_skill: str | None = None
    add_injury: str | None = None
    remove_injury: str | None = None
    to: str | None = None
    """One of the artifact's `destinations`, or the figure that gets a piece."""

    def check(self) -> None:
        """Refuse what is not one correction, so that no part of it is silently passed over."""
        given = [key for key, it in self if it is not None and key != "note"]
        kinds = [key for key in given if key in _KINDS]
        if len(kinds) != 1:
            raise Refusal(f"make one correction at a time, out of: {_spelt(list(_KINDS))}")
        if stray := [key for key in given if key not in (*kinds, *_KINDS[kinds[0]])]:
            raise Refusal(f"{_spelt(stray)} cannot go with {_spelt(kinds)}")


def _spelt(keys: list[str]) -> str:
    return listed([f"`{key.replace('_', '-')}`" for key in keys])
