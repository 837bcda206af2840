"""A battle's state together with its content and its pymunk index.

The state owns the positions. The rules change them only through `put` and `lift`, which keep
the index in step, and call `effects_changed` when anything that has effects comes or goes.
"""

from collections import deque
from collections.abc import Sequence
from typing import Any, Protocol

from skirmish.games.dragon_lairs.rules.content import Codex, Ground, Profile, Unit
from skirmish.games.dragon_lairs.rules.findings import Findings
from skirmish.games.dragon_lairs.rules.outfit import Makeup, makeup_of
from skirmish.games.dragon_lairs.rules.state import Battle, Figure, Side
from skirmish.geometry import Area, Point, Table
from skirmish.geometry.index import TEAMS
from skirmish.kernel import Refusal, unknown

WILD_TEAM = 4
_ALL_TEAMS = (1 << TEAMS) - 1
_Neighbours = tuple[Sequence[str], list[Figure], list[Figure]]
"""A figure's contacts, then the enemies and the friends among them."""


def lay_table(codex: Codex, ground: Ground) -> Table:
    """An index of the ground's terrain, with no figures yet."""
    areas = []
    for piece in ground.terrain:
        kind = codex.terrain[piece.kind]
        areas.append(
            Area(piece.outline, piece.kind, kind.blocks_bases, kind.blocks_sight, kind.cost)
        )
    return Table(*ground.table, areas)


class Referee(Protocol):
    """Whoever sees a real table, and says what would otherwise follow from positions."""

    def in_formation(self, figure: Figure) -> bool: ...

    def in_pincer(self, figure: Figure) -> bool: ...

    def caught(self, figures: list[Figure], source: str, reach: float, centre: str) -> list[Figure]:
        """Those of the figures that an area covers."""

    def observes(self, lair_id: str, guard: str) -> bool:
        """Whether a test of a monster's state table holds, of those that need a tape."""

    def note(self, text: str) -> None:
        """Say what must now be done on the table."""


