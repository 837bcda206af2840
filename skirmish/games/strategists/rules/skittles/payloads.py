"""The shapes of a scene and of each preview."""

from typing import Annotated, Literal, TypeAlias

from typing_extensions import TypedDict

from skirmish.battle.events import XY
from skirmish.battle.scenes import (
    Allowed,
    Outline,
    Tally,
    dumped,
)
from skirmish.games.strategists.rules.skittles.options import SkittlesOptions
from skirmish.kernel import Json


class Ring(TypedDict):
    at: XY
    radius: float


class SkittlesSide(TypedDict):
    id: str
    name: str
    seat: int
    team: int | None
    out: str | None
    deployed: bool
    mark: XY | None
    zone: Ring | None
    figures: int
    standing: int
    waiting: int
    felled: int
    shots: int


class SceneSkittle(TypedDict):
    id: str
    side: str | None
    number: int
    at: XY
    commander: bool
    fallen: bool
    lying: float


class SkittlesScene(Outline):
    play: Literal["skittles"]
    first: str | None
    floor: XY
    figure_radius: float
    ball_radius: float
    reach_per_force: float
    spread: float
    shots_left: int
    rounds: int | None
    options: Annotated[Json, dumped(SkittlesOptions)]
    rules: list[str]
    sides: dict[str, SkittlesSide]
    figures: dict[str, SceneSkittle]
    tally: Tally | None


class SetUpPreview(TypedDict):
    why: str | None
    places: list[XY]


_FromMark = TypedDict("_FromMark", {"from": XY})


class AimPreview(Allowed, _FromMark):
    """`first` is the first figure in the ball's way."""

    to: XY
    reach: float
    spread: float
    first: str | None


SkittlesPreview: TypeAlias = SetUpPreview | AimPreview
