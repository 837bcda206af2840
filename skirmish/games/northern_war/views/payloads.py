"""The shapes of a scene and of each preview. Cells are given by name."""

from typing import Annotated, TypeAlias

from typing_extensions import TypedDict

from skirmish.battle.scenes import (
    Allowed,
    Outline,
    Refused,
    Tally,
    dumped,
)
from skirmish.games.northern_war.rules.content import Arm, Formation, KeyFigure, Marker, Options
from skirmish.games.northern_war.rules.odds import LossOdds, MeleeOdds
from skirmish.games.northern_war.rules.state import Condition, PieceKind
from skirmish.geometry.grid import Facing
from skirmish.kernel import Json


class SceneTerrain(TypedDict):
    kind: str
    name: str
    cover: int
    impassable: bool
    look: str


class WorkKind(TypedDict):
    kind: str
    name: str
    hits: int
    building: bool
    look: str


class SceneWork(WorkKind):
    holder: str | None
    hits_left: int


class SceneSide(TypedDict):
    id: str
    name: str
    faction: str
    facing: Facing
    staff: int
    strength: int
    dead: int
    deserted: int
    deployed: bool
    seat: int
    zone: list[str]
    rear: dict[str, str]
    fortifications: list[WorkKind]
    figures: int


class SceneUnit(TypedDict):
    id: str
    name: str
    side: str
    kind: str
    arm: Arm
    status: str
    privates: int
    key_figures: list[KeyFigure]
    pikemen: int
    gunners: int
    at: str | None
    facing: Facing
    order: Marker
    formation: Formation
    state: Condition
    loaded: bool
    charges: int
    fired: bool
    acted: bool
    stays_in: int
    level: int
    figures: int
    is_line: bool
    stays: bool


class ScenePiece(TypedDict):
    id: str
    side: str
    kind: PieceKind
    gun: str | None
    at: str | None
    charges: int
    moved: bool


class SceneGo(TypedDict):
    cell: str
    left: int


class Scene(Outline):
    board: list[int]
    rounds: int
    options: Annotated[Json, dumped(Options)]
    sides: dict[str, SceneSide]
    terrain: dict[str, SceneTerrain]
    works: dict[str, SceneWork]
    units: dict[str, SceneUnit]
    ranks: dict[str, list[str]]
    pieces: dict[str, ScenePiece]
    next: str | None
    waiting: list[str]
    go: SceneGo | None
    tally: Tally | None


class Place(TypedDict):
    at: str
    units: list[str]
    facing: Facing
    order: Marker
    formation: Formation


class WorkPlace(TypedDict):
    kind: str
    at: str


class DeployPreview(Allowed):
    cells: list[Place]
    pieces: dict[str, str]
    fortifications: list[WorkPlace]


class MoveChoice(TypedDict):
    steps: list[str]
    to: str
    facing: Facing
    spent: int
    fights: str | None


class FireChoice(TypedDict):
    troops: LossOdds | None
    walls: LossOdds | None
    shot: str


class ChargeChoice(TypedDict):
    by: str | None
    extra: bool
    melee: MeleeOdds


class FormChoice(TypedDict):
    formation: Formation
    why: str | None


class MakeUpChoice(TypedDict):
    unit: str
    source: str
    most: int


class CellPreview(TypedDict):
    """`why` is for the whole go. `command` and `reload` are why not, or None if open."""

    why: str | None
    forfeits: list[str]
    left: int
    moves: list[MoveChoice]
    volleys: dict[str, LossOdds]
    fire: dict[str, FireChoice]
    no_shot: dict[str, str]
    charges: list[ChargeChoice]
    make_up: list[MakeUpChoice]
    command: str | None
    reload: str | None
    form: FormChoice


class MovePreview(Allowed):
    to: str
    facing: Facing
    left: int
    volleys: dict[str, LossOdds]
    melee: MeleeOdds | None


class PiecePreview(Allowed):
    reach: list[str]
    speed: int


class ReformPreview(TypedDict):
    """`under` has each unit that could give a key figure, and None if none need."""

    why: str | None
    under: list[str | None]


Preview: TypeAlias = (
    DeployPreview | CellPreview | MovePreview | PiecePreview | ReformPreview | Refused
)
