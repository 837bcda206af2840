"""Scripted warbands for monsters.py: one that walks up and hits, and each monster's right way.

A tactic gives one figure its orders for a turn. None casts a spell or looks ahead.
"""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from math import dist
from typing import Any

from skirmish.games.dragon_lairs.rules import abilities, lairs
from skirmish.games.dragon_lairs.rules.battlefield import Battlefield
from skirmish.games.dragon_lairs.rules.combat import why_not_act
from skirmish.games.dragon_lairs.rules.formations import formation
from skirmish.games.dragon_lairs.rules.minds.intent import way_out
from skirmish.games.dragon_lairs.rules.reach import enemies_in_reach, why_no_shot
from skirmish.games.dragon_lairs.rules.state import Figure
from skirmish.games.dragon_lairs.rules.verbs.causes import Cause, recipients
from skirmish.geometry import Point, ahead, bearing, towards, turn_to
from skirmish.kernel import Refusal

SIDE = "hunters"


class Hunt:
    """A warband's turn against the scenario's one lair."""

    def __init__(self, field: Battlefield, play: Callable[[dict[str, Any]], None]) -> None:
        self.field, self._play = field, play
        (self.lair,) = field.state.lairs.values()
        self.monster = field.figures[self.lair.id]

    def order(self, name: str, figure: Figure, **details: Any) -> bool:
        """Whether the rules took it."""
        with suppress(Refusal):
            self._play({name: {"figure": figure.id, **details}})
            return True
        return False

    def go(self, figure: Figure, to: Point, pace: str | None = None) -> None:
        width, height = self.field.state.ground.table
        spot = min(max(to[0], 2), width - 2), min(max(to[1], 2), height - 2)
        if not self.order("move", figure, to=spot, pace=pace) and pace:
            self.order("move", figure, to=spot)

    def advance(self, figure: Figure) -> None:
        """Take its whole formation towards the lair, on one roll."""
        by = ahead((0, 0), bearing(figure.at, self.lair.at), 8)
        with suppress(Refusal):
            self._play({"move": {"figures": list(formation(self.field, figure)), "by": by}})

    def gap(self, figure: Figure) -> float:
        is_there = figure.presence == self.monster.presence == "standing"
        return self.field.table.gap(figure.id, self.monster.id) if is_there else 999

    def is_archer(self, figure: Figure) -> bool:
        return self.field.profile(figure).bow is not None

    def foes(self, figure: Figure, keeper_first: bool) -> list[Figure]:
        return sorted(
            self.field.enemies(figure),
            key=lambda it: (keeper_first and it is not self.monster, dist(it.at, figure.at)),
        )

    def strike(self, figure: Figure, keeper_first: bool = True) -> bool:
        """Hit what it touches, or shoot. Whether it did."""
        if figure.presence != "standing" or why_not_act(self.field, figure):
            return False
        if near := enemies_in_reach(self.field, figure):
            target = self.monster if self.monster in near else near[0]
            return self.order("attack", figure, target=target.id)
        foes = self.foes(figure, keeper_first) if self.is_archer(figure) else []
        mark = next((it for it in foes if not why_no_shot(self.field, figure, it)), None)
        return mark is not None and self.order("shoot", figure, target=mark.id)

    def is_marked(self, figure: Figure, at: Point) -> bool:
        """Whether the monster's marked attack would catch the figure there."""
        if (mark := self.lair.mark) is None:
            return False
        blast = abilities.abilities_of(self.field, self.monster)[mark.ability].do[0]
        reach = (blast.within or 0) + self.field.profile(figure).radius + 0.2
        if not blast.cone:
            return dist(at, mark.at) <= reach
        if at == figure.at:
            return figure in recipients(self.field, blast, Cause("", self.monster, None, mark.at))
        off = turn_to(self.monster.at, bearing(self.monster.at, mark.at), at)
        return abs(off) <= blast.cone / 2 + 12

    def off_its_nose(self, at: Point) -> float:
        return abs(turn_to(self.monster.at, self.monster.facing, at))

    def pick_a_way(self, figure: Figure, risk: Callable[[Point], float]) -> None:
        """Roll, go where risk and distance are least, and strike."""
        field, radius = self.field, self.field.profile(figure).radius
        if field.enemies_touching(figure):
            if not (self.is_marked(figure, figure.at) and self.order("disengage", figure)):
                self.strike(figure)
                return
        elif self.is_archer(figure) and not risk(figure.at) and self.strike(figure):
            return
        else:
            self.order("move", figure)
        if figure.roll and figure.presence == self.monster.presence == "standing":
            steps, ignore = figure.roll.allowance, (figure.id,)
            ring = field.table.spots_around(self.monster.id, radius, 0, figure.at, ignore)
            spots = [it for it in ring if dist(it, figure.at) <= steps]
            spots += [
                ahead(figure.at, 30 * it, steps * far) for it in range(12) for far in (0.5, 1)
            ]
            keeps = 16 if self.is_archer(figure) else 0
            spots.sort(key=lambda at: risk(at) + abs(dist(at, self.monster.at) - keeps))
            free = (it for it in spots if field.table.is_free(it, radius, ignore))
            self.go(figure, next(free, figure.at))
        self.strike(figure)


