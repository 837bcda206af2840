"""The monsters' turn: what each behaviour of a state table does (L4-L8)."""

from collections.abc import Callable
from math import dist, inf

from skirmish.games.dragon_lairs.rules import abilities, hoards, lairs
from skirmish.games.dragon_lairs.rules.actions import resolve
from skirmish.games.dragon_lairs.rules.active_effects import trait
from skirmish.games.dragon_lairs.rules.arrival import dash_home
from skirmish.games.dragon_lairs.rules.battlefield import Battlefield
from skirmish.games.dragon_lairs.rules.combat import strike, why_not_act
from skirmish.games.dragon_lairs.rules.formations import face
from skirmish.games.dragon_lairs.rules.melee import fight
from skirmish.games.dragon_lairs.rules.reach import enemies_in_reach, in_contact
from skirmish.games.dragon_lairs.rules.state import Figure, Lair
from skirmish.games.dragon_lairs.rules.travel import (
    allowance,
    dash,
    go,
    on_table,
    roll_move,
    travel,
)
from skirmish.games.dragon_lairs.rules.verbs.causes import Cause, recipients
from skirmish.geometry import CONTACT, Point, ahead, bearing
from skirmish.kernel import Step

_LANDING_GAPS = (0, 0.25, CONTACT, 1, 2, 3, 4.5, 6, 9, 12)
_PATROL_DEGREES = 50
_FLIGHT_STEPS = 40
_FLIGHT_TURNS = (0, 45, -45, 90, -90)


def take_turn(field: Battlefield, step: Step, lair: Lair) -> None:
    """Play one monster that serves no side."""
    monster = field.figures[lair.id]
    if _touches_dropped_hoard(field, lair):
        hoards.put_back(step, lair)
    lairs.consult(field, step, lair, "turn-start")
    if monster.presence != "standing":
        return
    began_at_home = lairs.at_home(field, lair)
    if act := _BEHAVIOURS.get(lairs.behaviour(field, lair)):
        act(field, step, lair, monster)
        resolve(field, step)
    if monster.presence == "standing":
        finish_turn(field, step, lair, began_at_home)


def finish_turn(field: Battlefield, step: Step, lair: Lair, began_at_home: bool) -> None:
    """Count a quiet turn or one of service, and consult the table."""
    quiet = (
        began_at_home
        and lairs.at_home(field, lair)
        and not lairs.near_lair(field, lair, lairs.monster_of(field, lair).prey_within)
    )
    lair.quiet_turns = lair.quiet_turns + 1 if quiet else 0
    if lairs.behaviour(field, lair) == "defect":
        serve(field, step, lair)
    lairs.consult(field, step, lair, "turn-end")


def play_brood(field: Battlefield, step: Step) -> None:
    """Send each figure that a wild monster has summoned, and that has yet to play, at an enemy."""
    for figure in field.standing():
        is_brood = figure.side is None and not (field.is_keeper(figure) or figure.neutral)
        is_ready = figure.presence == "standing" and not figure.move_spent
        if is_brood and is_ready and (prey := _prey_of_brood(field, figure)):
            _chase(field, step, figure, prey)
            figure.move_spent = True


def _prey_of_brood(field: Battlefield, figure: Figure) -> Figure | None:
    """A pack hunts what its leader hunts, and without a leader whatever is nearest."""
    leader = field.figures.get(figure.pack_of or "")
    if leader is None or leader.presence == "fallen":
        return _nearest_enemy(field, figure)
    lair = field.state.lairs[leader.id]
    hunts = leader.presence == "standing" and lairs.behaviour(field, lair) in ("hunt", "pursue")
    return lairs.chosen_prey(field, lair) if hunts else None


def serve(field: Battlefield, step: Step, lair: Lair) -> None:
    """Count one turn of a defector's service (L8)."""
    lair.turns_served += 1
    if lair.turns_served >= lairs.monster_of(field, lair).states[lair.state].turns:
        lairs.consult(field, step, lair, "served")


