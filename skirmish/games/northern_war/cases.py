"""Northern War rule cases: their format, staging one, and checking what it expects."""

from collections.abc import Iterator, Mapping

from pydantic import Field

from skirmish.battle import rule_cases
from skirmish.battle.rule_cases import Mismatch, battle_differences, differences
from skirmish.games.northern_war.rules import forces, ground, gunnery
from skirmish.games.northern_war.rules.content import (
    KEY_FIGURES,
    Codex,
    Formation,
    Fortification,
    KeyFigure,
    Marker,
    Options,
    Post,
    Span,
    Terrain,
    Troops,
)
from skirmish.games.northern_war.rules.orders import Orders
from skirmish.games.northern_war.rules.state import Battle, Condition, Piece, PieceKind, Side, Work
from skirmish.games.northern_war.views import scene
from skirmish.geometry.grid import Facing, Grid
from skirmish.kernel import Json, Refusal, unknown
from skirmish.packs import Id, Model


class CaseUnit(Model):
    id: Id
    unit: str
    at: str
    """Those in one cell stand in the order that they are listed."""
    facing: Facing | None = None
    order: Marker = "attack"
    formation: Formation = "line"
    state: Condition = "ranks"
    privates: int | None = Field(None, ge=0, le=48)
    key_figures: tuple[KeyFigure, ...] | None = None
    loaded: bool = True
    charges: int = Field(0, ge=0, le=99)


class CasePiece(Model):
    id: Id
    kind: PieceKind
    at: str
    gun: str | None = None
    charges: int = Field(0, ge=0, le=99)


class CaseSide(Model):
    id: Id
    units: tuple[CaseUnit, ...] = Field(min_length=1)
    pieces: tuple[CasePiece, ...] = ()
    staff: int = Field(200, ge=0)
    """Many, so that a few losses do not end the battle (N28)."""
    dead: int = Field(0, ge=0)
    rear: dict[Post, str] = Field(default_factory=dict)


class CaseWork(Model):
    kind: str
    at: str
    holder: str | None = None
    """By default the side that stands in it."""
    hits_left: int | None = Field(None, ge=0)


class ExpectedUnit(Model):
    gone: bool | None = None
    at: str | None = None
    facing: Facing | None = None
    order: Marker | None = None
    formation: Formation | None = None
    state: Condition | None = None
    arm: str | None = None
    figures: int | None = None
    privates: int | None = None
    pikemen: int | None = None
    gunners: int | None = None
    key_figures: tuple[KeyFigure, ...] | None = None
    loaded: bool | None = None
    charges: int | None = None
    stays: bool | None = None


class ExpectedPiece(Model):
    gone: bool | None = None
    at: str | None = None
    charges: int | None = None


class ExpectedSide(Model):
    dead: int | None = None
    deserted: int | None = None
    staff: int | None = None


class ExpectedWork(Model):
    holder: str | None = None
    hits_left: int | None = None


class Expect(Model):
    units: dict[str, ExpectedUnit] = Field(default_factory=dict)
    pieces: dict[str, ExpectedPiece] = Field(default_factory=dict)
    sides: dict[str, ExpectedSide] = Field(default_factory=dict)
    fortifications: dict[str, ExpectedWork] = Field(default_factory=dict)
    """By cell."""
    cells: dict[str, tuple[str, ...]] = Field(default_factory=dict)
    """The units in close order there, from the first line back."""
    next: str | None = None
    """The cell that is next to act."""
    battle: rule_cases.ExpectedBattle | None = None


class CaseStep(rule_cases.CaseStep, Orders):
    expect: Expect | None = None


class Case(rule_cases.Case):
    board: tuple[Span, Span] = (16, 12)
    turns: int = Field(30, ge=1, le=200)
    options: Options = Options()
    terrain: dict[str, tuple[str, ...]] = Field(default_factory=dict)
    fortifications: tuple[CaseWork, ...] = ()
    sides: tuple[CaseSide, CaseSide]
    """The first has the south, and is about to act."""
    steps: tuple[CaseStep, ...]


class CaseFile(rule_cases.CaseFile):
    units: dict[Id, Troops] = Field(default_factory=dict)
    cases: tuple[Case, ...]