Tactic = Callable[[Hunt, Figure], None]


@dataclass(frozen=True)
class Bot:
    tactic: Tactic
    formation: str = "line"


def walk_up(hunt: Hunt, figure: Figure, keeper_first: bool = False) -> None:
    """Archers shoot when they can. Everyone else charges the nearest enemy."""
    if hunt.strike(figure, keeper_first) or not (foes := hunt.foes(figure, keeper_first)):
        return
    if hunt.is_archer(figure) or not hunt.order("charge", figure, target=foes[0].id):
        hunt.go(figure, foes[0].at)
        hunt.strike(figure, keeper_first)


def _has(figure: Figure, *statuses: str) -> bool:
    return any(it.status in statuses for it in figure.statuses)


def _middle(points: Iterable[Point]) -> Point:
    xs, ys = zip(*points, strict=True)
    return sum(xs) / len(xs), sum(ys) / len(ys)


def bring_fire(hunt: Hunt, figure: Figure) -> None:
    terrain, round_ = hunt.field.state.ground.terrain, hunt.field.state.round
    if hunt.is_archer(figure) and round_ < 5:
        hunt.go(figure, towards(hunt.lair.at, figure.at, 24))
    elif hunt.is_archer(figure) or _has(figure, "brand-in-hand") or round_ > 5:
        walk_up(hunt, figure, keeper_first=True)
    else:
        fires = [_middle(it.outline) for it in terrain if it.kind == "watch-fire"]
        hunt.go(figure, min(fires, key=lambda at: dist(at, figure.at)))


def burn_and_cut_free(hunt: Hunt, figure: Figure) -> None:
    caught = (it for it in hunt.field.standing(SIDE) if _has(it, "cocooned"))
    if not any(hunt.order("use", figure, ability="cut-free", target=it.id) for it in caught):
        bring_fire(hunt, figure)


def close_ranks(hunt: Hunt, figure: Figure) -> None:
    """Stand shoulder to shoulder, let them come, and put every blow on the leader."""
    if hunt.strike(figure):
        return
    if hunt.lair.state in ("dozing", "skulking"):
        hunt.advance(figure)
    elif hunt.gap(figure) < 6:
        walk_up(hunt, figure, keeper_first=True)
    elif dist(hunt.foes(figure, keeper_first=False)[0].at, figure.at) < 5:
        walk_up(hunt, figure)


def take_the_flank(hunt: Hunt, figure: Figure) -> None:
    def risk(at: Point) -> float:
        in_gaze = hunt.off_its_nose(at) < 62 and dist(at, hunt.monster.at) < 19
        return 30 * in_gaze + (not hunt.is_archer(figure)) * (180 - hunt.off_its_nose(at)) / 15

    hunt.pick_a_way(figure, risk)


