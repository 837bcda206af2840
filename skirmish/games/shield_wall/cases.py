"""Shield Wall rule cases: their format, staging one, and checking what it expects."""

from collections.abc import Iterator
from dataclasses import asdict

from pydantic import Field

from skirmish.battle import rule_cases
from skirmish.battle.omens import VALUES, Card, Omens
from skirmish.battle.rule_cases import Mismatch, battle_differences, differences_by_id
from skirmish.games.shield_wall.rules.content import Codex, Degrees, Span, Spot, Troops
from skirmish.games.shield_wall.rules.orders import Orders
from skirmish.games.shield_wall.rules.state import Battle, Leader, Rank, Side, Unit
from skirmish.games.shield_wall.rules.values import rated, touching
from skirmish.geometry.blocks import inside, overlaps
from skirmish.kernel import Refusal
from skirmish.packs import Id, Model


class CaseUnit(Model):
    id: Id
    unit: str
    at: Spot
    facing: Degrees = 0
    figures: int = Field(1, ge=1, le=8)
    lost: int = Field(0, ge=0)
    """How many of its figures are gone already."""


class CaseLeader(Model):
    unit: str
    wounds: int = Field(0, ge=0, le=3)


class CaseSide(Model):
    id: Id
    units: tuple[CaseUnit, ...] = Field(min_length=1)
    leaders: dict[Rank, CaseLeader] = Field(default_factory=dict)
    """By default a chief with the first unit. A leader's id is `<side>-<rank>`."""
    disgraced: bool = False


class ExpectedUnit(Model):
    figures: int | None = None
    at: Spot | None = None
    facing: Degrees | None = None
    touching: tuple[str, ...] | None = None
    movement: float | None = None
    shooting: int | None = None
    attack: int | None = None
    defence: int | None = None


class ExpectedLeader(Model):
    wounds: int | None = None
    dead: bool | None = None
    unit: str | None = None


class ExpectedSide(Model):
    disgraced: bool | None = None


class Expect(Model):
    units: dict[str, ExpectedUnit] = Field(default_factory=dict)
    leaders: dict[str, ExpectedLeader] = Field(default_factory=dict)
    sides: dict[str, ExpectedSide] = Field(default_factory=dict)
    battle: rule_cases.ExpectedBattle | None = None


class CaseStep(rule_cases.CaseStep, Orders):
    expect: Expect | None = None


class Case(rule_cases.Case):
    table: tuple[Span, Span] = (40, 30)
    turns: int = Field(30, ge=1, le=200)
    deck: tuple[str, ...] = ()
    """The cards left. The first side has drawn none; a draw is a die with a face for each."""
    sides: tuple[CaseSide, CaseSide]
    steps: tuple[CaseStep, ...]


class CaseFile(rule_cases.CaseFile):
    units: dict[Id, Troops] = Field(default_factory=dict)
    cases: tuple[Case, ...]


def stage(codex: Codex, case: Case) -> Battle:
    for card in case.deck:
        codex.content.get("cards", card, Card)
    first = case.sides[0].id
    state = Battle(
        scenario="case",
        name=case.name,
        text="",
        table=case.table,
        turns=case.turns,
        sides={},
        omens=Omens(case.deck),
    )
    state.phase, state.first, state.turn, state.round = "leader", first, first, 1
    for side in case.sides:
        zone = ((0.0, 0.0), case.table)
        state.sides[side.id] = Side(side.id, side.id, "", zone, 0, True, side.disgraced)
        for each in side.units:
            _place(codex, state, side.id, each)
        given = side.leaders or {"chief": CaseLeader(unit=side.units[0].id)}
        for rank, leader in given.items():
            key, unit = f"{side.id}-{rank}", state.named(leader.unit, side.id)
            state.leaders[key] = Leader(key, key, side.id, rank, unit.id, leader.wounds)
    if len(state.sides) < 2:
        raise Refusal("the two sides need different ids")
    return state


def _place(codex: Codex, state: Battle, side: str, given: CaseUnit) -> None:
    archer = codex.content.get("units", given.unit, Troops).archer
    if given.id in state.units:
        raise Refusal(f"the unit id '{given.id}' is used twice")
    if given.figures not in ((1,) if archer else (2, 4, 6, 8)) or given.lost > given.figures:
        raise Refusal(f"{given.id} needs 2, 4, 6 or 8 figures, or 1 as an archer", "W1")
    unit = Unit(
        given.id, given.id, given.unit, side, archer, given.figures, given.figures - given.lost
    )
    unit.at, unit.facing = given.at, given.facing % 360
    crowded = any(it.figures and overlaps(unit.block, it.block) for it in state.units.values())
    if unit.figures and (crowded or not inside(unit.block, (0, 0), state.table)):
        raise Refusal(f"{unit.id} overlaps another base or the table's edge", "W2")
    state.units[unit.id] = unit


def compare(codex: Codex, state: Battle, expect: Expect) -> Iterator[Mismatch]:
    facts = {
        "units": {
            key: asdict(it)
            | {value: rated(codex, state, it, value).value for value in VALUES}
            | {"touching": [enemy.id for enemy in touching(state, it)]}
            for key, it in state.units.items()
        },
        "leaders": {key: asdict(it) | {"dead": it.dead} for key, it in state.leaders.items()},
        "sides": {key: asdict(it) for key, it in state.sides.items()},
    }
    for kind, known in facts.items():
        yield from differences_by_id(kind, kind[:-1], getattr(expect, kind), known)
    yield from battle_differences(expect.battle, state)
