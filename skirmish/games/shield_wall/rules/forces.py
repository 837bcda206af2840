"""Raising the armies (W1-W3), deploying them in secret, and checking that content allows both."""

from collections.abc import Iterator, Sequence

from skirmish.battle.events import DeployedEvent
from skirmish.battle.requests import chosen_factions, side_name
from skirmish.battle.ruleset import BattleRequest
from skirmish.games.shield_wall.rules.content import Codex, Company, Faction, Options, Scenario
from skirmish.games.shield_wall.rules.orders import Deploy, Placement
from skirmish.games.shield_wall.rules.state import Battle, Leader, Rank, Side, Unit
from skirmish.geometry import ahead
from skirmish.geometry.blocks import inside, overlaps
from skirmish.kernel import Refusal, Step, unknown
from skirmish.packs import Content, Fault, Trail, validate

_BETWEEN_UNITS = 0.5


def muster(codex: Codex, request: BattleRequest) -> Battle:
    scenario = codex.content.get("scenarios", request.scenario, Scenario)
    validate(Options, dict(request.options), "option")
    peoples = chosen_factions(request, scenario.sides, "Shield Wall")
    state = Battle(
        scenario=request.scenario,
        name=scenario.name,
        text=scenario.text,
        table=scenario.table,
        turns=scenario.turns,
        sides={},
    )
    for key, post in scenario.sides.items():
        people = peoples[key]
        faction = codex.content.get("factions", people, Faction)
        own = people == post.faction
        name = side_name(key, post, peoples, faction.name)
        state.sides[key] = Side(key, name, people, post.zone, post.facing)
        enlist(codex, state, key, (post.army if own else None) or faction.army)
        check_places(state, state.sides[key], ready_line(state, state.sides[key]))
    return state


def enlist(codex: Codex, state: Battle, side: str, army: Sequence[Company]) -> None:
    kinds = [company.unit for company in army]
    for at, company in enumerate(army):
        troops, key = codex.units[company.unit], f"{side}-{at + 1}"
        number = f" {kinds[: at + 1].count(company.unit)}" if kinds.count(company.unit) > 1 else ""
        name, figures = company.name or troops.name + number, company.figures
        state.units[key] = Unit(key, name, company.unit, side, troops.archer, figures, figures)
    faction = codex.factions[state.sides[side].faction]
    names: dict[Rank, str | None] = {"chief": faction.chief, "hero": faction.hero}
    for rank, called in names.items():
        if called:
            state.leaders[f"{side}-{rank}"] = Leader(f"{side}-{rank}", called, side, rank)


def ready_line(state: Battle, side: Side) -> dict[str, Placement]:
    """Units abreast at the zone's front, in as many lines as they need, and archers behind."""
    (west, south), (east, north) = side.zone
    width, depth = (east - west, north - south)[:: 1 if side.facing % 180 else -1]
    front = ahead(((west + east) / 2, (south + north) / 2), side.facing, depth / 2)
    places, back = {}, 0.0
    for line in _lines(state.standing(side.id), width):
        across = -(sum(it.block.width + _BETWEEN_UNITS for it in line) - _BETWEEN_UNITS) / 2
        middle = ahead(front, side.facing, -back - line[0].block.depth / 2)
        for unit in line:
            x, y = ahead(middle, side.facing - 90, across + unit.block.width / 2)
            places[unit.id] = Placement(at=(round(x, 3), round(y, 3)), facing=side.facing)
            across += unit.block.width + _BETWEEN_UNITS
        back += line[0].block.depth + _BETWEEN_UNITS
    return places


def _lines(units: list[Unit], width: float) -> Iterator[list[Unit]]:
    for archers in (False, True):
        line: list[Unit] = []
        for unit in (it for it in units if it.archer == archers):
            if (
                line
                and sum(it.block.width + _BETWEEN_UNITS for it in line) + unit.block.width > width
            ):
                yield line
                line = []
            line.append(unit)
        if line:
            yield line


