"""Builds a turn by taking the best go that is left, again and again, on a copy of the game."""

from random import Random
from typing import NamedTuple

from skirmish.games.strategists.ai.board.approach import Approach
from skirmish.games.strategists.ai.board.reach import best_walks, shot_ways
from skirmish.games.strategists.ai.board.threats import Threats
from skirmish.games.strategists.ai.board.worth import VICTORY, Worth
from skirmish.games.strategists.rules.board import fronts, paths, quotas, shots
from skirmish.games.strategists.rules.board.paths import Mover, Walk
from skirmish.games.strategists.rules.board.shots import Aimed
from skirmish.games.strategists.rules.board.state import BoardGame, Figure
from skirmish.geometry.grid import AHEAD, Cell, Facing, king_steps

STEP_NEARER = 0.03
WORTH_A_GO = 0.005
EXCHANGE = 0.9
"""The share of its own worth that a figure counts when it falls with an equal (G8)."""
MOST_GOES = 80


class Style(NamedTuple):
    caution: float = 0.0
    """The share of a figure's worth that standing in the enemy's reach costs."""
    width: int = 1
    """How many walks of one length to one cell are followed."""
    whim: float = 0.0
    """How far a go's score may be misjudged, as a share."""
    glance: int | None = None
    """How many figures are looked at for each go. None is all."""
    advances: bool = True
    """Whether goes that remove nothing are made."""


class Go(NamedTuple):
    score: float
    figure: Figure
    act: Walk | Aimed
    escapes: bool = False
    exposed: bool = False
    then_shoots: bool = False


def carry_out(state: BoardGame, go: Go) -> None:
    if isinstance(go.act, Aimed):
        shots.carry_out(state, go.figure, go.act)
    else:
        paths.carry_out(state, go.figure, go.act)


