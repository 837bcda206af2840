"""One figure's options, each weighed by its attack, the enemy's reply, and the turn after."""

from collections.abc import Iterator
from math import dist
from typing import NamedTuple

from skirmish.games.dragon_lairs.ai.hard.last_blow import is_spared
from skirmish.games.dragon_lairs.ai.hard.reply import Reply
from skirmish.games.dragon_lairs.ai.hard.trial_table import (
    TOUCH,
    Piece,
    TrialTable,
    formation_of,
)
from skirmish.games.dragon_lairs.ai.hard.urgency import urgency
from skirmish.games.dragon_lairs.ai.hazards import toll_at
from skirmish.games.dragon_lairs.ai.paths import is_safe, way
from skirmish.games.dragon_lairs.ai.peril import perils
from skirmish.games.dragon_lairs.ai.worth import is_sheltered
from skirmish.games.dragon_lairs.rules.active_effects import hidden_beyond
from skirmish.games.dragon_lairs.rules.movement import plan_routes, walk_of
from skirmish.games.dragon_lairs.rules.reach import (
    why_no_shot,
)
from skirmish.games.dragon_lairs.rules.state import Figure
from skirmish.games.dragon_lairs.rules.victory import POINTS_A_ROUND, PRIZE_REACH
from skirmish.geometry import CONTACT, Point, ahead, bearing, point_along, towards

_FOES_WEIGHED = 4
_FRIENDS_WEIGHED = 2
_ROUTES_TRIED = 6
_ROUND_A_FOE = (0, 48, -48, 75, -75, 105, -105, 138, -138, 160, -160, 180)
_LATER = 0.4
"""What next turn's attack counts for, beside this turn's."""
_A_STEP_ROUND = 0.5
_COMPANY = 0.6
_GANG = 0.08
"""What each friend at the same enemy adds, as it will fall the sooner."""
_A_CHARGE = 12
_FETCH = 15
_HALF_A_PINCER = 1.2
"""For a place on a flank or the rear, where one more friend would close a pincer (F6)."""
_CARE_OF_THE_GREAT = 1.4
"""How much more it fears for a hero or a rider, which deal most of its damage."""


class Option(NamedTuple):
    points: float
    at: Point
    facing: float
    target: Figure | None
    how: str
    route: tuple[Point, ...] = ()
    """The way that is ordered. The move ends `at`, which may be short of its end."""


