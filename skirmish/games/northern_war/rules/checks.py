"""What content must hold to, beyond its shape."""

from collections.abc import Iterator

from skirmish.battle.ruleset import BattleRequest
from skirmish.games.northern_war.rules import deployment, forces
from skirmish.games.northern_war.rules.content import Codex, Scenario, Troops
from skirmish.games.northern_war.rules.state import Battle
from skirmish.geometry.grid import Cell, Grid, cell_name
from skirmish.kernel import Refusal, advice
from skirmish.packs import Content, Fault, Trail

Faults = Iterator[tuple[Trail, str]]


def check_content(content: Content) -> Iterator[Fault]:
    codex = Codex(content)
    faults = [Fault("units", key, *it) for key, unit in codex.units.items() for it in _unit(unit)]
    yield from faults
    for key, scenario in codex.scenarios.items():
        found = [*_ground(scenario), *_armies(codex, scenario)]
        yield from (Fault("scenarios", key, *it) for it in found)
        if not found and not faults:
            try:
                check_room(forces.muster(codex, BattleRequest(key)))
            except Refusal as refusal:
                yield Fault("scenarios", key, ("sides",), str(refusal))


def check_room(state: Battle) -> None:
    """Each army must fit whichever half it gets, and have a rear that it can reach."""
    sides = list(state.sides)
    for south in reversed(sides if state.options.toss_for_halves else sides[:1]):
        forces.give_halves(state, south)
        for side in state.sides.values():
            deployment.ready_line(state, side)
            free = deployment.open_cells(state, side)
            for post, cell in side.rear.items():
                if cell not in free:
                    where = f"the {post} of {side.name} would be on {cell_name(cell)}"
                    raise Refusal(f"{where}, which is not open ground; move it with `rear`", "N27")


def _unit(unit: Troops) -> Faults:
    if unit.arm == "foot" and unit.privates < 12:
        yield ("privates",), "a company has 12 or more privates (N4)"
    if unit.arm == "horse" and unit.privates != 13 - unit.sergeant:
        yield ("privates",), "a squadron has 13 privates, or 12 and a sergeant (N6)"
    if unit.arm == "gun" and unit.privates not in (4, 5):
        yield ("privates",), "a gun's crew is 5 or 6: its officer, and 4 or 5 gunners (N7)"
    if unit.arm == "gun" and unit.sergeant:
        yield ("sergeant",), "a gun's key figures are its officer and the gun (N7)"
    if unit.pikemen > unit.privates * (unit.arm == "foot"):
        yield ("pikemen",), "only a company has pikemen, and they are among its privates (N21)"
    if (unit.arm == "gun") != (unit.gunnery is not None):
        yield ("gunnery",), "a gun, and nothing else, names its gunnery table (N16)"


def _ground(scenario: Scenario) -> Faults:
    grid = Grid(*scenario.board)
    for field, by_kind in (("terrain", scenario.terrain), ("buildings", scenario.buildings)):
        taken: set[Cell] = set()
        for kind, at, name in ((k, *it) for k, names in by_kind.items() for it in enumerate(names)):
            try:
                cell = grid.cell(name)
            except Refusal as refusal:
                yield (field, kind, at), refusal.message
                continue
            if cell in taken:
                yield (field, kind, at), f"{name} is given twice; keep one"
            taken.add(cell)


def _armies(codex: Codex, scenario: Scenario) -> Faults:
    for key, side in scenario.sides.items():
        roles = codex.factions[side.faction].troops
        for at, levy in enumerate(side.army):
            if levy.role not in roles:
                wrong = f"{side.faction} has no role '{levy.role}'; {advice(levy.role, roles)}"
                yield ("sides", key, "army", at, "role"), wrong
            elif levy.size != "company" and codex.units[roles[levy.role]].arm != "foot":
                yield ("sides", key, "army", at, "size"), "only infantry has a size; use `count`"
        columns = forces.usual_columns(Grid(*scenario.board)) | side.rear
        if max(columns.values()) > scenario.board[0] or len(set(columns.values())) < len(columns):
            yield ("sides", key, "rear"), f"give three different columns, 1 to {scenario.board[0]}"