def stage(codex: Codex, case: Case) -> Battle:
    grid, first = Grid(*case.board), case.sides[0].id
    sides = {
        it.id: Side(
            id=it.id, name=it.id, faction="", zone=grid.whole, columns=forces.usual_columns(grid)
        )
        for it in case.sides
    }
    if len(sides) < 2:
        raise Refusal("the two sides need different ids")
    state = Battle(
        codex=codex,
        scenario="case",
        name=case.name,
        text="",
        sides=sides,
        grid=grid,
        turns=case.turns,
        options=case.options,
    )
    state.phase, state.first, state.turn, state.round = "artillery", first, first, 1
    forces.give_halves(state, first)
    for kind, cells in case.terrain.items():
        codex.content.get("terrain", kind, Terrain)
        state.terrain |= {grid.cell(it): kind for it in cells}
    for given in case.sides:
        _place(state, sides[given.id], given)
    for work in case.fortifications:
        hits = codex.content.get("fortifications", work.kind, Fortification).hits
        garrison = state.front(grid.cell(work.at))
        if work.holder not in (None, *sides):
            raise unknown("side", str(work.holder), sides)
        if garrison and garrison.arm == "horse":
            raise Refusal(f"horse cannot stand in the fortification on {work.at}", "N19")
        holder = work.holder or (garrison.side if garrison else None)
        left = hits if work.hits_left is None else work.hits_left
        state.works[grid.cell(work.at)] = Work(work.kind, holder, left)
    gunnery.pass_over_idle_guns(state)
    return state


def _place(state: Battle, side: Side, given: CaseSide) -> None:
    side.deployed, side.staff, side.dead = True, given.staff, given.dead
    side.strength = given.staff + given.dead
    side.rear |= {post: state.grid.cell(it) for post, it in given.rear.items()}
    for each in given.units:
        troops = state.codex.content.get("units", each.unit, Troops)
        unit, cell = (
            forces.raised(each.id, each.id, side.id, each.unit, troops),
            state.grid.cell(each.at),
        )
        if each.privates is not None:
            unit.lose_privates(unit.privates - each.privates)
        if each.key_figures is not None:
            unit.key_figures = tuple(it for it in KEY_FIGURES if it in each.key_figures)
        unit.at, unit.facing, unit.order = cell, each.facing or side.facing, each.order
        unit.formation, unit.state = each.formation, each.state
        unit.loaded, unit.charges = each.loaded, each.charges
        if each.id in state.units or not unit.figures or (unit.has_gun and unit.arm != "gun"):
            raise Refusal(
                f"{each.id} needs an id of its own, a figure, and no gun unless it is one"
            )
        if unit.formation == "square" and unit.arm != "foot":
            raise Refusal("only infantry forms square", "N23")
        if unit.state == "ranks":
            refusal = ground.why_not_enter(state, side.id, unit.arm, cell)
            if refusal := refusal or ground.why_not_join(state, [unit], cell, unit.facing):
                raise refusal
            if not unit.key_figures:
                raise Refusal(f"{each.id} needs a key figure to be in close order", "N24")
            state.enter_ranks(unit, cell)
        state.units[unit.id] = unit
        side.strength += unit.figures
    guns = [it.id for it in given.units if state.units[it.id].arm == "gun"]
    for it in given.pieces:
        if it.id in state.pieces:
            raise Refusal(f"{it.id} is the id of two pieces")
        if it.gun not in (None, *guns):
            raise unknown(f"gun of {side.id}", str(it.gun), guns)
        state.pieces[it.id] = Piece(
            it.id, side.id, it.kind, it.gun, state.grid.cell(it.at), it.charges
        )


def compare(state: Battle, expect: Expect) -> Iterator[Mismatch]:
    facts = scene.scene(state)
    kinds: dict[str, tuple[Mapping[str, Model], Json]] = {
        "units": (expect.units, facts["units"]),
        "pieces": (expect.pieces, facts["pieces"]),
        "sides": (expect.sides, facts["sides"]),
        "fortifications": (expect.fortifications, facts["works"]),
    }
    for kind, (wanted, known) in kinds.items():
        for key, expected in wanted.items():
            if key not in known and "gone" not in expected.model_fields_set:
                raise unknown(kind[:-1], key, known)
            yield from differences(
                (kind, key), expected, known.get(key, {}) | {"gone": key not in known}
            )
    for name, units in expect.cells.items():
        if (actual := state.ranks.get(state.grid.cell(name), ())) != units:
            yield Mismatch(("cells", name), list(units), list(actual))
    if "next" in expect.model_fields_set and expect.next != facts["next"]:
        yield Mismatch(("next",), expect.next, facts["next"])
    yield from battle_differences(expect.battle, state)
