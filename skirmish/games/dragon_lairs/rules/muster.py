"""Raising figures, and turning a scenario into a set-up record and that into a battle."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import count

from skirmish.battle.requests import check_sides
from skirmish.battle.ruleset import BattleRequest
from skirmish.effects import describe_tags
from skirmish.games.dragon_lairs.rules.content import (
    Codex,
    Faction,
    Ground,
    Item,
    Options,
    Post,
    Profile,
    Scenario,
    ScenarioSide,
)
from skirmish.games.dragon_lairs.rules.outfit import current_profile
from skirmish.games.dragon_lairs.rules.setup_and_result import (
    BattleSetup,
    BroughtArmy,
    FigureSetup,
    LairSetup,
    PieceSetup,
    SideSetup,
)
from skirmish.games.dragon_lairs.rules.state import Battle, Dropped, Figure, Held, Lair, Side
from skirmish.geometry import Point, bearing
from skirmish.kernel import Refusal, derive


def enlist(
    codex: Codex,
    faction: str,
    army: Mapping[str, int],
    prefix: str,
    taken: Iterable[FigureSetup | Figure] = (),
) -> list[FigureSetup]:
    """New figures, with ids `<prefix>-<n>` and names that the `taken` ones do not have."""
    others = list(taken)
    ids, names = {each.id for each in others}, {each.name for each in others}
    free_ids = (key for number in count(1) if (key := f"{prefix}-{number}") not in ids)
    figures = []
    for unit, number in army.items():
        free_names = (name for name in _names(codex, faction, unit, prefix) if name not in names)
        for _ in range(number):
            figures.append(FigureSetup(id=next(free_ids), unit=unit, name=next(free_names)))
            names.add(figures[-1].name)
    return figures


def _names(codex: Codex, faction: str, unit_id: str, prefix: str) -> Iterator[str]:
    unit = codex.units[unit_id]
    pool = unit.names or codex.factions[unit.faction or faction].names
    start = derive(0, prefix) % len(pool) if pool else 0  # So that twin warbands differ.
    yield from (*pool[start:], *pool[:start])
    yield from (f"{unit.name} {number}" for number in count(1))


def can_bear(codex: Codex, item: str, unit: str, side_faction: str) -> bool:
    return codex.fits(item, unit, side_faction)


def ground_of(scenario: Scenario, options: Options) -> Ground:
    """A scenario's table, with the options that are set laid over its own."""
    fields = {name: getattr(scenario, name) for name in Ground.model_fields}
    fields["options"] = scenario.options.overlaid(options)
    return Ground.model_construct(**fields)


def post_of(side: ScenarioSide) -> Post:
    return Post.model_construct(**{name: getattr(side, name) for name in Post.model_fields})


def wearing(codex: Codex, figure: FigureSetup, item: str) -> FigureSetup:
    """The figure with a new piece of kit, in place of whatever filled its slots (H1)."""
    slots = set(codex.items[item].slots)
    kept = [it for it in figure.kit if slots.isdisjoint(codex.items[it.item].slots)]
    piece = PieceSetup(id=f"{figure.id}/{item}", item=item)
    return figure.model_copy(update={"kit": (*kept, piece)})


def scenario_side(
    codex: Codex,
    side_id: str,
    side: ScenarioSide,
    taken: Iterable[FigureSetup] = (),
    brought: Iterable[FigureSetup] = (),
) -> SideSetup:
    """A scenario's own army, unless figures are `brought`. An artifact goes to the sturdiest figure
    that can bear it, and a kind of kit to every figure that it fits."""
    faction = codex.factions[side.faction]
    army = side.army or faction.warband
    figures = list(brought) or enlist(codex, side.faction, army, side_id, taken)
    figures += enlist(codex, side.faction, side.reinforcements, side_id, [*taken, *figures])
    gear = []
    for item in dict.fromkeys(side.gear):
        bearer = codex.items[item].bearer
        if bearer is None:
            gear.append(item)
            continue
        able = [i for i, it in enumerate(figures) if can_bear(codex, item, it.unit, side.faction)]
        if not able:
            needs = describe_tags(bearer, codex.content)
            raise Refusal(f"nobody of {side_id} can bear {item}, which needs: {needs}", "E13")
        if codex.items[item].is_kit:
            for index in able:
                figures[index] = wearing(codex, figures[index], item)
            continue
        index = max(able, key=lambda each: codex.units[figures[each].unit].health)
        figures[index] = figures[index].model_copy(
            update={"carries": (*figures[index].carries, item)}
        )
    return SideSetup(
        id=side_id,
        name=side.name or faction.name,
        faction=side.faction,
        post=post_of(side),
        figures=tuple(figures),
        gear=tuple(gear),
        purse=side.purse,
    )


