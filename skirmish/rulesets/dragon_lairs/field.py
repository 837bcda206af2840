"""A battle's state together with its content and its pymunk index.

The state owns the positions. The rules change them only through `put` and `lift`, which keep
the index in step, and call `effects_changed` when anything that has effects comes or goes.
"""

from collections import deque
from typing import Any

from skirmish.geometry import Area, Point, Table
from skirmish.kernel import Refusal, unknown
from skirmish.rulesets.dragon_lairs.content import Codex, Ground, Unit
from skirmish.rulesets.dragon_lairs.state import Battle, Figure, Side

WILD_TEAM = 4
_ALL_TEAMS = 0b11111


def lay_table(codex: Codex, ground: Ground) -> Table:
    """An index of the ground's terrain, with no figures yet."""
    areas = []
    for piece in ground.terrain:
        kind = codex.terrain[piece.kind]
        areas.append(
            Area(piece.outline, piece.kind, kind.blocks_bases, kind.blocks_sight, kind.cost)
        )
    return Table(*ground.table, areas)


class Field:
    """One state, ready to be measured. It is good until its table serves another state."""

    def __init__(self, codex: Codex, state: Battle, table: Table) -> None:
        self.codex = codex
        self.state = state
        self.table = table
        self.figures = state.figures
        self.options = state.ground.options
        self.option_text = self.options.as_text()
        self.effects: dict[str, Any] = {}
        """What `sources` has worked out since effects last changed."""
        self.triggered: deque[Any] = deque()
        """Triggers that have been set off and not yet carried out."""
        alliances = list(dict.fromkeys(side.alliance for side in state.sides.values()))
        self.teams: dict[str | None, int] = {
            key: alliances.index(side.alliance) for key, side in state.sides.items()
        }
        self.teams[None] = WILD_TEAM
        self._terrain: dict[Point, tuple[str, ...]] = {}
        for stale in [key for key in table.ids() if key not in self.figures]:
            table.remove(stale)
        for figure in self.figures.values():
            self.index(figure)

    def index(self, figure: Figure) -> None:
        if figure.presence == "standing":
            radius = self.codex.units[figure.unit].radius
            team = self.teams[figure.side]
            self.table.place(figure.id, figure.at, radius, team, not figure.airborne)
        else:
            self.table.remove(figure.id)

    def put(self, figure: Figure, at: Point, airborne: bool = False) -> None:
        if figure.presence != "standing":
            self.effects_changed()
        figure.at, figure.airborne, figure.presence = at, airborne, "standing"
        self.index(figure)

    def lift(self, figure: Figure, fallen: bool = False) -> None:
        """Take a figure off the table."""
        figure.presence = "fallen" if fallen else "left"
        figure.airborne, figure.roll, figure.statuses = False, None, ()
        self.index(figure)
        self.effects_changed()

    def effects_changed(self) -> None:
        self.effects.clear()

    def unit(self, figure: Figure) -> Unit:
        return self.codex.units[figure.unit]

    def tags(self, figure: Figure) -> frozenset[str]:
        return self.codex.tags(figure.unit, figure.faction)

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
        return [
            each
            for each in self.figures.values()
            if each.presence == "standing" and (side is None or each.side == side)
        ]

    def are_enemies(self, one: Figure, other: Figure) -> bool:
        return self.teams[one.side] != self.teams[other.side]

    def foes(self, figure: Figure) -> int:
        """The teams that are its enemies, as the table's bit mask."""
        return _ALL_TEAMS ^ (1 << self.teams[figure.side])

    def enemies(self, figure: Figure) -> list[Figure]:
        teams, team = self.teams, self.teams[figure.side]
        return [it for it in self.standing() if teams[it.side] != team]

    def enemies_touching(self, figure: Figure) -> list[Figure]:
        teams, team = self.teams, self.teams[figure.side]
        touching = map(self.figures.__getitem__, self.table.touching(figure.id))
        return [it for it in touching if teams[it.side] != team]

    def friends_touching(self, figure: Figure) -> list[Figure]:
        """Friends that it could be in formation with, which monsters never are."""
        lairs = self.state.lairs
        if figure.id in lairs:
            return []
        teams, team = self.teams, self.teams[figure.side]
        touching = map(self.figures.__getitem__, self.table.touching(figure.id))
        return [it for it in touching if teams[it.side] == team and it.id not in lairs]

    def terrain_under(self, figure: Figure) -> tuple[str, ...]:
        if figure.airborne or not self.state.ground.terrain:
            return ()
        if figure.at not in self._terrain:
            self._terrain[figure.at] = self.table.kinds_at(figure.at)
        return self._terrain[figure.at]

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
