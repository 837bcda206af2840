"""The switches of the counting games (G19, G20)."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from skirmish.games.strategists.rules.switches import ChildrensOptions


def _victim(value: object) -> object:
    """`neighbour` is release 1.0's word for `left`."""
    return "left" if value == "neighbour" else value


class CountingOptions(ChildrensOptions):
    big_die: bool = False
    """A d20 counts the losses, and the usual armies are three times as big (G19)."""
    victim: Annotated[
        Literal["free", "left", "right", "next-but-one", "opposite"], BeforeValidator(_victim)
    ] = "free"
    """The roller chooses who loses figures, or it is fixed by where they sit (G19)."""
    alliances: Literal["none", "lasting", "temporary"] = "none"
    """With three or more players, the kind of alliance that they may make (G19)."""
    alliance_rounds: Annotated[int, Field(ge=1, le=20)] = 2
    """How many more rounds a temporary alliance lasts (G19)."""
    colour_die: Literal["none", "d6", "d20"] = "none"
    """A second die, which says whose figures go (G20)."""
    common_faces: Annotated[int, Field(ge=0, le=18)] = 0
    """At least so many faces of the colour die are common (G20)."""
    one_player: bool = False
    """Whoever has the first army plays them all (G20)."""
