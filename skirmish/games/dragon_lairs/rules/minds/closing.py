"""How a wild figure gets about: to its prey, round it, away from it, or to a place (L4, V1)."""

from collections.abc import Iterable
from math import dist, inf

from skirmish.games.dragon_lairs.rules import lairs
from skirmish.games.dragon_lairs.rules.active_effects import trait
from skirmish.games.dragon_lairs.rules.battlefield import Battlefield
from skirmish.games.dragon_lairs.rules.combat import strike
from skirmish.games.dragon_lairs.rules.content.monsters import MonsterState
from skirmish.games.dragon_lairs.rules.formations import face
from skirmish.games.dragon_lairs.rules.reach import in_contact
from skirmish.games.dragon_lairs.rules.state import Figure
from skirmish.games.dragon_lairs.rules.travel import (
    allowance,
    dash_steps,
    flight,
    go,
    on_table,
    roll_move,
    travel,
)
from skirmish.geometry import CONTACT, Point, ahead, bearing, towards, turn_to
from skirmish.kernel import Step

_LANDING_GAPS = (0, 0.25, CONTACT, 1, 2, 3, 4.5, 6, 9, 12)
_FRONT = 45
_CIRCLING_DEGREES = 40
_FLIGHT_STEPS = 40
_FLIGHT_TURNS = (0, 45, -45, 90, -90)
_COVER_STEPS = (4, 8, 13, 20)
_PLAIN = MonsterState(behaviour="hunt")


def manner_of(field: Battlefield, figure: Figure) -> MonsterState:
    """The state that says how a figure moves: its own, or its pack leader's."""
    lair = field.state.lairs.get(figure.pack_of or figure.id)
    return lairs.state_of(field, lair) if lair else _PLAIN


def close_on(field: Battlefield, step: Step, monster: Figure, prey: Figure) -> None:
    manner = manner_of(field, monster)
    if not _turn_towards(field, step, monster, prey):
        return
    if manner.closes == "distance" and (manner.aloft or not field.enemies_touching(monster)):
        _circle(field, step, monster, prey, manner.distance)
    elif in_contact(field, monster, prey):
        return
    elif manner.closes != "stays":
        _come_at(field, step, monster, prey, round_it=manner.closes == "flank")
    if monster.presence == prey.presence == "standing" and not is_slow_to_turn(field, monster):
        face(monster, prey)


def is_slow_to_turn(field: Battlefield, monster: Figure) -> bool:
    lair = field.state.lairs.get(monster.id)
    return lair is not None and lairs.monster_of(field, lair).turns_by < 180


def _turn_towards(field: Battlefield, step: Step, monster: Figure, prey: Figure) -> bool:
    """Turn one that is slow about it, and say whether its prey is then in front."""
    if not is_slow_to_turn(field, monster):
        return True
    most = lairs.monster_of(field, field.state.lairs[monster.id]).turns_by
    off = turn_to(monster.at, monster.facing, prey.at)
    if abs(off) > 1 and not trait(field, monster, "cannot-act"):
        facing = monster.facing + max(-most, min(most, off))
        go(field, step, monster, [monster.at], "walk", facing, monster.airborne)
    return abs(turn_to(monster.at, monster.facing, prey.at)) <= _FRONT


def _come_at(field: Battlefield, step: Step, monster: Figure, prey: Figure, round_it: bool) -> None:
    if field.profile(monster).fly is None:
        _roll_and_go(field, step, monster, _way_in(field, monster, prey, round_it), flies=False)
    elif _walks(field, monster, prey.at, prey):
        _roll_and_go(field, step, monster, prey.at, flies=False)
    else:
        behind = _blind_spots(field, monster, prey) if round_it else []
        spot = behind[0] if behind else landing_spot(field, monster, prey)
        if monster.airborne or dist(spot, monster.at) > CONTACT:
            _roll_and_go(field, step, monster, spot, flies=True)


