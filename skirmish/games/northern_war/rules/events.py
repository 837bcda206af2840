"""What can happen in a battle. Cells are given by name, and troops by their title."""

from typing import Literal, TypeAlias

from skirmish.battle.events import (
    BattleBeganEvent,
    BattleEndedEvent,
    DeployedEvent,
    TurnEvent,
)
from skirmish.games.northern_war.rules.content import Formation, Marker
from skirmish.geometry.grid import Facing
from skirmish.kernel import BaseEvent


class _OfTroops(BaseEvent):
    side: str
    name: str


class _OnCell(_OfTroops):
    cell: str


class _OnPath(_OfTroops):
    units: list[str]
    path: list[str]


class _AtTarget(_OnCell):
    target: str
    victim: str


class TossEvent(BaseEvent):
    type: Literal["toss"]
    first: str
    south: str


class ChargesEvent(_OfTroops):
    type: Literal["charges"]
    unit: str
    faces: list[int]


class OrderEvent(_OnCell):
    type: Literal["order"]
    order: Marker


class FormationEvent(_OnCell):
    type: Literal["formation"]
    formation: Formation


class MoveEvent(_OnPath):
    type: Literal["move"]
    facing: Facing


class ShiftEvent(_OnPath):
    type: Literal["falls-back", "takes-cell", "straggle"]


class FlightEvent(_OnPath):
    type: Literal["flight"]
    deserted: int


class ReloadEvent(_OnCell):
    type: Literal["reload"]


class VolleyEvent(_AtTarget):
    type: Literal["volley"]
    faces: list[int]
    needed: int
    lost: int
    key_figures: list[str]
    defence: bool


class GunshotEvent(_AtTarget):
    type: Literal["gunshot"]
    shot: str
    faces: list[int]
    kills_on: int
    second: list[int]
    lost: int
    key_figures: list[str]


class BombardEvent(_AtTarget):
    type: Literal["bombard"]
    faces: list[int]
    hits_on: int
    manned: bool
    hits: int
    hits_left: int


class ExtraCellEvent(_OnCell):
    type: Literal["extra-cell"]
    face: int
    reached: bool


class CounterAttackEvent(_OnCell):
    type: Literal["counter-attack"]
    face: int
    met: bool


class MeleeEvent(_AtTarget):
    """Each list has the attacker's part, then the defender's."""

    type: Literal["melee"]
    arc: str
    faces: list[list[int]]
    notes: list[list[str]]
    lost: list[int]
    key_figures: list[list[str]]


class CorneredEvent(_OnCell):
    type: Literal["cornered"]
    lost: int
    key_figures: list[str]


class UnitEvent(_OnCell):
    type: Literal["destroyed", "infected"]
    unit: str


class BrokenEvent(_OnCell):
    type: Literal["broken"]
    unit: str
    panic: bool


class FilledEvent(_OnCell):
    type: Literal["filled"]
    men: int


class RallyEvent(_OnCell):
    type: Literal["rally"]
    face: int
    calmed: bool


class ReformedEvent(_OnCell):
    type: Literal["reformed"]
    unit: str
    figures: int


class MadeUpEvent(_OnCell):
    type: Literal["made-up"]
    source: str
    men: int


class CapturedEvent(BaseEvent):
    type: Literal["captured"]
    side: str
    cell: str
    what: str


class SentEvent(BaseEvent):
    type: Literal["sent"]
    side: str
    piece: str
    kind: str
    path: list[str]
    loads: bool


class SuppliedEvent(_OnCell):
    type: Literal["supplied"]
    charges: int


BattleEvent: TypeAlias = (
    TossEvent
    | ChargesEvent
    | OrderEvent
    | FormationEvent
    | MoveEvent
    | ShiftEvent
    | FlightEvent
    | ReloadEvent
    | VolleyEvent
    | GunshotEvent
    | BombardEvent
    | ExtraCellEvent
    | CounterAttackEvent
    | MeleeEvent
    | CorneredEvent
    | UnitEvent
    | BrokenEvent
    | FilledEvent
    | RallyEvent
    | ReformedEvent
    | MadeUpEvent
    | CapturedEvent
    | SentEvent
    | SuppliedEvent
    | DeployedEvent
    | BattleBeganEvent
    | TurnEvent
    | BattleEndedEvent
)
