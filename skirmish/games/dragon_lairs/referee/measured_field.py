"""A field with no positions, whose measurements are whatever the referee has said."""

from abc import abstractmethod
from collections.abc import Collection, Container, Sequence
from dataclasses import dataclass, field
from math import inf

from skirmish.games.dragon_lairs.referee.events import NotedEvent
from skirmish.games.dragon_lairs.rules.battlefield import Battlefield
from skirmish.games.dragon_lairs.rules.content import Codex
from skirmish.games.dragon_lairs.rules.lairs import LAIR_RADIUS
from skirmish.games.dragon_lairs.rules.state import Battle, Figure
from skirmish.games.dragon_lairs.rules.victory import PRIZE_REACH
from skirmish.geometry import Point, Table, path_length
from skirmish.geometry.walks import Walk
from skirmish.kernel import Question, Step

NOBODY = "Nobody"


@dataclass(slots=True)
class Marks:
    """How a figure stood when the referee last looked."""

    formation: bool = False
    pincer: bool = False
    terrain: tuple[str, ...] = ()
    near: dict[str, float] = field(default_factory=dict)
    """It is within this distance of each of these holders of an aura."""


@dataclass(slots=True)
class Watch:
    """How things stand round a lair."""

    nearest: float | None = None
    """A figure is within this distance of it. None when all are far away."""
    at_home: bool = True
    began_at_home: bool = True
    observed: tuple[str, ...] = ()
    """The tests of its monster's state table that the referee has said hold."""


@dataclass(slots=True)
class Tabletop:
    battle: Battle
    marks: dict[str, Marks] = field(default_factory=dict)
    watches: dict[str, Watch] = field(default_factory=dict)

    def marks_of(self, figure_id: str) -> Marks:
        return self.marks.setdefault(figure_id, Marks())

    def watch(self, lair_id: str) -> Watch:
        return self.watches.setdefault(lair_id, Watch())


class TableStep(Step):
    """A step that can also have the referee point figures out."""

    @abstractmethod
    def pick(self, text: str, figures: list[Figure]) -> list[Figure]: ...


class Tape(Table):
    """A table that holds no bases."""

    def __init__(self, codex: Codex, top: Tabletop, step: TableStep) -> None:
        super().__init__(*top.battle.ground.table)
        self.codex, self.top, self.step = codex, top, step
        self.pair: tuple[str, ...] = ()
        """The two figures of the attack at hand."""
        self.distance = 0.0
        """Between those two. Any other reach is the referee's to check."""
        self.in_melee = False

    def place(self, id: str, at: Point, radius: float, team: int, grounded: bool = True) -> None:
        pass

    def gap(self, a_id: str, b_id: str) -> float:
        if a_id in self.pair and b_id in self.pair:
            return self.distance
        return self.top.marks_of(b_id).near.get(a_id, inf)

    def gap_to(self, id: str, point: Point, radius: float = 0.0) -> float:
        battle = self.top.battle
        if id in battle.lairs and point == battle.lairs[id].at and not radius:
            size = self.codex.units[battle.figures[id].unit].radius
            return -size if self.top.watch(id).at_home else inf
        return self.distance

    def touching(self, id: str) -> Sequence[str]:
        return [it for it in self.pair if it != id] if self.in_melee and id in self.pair else []

    def within(self, point: Point, reach: float) -> list[str]:
        """Rules ask only which side is near a lair or the prize, so one figure stands for all."""
        battle = self.top.battle
        scouts = {
            battle.sides[it.side].name: it.id
            for it in battle.figures.values()
            if it.side and it.presence == "standing" and not it.airborne
            if it.id not in battle.lairs
        }
        prize = battle.ground.prize_ground
        if prize and (point, reach) == (prize.at, prize.radius + PRIZE_REACH):
            text = f"Who alone is within {PRIZE_REACH} of the prize ground? (A4)"
            holder = self.step.ask(Question("", "prize", "", text, (*scouts, NOBODY)))
            return [scouts[holder]] if holder in scouts else []
        seen = [self.top.watch(it.id).nearest for it in battle.lairs.values() if it.at == point]
        near = any(it is not None and LAIR_RADIUS + it <= reach for it in seen)
        return list(scouts.values())[:1] if near else []

    def free_spot(
        self, near: Point, radius: float, ignore: Container[str] = (), reach: float = 20.0
    ) -> Point:
        return near[0], near[1] - 1  # Apart from its summoner, so that either can push the other.

    def sight_blocker(
        self, a_id: str, b_id: str, see_through: Container[str] = (), bases: bool = True
    ) -> None:
        return None

    def sees(
        self, a_id: str, b_id: str, see_through: Container[str] = (), bases: bool = True
    ) -> bool:
        return True

    def walk(
        self,
        id: str,
        path: Sequence[Point],
        allowance: float,
        foes: int,
        passing: Collection[str] = (),
    ) -> Walk:
        return Walk(list(path), path_length(path), None)


class MeasuredField(Battlefield):
    """Implements `Referee` from the marks, and asks for what they do not say."""

    def __init__(self, codex: Codex, top: Tabletop, step: TableStep) -> None:
        self.top, self.step = top, step
        self.tape = Tape(codex, top, step)
        super().__init__(codex, top.battle, self.tape)
        self.referee = self

    def terrain_under(self, figure: Figure) -> tuple[str, ...]:
        return () if figure.airborne else self.top.marks_of(figure.id).terrain

    def in_formation(self, figure: Figure) -> bool:
        return not figure.airborne and self.top.marks_of(figure.id).formation

    def in_pincer(self, figure: Figure) -> bool:
        return not figure.airborne and self.top.marks_of(figure.id).pincer

    def caught(self, figures: list[Figure], source: str, reach: float, centre: str) -> list[Figure]:
        text = f"{source}: who is within {reach:g} of {centre}?"
        return self.step.pick(text, figures) if figures else []

    def observes(self, lair_id: str, guard: str) -> bool:
        return guard in self.top.watch(lair_id).observed

    def note(self, text: str) -> None:
        self.step.emit(NotedEvent(type="noted", note=text))
