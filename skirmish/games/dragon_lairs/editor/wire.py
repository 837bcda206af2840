"""What the editor's page is sent. `static/editor/wire.d.ts` is written from these."""

from typing_extensions import TypedDict

from skirmish.games.dragon_lairs.views.scene_types import FigureShown, LairShown
from skirmish.kernel import Json
from skirmish.play.options import OptionEntry

__all__ = ["Palette", "Playing", "Saved", "Verdict"]


class TerrainKind(TypedDict):
    name: str
    blocks_bases: bool
    blocks_sight: bool
    cost: float


class FactionKind(TypedDict):
    name: str
    warband: dict[str, int]


class UnitKind(TypedDict):
    name: str
    faction: str | None
    role: str
    cost: int


class ItemKind(TypedDict):
    name: str
    text: str


class Specimen(TypedDict):
    name: str
    lair: LairShown
    figure: FigureShown


class InstalledMod(TypedDict):
    name: str
    text: str
    own: bool


class Materials(TypedDict):
    terrain: dict[str, TerrainKind]
    factions: dict[str, FactionKind]
    units: dict[str, UnitKind]
    items: dict[str, ItemKind]
    monsters: dict[str, Specimen]
    prize_reach: float
    scenarios: dict[str, Json]
    """Each as its file would have it."""


class Palette(Materials):
    options: list[OptionEntry]
    mods: dict[str, InstalledMod]


class Problem(TypedDict):
    path: tuple[str | int, ...]
    message: str


class Verdict(TypedDict):
    problems: list[Problem]
    figures: dict[str, FigureShown]


class Playing(TypedDict):
    name: str


class Saved(TypedDict):
    file: str
    yaml: str