def _circle(field: Battlefield, step: Step, monster: Figure, prey: Figure, gap: float) -> None:
    """To the first spot round its prey that keeps every enemy at about that distance."""
    apart = gap + field.profile(monster).radius + field.profile(prey).radius
    start, enemies = bearing(prey.at, monster.at), field.enemies(monster)
    turns = (_CIRCLING_DEGREES, -_CIRCLING_DEGREES, 0, 2 * _CIRCLING_DEGREES)
    spots = [room_near(field, monster, ahead(prey.at, start + it, apart)) for it in turns]
    goal = max(spots, key=lambda at: min(0.8 * apart, *(dist(at, it.at) for it in enemies)))
    head_for(field, step, monster, goal)


def landing_spot(field: Battlefield, monster: Figure, target: Figure) -> Point:
    """The free spot nearest a figure (L4); of those, the nearest to the monster."""
    radius = field.profile(monster).radius
    for gap in _LANDING_GAPS:
        spots = field.table.spots_around(target.id, radius, gap, monster.at, (monster.id,))
        if spot := next(spots, None):
            return spot
    return target.at


def _blind_spots(field: Battlefield, monster: Figure, prey: Figure) -> list[Point]:
    """Free spots that touch a figure: across it from its other foes first, or else behind it."""
    spots = field.table.spots_around(
        prey.id, field.profile(monster).radius, 0, monster.at, (monster.id,)
    )
    faced = [bearing(prey.at, it.at) for it in field.enemies_touching(prey)] or [prey.facing]
    # Any spot beyond a flank will do, so that the nearest of those is taken.
    return sorted(spots, key=lambda at: -min(120, *(abs(turn_to(prey.at, it, at)) for it in faced)))


def _way_in(field: Battlefield, monster: Figure, prey: Figure, round_it: bool) -> Point:
    """Where a walker aims to reach its prey: the straight way may end behind one of its own."""
    table, radius, foes = field.table, field.profile(monster).radius, field.foes(monster)
    goals: Iterable[Point] = (
        _blind_spots(field, monster, prey)
        if round_it
        else (prey.at, *table.spots_around(prey.id, radius, 0, monster.at, (monster.id,)))
    )
    for goal in goals:
        end = table.walk(monster.id, table.route(monster.id, goal, foes), inf, foes).path[-1]
        if table.gap_to(prey.id, end, radius) <= CONTACT:
            return goal
    return prey.at


def nearest_enemy(field: Battlefield, monster: Figure) -> Figure | None:
    return min(field.enemies(monster), key=lambda it: dist(it.at, monster.at), default=None)


def away_from(field: Battlefield, monster: Figure, threat: Figure) -> Point:
    straight = bearing(threat.at, monster.at)
    ways = (ahead(monster.at, straight + turn, _FLIGHT_STEPS) for turn in _FLIGHT_TURNS)
    # With its back to an edge it runs along it.
    away = max((on_table(field, monster, it) for it in ways), key=lambda it: dist(it, threat.at))
    return room_near(field, monster, away)


def cover_from(field: Battlefield, monster: Figure, threats: list[Figure]) -> Point:
    """The nearest spot that the fewest of them can see. With no cover it is where it stands."""
    radius, home, table = field.profile(monster).radius, monster.at, field.table
    ring = (ahead(home, 30 * turn, steps) for steps in _COVER_STEPS for turn in range(12))
    spots = [_leashed(field, monster, on_table(field, monster, it)) for it in ring]

    def watchers(at: Point) -> int:
        table.place(monster.id, at, radius, field.team(monster), True)
        return sum(table.sight_blocker(monster.id, it.id, bases=False) is None for it in threats)

    best = min(
        [home, *(it for it in spots if table.is_free(it, radius, (monster.id,)))], key=watchers
    )
    field.index(monster)
    return best


