"""What can happen in a battle. Figures, sides, items, statuses and lairs are given by id."""

from typing import Literal, NotRequired, TypeAlias

from typing_extensions import TypedDict

from skirmish.battle.events import (
    XY,
    BattleBeganEvent,
    BattleEndedEvent,
    DeployedEvent,
    DuellingEvent,
    LabelledBonus,
    OmenDeckEvent,
    TurnEvent,
)
from skirmish.games.dragon_lairs.rules.content.monsters import MonsterEvent, Taste
from skirmish.games.dragon_lairs.rules.state import Figure, Habit, Side, Task
from skirmish.kernel import BaseEvent


class RollMade(TypedDict):
    faces: list[int]
    added: list[LabelledBonus]
    total: int


class DamageFactor(TypedDict):
    label: str
    times: float


class AllowanceRolled(TypedDict):
    figure: str
    allowance: float
    added: list[LabelledBonus]
    halved: bool
    slowed: bool


class ScenarioBeganEvent(BattleBeganEvent):
    scenario: str


class FigureEvent(BaseEvent):
    type: Literal["in-reserve", "slowed"]
    figure: str


class FigureAndSideEvent(BaseEvent):
    type: Literal["arrived", "escaped", "defected"]
    figure: str
    side: str


class WithdrawalEvent(BaseEvent):
    type: Literal["routed", "conceded"]
    side: str


class MoveRollEvent(BaseEvent):
    type: Literal["move-roll"]
    pace: str
    dice: str
    faces: list[int]
    rolls: list[AllowanceRolled]


class MoveEvent(BaseEvent):
    type: Literal["move"]
    figure: str
    how: str
    path: list[XY]
    facing: float
    airborne: bool


class AttackEvent(BaseEvent):
    type: Literal["attack"]
    figure: str
    target: str
    weapon: str
    attack: RollMade
    evasion: RollMade
    hit: bool
    critical: bool
    dealt: int
    health: int
    dice: NotRequired[str]
    """This and the rest come only with a hit."""
    damage: NotRequired[RollMade]
    armour: NotRequired[RollMade]
    halved: NotRequired[bool]
    factors: NotRequired[list[DamageFactor]]


class VolleyEvent(BaseEvent):
    type: Literal["volley"]
    figures: list[str]
    target: str


Lapse: TypeAlias = Literal["arrived", "blocked", "hurt", "engaged", "enemy-near", "monster"]


class StandingOrderEvent(BaseEvent):
    """With no task, one is withdrawn."""

    type: Literal["standing-order"]
    figure: str
    figures: list[str]
    task: Task | None


class OrderLapsedEvent(BaseEvent):
    type: Literal["order-lapsed"]
    figure: str
    figures: list[str]
    task: Task
    cause: Lapse


class ReactionsSetEvent(BaseEvent):
    type: Literal["reactions-set"]
    second_rank: Habit
    free_attack: Habit


class ReactionEvent(BaseEvent):
    type: Literal["second-rank", "free-attack"]
    figure: str
    target: str


class DisengageEvent(BaseEvent):
    type: Literal["disengage"]
    figure: str
    target: str
    evasion: RollMade
    attack: RollMade
    caught: bool


class DuelWoundEvent(BaseEvent):
    type: Literal["duel-wound"]
    figure: str
    dealt: int
    health: int


class FellEvent(BaseEvent):
    type: Literal["fell"]
    figure: str
    by: str


class Sweep(TypedDict):
    """The ground that an ability covers: a cone, a line, or else a circle round its aim."""

    within: float
    cone: float | None
    line: float | None


class AbilityEvent(BaseEvent):
    type: Literal["ability"]
    figure: str
    ability: str
    name: str
    spell: bool
    free: bool
    target: str | None
    at: XY | None
    kind: NotRequired[str]
    """Of the damage that it does."""
    sweep: NotRequired[Sweep]


class HealedEvent(BaseEvent):
    type: Literal["healed"]
    figure: str
    source: str
    dice: str
    faces: list[int]
    amount: int
    health: int


class HarmedEvent(BaseEvent):
    type: Literal["harmed"]
    figure: str
    source: str
    dice: str
    faces: list[int]
    added: list[LabelledBonus]
    armour: RollMade | None
    halved: bool
    dealt: int
    health: int
    factors: NotRequired[list[DamageFactor]]


class StatusEvent(BaseEvent):
    """Its holder is a figure or a whole side."""

    type: Literal["status", "status-ended"]
    status: str
    figure: NotRequired[str]
    side: NotRequired[str]


class RaisedEvent(BaseEvent):
    type: Literal["raised"]
    figure: str
    source: str
    health: int


class SummonedEvent(BaseEvent):
    type: Literal["summoned"]
    figure: str
    source: str


