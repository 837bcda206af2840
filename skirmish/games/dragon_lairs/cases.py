"""Dragon Lairs rule cases: their format, staging one, and checking what it expects."""

from collections.abc import Iterator
from typing import Any, Literal, Self

from pydantic import Field, model_validator

from skirmish.battle import rule_cases
from skirmish.battle.omens import Card, Omens
from skirmish.battle.rule_cases import Mismatch, battle_differences, differences, differences_by_id
from skirmish.effects import Trigger
from skirmish.games.dragon_lairs.rules import counters, muster
from skirmish.games.dragon_lairs.rules.active_effects import ALL_ROLLS
from skirmish.games.dragon_lairs.rules.battlefield import Battlefield, lay_table
from skirmish.games.dragon_lairs.rules.content import (
    Codex,
    Faction,
    Ground,
    Item,
    Monster,
    Objective,
    Options,
    Post,
    Scenario,
    TerrainKind,
    Unit,
)
from skirmish.games.dragon_lairs.rules.content.scenarios import (
    Degrees,
    PrizeGround,
    Span,
    Spot,
    Terrain,
)
from skirmish.games.dragon_lairs.rules.orders import Orders
from skirmish.games.dragon_lairs.rules.outfit_checks import check_outfit
from skirmish.games.dragon_lairs.rules.setup_and_result import (
    BattleSetup,
    FigureSetup,
    LairSetup,
    PieceSetup,
    SideSetup,
)
from skirmish.games.dragon_lairs.rules.state import Battle, Figure
from skirmish.games.dragon_lairs.rules.victory import score
from skirmish.games.dragon_lairs.views.preview import attack_odds
from skirmish.kernel import Refusal, unknown
from skirmish.packs import Id, Model


class CaseFigure(Model):
    id: Id
    unit: str
    at: Spot
    facing: Degrees = 0
    health: int | None = Field(None, ge=1)
    carries: tuple[str, ...] = ()
    veteran: bool = False
    kit: tuple[str, ...] = ()
    """Kinds of kit. Each piece has the id `<figure>/<item>`."""
    skills: tuple[str, ...] = ()
    injuries: tuple[str, ...] = ()

    @property
    def setup(self) -> FigureSetup:
        kit = tuple(PieceSetup(id=f"{self.id}/{it}", item=it) for it in self.kit)
        return FigureSetup(**self.model_dump(exclude={"at", "facing", "kit"}), kit=kit)


class CaseSide(Model):
    id: Id
    faction: str
    gear: tuple[str, ...] = ()
    figures: tuple[CaseFigure, ...]
    alliance: Id | None = None
    objectives: tuple[Objective, ...] = ()
    purse: int = Field(0, ge=0)


class CaseLair(Model):
    id: Id
    monster: str
    at: Spot
    monster_at: Spot | None = None
    state: str | None = None
    health: int | None = Field(None, ge=1)
    robbers: tuple[str, ...] = ()


class ExpectedFigure(Model):
    health: int | None = None
    at: Spot | None = None
    state: str | None = None
    """A monster's state."""
    airborne: bool | None = None
    facing: Degrees | None = None
    mana: int | None = None
    presence: Literal["waiting", "standing", "fallen", "left"] | None = None
    side: str | None = None
    carries: tuple[str, ...] | None = None
    kit: tuple[str, ...] | None = None
    statuses: tuple[str, ...] | None = None
    unit: str | None = None
    counters: dict[str, int] | None = None
    """All that it can read and that have changed: its own, its items', its army's, the battle's."""
    terrain: tuple[str, ...] | None = None


class ExpectedSide(Model):
    coins: int | None = None
    purse: int | None = None
    """All the coins that it could spend."""
    level: int | None = None
    items: tuple[str, ...] | None = None
    """Its gear and all that its figures carry."""
    score: float | None = None
    statuses: tuple[str, ...] | None = None
    routed: bool | None = None


class ExpectedOdds(Model):
    figure: str
    target: str
    attack: int | None = None
    evasion: int | None = None
    damage: int | None = None
    armour: int | None = None
    hit: float | None = None
    critical: float | None = None
    mean: float | None = None
    possible: bool = True


class ExpectedWarband(Model):
    coins: int | None = None
    items: tuple[str, ...] | None = None
    units: dict[str, str] | None = None
    """Its whole roster, by figure id."""
    bearers: dict[str, str | None] | None = None
    """By item."""
    counters: dict[str, int] | None = None
    """Its army's and its items'."""
    figures: int | None = None
    """How many are on its roster."""
    renown: int | None = None
    experience: dict[str, int] | None = None
    """By figure, for all that have any."""
    injuries: dict[str, tuple[str, ...]] | None = None
    """By figure, for all that have any."""
    stash: tuple[str, ...] | None = None
    """Kinds of kit."""