def check_places(state: Battle, side: Side, places: dict[str, Placement]) -> None:
    units = {it.id: it for it in state.standing(side.id)}
    for key in places:
        if key not in units:
            raise unknown(f"unit of {side.id}", key, units)
    blocks = {}
    for key, unit in units.items():
        if key not in places:
            raise Refusal(f"{unit.name} has no place yet", "W2")
        block = unit.block._replace(at=places[key].at, facing=places[key].facing)
        if not inside(block, *side.zone):
            raise Refusal(f"{unit.name} does not fit inside the deployment zone", "W2")
        blocks[key] = block
        if other := next((k for k, it in blocks.items() if k != key and overlaps(block, it)), None):
            raise Refusal(f"{unit.name} overlaps {units[other].name}", "W2")


def leaders_units(codex: Codex, state: Battle, side: str, order: Deploy) -> dict[Rank, str]:
    """Each leader's unit: as ordered, or else the best ones, the chief taking the first."""
    units = [it for it in state.standing(side) if not it.archer]
    units.sort(key=lambda it: (-codex.units[it.kind].defence, -it.figures))
    found = {rank: units[min(at, len(units) - 1)].id for at, rank in enumerate(state.living(side))}
    for rank, key in order.leaders.items():
        if rank not in found or state.named(key, side).archer:
            raise Refusal(f"the {rank} must be one that the army has, and be with a unit", "W3")
    return found | order.leaders


def deploy(codex: Codex, state: Battle, side_id: str, order: Deploy, step: Step) -> None:
    side = state.sides[side_id]
    places = order.places or ready_line(state, side)
    check_places(state, side, places)
    for rank, unit_id in leaders_units(codex, state, side_id, order).items():
        state.living(side_id)[rank].unit = unit_id
    for unit in state.standing(side_id):
        unit.at, unit.facing = places[unit.id].at, places[unit.id].facing % 360
    side.deployed = True
    step.emit(DeployedEvent(type="deployed", side=side_id))


def check_content(content: Content) -> Iterator[Fault]:
    codex = Codex(content)
    faults = [
        Fault("factions", key, ("army", *path), message)
        for key, faction in codex.factions.items()
        for path, message in _army_faults(codex, faction.army)
    ]
    yield from faults
    for key, scenario in codex.scenarios.items():
        found = list(_scenario_faults(codex, scenario))
        yield from (Fault("scenarios", key, *each) for each in found)
        if not found and not faults:
            try:
                muster(codex, BattleRequest(key))
            except Refusal as refusal:
                yield Fault("scenarios", key, ("sides",), f"{refusal.message}; enlarge the zone")


def _army_faults(codex: Codex, army: Sequence[Company]) -> Iterator[tuple[Trail, str]]:
    for at, company in enumerate(army):
        if codex.units[company.unit].archer != (company.figures == 1):
            yield (
                (at, "figures"),
                "a unit has 2, 4, 6 or 8 figures, and an archer stands alone (W1)",
            )
    if all(codex.units[company.unit].archer for company in army):
        yield (), "an army needs a unit for its chief to stay with (W3)"


def _scenario_faults(codex: Codex, scenario: Scenario) -> Iterator[tuple[Trail, str]]:
    for key, side in scenario.sides.items():
        for path, message in _army_faults(codex, side.army) if side.army else ():
            yield ("sides", key, "army", *path), message
        (west, south), (east, north) = side.zone
        if not (0 <= west < east <= scenario.table[0] and 0 <= south < north <= scenario.table[1]):
            yield (
                ("sides", key, "zone"),
                "give its south-west corner, then its north-east, on the table",
            )
    (_, one), (key, other) = scenario.sides.items()
    if all(one.zone[0][i] < other.zone[1][i] and other.zone[0][i] < one.zone[1][i] for i in (0, 1)):
        yield ("sides", key, "zone"), "the two zones overlap; move them apart"
