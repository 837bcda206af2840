"""What the referee's page sends and is sent. `static/referee/wire.d.ts` is written from these."""

from typing import Literal, TypeAlias

from typing_extensions import TypedDict

from skirmish.games.dragon_lairs.referee.calls import Call
from skirmish.games.dragon_lairs.referee.monster_calls import Deed, Fact
from skirmish.games.dragon_lairs.rules.attack_modifiers import AttackOdds
from skirmish.games.dragon_lairs.views.preview_types import OutfitLine
from skirmish.packs import Model

__all__ = [
    "Answers",
    "ArmyToFit",
    "Call",
    "CallReply",
    "FigureCard",
    "ListedBattle",
    "Need",
    "Odds",
    "Outfit",
    "Sheet",
]
RECEIVED = ["Answers", "Call", "Outfit"]


class Answers(Model):
    given: tuple[list[int] | list[str] | str | None, ...] = ()
    """In the order asked: faces, figures or a choice. None has those dice rolled."""
    roll: bool = False
    """Roll every die, and ask for none."""


class Outfit(Model):
    """What one figure of a scenario's army is given, by id."""

    kit: tuple[str, ...] = ()
    skills: tuple[str, ...] = ()
    injuries: tuple[str, ...] = ()


class ListedBattle(TypedDict):
    id: str
    calls: int
    title: str
    armies: list[str]
    campaign: str | None
    battle: int


class Named(TypedDict):
    id: str
    name: str


class OnOffer(Named):
    kind: Literal["kit", "skills", "injuries"]
    slots: list[str]


class FigureToFit(Named):
    unit: str
    kit: list[str]
    """What the scenario gives it."""


class UnitToFit(Named):
    offers: list[OnOffer]


class ArmyToFit(Named):
    figures: list[FigureToFit]
    units: list[UnitToFit]


class TimedStatus(Named):
    turns: int | None
    active: bool


class SideCard(Named):
    level: int
    out: Literal["routed", "conceded"] | None
    score: float
    lost: int
    fielded: int
    gear: list[str]
    statuses: list[TimedStatus]


class WeaponCard(TypedDict):
    id: Literal["melee", "bow", "magic"]
    dice: str
    reach: float


class Checkbox(TypedDict):
    id: str
    label: str
    on: bool
    role: str


class AbilityCard(Named):
    text: str
    free: bool
    why_not: str | None
    targets: list[str] | None


class FigureCard(Named):
    unit: str
    side: str | None
    monster: bool
    health: int
    full: int
    mana: int | None
    kills: int
    acted: bool
    veteran: bool
    carries: list[str]
    rank: int
    outfit: list[OutfitLine]
    statuses: list[TimedStatus]


class AbsentFigure(FigureCard):
    presence: Literal["waiting", "reserve", "fallen", "left"]


class MoveReport(TypedDict):
    """A `moved` call that some trigger would answer."""

    label: str
    into: str | None


class StandingFigure(FigureCard):
    presence: Literal["standing"]
    weapons: list[WeaponCard]
    enemies: list[str]
    ticks: list[Checkbox]
    abilities: list[AbilityCard]
    challenges: list[str]
    notes: list[str]
    reports: list[MoveReport]
    can_brace: bool
    may_escape: bool


class Band(TypedDict):
    nearest: float
    label: str


class StateExit(TypedDict):
    to: str
    when: str
    rule: str


class FactAsked(TypedDict):
    id: Fact
    label: str
    on: bool


class DeedOpen(TypedDict):
    deed: Deed
    label: str
    of: dict[str, str]


class LairCard(Named):
    state: str
    next_state: str
    on_table: bool
    does: list[str]
    text: str
    notes: list[str]
    facts: list[FactAsked]
    deeds: list[DeedOpen]
    nearest: float | None
    at_home: bool
    bands: list[Band]
    hoard: Literal["home", "carried", "dropped", "won", "none"]
    loot: list[str]
    won_from: float
    carrier: str | None
    plundered_by: str | None
    slain_by: str | None
    exits: list[StateExit]


class DeedsTally(TypedDict):
    felled: int
    heroes: int
    hoards: int
    monsters: int
    aided: bool


class SideTally(TypedDict):
    deeds: dict[str, DeedsTally]
    felled_by: dict[str, str]
    fought: bool
    used_up: list[str]
    kit: dict[str, dict[str, int]]
    fallen: list[str]
    hired_fallen: int
    kills: dict[str, int]
    routed: bool
    rounds_held: int
    score: float


class LairTally(TypedDict):
    plundered_by: str | None
    slain_by: str | None
    wounds: int
    wounded_by: list[str]
    states_seen: list[str]


class Tallies(TypedDict):
    scenario: str
    winner: str
    rounds: int | None
    sides: dict[str, SideTally]
    lairs: dict[str, LairTally]
    dropped: dict[str, dict[str, str | None]]


class BattleRecord(Tallies):
    battle: int
    muster: str


class TableSheet(TypedDict):
    phase: Literal["deployment", "turn", "monsters", "over"]
    round: int
    rounds: int
    turn: str | None
    sides: list[SideCard]
    figures: list[StandingFigure | AbsentFigure]
    lairs: list[LairCard]
    statuses: list[Named]
    dropped: list[Named]
    verdict: str | None


class Sheet(TableSheet):
    id: str
    title: str
    armies: list[str]
    campaign: str | None
    battle: int
    can_undo: bool
    stamp: str
    log: list[list[str]]
    record: BattleRecord | None


class Asked(TypedDict):
    text: str
    so_far: list[str]
    """What the call has brought about before this question."""


class DiceNeed(Asked):
    number: int
    sides: int


class FiguresNeed(Asked):
    figures: list[str]


class ChoiceNeed(Asked):
    choices: list[str]


Need: TypeAlias = DiceNeed | FiguresNeed | ChoiceNeed


class Unfinished(TypedDict):
    need: Need


class NoOdds(TypedDict):
    why_not: str


CallReply: TypeAlias = Sheet | Unfinished
Odds: TypeAlias = AttackOdds | NoOdds