class Expect(Model):
    warbands: dict[str, ExpectedWarband] = Field(default_factory=dict)
    figures: dict[str, ExpectedFigure] = Field(default_factory=dict)
    sides: dict[str, ExpectedSide] = Field(default_factory=dict)
    odds: ExpectedOdds | None = None
    battle: rule_cases.ExpectedBattle | None = None


class CaseStep(rule_cases.CaseStep, Orders):
    camp: dict[str, Any] | None = None
    """An order in camp, with the `side` that gives it."""
    to_battle: Literal[True] | None = None
    """Every warband is ready, and the battle begins."""
    expect: Expect | None = None


class CaseCampaign(Model):
    battles: int = Field(2, ge=1, le=10)
    script: tuple[Trigger, ...] = ()
    """As on a campaign's battle, for every camp."""


class EventFigure(Model):
    unit: str
    experience: int = Field(0, ge=0)
    skills: tuple[str, ...] = ()
    injuries: tuple[str, ...] = ()


class CaseEvent(Model):
    id: str
    faction: str
    """The warband's faction, and its id."""
    figures: dict[Id, EventFigure] = Field(min_length=1)
    """Its roster. The event names the first figure that it could."""
    coins: int = Field(0, ge=0)
    renown: int = Field(0, ge=0)
    """From its deeds so far."""
    gear: tuple[str, ...] = ()
    at: str | None = None
    """The kind of site where it stands: by default one of no kind."""
    holds: tuple[str, ...] = ()
    """Kinds of site."""
    season: int = Field(1, ge=1)
    chose: dict[str, str] = Field(default_factory=dict)
    """Its answers to earlier events."""


class Case(rule_cases.Case):
    table: tuple[Span, Span] = (200, 100)
    options: Options = Options()
    terrain: tuple[Terrain, ...] = ()
    rounds: int = Field(30, ge=1, le=200)
    prize_ground: PrizeGround | None = None
    scenario: str | None = None
    """A scenario whose `script` and `modifiers` are in force."""
    sides: tuple[CaseSide, ...] = Field((), max_length=4)
    lairs: tuple[CaseLair, ...] = ()
    unsold: tuple[str, ...] = ()
    """Auctioned items that nobody bought (E11)."""
    deck: tuple[str, ...] = ()
    """The omen cards that are left, before the first turn's draw (K8). By default all."""
    campaign: CaseCampaign | None = None
    """With this the sides are warbands, and the case begins in their first camp."""
    event: CaseEvent | None = None
    """In place of `sides`: an event of a map, and the warband that it has come to (Y6)."""
    steps: tuple[CaseStep, ...]

    @model_validator(mode="after")
    def _has_somebody_in_it(self) -> Self:
        if bool(self.sides) == bool(self.event):
            raise ValueError("a case has either `sides` or an `event`")
        return self

    @property
    def spans_battles(self) -> bool:
        return self.campaign is not None or self.event is not None


class CaseFile(rule_cases.CaseFile):
    units: dict[Id, Unit] = Field(default_factory=dict)
    cases: tuple[Case, ...]


def ground_of(codex: Codex, case: Case) -> Ground:
    """A case's table. Refuses a case that names what the content lacks."""
    _check_names(codex, case)
    codex.options(case.options.model_dump(), "options")
    ground = Ground.model_construct(
        **{name: getattr(case, name) for name in Ground.model_fields if name in Case.model_fields}
    )
    if case.scenario:
        told = codex.content.get("scenarios", case.scenario, Scenario)
        ground = ground.model_copy(
            update={"name": told.name, "script": told.script, "modifiers": told.modifiers}
        )
    return ground


def stage(codex: Codex, case: Case) -> Battle:
    ground = ground_of(codex, case)
    whole_table = ((0.0, 0.0), case.table)
    sides = tuple(
        SideSetup(
            id=side.id,
            name=side.id,
            faction=side.faction,
            post=Post(zone=whole_table, alliance=side.alliance, objectives=side.objectives),
            gear=side.gear,
            purse=side.purse,
            figures=tuple(it.setup for it in side.figures),
        )
        for side in case.sides
    )
    lairs = []
    for site in case.lairs:
        hoard = codex.hoards[codex.monsters[site.monster].hoard]
        given = site.model_dump(include={"id", "monster", "at", "robbers"})
        lairs.append(LairSetup(**given, coins=hoard.coins, items=hoard.items))
    setup = BattleSetup(
        scenario="case", ground=ground, sides=sides, lairs=(*lairs,), unsold=case.unsold
    )
    state = muster.begin(codex, setup)
    deploy(codex, case, state)
    return state