class Battlefield:
    """One state, ready to be measured. It is good until its table serves another state."""

    referee: Referee | None = None
    """Only a battle on a real table has one."""

    def __init__(
        self, codex: Codex, state: Battle, table: Table, earlier: Findings | None = None
    ) -> None:
        """`earlier` findings are taken over if they are of this battle."""
        self.codex = codex
        self.state = state
        self.table = table
        self.figures = state.figures
        self.options = state.ground.options
        self.effects: dict[str, Any] = {}
        """What `sources` has worked out of the whole table since effects last changed."""
        self.own_effects: dict[str, dict[Any, Any]] = {}
        """The same, by figure."""
        self.known: dict[str, dict[Any, Any]] = {}
        """Each figure's part of the `findings`."""
        self._makeups: dict[str, Makeup] = {}
        ground = state.ground
        self.answering = False
        """True during a `strike`, which no other `strike` may answer."""
        self.formations: dict[str, dict[str, Figure]] = {}
        """Those found since anything last moved, by member."""
        self._sorted_contacts: dict[str, _Neighbours] = {}
        self._standing: list[Figure] | None = None
        self.triggered: deque[Any] = deque()
        """Triggers that have been set off and not yet carried out."""
        self.dying: list[tuple[str, str | None]] = []
        """Fallen monsters that one of those may yet revive, each with the side that felled it."""
        alliances = list(dict.fromkeys(side.alliance for side in state.sides.values()))
        self.teams: dict[str | None, int] = {
            key: alliances.index(side.alliance) for key, side in state.sides.items()
        }
        self.teams[None] = WILD_TEAM
        feuding = [key for key, it in state.lairs.items() if codex.monsters[it.monster].feuds]
        self._feuds: dict[str | None, int] = {
            key: WILD_TEAM + 1 + at % (TEAMS - WILD_TEAM - 1) for at, key in enumerate(feuding)
        }
        """V4: the team of each lair whose monster is every other's enemy."""
        if earlier and earlier.ground is ground and earlier.teams == self.teams:
            self.findings = earlier
        else:
            self.findings = Findings(codex, ground, self.teams)
        self.option_text = self.findings.option_text
        self.script = self.findings.script
        self.trigger_events = self.findings.trigger_events
        self.ground_events = self.findings.ground_events
        for stale in [key for key in table.ids() if key not in self.figures]:
            table.remove(stale)
        for figure in self.figures.values():
            self.index(figure)

    def index(self, figure: Figure) -> None:
        self.formations.clear()
        if figure.presence == "standing":
            radius = self.codex.units[figure.unit].radius
            self.table.place(figure.id, figure.at, radius, self.team(figure), not figure.airborne)
        else:
            self.table.remove(figure.id)

    def put(self, figure: Figure, at: Point, airborne: bool = False) -> None:
        arrives = figure.presence != "standing"
        figure.at, figure.airborne, figure.presence = at, airborne, "standing"
        if arrives:
            self._standing = None
            self.effects_changed(figure)
        self.index(figure)

    def lift(self, figure: Figure, fallen: bool = False) -> None:
        """Take a figure off the table."""
        figure.presence = "fallen" if fallen else "left"
        figure.airborne, figure.roll, figure.statuses = False, None, ()
        self._standing = None
        self.index(figure)
        self.effects_changed(figure)

    def lift_aside(self, figure: Figure) -> None:
        """Let a figure touch and block nothing, until it is next indexed."""
        radius = self.codex.units[figure.unit].radius
        self.table.place(figure.id, figure.at, radius, self.team(figure), False)

    def effects_changed(self, holder: Figure | Side | None = None) -> None:
        """Forget what was worked out: for one figure alone, if it shares what it did before."""
        if isinstance(holder, Figure):
            for each in (self._makeups, self.own_effects, self.known):
                each.pop(holder.id, None)
            if self._shares_as_before(holder):
                return
        else:
            self._makeups.clear()
        self.effects.clear()
        self.own_effects.clear()
        self.known.clear()
        self._sorted_contacts.clear()  # A monster may have changed sides.

    def _shares_as_before(self, figure: Figure) -> bool:
        shared = makeup_of(self.codex, figure).shared if figure.presence == "standing" else ()
        before = [(it.key, it.side) for it in self.effects.get("shared", ()) if it.holder is figure]
        return before == [(key, figure.side) for key, _, _ in shared]

    def makeup(self, figure: Figure) -> Makeup:
        found = self._makeups.get(figure.id)
        if found is None:
            found = self._makeups[figure.id] = makeup_of(self.codex, figure)
        return found

    def unit(self, figure: Figure) -> Unit:
        """For its effects and spells. Its numbers are in its `profile`."""
        return self.codex.units[figure.unit]

    def profile(self, figure: Figure) -> Profile:
        try:
            return self._makeups[figure.id].profile
        except KeyError:
            return self.makeup(figure).profile

    def change_ground(self, ground: Ground) -> None:
        """Take up other terrain."""
        self.state.ground = ground
        self.table = lay_table(self.codex, ground)
        self.findings = Findings(self.codex, ground, self.teams, self.findings.effects)
        self.ground_events = self.findings.ground_events
        self.effects_changed()
        for figure in self.figures.values():
            self.index(figure)

    def tags(self, figure: Figure) -> frozenset[str]:
        return self.codex.tags(figure.unit, figure.faction) if figure.unit else frozenset()

    def is_keeper(self, figure: Figure) -> bool:
        """Whether it is a lair's monster, wild or not."""
        return figure.id in self.state.lairs

    def army_of(self, figure: Figure) -> Side | None:
        """The side whose bonuses it shares. A defector shares none (L8)."""
        if figure.side is None or figure.id in self.state.lairs:
            return None
        return self.state.sides[figure.side]

    def standing(self, side: str | None = None) -> list[Figure]:
        """The figures on the table, of one side or of all."""
        if self._standing is None:
            self._standing = [it for it in self.figures.values() if it.presence == "standing"]
        if side is None:
            return self._standing.copy()
        return [each for each in self._standing if each.side == side]

    def team(self, figure: Figure) -> int:
        if figure.side is None and self._feuds:
            return self._feuds.get(figure.kin, WILD_TEAM)
        return self.teams[figure.side]

    def are_enemies(self, one: Figure, other: Figure) -> bool:
        if self._feuds:
            return self.team(one) != self.team(other)
        return self.teams[one.side] != self.teams[other.side]

    def sees(self, one: Figure, other: Figure) -> bool:
        """Whether no terrain lies between them. Nothing hides a flier, or hides from one."""
        aloft = one.airborne or other.airborne
        return aloft or self.table.sees(one.id, other.id, bases=False)

    def foes(self, figure: Figure) -> int:
        """The teams that are its enemies, as the table's bit mask."""
        return _ALL_TEAMS ^ (1 << self.team(figure))

    def enemies(self, figure: Figure) -> list[Figure]:
        if self._feuds:
            return [it for it in self.standing() if self.are_enemies(figure, it)]
        teams, team = self.teams, self.teams[figure.side]
        return [it for it in self.standing() if teams[it.side] != team]

    def enemies_touching(self, figure: Figure) -> list[Figure]:
        return self._neighbours(figure)[1].copy()

    def friends_touching(self, figure: Figure) -> list[Figure]:
        """Friends that it could be in formation with, which monsters never are."""
        return self._neighbours(figure)[2].copy()

    def _neighbours(self, figure: Figure) -> _Neighbours:
        touching = self.table.touching(figure.id)
        known = self._sorted_contacts.get(figure.id)
        if known is None or known[0] is not touching:  # The table makes a new one on any change.
            lairs = self.state.lairs
            known = self._sorted_contacts[figure.id] = (touching, [], [])
            for key in touching:
                other = self.figures[key]
                if self.are_enemies(figure, other):
                    known[1].append(other)
                elif key not in lairs and figure.id not in lairs:
                    known[2].append(other)
        return known

    def terrain_under(self, figure: Figure) -> tuple[str, ...]:
        if figure.airborne:
            return ()
        try:
            return self.findings.terrain[figure.at]
        except KeyError:
            kinds = self.findings.terrain[figure.at] = self.table.kinds_at(figure.at)
            return kinds

    def named(self, figure_id: str) -> Figure:
        """The figure that an order names, wherever it is."""
        if figure_id not in self.figures:
            raise unknown("figure", figure_id, self.figures)
        return self.figures[figure_id]

    def on_table(self, figure_id: str) -> Figure:
        figure = self.named(figure_id)
        if figure.presence == "fallen":
            raise Refusal(f"{figure.name} has fallen", "C4")
        if figure.presence != "standing":
            raise Refusal(f"{figure.name} is not on the table", "T2")
        return figure

    def commanded(self, side: str, figure_id: str) -> Figure:
        """The figure that a side gives an order to."""
        figure = self.on_table(figure_id)
        if figure.side != side:
            raise Refusal(f"{figure.name} does not take orders from {side}", "T4")
        return figure

    def dice_owner(self, figure: Figure) -> str:
        """Who rolls for a figure. A wild monster's dice pass round the players (L4)."""
        if figure.side is not None:
            return figure.side
        state = self.state
        players = [key for key in state.turn_order if not state.sides[key].out] or [*state.sides]
        return players[(state.round - 1) % len(players)]


def insist(objection: Refusal | None) -> None:
    """Raise what a `why_not_...` function found, if anything."""
    if objection:
        raise objection
