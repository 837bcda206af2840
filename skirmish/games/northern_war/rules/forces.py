"""Raising the armies (N4, N6, N7), and giving each its half of the board (N1, N27)."""

from collections import Counter

from skirmish.battle.requests import chosen_factions, side_name, switched
from skirmish.battle.ruleset import BattleRequest
from skirmish.games.northern_war.rules.content import (
    COMPANIES,
    KEY_FIGURES,
    USUAL_KEY_FIGURES,
    Codex,
    Faction,
    Post,
    Scenario,
    ScenarioSide,
    Troops,
)
from skirmish.games.northern_war.rules.state import Battle, Piece, PieceKind, Side, Unit, Work
from skirmish.geometry.grid import OPPOSITE, Cell, Facing, Grid
from skirmish.kernel import unknown


def muster(codex: Codex, request: BattleRequest) -> Battle:
    """A battle before the toss. Whether the armies fit their zones is not checked."""
    scenario = codex.content.get("scenarios", request.scenario, Scenario)
    options = switched(scenario.options, request.options)
    countries = chosen_factions(request, scenario.sides, "Northern War")
    grid = Grid(*scenario.board)
    state = Battle(
        codex=codex,
        scenario=request.scenario,
        name=scenario.name,
        text=scenario.text,
        phase="toss",
        sides={},
        grid=grid,
        home_rows=scenario.home_rows,
        turns=scenario.turns,
        options=options,
        terrain={grid.cell(it): kind for kind, cells in scenario.terrain.items() for it in cells},
    )
    for kind, cells in scenario.buildings.items():
        state.works |= {grid.cell(it): built(codex, kind, None) for it in cells}
    for key, post in scenario.sides.items():
        country = countries[key]
        faction = codex.content.get("factions", country, Faction)
        state.sides[key] = Side(
            id=key,
            name=side_name(key, post, countries, faction.name),
            faction=country,
            zone=grid.whole,
            columns=usual_columns(grid) | post.rear,
            fortifications=post.fortifications,
            staff=post.staff,
        )
        _enlist(state, state.sides[key], post, country == post.faction)
    give_halves(state, next(iter(state.sides)))
    return state


def built(codex: Codex, kind: str, holder: str | None) -> Work:
    return Work(kind, holder, codex.fortifications[kind].hits)


def usual_columns(grid: Grid) -> dict[Post, int]:
    quarter, middle = grid.width // 4, grid.width // 2
    return {"camp": quarter, "baggage": grid.width + 1 - quarter, "headquarters": middle}


def give_halves(state: Battle, south: str) -> None:
    width, height = state.grid
    for key, side in state.sides.items():
        facing: Facing = "north" if key == south else "south"
        side.facing, side.zone = facing, state.grid.edge(OPPOSITE[facing], depth=state.home_rows)
        rear: dict[Post, Cell] = {
            post: (column - 1, 0) if key == south else (width - column, height - 1)
            for post, column in side.columns.items()
        }
        side.rear = rear


def raised(key: str, name: str, side: str, kind: str, troops: Troops) -> Unit:
    keys = USUAL_KEY_FIGURES[troops.arm] + ("sergeant",) * troops.sergeant
    return Unit(
        id=key,
        name=name,
        side=side,
        kind=kind,
        arm=troops.arm,
        status=troops.status,
        privates=troops.privates,
        key_figures=tuple(it for it in KEY_FIGURES if it in keys),
        pikemen=troops.pikemen,
        gunners=troops.privates if troops.arm == "gun" else 0,
    )


def _enlist(state: Battle, side: Side, post: ScenarioSide, keeps_names: bool) -> None:
    faction, roll = state.codex.factions[side.faction], []
    for levy in post.army:
        if levy.role not in faction.troops:
            raise unknown(f"role in the list of {faction.name}", levy.role, faction.troops)
        kind = faction.troops[levy.role]
        name = (levy.name if keeps_names else "") or state.codex.units[kind].name
        roll += [(kind, name)] * levy.count * COMPANIES[levy.size]
    in_all, so_far = Counter(name for _, name in roll), Counter[str]()
    for at, (kind, name) in enumerate(roll):
        so_far[name] += 1
        key, called = f"{side.id}-{at + 1}", f"{name} {so_far[name]}" if in_all[name] > 1 else name
        state.units[key] = raised(key, called, side.id, kind, state.codex.units[kind])
    units = [it for it in state.units.values() if it.side == side.id]
    side.strength = side.staff + sum(it.figures for it in units)
    guns: list[str | None] = [it.id for it in units if it.arm == "gun"]
    train: dict[PieceKind, list[str | None]] = {
        "courier": [None] * post.couriers,
        "ladder": [None] * post.ladders,
        "limber": guns,
        "caisson": guns,
    }
    for piece, owners in train.items():
        for at, gun in enumerate(owners):
            key = f"{side.id}-{piece}-{at + 1}"
            state.pieces[key] = Piece(key, side.id, piece, gun)