def _brought_side(
    codex: Codex, side_id: str, side: ScenarioSide, army: BroughtArmy, taken: Iterable[FigureSetup]
) -> SideSetup:
    """The warband, with whatever gear and reinforcements the scenario gives its side."""
    borne = {item for figure in army.figures for item in figure.carries}
    gear = tuple(it for it in (*army.items, *side.gear) if it not in borne)
    side = side.model_copy(update={"name": army.name, "faction": army.faction, "gear": gear})
    numbered = [
        it.model_copy(
            update={
                "id": f"{side_id}-{number}",
                "kit": tuple(
                    piece.model_copy(update={"id": f"{side_id}-{number}/{piece.item}"})
                    for piece in it.kit
                ),
            }
        )
        for number, it in enumerate(army.figures, 1)
    ]
    own = {"level": army.level, "counters": army.counters, "pieces": army.pieces}
    return scenario_side(codex, side_id, side, taken, numbered).model_copy(update=own)


def requested_setup(codex: Codex, request: BattleRequest) -> BattleSetup:
    """The set-up of a single battle, with a user's changes."""
    content = codex.content
    scenario = content.get("scenarios", request.scenario, Scenario)
    check_sides([*request.factions, *request.gear, *request.armies], scenario.sides)
    sides: list[SideSetup] = []
    for key, side in scenario.sides.items():
        gear = (*side.gear, *request.gear.get(key, ()))
        for item in gear:
            content.get("items", item, Item)
        changes: dict[str, object] = {"gear": gear}
        if (faction := request.factions.get(key, side.faction)) != side.faction:
            content.get("factions", faction, Faction)
            changes |= {"faction": faction, "army": None, "name": ""}
        taken = [figure for each in sides for figure in each.figures]
        side = side.model_copy(update=changes)
        if key in request.armies:
            army = BroughtArmy.model_validate(request.armies[key])
            sides.append(_brought_side(codex, key, side, army, taken))
        else:
            sides.append(scenario_side(codex, key, side, taken))
    held = [
        item for it in sides for item in (*it.gear, *(i for f in it.figures for i in f.carries))
    ]
    for item in held:
        if codex.items[item].unique and held.count(item) > 1:
            raise Refusal(f"there is only one {item}, and two sides cannot both have it", "E13")
    lairs = []
    for key, site in scenario.lairs.items():
        hoard = codex.hoards[codex.monsters[site.monster].hoard]
        items = tuple(it for it in hoard.items if not (codex.items[it].unique and it in held))
        lairs.append(
            LairSetup(id=key, monster=site.monster, at=site.at, coins=hoard.coins, items=items)
        )
    options = codex.options(request.options)
    return BattleSetup(
        scenario=request.scenario,
        ground=ground_of(scenario, options),
        sides=_told_apart(sides),
        lairs=tuple(lairs),
    )


def _told_apart(sides: list[SideSetup]) -> tuple[SideSetup, ...]:
    names = [side.name for side in sides]
    return tuple(
        side.model_copy(update={"name": f"{side.name} ({side.id})"})
        if names.count(side.name) > 1
        else side
        for side in sides
    )


def new_figure(codex: Codex, setup: FigureSetup, side: Side | None) -> Figure:
    return _figure(codex, setup, side.id if side else None, side.faction if side else None)


def profile_for(codex: Codex, setup: FigureSetup, side_faction: str | None) -> Profile:
    """A figure's profile as it would take the field in an army of that faction."""
    return current_profile(codex, _figure(codex, setup, None, side_faction))