class Turn:
    """The rest of one side's turn. `state` is the position after the `goes` made so far."""

    def __init__(
        self, view: BoardGame, side: str, style: Style, rng: Random, threats: Threats | None = None
    ) -> None:
        self.state, self.side, self.style, self.rng = view.copy(), side, style, rng
        self.worth = Worth(view, side)
        self.threats = (threats or Threats(view, side)) if style.caution else None
        self.goes: list[Go] = []
        self._approaches: dict[str, Approach] = {}

    def play(self) -> "Turn":
        known: dict[str, Go | None] = {}
        while len(self.goes) < MOST_GOES and self._enemies() and (go := self._next(known)):
            self._make(go)
            figure = self.state.figures.get(go.figure.id)
            unfinished = self.state.quota.unfinished
            if figure and unfinished and (rest := self._best(figure, only=unfinished[1])):
                self._make(rest)
            # Its neighbours may have room now. The rest are looked at again if they come first.
            for each in self.state.army(self.side):
                if each.id == go.figure.id or king_steps(each.cells[0], go.figure.cells[0]) <= 1:
                    known.pop(each.id, None)
        return self

    def _enemies(self) -> int:
        return sum(it.side != self.side for it in self.state.figures.values())

    def _make(self, go: Go) -> None:
        carry_out(self.state, go)
        self.goes.append(go)
        if go.act.removed:
            self._approaches.clear()

    def _next(self, known: dict[str, Go | None]) -> Go | None:
        state, glance = self.state, self.style.glance
        ready = [it for it in state.army(self.side) if quotas.may(state, it, "move")]
        if glance:
            self.rng.shuffle(ready)
            found = (go for it in ready if (go := self._best(it)))
            seen = [go for _, go in zip(range(glance), found, strict=False)]
            return max(seen, key=lambda it: it.score, default=None)
        fresh = {it.id for it in ready if it.id not in known}
        known |= {it.id: self._best(it) for it in ready if it.id in fresh}
        while goes := [go for it in ready if (go := known[it.id])]:
            best = max(goes, key=lambda it: it.score)
            if best.figure.id in fresh:
                return best
            known[best.figure.id] = self._best(best.figure)
            fresh.add(best.figure.id)
        return None

    def _best(self, figure: Figure, only: quotas.Action | None = None) -> Go | None:
        state = self.state
        if not self._enemies():
            return None
        shoots = only != "move" and quotas.may(state, figure, "shoot")
        both = shoots and not only and state.troop(figure).move_and_shoot
        goes = self._moves(figure, both) if only != "shoot" else []
        if shoots and (aimed := shots.shots(state, figure)):
            shot = max(aimed, key=lambda it: self.worth.gain(it.removed))
            after = max((it.score for it in self._moves(figure, False)), default=0) if both else 0
            goes.append(Go(self.worth.gain(shot.removed) + after + WORTH_A_GO, figure, shot))
        if whim := self.style.whim:
            goes = [it._replace(score=it.score * (1 - whim * self.rng.random())) for it in goes]
        return max(goes, key=lambda it: it.score, default=None)

    def _moves(self, figure: Figure, then_shoots: bool) -> list[Go]:
        """Those that are better than staying."""
        state, mover = self.state, Mover(self.state, figure)
        at_risk = self.style.caution * self.worth.of[figure.id]
        was_exposed = self.exposed(figure, figure.cells, figure.facing)
        was_far = self.distance(figure, figure.cells[0], figure.facing)
        shared = state.quota.cells is not None and state.quota.figures != 1
        goes = []
        for gain, begun in best_walks(mover, self.worth.gains, self.style.width):
            if not (gain > 0 or then_shoots or self.style.advances):
                continue
            if shared and gain > 0:
                gain *= 0.6 + 0.4 * len(begun.removed) / begun.spent  # Others could use the cells.
            if begun.fallen:
                last = len(state.army(self.side)) == 1
                loss = VICTORY if last else EXCHANGE * self.worth.of[figure.id]
                goes.append(Go(gain - loss + at_risk * was_exposed, figure, begun))
                continue
            for walk in self._endings(mover, begun):
                cells = mover.cells_after(walk)
                shot = self._shot_after(figure, walk) if then_shoots else 0
                exposed = self.exposed(figure, cells, walk.facing, walk.removed)
                nearer = (
                    0 if walk.removed else was_far - self.distance(figure, cells[0], walk.facing)
                )
                score = gain + shot + at_risk * (was_exposed - exposed)
                # Backing towards the enemy is slow, and shows it the rear (G9).
                score += STEP_NEARER * min(nearer, 0 if walk.back else mover.allowance)
                if score > WORTH_A_GO and (gain or shot or self.style.advances):
                    goes.append(Go(score, figure, walk, was_exposed > exposed, exposed, shot > 0))
        return [it for it in goes if it.score > WORTH_A_GO]

    def _endings(self, mover: Mover, walk: Walk) -> list[Walk]:
        endings: list[Walk | None] = [walk if walk.spent else None]
        if mover.turns and walk.spent < mover.allowance:
            endings += [mover.turned(walk, it) for it in AHEAD if it != walk.facing]
            endings.append(None if walk.spent else mover.backed(walk.path[0]))
        return [it for it in endings if it]

    def _shot_after(self, figure: Figure, walk: Walk) -> float:
        """The worth of the best single target from the end of a walk."""
        state, troop, (x, y) = self.state, self.state.troop(figure), walk.path[-1]
        if state.quota.removals is not None and len(walk.removed) >= state.quota.removals:
            return 0
        turned, best = figure._replace(facing=walk.facing), 0.0
        for way in shot_ways(troop):
            met = state.occupants.get((x + way[0], y + way[1]))
            if (
                met
                and self.worth.gains[met.id] > best
                and met.id not in walk.removed
                and shots.may_aim(state, turned, way)
                and fronts.shot_succeeds(state, troop, met, way)
            ):
                best = self.worth.gains[met.id]
        return best

    def exposed(
        self, figure: Figure, cells: tuple[Cell, ...], facing: Facing, removed: tuple[str, ...] = ()
    ) -> bool:
        if self.threats is None:
            return False
        return any(
            enemy not in removed and enemy in self.state.figures
            for cell in cells
            for enemy in self.threats.against(figure, cell, facing)
        )

    def distance(self, figure: Figure, cell: Cell, facing: Facing) -> float:
        if not self.style.advances:
            return 0
        if figure.unit not in self._approaches:
            troop = self.state.troop(figure)
            self._approaches[figure.unit] = Approach(self.state, self.side, troop)
        return self._approaches[figure.unit].distance(cell, facing)
