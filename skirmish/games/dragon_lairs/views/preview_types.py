"""The shape of each preview. A `why` is None if a choice is open, or else its refusal."""

from typing import Annotated, Literal, NotRequired, TypeAlias

from typing_extensions import TypedDict

from skirmish.battle.events import XY
from skirmish.battle.scenes import dumped
from skirmish.effects import Weapon
from skirmish.games.dragon_lairs.rules.attack_modifiers import AttackOdds
from skirmish.games.dragon_lairs.rules.challenges import OpenChallenge
from skirmish.games.dragon_lairs.rules.orders import Manner, Placement
from skirmish.games.dragon_lairs.rules.state import Habit, Pace, Task
from skirmish.games.dragon_lairs.views.scene_types import AreaShown
from skirmish.kernel import Json


class PossibleAttack(AttackOdds):
    possible: Literal[True]


class ImpossibleAttack(TypedDict):
    possible: Literal[False]
    why: str


OddsPreview: TypeAlias = PossibleAttack | ImpossibleAttack


class Waking(TypedDict):
    """The state that a lair's monster would be put in."""

    lair: str
    name: str
    state: str
    behaviour: str
    why: NotRequired[str]
    """If it is for something seen or heard."""


class Opening(TypedDict):
    """The gravest thing that a move's end offers to the enemy's next turn (F4 to F6)."""

    kind: Literal["flank", "rear", "pincer"]
    by: list[str]
    chance: float
    """That their rolls get them there."""


class PathForecast(TypedDict):
    path: list[XY]
    farthest: list[XY]
    """As much of the path as the best roll allows."""
    cost: float
    chance: float
    wakes: list[Waking]
    odds: AttackOdds | None
    perils: NotRequired[list[str]]
    """Warnings of where it would end: on marked ground, in a gaze (V2), or with an opening."""
    opening: NotRequired[Opening]


class MovePreview(TypedDict):
    why: str | None
    paths: dict[str, PathForecast]


class ReachArea(TypedDict):
    steps: float
    outline: list[XY]


ReachPreview = TypedDict("ReachPreview", {"from": XY | None, "areas": list[ReachArea]})


class ThreatShown(TypedDict):
    """Outlines of the ground on which one enemy could attack a base in its next turn."""

    sure: list[XY]
    """With a blow, whatever it rolls."""
    possible: list[XY]
    """With a blow, after its best roll."""
    shots: list[XY]
    """From where it stands. Empty if it cannot shoot."""
    shots_on_the_move: list[list[XY]]


class Exposure(TypedDict):
    blows: dict[str, float]
    """Each enemy that could get to it, with the chance."""
    shots: list[str]
    """Those that could shoot at it without moving."""


class ThreatsPreview(TypedDict):
    threats: dict[str, ThreatShown]
    exposed: dict[str, Exposure]
    """Those of the side's own figures that are in danger where they stand."""


class Choice(TypedDict):
    why: str | None


class PaceChoice(Choice):
    dice: str
    allowances: list[XY]
    """Each allowance, and its chance."""


class DisengageChoice(Choice):
    caught: dict[str, float]


class MissileShown(TypedDict):
    weapon: Weapon
    range: float
    bands: list[list[float]]
    """Each band's limit, and what it adds to attack and to damage."""


class TargetChoices(TypedDict):
    distance: float
    attack: Choice
    shoot: Choice
    charge: Choice
    hidden_by: str | None
    volley: list[str]
    odds: OddsPreview


class AbilityChoice(Choice):
    id: str
    name: str
    text: str
    spell: bool
    free: bool
    target: str
    reach: float
    radius: float
    areas: list[AreaShown]
    targets: list[str]


OutfitKind: TypeAlias = Literal["items", "skills", "injuries"]


class OutfitLine(TypedDict):
    kind: OutfitKind
    id: str
    name: str
    words: str


class FigurePreview(TypedDict):
    figure: str
    profile: list[str]
    outfit: list[OutfitLine]
    formation: list[str]
    paces: dict[Pace, PaceChoice]
    action: Choice
    disengage: DisengageChoice
    missile: MissileShown | None
    targets: dict[str, TargetChoices]
    challenges: list[OpenChallenge]
    abilities: list[AbilityChoice]


class LeftToDo(TypedDict):
    formation: list[str]
    paces: list[Pace]
    acts: bool
    attack: str | None
    shoots: bool


class StandingOrderShown(TypedDict):
    task: Task
    figures: list[str]
    places: dict[str, XY]


class ReactionsShown(TypedDict):
    second_rank: Habit
    free_attack: Habit


class SidePreview(TypedDict):
    figures: dict[str, LeftToDo]
    standing_orders: list[StandingOrderShown]
    reactions: ReactionsShown


class DeployPreview(Choice):
    places: dict[str, Annotated[Json, dumped(Placement)]]


class PlannedMove(TypedDict):
    figures: list[str]
    to: NotRequired[XY]
    by: NotRequired[XY]
    pace: Pace
    face: NotRequired[float]


class PlannedByOne(TypedDict):
    figure: str
    target: str


class PlannedByMany(TypedDict):
    figures: list[str]
    target: str


class PlannedOrder(TypedDict, total=False):
    """Exactly one of these, ready to be given."""

    move: PlannedMove
    charge: PlannedByMany
    attack: PlannedByOne
    shoot: PlannedByOne
    volley: PlannedByMany


class JointOdds(TypedDict):
    hit: float
    kill: float
    mean: float
    damage: list[XY]


class AdvancePlan(TypedDict):
    order: dict[str, object] | None
    """The one order that does it all, or None if nobody can do anything."""
    orders: list[PlannedOrder]
    paths: dict[str, PathForecast]
    strikes: list[AttackOdds]
    together: JointOdds | None
    wakes: list[Waking]
    left_out: dict[str, str]


class AssaultPlan(AdvancePlan):
    manner: Manner
    manners: list[Manner]


Preview: TypeAlias = (
    OddsPreview
    | MovePreview
    | DeployPreview
    | ReachPreview
    | AdvancePlan
    | AssaultPlan
    | SidePreview
    | ThreatsPreview
    | FigurePreview
)