def _figure(codex: Codex, setup: FigureSetup, side: str | None, faction: str | None) -> Figure:
    owner = side or ""
    figure = Figure(
        id=setup.id,
        name=setup.name or setup.id,
        unit=setup.unit,
        side=side,
        faction=codex.faction_of(setup.unit, faction),
        health=0,
        veteran=setup.veteran,
        carries=tuple(Held(it, owner, f"{setup.id}/{it}") for it in setup.carries),
        counters=tuple(setup.counters.items()),
        kit=tuple(Held(it.item, owner, it.id, tuple(it.counters.items())) for it in setup.kit),
        skills=setup.skills,
        injuries=setup.injuries,
        rank=setup.rank,
        lent=setup.lent,
    )
    full = current_profile(codex, figure)
    figure.health = full.health if setup.health is None else min(setup.health, full.health)
    figure.mana = full.mana
    return figure


def add_figures(codex: Codex, state: Battle, side: Side, army: Mapping[str, int]) -> list[Figure]:
    """Add figures for this battle alone, not yet on the table."""
    recruits = enlist(codex, side.faction, army, f"{side.id}-hired", state.figures.values())
    figures = [new_figure(codex, each, side) for each in recruits]
    for figure in figures:
        figure.lent = True
    state.figures.update((each.id, each) for each in figures)
    return figures


def add_troops(codex: Codex, state: Battle, side: Side, item: str) -> None:
    figures = add_figures(codex, state, side, codex.items[item].troops)
    side.fielded += sum(codex.units[each.unit].cost for each in figures)


def begin(codex: Codex, setup: BattleSetup) -> Battle:
    """A battle waiting for its deployment."""
    state = Battle(setup.scenario, setup.ground, {}, {}, unsold=setup.unsold)
    for army in setup.sides:
        side = Side(army.id, army.name, army.faction, army.post, army.gear, army.level)
        side.fielded = sum(codex.units[each.unit].cost for each in army.figures)
        state.sides[side.id] = side
        state.figures.update((each.id, new_figure(codex, each, side)) for each in army.figures)
        _restore_counters(state, side, army)
        state.dropped += tuple(
            Dropped(Held(it.item, side.id, f"{side.id}/baggage-{at}"), it.at)
            for at, it in enumerate(army.post.baggage)
        )
    for army in setup.sides:
        for item in (*army.gear, *(item for each in army.figures for item in each.carries)):
            add_troops(codex, state, state.sides[army.id], item)
    for site in setup.lairs:
        monster = codex.monsters[site.monster]
        first = monster.start if site.alive else monster.state_that("dead") or monster.start
        lair = Lair(
            site.id, site.monster, site.at, first, site.coins, site.items, robbers=site.robbers
        )
        lair.old_enemies, lair.states_seen = site.old_enemies, (first,)
        lair.hoard = "home" if site.coins or site.items else "none"
        state.lairs[site.id] = lair
        if site.alive:
            setup_of_keeper = FigureSetup(
                id=site.id,
                unit=monster.unit,
                name=site.name or monster.name,
                health=site.health,
                skills=site.skills,
            )
            keeper = new_figure(codex, setup_of_keeper, None)
            keeper.at, keeper.presence = site.at, "standing"
            keeper.facing = facing_middle(setup.ground, site.at)
            state.figures[site.id] = keeper
    return state


def _restore_counters(state: Battle, side: Side, army: SideSetup) -> None:
    side.purse, side.counters = army.purse, tuple(army.counters.items())
    counts = {item: tuple(values.items()) for item, values in army.pieces.items()}
    side.pieces = tuple(Held(it, side.id, counters=counts[it]) for it in side.gear if it in counts)
    for figure in (state.figures[each.id] for each in army.figures):
        figure.carries = tuple(
            replace(it, counters=counts.get(it.item, ())) for it in figure.carries
        )


def facing_middle(ground: Ground, at: Point) -> float:
    """The compass direction that most nearly points from here to the middle of the table."""
    middle = (ground.table[0] / 2, ground.table[1] / 2)
    return 0.0 if at == middle else round(bearing(at, middle) / 90) % 4 * 90.0