def deploy(codex: Codex, case: Case, state: Battle) -> None:
    """Put everyone who has come to the battle where the case says."""
    state.turn_order, state.omens = tuple(state.sides), Omens(case.deck)
    for side in case.sides:
        state.sides[side.id].deployed = True
        for placed in (it for it in side.figures if it.id in state.figures):
            figure = state.figures[placed.id]
            figure.at, figure.facing, figure.presence = placed.at, placed.facing % 360, "standing"
    for site in case.lairs:
        keeper, lair = state.figures[site.id], state.lairs[site.id]
        keeper.at, keeper.facing = site.monster_at or site.at, 0
        keeper.health, lair.state = site.health or keeper.health, site.state or lair.state
        behaviour = codex.monsters[site.monster].states[lair.state].behaviour
        if behaviour == "dead":
            keeper.presence, keeper.health = "fallen", 0
        elif behaviour == "gone":
            keeper.presence = "left"
    _check_table(codex, state)


def _check_names(codex: Codex, case: Case) -> None:
    content = codex.content
    figures = [figure for side in case.sides for figure in side.figures]
    figure_ids = [each.id for each in figures] + [each.id for each in case.lairs]
    for kind, ids in (("figure", figure_ids), ("side", [each.id for each in case.sides])):
        if twice := next((key for key in ids if ids.count(key) > 1), None):
            raise Refusal(f"the {kind} id '{twice}' is used twice")
    for card in case.deck:
        content.get("cards", card, Card)
    for piece in case.terrain:
        content.get("terrain", piece.kind, TerrainKind)
    for side in case.sides:
        content.get("factions", side.faction, Faction)
    for holding in (case.unsold, *(it.gear for it in case.sides), *(it.carries for it in figures)):
        for item in holding:
            if content.get("items", item, Item).is_kit:
                raise Refusal(f"{item} is kit; list it under a figure's `kit`", "H1")
    for side in case.sides:
        for figure in side.figures:
            check_outfit(codex, figure.setup, side.faction)
            if (figure.health or 0) > (
                full := muster.profile_for(codex, figure.setup, side.faction).health
            ):
                raise Refusal(f"{figure.id} has more health than its unit's {full}")
    for site in case.lairs:
        states = content.get("monsters", site.monster, Monster).states
        if site.state and site.state not in states:
            raise unknown("state", site.state, states)


def _check_table(codex: Codex, state: Battle) -> None:
    table = lay_table(codex, state.ground)
    for figure in state.figures.values():
        radius = codex.units[figure.unit].radius
        if figure.presence == "waiting":
            raise Refusal("a case lists troops among its figures, not as gear")
        if figure.presence != "standing":
            continue
        if blocker := table.obstruction(figure.at, radius):
            raise Refusal(f"{figure.id} overlaps {blocker}", "T2")
        table.place(figure.id, figure.at, radius, 0)


def compare(field: Battlefield, expect: Expect) -> Iterator[Mismatch]:
    state = field.state
    if expect.warbands:
        raise Refusal("only a case with `campaign` has `warbands`")
    for key, figure in expect.figures.items():
        yield from differences(("figures", key), figure, _figure_facts(field, field.named(key)))
    sides = {key: _side_facts(field, key) for key in state.sides}
    yield from differences_by_id("sides", "side", expect.sides, sides)
    yield from battle_differences(expect.battle, state)
    if odds := expect.odds:
        found = attack_odds(field, field.on_table(odds.figure), field.on_table(odds.target))
        if found["possible"] != odds.possible:
            yield Mismatch(("odds", "possible"), odds.possible, found.get("why", True))
        elif found["possible"] is True:
            totals = {roll: found["rolls"][roll]["total"] for roll in ALL_ROLLS}
            yield from differences(("odds",), odds, {**found, **totals})
        else:
            yield from differences(
                ("odds",), odds, {**found, "figure": odds.figure, "target": odds.target}
            )


def _figure_facts(field: Battlefield, figure: Figure) -> dict[str, object]:
    lair = field.state.lairs.get(figure.id)
    plain = ("health", "at", "airborne", "facing", "mana", "presence", "side", "unit")
    return {name: getattr(figure, name) for name in plain} | {
        "counters": {
            name: value
            for name, counter in field.codex.counters.items()
            if (value := counters.read(field, figure, name)) != counter.starts
        },
        "terrain": list(field.terrain_under(figure)),
        "state": lair and lair.state,
        "carries": [held.item for held in figure.carries],
        "kit": [held.item for held in figure.kit],
        "statuses": [timed.status for timed in figure.statuses],
    }


def _side_facts(field: Battlefield, key: str) -> dict[str, object]:
    side = field.state.sides[key]
    carried = [held.item for it in field.figures.values() if it.side == key for held in it.carries]
    return {
        "coins": side.coins,
        "purse": side.cash,
        "level": side.level,
        "items": [*side.gear, *carried],
        "score": score(side),
        "statuses": [timed.status for timed in side.statuses],
        "routed": side.out is not None,
    }
