"""The switches of skittles (G21)."""

from typing import Annotated, Literal

from pydantic import Field

from skirmish.games.strategists.rules.switches import ChildrensOptions


class SkittlesOptions(ChildrensOptions):
    teams: Annotated[int, Field(ge=0, le=3, examples=[0, 2, 3])] = 0
    """The seats are dealt round into so many teams, or with 0 each plays alone (G21)."""
    victory: Literal["last", "standing", "felled"] = "last"
    """The last one in wins, or after the rounds whoever has most standing, or felled most (G21)."""
    rounds: Annotated[int, Field(ge=1, le=60)] = 7
    """How many turns each player has, where the shots are limited (G21)."""
    shots: Annotated[int, Field(ge=1, le=6)] = 1
    """How many shots make a turn (G21)."""
    shots_die: bool = False
    """A d6 gives the number of shots in each turn (G21)."""
    handicap: Annotated[int, Field(ge=0, le=29)] = 0
    """How many figures fewer the handicapped army has (G21)."""
    handicapped: Annotated[int, Field(ge=1, le=6)] = 1
    """The seat that has the smaller army (G21)."""
    fallen: Literal["cleared", "lying"] = "cleared"
    """Whether the fallen are cleared away, or left lying in the ball's way (G21)."""
    drop: bool = False
    """The ball is dropped from above, as far off as the force says (G21)."""
    mixed: bool = False
    """The armies stand mixed in the middle, so a shot can fell friends (G21)."""
    commander: bool = False
    """Each army has a commander, and is beaten if he falls (G21)."""
    waves: bool = False
    """Figures come on five at a time (G21)."""
    advance: bool = False
    """The last seat's army advances after each round, and wins if it outlasts the shots (G21)."""
    together: bool = False
    """All players shoot together at one army, which is nobody's (G21)."""