def landing_spot(field: Battlefield, monster: Figure, target: Figure) -> Point:
    """The free spot nearest a figure (L4); of those, the nearest to the monster."""
    radius = field.profile(monster).radius
    for gap in _LANDING_GAPS:
        spots = field.table.spots_around(target.id, radius, gap, monster.at, (monster.id,))
        if spot := next(spots, None):
            return spot
    return target.at


def _touches_dropped_hoard(field: Battlefield, lair: Lair) -> bool:
    return (
        lair.dropped_at is not None
        and not field.figures[lair.id].airborne
        and field.table.gap_to(lair.id, lair.dropped_at) <= CONTACT
    )


def _hunt(field: Battlefield, step: Step, lair: Lair, monster: Figure) -> None:
    if prey := lairs.chosen_prey(field, lair):
        _chase(field, step, monster, prey)


def _nearest_enemy(field: Battlefield, monster: Figure) -> Figure | None:
    return min(field.enemies(monster), key=lambda it: dist(it.at, monster.at), default=None)


def _chase(field: Battlefield, step: Step, monster: Figure, prey: Figure) -> None:
    if not in_contact(field, monster, prey):
        if field.profile(monster).fly is None:
            _roll_and_go(field, step, monster, _way_in(field, monster, prey), flies=False)
        elif _walks(field, monster, prey.at, prey):
            _roll_and_go(field, step, monster, prey.at, flies=False)
        else:
            spot = landing_spot(field, monster, prey)
            if monster.airborne or dist(spot, monster.at) > CONTACT:
                _roll_and_go(field, step, monster, spot, flies=True)
        face(monster, prey)
    _assail(field, step, monster, prey, repeat=True)


def _way_in(field: Battlefield, monster: Figure, prey: Figure) -> Point:
    """Where a walker aims to reach its prey: the straight way may end behind one of its own."""
    table, radius, foes = field.table, field.profile(monster).radius, field.foes(monster)
    for goal in (prey.at, *table.spots_around(prey.id, radius, 0, monster.at, (monster.id,))):
        end = table.walk(monster.id, table.route(monster.id, goal, foes), inf, foes).path[-1]
        if table.gap_to(prey.id, end, radius) <= CONTACT:
            return goal
    return prey.at


def _pursue(field: Battlefield, step: Step, lair: Lair, monster: Figure) -> None:
    carrier = field.figures[lair.carrier] if lair.carrier else None
    if not lairs.has_spent_move(field, lair):
        if not lair.reached_home:
            dash_home(field, step, lair)
        elif carrier is None:
            dash(field, step, monster, lair.dropped_at or lair.at)
        elif not in_contact(field, monster, carrier):
            flies = field.profile(monster).fly
            dash(
                field, step, monster, landing_spot(field, monster, carrier) if flies else carrier.at
            )
            face(monster, carrier)
    _assail(field, step, monster, carrier, repeat=False)


def _go_home(field: Battlefield, step: Step, lair: Lair, monster: Figure) -> None:
    if not lairs.at_home(field, lair):
        _head_for(field, step, monster, lair.at)


def _patrol(field: Battlefield, step: Step, lair: Lair, monster: Figure) -> None:
    radius = lairs.monster_of(field, lair).states[lair.state].radius
    degrees = bearing(lair.at, monster.at) if monster.at != lair.at else 0
    goal = ahead(lair.at, degrees + _PATROL_DEGREES, radius)
    _head_for(field, step, monster, _room_near(field, monster, goal))
    _assail(field, step, monster, None, repeat=True)  # Only what bars its way.


def _flee(field: Battlefield, step: Step, lair: Lair, monster: Figure) -> None:
    threat = _nearest_enemy(field, monster)
    if threat is None:
        return
    straight = bearing(threat.at, monster.at)
    ways = (ahead(monster.at, straight + turn, _FLIGHT_STEPS) for turn in _FLIGHT_TURNS)
    # With its back to an edge it runs along it.
    away = max((on_table(field, monster, it) for it in ways), key=lambda it: dist(it, threat.at))
    away = _room_near(field, monster, away)
    if field.profile(monster).fly is None and field.enemies_touching(monster):
        _break_away(field, step, monster, away)
    else:
        _head_for(field, step, monster, away)
    _assail(field, step, monster, None, repeat=True)  # Only if it is cornered.