class ChanceEvent(BaseEvent):
    type: Literal["chance"]
    source: str
    face: int
    chance: int


class ContestEvent(BaseEvent):
    type: Literal["contest"]
    figure: str
    source: str
    stat: str
    roll: RollMade
    opposed: RollMade | None
    needed: int


class CounterEvent(BaseEvent):
    type: Literal["counter"]
    figure: str | None
    counter: str
    value: int


class CoinsEvent(BaseEvent):
    type: Literal["coins-changed"]
    side: str
    source: str
    amount: int


class ChangedSideEvent(BaseEvent):
    type: Literal["changed-side"]
    figure: str
    side: str | None


class BecameEvent(BaseEvent):
    type: Literal["became"]
    figure: str
    unit: str
    health: int


class TerrainEvent(BaseEvent):
    type: Literal["terrain-made", "terrain-cleared"]
    source: str
    terrain: str
    at: XY
    radius: float


class StoryEvent(BaseEvent):
    type: Literal["story"]
    story: str


class LoopCutEvent(BaseEvent):
    type: Literal["loop-cut"]
    source: str
    limit: int


class DroppedEvent(BaseEvent):
    type: Literal["dropped"]
    figure: str
    item: str
    at: XY


class CarriedItemEvent(BaseEvent):
    type: Literal["picked-up", "item-lost", "item-given", "item-gone"]
    figure: str
    item: str


class ItemWonEvent(BaseEvent):
    type: Literal["item-won"]
    side: str
    item: str
    figure: str | None


class HiredEvent(BaseEvent):
    type: Literal["hired"]
    side: str
    item: str


class MonsterStateEvent(BaseEvent):
    type: Literal["monster-state"]
    figure: str
    before: str
    state: str
    rule: str
    cue: NotRequired[MonsterEvent]
    """The event of the row that it followed."""
    why: NotRequired[str]
    """That row's own words for it."""


class QuarryEvent(BaseEvent):
    type: Literal["quarry"]
    figure: str
    target: str
    taste: Taste


class MarkedEvent(BaseEvent):
    type: Literal["marked"]
    figure: str
    ability: str
    name: str
    at: list[float]


class SeizedEvent(BaseEvent):
    type: Literal["seized", "devoured"]
    figure: str
    target: str


class MonsterDeedEvent(BaseEvent):
    type: Literal["got-away"]
    figure: str


class HoardTakenEvent(BaseEvent):
    type: Literal["hoard-taken"]
    figure: str
    lair: str


class HoardDroppedEvent(BaseEvent):
    type: Literal["hoard-dropped"]
    figure: str
    lair: str
    at: XY


class HoardReturnedEvent(BaseEvent):
    type: Literal["hoard-returned"]
    lair: str


class PlunderedEvent(BaseEvent):
    type: Literal["plundered"]
    side: str
    lair: str
    coins: int
    items: list[str]


class LevelEvent(BaseEvent):
    type: Literal["level"]
    side: str
    level: int
    figure: str


class GroundHeldEvent(BaseEvent):
    type: Literal["ground-held"]
    side: str
    points: int


BattleEvent: TypeAlias = (
    ScenarioBeganEvent
    | FigureEvent
    | FigureAndSideEvent
    | WithdrawalEvent
    | MoveRollEvent
    | MoveEvent
    | AttackEvent
    | VolleyEvent
    | StandingOrderEvent
    | OrderLapsedEvent
    | ReactionsSetEvent
    | ReactionEvent
    | DisengageEvent
    | DuelWoundEvent
    | FellEvent
    | AbilityEvent
    | HealedEvent
    | HarmedEvent
    | StatusEvent
    | RaisedEvent
    | SummonedEvent
    | ChanceEvent
    | ContestEvent
    | CounterEvent
    | CoinsEvent
    | ChangedSideEvent
    | BecameEvent
    | TerrainEvent
    | StoryEvent
    | LoopCutEvent
    | DroppedEvent
    | CarriedItemEvent
    | ItemWonEvent
    | HiredEvent
    | MonsterStateEvent
    | QuarryEvent
    | MarkedEvent
    | SeizedEvent
    | MonsterDeedEvent
    | HoardTakenEvent
    | HoardDroppedEvent
    | HoardReturnedEvent
    | PlunderedEvent
    | LevelEvent
    | GroundHeldEvent
    | DeployedEvent
    | TurnEvent
    | BattleEndedEvent
    | OmenDeckEvent
    | DuellingEvent
)


def status_event(holder: Figure | Side, status: str, *, ends: bool) -> StatusEvent:
    event = StatusEvent(type="status-ended" if ends else "status", status=status)
    if isinstance(holder, Side):
        event["side"] = holder.id
    else:
        event["figure"] = holder.id
    return event
