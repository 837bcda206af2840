"""The shapes of a scene and of each preview. Cells are given by name."""

from typing import Annotated, Literal, TypeAlias

from typing_extensions import TypedDict

from skirmish.battle.scenes import (
    Allowed,
    Outline,
    Refused,
    Tally,
    dumped,
)
from skirmish.games.strategists.rules.content import Emblem, Shots
from skirmish.games.strategists.rules.switches import BoardOptions
from skirmish.geometry.grid import Facing
from skirmish.kernel import Json


class SceneTroop(TypedDict):
    unit: str
    kind: str
    name: str
    letter: str
    emblem: Emblem
    count: int
    move: int
    range: int
    diagonal_range: int
    shots: Shots
    move_and_shoot: bool
    long: bool
    heavy: bool
    pierces: bool
    left: int


class BoardSide(TypedDict):
    id: str
    name: str
    seat: int
    out: str | None
    zone: list[str]
    facing: Facing
    deployed: bool
    saved_turns: int
    strength: int
    figures: int
    troops: dict[str, SceneTroop]


class BoardFigure(TypedDict):
    id: str
    side: str
    unit: str
    cells: list[str]
    facing: Facing


class QuotaLine(TypedDict):
    label: str
    left: int


class SceneQuota(TypedDict):
    """`ready` has what each figure may still do."""

    lines: list[QuotaLine]
    gone: list[str]
    ready: dict[str, list[str]]


class QuietTurns(TypedDict):
    """Turns without a removal, and how many make a draw."""

    turns: int
    limit: int


class BoardScene(Outline):
    play: Literal["board"]
    board: list[int]
    turns: int
    first: str | None
    fronts: Literal["facing", "fixed"] | None
    quiet: QuietTurns
    options: Annotated[Json, dumped(BoardOptions)]
    rules: list[str]
    sides: dict[str, BoardSide]
    figures: dict[str, BoardFigure]
    quota: SceneQuota | None
    tally: Tally | None


class FigurePlace(TypedDict):
    unit: str
    at: str
    facing: Facing
    tail: str | None


class LinePreview(Allowed):
    places: list[FigurePlace]


class WalkOutcome(TypedDict):
    removed: list[str]
    fallen: bool
    spent: int


class Way(WalkOutcome):
    path: list[str]


class ShotChoice(TypedDict):
    figure: str
    removed: list[str]


class WaysOn(TypedDict):
    """How a path may go on: by one step (`next`), by the best way (`reach`), or not."""

    left: int
    next: dict[str, WalkOutcome]
    blocked: dict[str, str]
    reach: dict[str, Way]
    faces: list[Facing]
    back: str | None


class PathPreview(Allowed, WalkOutcome, WaysOn):
    facing: Facing
    shots: dict[str, ShotChoice]
    no_shot: dict[str, str]


BoardPreview: TypeAlias = LinePreview | PathPreview | Allowed | Refused