def spread_out(hunt: Hunt, figure: Figure) -> None:
    others = [it.at for it in hunt.field.standing(SIDE) if it is not figure]

    def risk(at: Point) -> float:
        return 40 * hunt.is_marked(figure, at) + 0.5 * sum(dist(at, it) < 3.5 for it in others)

    hunt.pick_a_way(figure, risk)


def take_the_crown(hunt: Hunt, figure: Figure) -> None:
    """The foot keep the king busy, and the riders take the crown from beside him and run."""
    lair, away = hunt.lair, towards(hunt.lair.at, figure.at, 30)
    is_engaged = hunt.field.enemies_touching(figure)
    if lair.carrier == figure.id and is_engaged:
        hunt.order("disengage", figure, to=away)
    elif lair.carrier == figure.id:
        hunt.go(figure, away, "march")
    elif lair.carrier or is_engaged or hunt.field.profile(figure).role != "cavalry":
        walk_up(hunt, figure, keeper_first=True)
    elif hunt.field.enemies_touching(hunt.monster) or lair.dropped_at:
        hunt.go(figure, lair.dropped_at or towards(lair.at, figure.at, 7), "march")
    else:
        hunt.go(figure, ahead(lair.at, 200 if figure.at[0] < lair.at[0] else 340, 19))


def cut_lightly(hunt: Hunt, figure: Figure) -> None:
    if hunt.is_archer(figure):
        walk_up(hunt, figure)
        return
    if hunt.gap(figure) > 1:
        radius, monster = hunt.field.profile(figure).radius, hunt.monster
        ring = hunt.field.table.spots_around(monster.id, radius, 0, figure.at, (figure.id,))
        hunt.go(figure, next(ring, monster.at))
    hunt.order("use", figure, ability="nick", target=hunt.monster.id)


def cut_off(hunt: Hunt, figure: Figure) -> None:
    """Make for the road between its camp and the edge, and wait there."""
    door = _middle([hunt.lair.at, way_out(hunt.field, hunt.lair.at, 1)])
    if hunt.gap(figure) < 7 or hunt.field.enemies_touching(figure):
        walk_up(hunt, figure, keeper_first=True)
    elif dist(figure.at, door) > 5:
        hunt.go(figure, door, "march")
    else:
        hunt.strike(figure)


def threaten_the_nest(hunt: Hunt, figure: Figure) -> None:
    if hunt.lair.state != "mantling" and hunt.order(
        "use", figure, ability="threaten-the-eggs", target=hunt.monster.id
    ):
        return
    if hunt.is_archer(figure) or lairs.near_lair(hunt.field, hunt.lair, 0):
        walk_up(hunt, figure)
    elif not hunt.strike(figure):
        hunt.go(figure, hunt.lair.at, "march" if dist(figure.at, hunt.lair.at) > 14 else None)


def use_it_all(hunt: Hunt, figure: Figure) -> None:
    def risk(at: Point) -> float:
        at_its_brow = hunt.off_its_nose(at) < 50 and not hunt.is_archer(figure)
        return 40 * hunt.is_marked(figure, at) + 0.9 * at_its_brow

    hunt.pick_a_way(figure, risk)


WALK_UP = Bot(walk_up)
RIGHT_WAYS = {
    "bridge-troll": Bot(bring_fire),
    "wolf-pack": Bot(close_ranks, "block"),
    "brood-mother": Bot(burn_and_cut_free),
    "basilisk": Bot(take_the_flank),
    "hill-giant": Bot(spread_out, "loose"),
    "barrow-king": Bot(take_the_crown),
    "hydra": Bot(cut_lightly),
    "goblin-band": Bot(cut_off),
    "griffin": Bot(threaten_the_nest),
    "elder-dragon": Bot(use_it_all, "loose"),
}