def slip_away(field: Battlefield, step: Step, monster: Figure, goal: Point) -> None:
    """Make for a place, out of any melee."""
    if field.profile(monster).fly is None and field.enemies_touching(monster):
        _break_away(field, step, monster, _leashed(field, monster, goal))
    else:
        head_for(field, step, monster, goal)


def _break_away(field: Battlefield, step: Step, monster: Figure, goal: Point) -> None:
    """Leave a melee on foot, if there is a way out. Each enemy in it gets a parting blow."""
    if not _may_move(field, monster):
        return
    steps, _ = _steps(field, step, monster, flies=False)

    def way_out() -> list[Point]:
        return field.table.walk(monster.id, field.table.route(monster.id, goal, 0), steps, 0).path

    if dist(way_out()[-1], monster.at) <= CONTACT:
        return
    for enemy in field.enemies_touching(monster):
        if enemy.presence == monster.presence == "standing":
            strike(field, step, enemy, monster, "melee")
    if monster.presence == "standing":  # The blows may have moved figures, so look again.
        go(field, step, monster, way_out(), "walk")


def room_near(field: Battlefield, monster: Figure, goal: Point) -> Point:
    goal = on_table(field, monster, goal)
    return field.table.free_spot(goal, field.profile(monster).radius, (monster.id,)) or goal


def head_for(field: Battlefield, step: Step, monster: Figure, goal: Point) -> None:
    _roll_and_go(field, step, monster, goal, flies=not _walks(field, monster, goal, None))


def _walks(field: Battlefield, monster: Figure, goal: Point, prey: Figure | None) -> bool:
    """L4: it flies unless even a walking roll of 1 would reach."""
    if field.profile(monster).fly is None:
        return True
    steps = allowance(field, monster, 1)
    gap = field.table.gap(monster.id, prey.id) - CONTACT if prey else dist(monster.at, goal)
    if (
        monster.airborne
        or manner_of(field, monster).aloft
        or gap > steps
        or field.enemies_touching(monster)
    ):
        return False
    foes = field.foes(monster)
    end = field.table.walk(monster.id, field.table.route(monster.id, goal, foes), steps, foes).path[
        -1
    ]
    if prey:
        return field.table.gap_to(prey.id, end, field.profile(monster).radius) <= CONTACT
    return dist(end, goal) <= CONTACT


def _may_move(field: Battlefield, monster: Figure) -> bool:
    lair = field.state.lairs.get(monster.id)
    has_dashed = lair and lairs.has_spent_move(field, lair)
    return not (has_dashed or trait(field, monster, "cannot-move"))


def _leashed(field: Battlefield, monster: Figure, goal: Point) -> Point:
    leash, lair = manner_of(field, monster).leash, field.state.lairs.get(monster.kin)
    if leash is None or lair is None or dist(lair.at, goal) <= leash:
        return goal
    return towards(lair.at, goal, leash)


def _steps(field: Battlefield, step: Step, monster: Figure, flies: bool) -> tuple[float, str]:
    """Its allowance for this turn, and the word for its move."""
    if manner_of(field, monster).hurries:
        monster.move_spent = True
        return dash_steps(field, monster), "dash"
    roll_move(field, step, [monster], "fly" if flies else "walk")
    assert monster.roll
    return monster.roll.allowance, monster.roll.pace


def _roll_and_go(field: Battlefield, step: Step, monster: Figure, goal: Point, flies: bool) -> None:
    if (not flies and field.enemies_touching(monster)) or not _may_move(field, monster):
        return
    goal, facing = _leashed(field, monster, goal), monster.facing
    steps, how = _steps(field, step, monster, flies)
    if flies and manner_of(field, monster).aloft:
        go(
            field,
            step,
            monster,
            [monster.at, flight(field, monster, goal, steps)[0]],
            how,
            airborne=True,
        )
    else:
        travel(field, step, monster, goal, steps, how, flies)
    if is_slow_to_turn(field, monster) and manner_of(field, monster).behaviour == "hunt":
        monster.facing = facing