class Search:
    def __init__(self, table: TrialTable, figure: Figure) -> None:
        self.table, self.now, self.figure = table, table.now, figure
        self.piece = table.pieces[figure.id]
        table.lift(self.piece)
        self.reply, self.urgency = Reply(table), self.now.once(urgency)
        is_great = self.piece.profile.role in ("hero", "cavalry")
        self.caution = self.urgency.caution * (_CARE_OF_THE_GREAT if is_great else 1)
        self.foes = sorted(table.theirs, key=self.piece.gap)
        self.flank: Point | None = None
        """Where to make for, if a monster watches the straight way in."""
        if self.now.state.lairs and self.foes:
            front = towards(self.foes[0].at, figure.at, self.foes[0].radius + _A_CHARGE / 2)
            self.flank = perils(self.now).flank_for(figure, front)
        self.waypoint = self._waypoint()

    def _waypoint(self) -> Point | None:
        """Where the way leads, if it is far from a monster whose last blow it is racing for."""
        now, figure = self.now, self.figure
        if now.plan.get("stance") in ("follow", "finish") and not is_sheltered(now, figure):
            for monster in now.present(now.plan["quarry"]):
                if now.gap(figure, monster) > _A_CHARGE:
                    return point_along(way(now, figure.at, monster.at), _A_CHARGE)
        return None

    def best_here(self) -> Option:
        """Whom to attack from where it stands, which also settles the way it faces (C1)."""
        return self._weigh(self.figure.at)

    def best_move(self) -> Option:
        """The best place that its roll really reaches, which may be where it stands."""
        figure, field = self.figure, self.now.field
        assert figure.roll
        steps, best = figure.roll.allowance, self.best_here()
        taken = [
            (it.at, it.radius + self.piece.radius)
            for it in self.table.pieces.values()
            if it is not self.piece and self.piece.gap(it) < steps and not it.figure.airborne
        ]
        spots = [
            at
            for at in self._spots(steps)
            if dist(at, figure.at) <= steps
            and not any(dist(at, other) < room for other, room in taken)
            and field.table.is_free(at, self.piece.radius, (figure.id,))
            and is_safe(self.now, at)
        ]
        options = sorted(map(self._weigh, spots), key=lambda each: -each.points)
        for option in options[:_ROUTES_TRIED]:
            if option.points <= best.points:
                break
            route = plan_routes(field, [figure], {figure.id: option.at})[figure.id]
            end = walk_of(field, figure, route, steps).path[-1]
            found = option if dist(end, option.at) < 0.01 else self._weigh(end)
            if found.points > best.points and is_safe(self.now, end):
                best = found._replace(at=end, route=tuple(route))
        return best

    def _spots(self, steps: float) -> Iterator[Point]:
        piece, state = self.piece, self.now.state
        for foe in self.foes[:_FOES_WEIGHED]:
            if (reach := piece.profile.melee_weapon.reach) and piece.gap(foe) - reach <= steps:
                ring = piece.radius + foe.radius + reach - 0.1
                yield from (
                    ahead(foe.at, bearing(foe.at, piece.at) + it, ring) for it in (0, 30, -30)
                )
            if piece.gap(foe) - CONTACT <= steps:
                ring = piece.radius + foe.radius + CONTACT - 0.002
                yield ahead(foe.at, bearing(foe.at, piece.at), ring)
                for turn in _ROUND_A_FOE:
                    if self._may_reach(at := ahead(foe.at, foe.facing + turn, ring), foe, steps):
                        yield at
        forwards = bearing(piece.at, self.waypoint or self.foes[0].at)
        for turn in (0, 30, -30, 65, -65, 110, -110, 180):
            yield ahead(piece.at, forwards + turn, steps - 0.01)
        for turn in (0, 60, -60):
            yield ahead(piece.at, forwards + turn, steps / 2)
        for friend in sorted(self.table.ours, key=piece.gap)[:_FRIENDS_WEIGHED]:
            for turn in (90, -90, 150, -150):
                yield ahead(friend.at, friend.facing + turn, friend.radius + piece.radius + 0.2)
        if prize := state.ground.prize_ground:
            yield ahead(piece.at, bearing(piece.at, prize.at), steps - 0.01)
        yield from (each.at for each in state.dropped)

    def _may_reach(self, at: Point, foe: Piece, steps: float) -> bool:
        """A spot behind a base is farther than it looks."""
        beyond = max(0, dist(self.piece.at, at) - dist(self.piece.at, foe.at))
        return dist(self.piece.at, at) + 0.6 * beyond <= steps

    def _weigh(self, at: Point) -> Option:
        table, figure = self.table, self.figure
        moved = figure.moved or at != figure.at
        piece = self.piece.tried_at(at, moved)
        touch = piece.radius + TOUCH
        piece.friends = [it for it in table.ours if dist(at, it.at) - it.radius <= touch]
        piece.foes = [
            it
            for it in self.foes
            if dist(at, it.at) - it.radius <= touch and not it.figure.airborne
        ]
        place = self._ground(piece) + _COMPANY * sum(not it.friends for it in piece.friends)
        if self.waypoint:
            place -= self.urgency.haste * dist(at, self.waypoint)
        if self.now.hazards:
            place -= toll_at(self.now, figure, at)
        options = []
        for points, target, how in self._attacks(piece, moved):
            piece.facing = bearing(at, (target or min(self.foes, key=piece.gap)).at)
            piece.pincer = piece.is_pinched(piece.foes)
            points += place - self.caution * self.reply.danger(piece)
            options.append(Option(points, at, piece.facing, target.figure if target else None, how))
        return max(options, key=lambda each: each.points)

    def _attacks(self, piece: Piece, moved: bool) -> Iterator[tuple[float, Piece | None, str]]:
        """What it could do from a place, now and next turn."""
        table = self.table
        if not piece.foes and (reach := piece.profile.melee_weapon.reach):
            for foe in (it for it in self.foes if TOUCH < piece.gap(it) <= reach):
                arc = foe.arc_of(piece)
                points = table.blow(piece, foe, arc, moved, foe.pincer)
                points += _LATER * table.blow(
                    piece, foe, arc if foe.foes else "front", False, foe.pincer
                )
                yield points * (1 + _GANG * len(foe.foes)), foe, "across its weapon's reach"
        for foe in piece.foes:
            arc, pincer = foe.arc_of(piece), foe.is_pinched([*foe.foes, piece])
            points = table.blow(piece, foe, arc, moved, pincer)
            # An enemy with nobody else to fight will turn to face it.
            points += _LATER * table.blow(piece, foe, arc if foe.foes else "front", False, pincer)
            points *= 1 + _GANG * len(foe.foes)
            if pincer and not foe.pincer:
                for friend in foe.foes:
                    through = foe.arc_of(friend)
                    points += table.blow(friend, foe, through, friend.moved, True)
                    points -= table.blow(friend, foe, through, friend.moved, False)
            elif not pincer and arc != "front" and self._may_be_joined(foe):
                points += _HALF_A_PINCER
            yield points, foe, "in a pincer" if pincer else f"from the {arc}"
        if piece.foes:
            return
        gap = 0 if self.waypoint else min(map(piece.gap, self.foes))
        if mark := self._mark(piece, moved):
            later = _LATER * table.shot(piece, mark, False)
            yield table.shot(piece, mark, moved) + later, mark, "with a shot"
        elif is_sheltered(self.now, self.figure):
            yield 0, None, ""
        elif self.flank:
            yield -_A_STEP_ROUND * dist(piece.at, self.flank), None, ""
        else:
            charges = [
                table.blow(piece, foe, foe.arc_of(piece), True, foe.pincer)
                * max(0, 1 - piece.gap(foe) / _A_CHARGE)
                for foe in self.foes[:_FOES_WEIGHED]
            ]
            yield _LATER * max(charges) - self.urgency.haste * gap, None, ""

    def _may_be_joined(self, foe: Piece) -> bool:
        """Whether a friend could close a pincer on a soldier next turn."""
        is_near = any(it.gap(foe) < _A_CHARGE for it in self.table.ours)
        return is_near and not self.table.field.is_keeper(foe.figure)

    def _mark(self, piece: Piece, moved: bool) -> Piece | None:
        if not piece.missile:
            return None
        table, formation = self.table, formation_of(piece)
        marks = [
            it
            for it in self.foes
            if piece.gap(it) <= min(piece.range, hidden_beyond(table.field, it.figure))
            and not is_spared(self.now, it.figure)
        ]
        marks.sort(key=lambda it: -table.shot(piece, it, moved) * (1 + _GANG * len(it.foes)))
        if piece.at == self.figure.at:
            seen = (it for it in marks if not why_no_shot(table.field, self.figure, it.figure))
        else:
            seen = (it for it in marks if table.sees(piece, it, formation))
        return next(seen, None)

    def _ground(self, piece: Piece) -> float:
        """What it picks up there (E13), and the prize ground if no friend stands on it (A4)."""
        state, items = self.now.state, self.now.field.codex.items
        points: float = _FETCH * sum(
            items[it.held.item].pick_up and dist(it.at, piece.at) <= piece.radius + CONTACT
            for it in state.dropped
        )
        if prize := state.ground.prize_ground:
            reach = prize.radius + PRIZE_REACH
            if all(dist(it.at, prize.at) - it.radius > reach for it in self.table.ours):
                beyond = dist(piece.at, prize.at) - piece.radius - reach
                points += POINTS_A_ROUND if beyond <= 0 else -self.urgency.haste * beyond
        return points
