"""The shape of a scene, as a board is sent it and a replay keeps it."""

from typing import Annotated, Literal, NotRequired

from typing_extensions import TypedDict

from skirmish.battle.events import XY
from skirmish.battle.scenes import OmensShown, Tally, dumped
from skirmish.effects import Weapon
from skirmish.games.dragon_lairs.rules.content.monsters import Noise
from skirmish.games.dragon_lairs.rules.content.scenarios import Edge, Lesson
from skirmish.games.dragon_lairs.rules.setup_and_result import BattleResult
from skirmish.kernel import Json


class TerrainShown(TypedDict):
    kind: str
    name: str
    outline: list[XY]
    blocks_bases: bool
    blocks_sight: bool
    cost: float


class PrizeGroundShown(TypedDict):
    at: XY
    radius: float
    reach: float


class ItemShown(TypedDict):
    id: str
    name: str


class KitShown(ItemShown):
    uses: NotRequired[int]
    """Those left, if it is a consumable (H5)."""


class DroppedShown(ItemShown):
    at: XY


class StatusShown(TypedDict):
    id: str
    name: str
    turns: int | None


class SideShown(TypedDict):
    name: str
    seat: int
    team: int
    faction: str
    zone: list[XY]
    facing: float
    objectives: list[str]
    exits: list[Edge]
    gear: list[ItemShown]
    statuses: list[StatusShown]
    level: int
    coins: int
    score: float
    rounds_held: int
    escaped: int
    fielded: int
    fallen: float
    deployed: bool
    out: Literal["routed", "conceded"] | None
    disgraced: bool
    cash: NotRequired[int]
    """The coins that it can spend on the table, if any."""


class FigureShown(TypedDict):
    name: str
    unit: str
    unit_name: str
    role: str
    faction: str | None
    side: str | None
    presence: Literal["waiting", "reserve", "standing", "fallen", "left"]
    at: XY
    facing: float
    radius: float
    airborne: bool
    health: int
    full_health: int
    mana: int
    missile: Weapon | None
    carries: list[ItemShown]
    statuses: list[StatusShown]
    veteran: bool
    kills: int
    allowance: float | None
    move_spent: bool
    moved: bool
    acted: bool
    marched: bool
    winded: bool
    braced: bool
    slowed: bool
    favoured: bool
    rank: NotRequired[int]
    kit: NotRequired[list[KitShown]]
    skills: NotRequired[list[ItemShown]]
    injuries: NotRequired[list[ItemShown]]
    seen_within: NotRequired[float]
    """It is hidden from farther off than this."""


class RingShown(TypedDict):
    within: float
    state: str


class AreaShown(TypedDict):
    """A circle of this radius, or else a cone of these degrees, or a line of this width."""

    within: float
    cone: float | None
    line: float | None


class SightShown(TypedDict):
    within: float
    arc: float


class HearingShown(TypedDict):
    within: float
    noises: list[Noise]


class WatchShown(TypedDict):
    sight: NotRequired[SightShown]
    hearing: NotRequired[HearingShown]
    leash: NotRequired[float]
    """From its lair's centre."""


class IntentShown(TypedDict):
    """What it would do if nothing moved (V2)."""

    state: str
    behaviour: str
    prey: str | None
    goal: XY | None
    words: str


class MarkShown(TypedDict):
    ability: str
    name: str
    at: XY
    outlines: list[list[XY]]
    caught: list[str]
    """The figures on whom it would fall now."""


class HeldShown(TypedDict):
    figure: str
    turns: int | None
    """The turns that the monster must yet spend at home before the figure falls."""


class MindShown(TypedDict):
    text: str
    watch: WatchShown
    intent: IntentShown | None
    """None while it serves a side."""
    mark: MarkShown | None
    held: HeldShown | None
    taken: list[ItemShown]
    pack: list[str]
    patrons: list[str]
    """The sides that have paid it."""


class LairShown(TypedDict):
    name: str
    monster: str
    at: XY
    radius: float
    rings: list[RingShown]
    won_from: float
    state: str
    behaviour: str
    coins: int
    items: list[ItemShown]
    hoard: Literal["home", "carried", "dropped", "won", "none"]
    carrier: str | None
    dropped_at: XY | None
    plundered_by: str | None
    states_seen: NotRequired[list[str]]
    mind: NotRequired[MindShown]
    """While its monster stands on the table."""


class Scene(TypedDict):
    ruleset: str
    scenario: str
    name: str
    text: str
    table: XY
    terrain: list[TerrainShown]
    prize_ground: PrizeGroundShown | None
    lessons: list[Annotated[Json, dumped(Lesson)]]
    move_die: str
    phase: Literal["deployment", "turn", "monsters", "over"]
    round: int
    rounds: int
    turn: str | None
    omens: OmensShown | None
    sides: dict[str, SideShown]
    figures: dict[str, FigureShown]
    lairs: dict[str, LairShown]
    dropped: list[DroppedShown]
    result: Annotated[Json, dumped(BattleResult)] | None
    tally: Tally | None
    conditions: NotRequired[list[str]]
    """The scenario's modifiers in words, if it has any."""
