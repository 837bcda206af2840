"""What one decision looks at, and the shapes of its answer.

A situation lasts for one question, so whatever it remembers is true of the table as it stands.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from itertools import repeat
from math import dist, inf
from typing import Any, TypeVar, cast

from skirmish.ai.choice import Choice as Choice
from skirmish.games.dragon_lairs.ai.temperament import Temperament
from skirmish.games.dragon_lairs.rules import lairs as lair_facts
from skirmish.games.dragon_lairs.rules.active_effects import facts_of
from skirmish.games.dragon_lairs.rules.battlefield import Battlefield
from skirmish.games.dragon_lairs.rules.content import Objective
from skirmish.games.dragon_lairs.rules.figure_facts import FigureFacts
from skirmish.games.dragon_lairs.rules.movement import why_not_move
from skirmish.games.dragon_lairs.rules.state import Figure, Pace, Side
from skirmish.games.dragon_lairs.rules.travel import on_table
from skirmish.geometry import Point, Table
from skirmish.geometry.measures import GRAIN
from skirmish.kernel import Json

_T = TypeVar("_T")
_UPON_US = 12


def job(task: str, figures: Iterable[Figure], **details: Any) -> Json:
    """An entry of the agenda."""
    return {"task": task, "who": [each.id for each in figures], **details}


def centre(figures: Sequence[Figure]) -> Point:
    count = len(figures)
    return sum([it.at[0] for it in figures]) / count, sum([it.at[1] for it in figures]) / count


def nearest(figures: Iterable[Figure], point: Point) -> Figure | None:
    found, least = None, inf
    for each in figures:
        if (away := dist(each.at, point)) < least:
            found, least = each, away
    return found


def roll(figures: Sequence[Figure], pace: Pace, reason: str) -> Choice:
    """Roll now and choose the path after (M1). Not moving after all still braces (M6)."""
    return Choice({"move": {"figures": [each.id for each in figures], "pace": pace}}, reason)


class Situation:
    def __init__(
        self,
        field: Battlefield,
        seat: str,
        plan: Json,
        temperament: Temperament,
        maps: dict[Any, Table],
    ) -> None:
        self.field = field
        self.state = field.state
        self.side = field.state.sides[seat]
        self.plan = plan
        self.temperament = temperament
        self.maps = maps
        """A cache for `paths`."""
        self._stances: dict[str, FigureFacts] = {}
        self._found: dict[object, object] = {}
        self.valued: dict[object, Any] = {}
        """What has been worked out since any figure was tried elsewhere."""

    def forget_places(self) -> None:
        """One of our own figures has been tried elsewhere."""
        self._stances.clear()
        self.valued.clear()

    def once(self, find: Callable[["Situation"], _T]) -> _T:
        """What a function makes of this situation, worked out when it is first asked for."""
        if find not in self._found:
            self._found[find] = find(self)
        return cast(_T, self._found[find])

    @cached_property
    def soldiers(self) -> list[Figure]:
        """Our own figures, a defector aside."""
        return [it for it in self.field.standing(self.side.id) if it.id not in self.state.lairs]

    @cached_property
    def foes(self) -> list[Figure]:
        """Enemy figures, wild ones too, but for lair monsters, bystanders and packs at peace."""
        teams, team = self.field.teams, self.field.teams[self.side.id]
        lairs = self.state.lairs
        return [
            it
            for it in self.field.figures.values()
            if teams[it.side] != team
            and it.presence == "standing"
            and it.id not in lairs
            and not it.neutral
            and (it.pack_of is None or self._is_after_us(it))
        ]

    def _is_after_us(self, beast: Figure) -> bool:
        """For one of a pack. To attack it would rouse its leader."""
        lair = self.state.lairs[beast.kin]
        state = lair_facts.state_of(self.field, lair)
        if beast.side is not None:
            return True
        if state.pack == "flees" or self.side.id in lair.patrons:
            return False
        is_astir = state.behaviour in ("hunt", "pursue", "dead") or state.pack == "screens"
        return is_astir and self.gap_to_nearest(beast, self.soldiers) < _UPON_US

    @cached_property
    def rival_figures(self) -> list[Figure]:
        """The foes that serve a side."""
        return [it for it in self.foes if it.side is not None]

    @cached_property
    def bystanders(self) -> list[Figure]:
        return [it for it in self.field.figures.values() if it.neutral]

    @cached_property
    def hazards(self) -> list[str]:
        """The kinds of terrain on the table that might harm somebody."""
        risky = self.field.codex.risky_terrain
        return [it for it in risky if any(it == x.kind for x in self.state.ground.terrain)]

    @cached_property
    def targets(self) -> list[Figure]:
        """Whom we mean to attack: every foe, and the monsters that we have chosen, with packs."""
        quarry = self.present(self.plan.get("quarry", ()))
        teams = self.field.teams  # One may have joined us since it was chosen.
        quarry = [it for it in quarry if teams[it.side] != teams[self.side.id]]
        packs = [
            beast
            for it in quarry
            for beast in lair_facts.pack_of(self.field, self.state.lairs[it.id])
            if beast not in self.foes
        ]
        return self.foes + quarry + packs

    @cached_property
    def rivals(self) -> list[Side]:
        sides = self.state.sides.values()
        return [it for it in sides if it.alliance != self.side.alliance and not it.out]

    @property
    def rounds_left(self) -> int:
        return self.state.ground.rounds - self.state.round

    def objective(self, goal: str, side: Side | None = None) -> Objective | None:
        return next((it for it in (side or self.side).post.objectives if it.goal == goal), None)

    def must(self, goal: str, lair: str) -> bool:
        """Whether slaying or plundering there would win."""
        return any(it.goal == goal and it.lair in (None, lair) for it in self.side.post.objectives)

    def present(self, ids: Iterable[str]) -> list[Figure]:
        """Those of the figures named that are on the table."""
        figures = self.field.figures
        return [figures[it] for it in ids if it in figures and figures[it].presence == "standing"]

    def then(self, *jobs: Json) -> None:
        """Do these next."""
        self.plan["agenda"][:0] = jobs

    def radius(self, figure: Figure) -> float:
        return self.field.profile(figure).radius

    def gap(self, one: Figure, other: Figure) -> float:
        units = self.field.codex.units
        return dist(one.at, other.at) - units[one.unit].radius - units[other.unit].radius

    def gap_to_nearest(self, figure: Figure, others: Iterable[Figure]) -> float:
        other = nearest(others, figure.at)
        return self.gap(figure, other) if other else inf

    @cached_property
    def _target_points(self) -> list[Point]:
        return [it.at for it in self.targets]

    def gap_to_target(self, figure: Figure) -> float:
        """As `gap_to_nearest` of the targets, and quicker when many figures ask."""
        key = (figure, figure.at)
        if key not in self.valued:
            aways = list(map(dist, repeat(figure.at), self._target_points))
            self.valued[key] = (
                self.gap(figure, self.targets[aways.index(min(aways))]) if aways else inf
            )
        gap: float = self.valued[key]
        return gap

    def within(self, figure: Figure, others: Iterable[Figure], steps: float) -> list[Figure]:
        """Those of the others whose gap from it is at most some steps."""
        at, units = figure.at, self.field.codex.units
        own = units[figure.unit].radius
        bound = steps + own + self.field.codex.widest_radius + GRAIN
        return [
            it
            for it in others
            if (away := dist(at, it.at)) <= bound and away - own - units[it.unit].radius <= steps
        ]

    def facts_of(self, figure: Figure) -> FigureFacts:
        if figure.id not in self._stances:
            self._stances[figure.id] = facts_of(self.field, figure)
        return self._stances[figure.id]

    def can(self, figure: Figure, pace: Pace) -> bool:
        return not why_not_move(self.field, figure, pace)

    def can_move(self, figure: Figure) -> bool:
        """Whether it may still go somewhere on foot."""
        if figure.roll:
            return figure.roll.pace != "fly" and self.can(figure, figure.roll.pace)
        if figure.move_spent or self.field.enemies_touching(figure):
            return False
        return self.can(figure, "walk")

    def pace(self, figures: Sequence[Figure], hurry: bool) -> Pace:
        if figures[0].roll:
            return figures[0].roll.pace
        return "march" if hurry and all(self.can(it, "march") for it in figures) else "walk"

    def spot(self, figure: Figure, point: Point) -> list[float]:
        """A point as an order gives it, moved onto the table if need be."""
        return list(on_table(self.field, figure, point))

    def move(self, figure: Figure, to: Point, reason: str, **details: Any) -> Choice:
        order = {"figure": figure.id, "to": self.spot(figure, to), **details}
        return Choice({"move": order}, reason)