def _break_away(field: Battlefield, step: Step, monster: Figure, goal: Point) -> None:
    """Leave a melee on foot, if there is a way out. Each enemy in it gets a parting blow."""
    if not _may_move(field, monster):
        return
    roll_move(field, step, [monster], "walk")
    assert monster.roll
    steps = monster.roll.allowance

    def way_out() -> list[Point]:
        return field.table.walk(monster.id, field.table.route(monster.id, goal, 0), steps, 0).path

    if dist(way_out()[-1], monster.at) <= CONTACT:
        return
    for enemy in field.enemies_touching(monster):
        if enemy.presence == monster.presence == "standing":
            strike(field, step, enemy, monster, "melee")
    if monster.presence == "standing":  # The blows may have moved figures, so look again.
        go(field, step, monster, way_out(), "walk")


def _room_near(field: Battlefield, monster: Figure, goal: Point) -> Point:
    goal = on_table(field, monster, goal)
    return field.table.free_spot(goal, field.profile(monster).radius, (monster.id,)) or goal


def _head_for(field: Battlefield, step: Step, monster: Figure, goal: Point) -> None:
    _roll_and_go(field, step, monster, goal, flies=not _walks(field, monster, goal, None))


def _walks(field: Battlefield, monster: Figure, goal: Point, prey: Figure | None) -> bool:
    """L4: it flies unless even a walking roll of 1 would reach."""
    if field.profile(monster).fly is None:
        return True
    steps = allowance(field, monster, 1)
    gap = field.table.gap(monster.id, prey.id) - CONTACT if prey else dist(monster.at, goal)
    if monster.airborne or gap > steps or field.enemies_touching(monster):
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


def _roll_and_go(field: Battlefield, step: Step, monster: Figure, goal: Point, flies: bool) -> None:
    if (not flies and field.enemies_touching(monster)) or not _may_move(field, monster):
        return
    roll_move(field, step, [monster], "fly" if flies else "walk")
    assert monster.roll
    travel(field, step, monster, goal, monster.roll.allowance, monster.roll.pace, flies)


def _assail(
    field: Battlefield, step: Step, monster: Figure, prey: Figure | None, repeat: bool
) -> None:
    """Use any ability that would do something, then strike if an action is left."""
    resolve(field, step)  # What its move has set off.
    if prey:
        _use_abilities(field, step, monster, prey)
    if monster.presence != "standing" or why_not_act(field, monster):
        return
    touching = enemies_in_reach(field, monster)
    first = (
        prey if prey in touching else next((it for it in field.standing() if it in touching), None)
    )
    if first:
        fight(field, step, monster, first, repeat)


def _use_abilities(field: Battlefield, step: Step, monster: Figure, prey: Figure) -> None:
    for key, ability in abilities.abilities_of(field, monster).items():
        if not monster.presence == prey.presence == "standing":
            return
        if key not in abilities.abilities_of(field, monster):  # An earlier one has cost it this.
            continue
        target = {"enemy": prey, "friend": monster}.get(ability.target)
        point = prey.at if ability.target == "point" else None
        deed = Cause(key, monster, target, point)
        hurt = monster.health < field.profile(monster).health
        if (
            not abilities.why_not_ready(field, monster, key, free=False)
            and not abilities.why_not_aim(field, monster, ability, target, point)
            and any(
                (it.happens_once or recipients(field, it, deed)) and (hurt or not it.heal)
                for it in ability.do
            )
        ):
            abilities.carry_out(field, step, monster, key, False, target, point)


_BEHAVIOURS: dict[str, Callable[[Battlefield, Step, Lair, Figure], None]] = {
    "hunt": _hunt,
    "defect": _hunt,
    "pursue": _pursue,
    "go-home": _go_home,
    "patrol": _patrol,
    "flee": _flee,
}
