"""A monster's turn: it makes up its mind, and does what its state's behaviour says (L4-L8, V1)."""

from typing import assert_never

from skirmish.games.dragon_lairs.rules import hoards, lairs
from skirmish.games.dragon_lairs.rules.actions import resolve
from skirmish.games.dragon_lairs.rules.arrival import dash_home, disturb
from skirmish.games.dragon_lairs.rules.battlefield import Battlefield
from skirmish.games.dragon_lairs.rules.events import QuarryEvent
from skirmish.games.dragon_lairs.rules.formations import face
from skirmish.games.dragon_lairs.rules.minds import closing, errands, state_table
from skirmish.games.dragon_lairs.rules.minds.assault import assail, land_mark
from skirmish.games.dragon_lairs.rules.minds.intent import Intent, intent_of, touches_dropped_hoard
from skirmish.games.dragon_lairs.rules.minds.prey import chosen_prey
from skirmish.games.dragon_lairs.rules.reach import in_contact
from skirmish.games.dragon_lairs.rules.state import Figure, Lair
from skirmish.games.dragon_lairs.rules.travel import dash
from skirmish.geometry import ahead, bearing
from skirmish.kernel import Step

_PATROL_DEGREES = 50


def take_turn(field: Battlefield, step: Step, lair: Lair) -> None:
    """Play one monster that serves no side."""
    monster, intent = field.figures[lair.id], intent_of(field, lair)
    if touches_dropped_hoard(field, lair):
        hoards.put_back(step, lair)
    for row in intent.rows:
        state_table.follow(field, step, lair, row)
    lair.noticed = intent.noticed
    _declare(field, step, lair, intent.prey)
    land_mark(field, step, lair)
    if monster.presence != "standing":
        return
    began_at_home, start = lairs.at_home(field, lair), monster.at
    if lair.state == intent.state:  # Or else what has just landed has changed everything.
        _act(field, step, lair, monster, intent)
    resolve(field, step)
    if monster.presence == "standing" and monster.at != start:
        disturb(field, step, monster)
    if monster.presence == "standing":
        finish_turn(field, step, lair, began_at_home)


def finish_turn(field: Battlefield, step: Step, lair: Lair, began_at_home: bool) -> None:
    """Count a quiet turn, one of service or one in vain, and consult the table."""
    quiet = (
        began_at_home
        and lairs.at_home(field, lair)
        and not lairs.near_lair(field, lair, lairs.monster_of(field, lair).prey_within)
    )
    lair.quiet_turns = lair.quiet_turns + 1 if quiet else 0
    lair.turns_in_state += 1
    lair.unanswered = 0 if lair.answered else lair.unanswered + bool(lair.hurt or lair.quarry)
    lair.hurt = lair.answered = False
    if lairs.behaviour(field, lair) == "defect":
        serve(field, step, lair)
    state_table.consult(field, step, lair, "turn-end")


def serve(field: Battlefield, step: Step, lair: Lair) -> None:
    """Count one turn of a defector's service (L8)."""
    lair.turns_served += 1
    if lair.turns_served >= lairs.state_of(field, lair).turns:
        state_table.consult(field, step, lair, "served")


def _declare(field: Battlefield, step: Step, lair: Lair, prey: Figure | None) -> None:
    """Tell of a new quarry, where there is more of a reason than its being the nearest."""
    state = lairs.state_of(field, lair)
    is_choosy = state.behaviour == "hunt" and (state.prey != "nearest" or state.prefers)
    if prey and prey.id != lair.quarry and is_choosy:
        step.emit(QuarryEvent(type="quarry", figure=lair.id, target=prey.id, taste=state.prey))
    lair.quarry = prey.id if prey else None


def _act(field: Battlefield, step: Step, lair: Lair, monster: Figure, intent: Intent) -> None:
    match behaviour := lairs.behaviour(field, lair):
        case "hunt" | "defect":
            _hunt(field, step, lair, monster, intent.prey)
        case "pursue":
            _pursue(field, step, lair, monster, intent.prey)
        case "go-home":
            if not lairs.at_home(field, lair):
                closing.head_for(field, step, monster, lair.at)
        case "patrol":
            _patrol(field, step, lair, monster)
        case "flee" | "take-cover":
            _shy_away(field, step, lair, monster)
        case "carry-off":
            errands.carry_off(field, step, lair, monster, intent)
        case "steal":
            errands.steal(field, step, lair, monster, intent)
        case "leave":
            errands.leave(field, step, lair, monster, intent)
        case "rest" | "gone" | "dead":
            pass
        case _:
            assert_never(behaviour)


def _hunt(field: Battlefield, step: Step, lair: Lair, monster: Figure, prey: Figure | None) -> None:
    if prey and prey.presence != "standing":  # Its own marked attack has felled it.
        _declare(field, step, lair, prey := chosen_prey(field, lair))
    if prey:
        closing.close_on(field, step, monster, prey)
        assail(field, step, monster, prey, repeat=True)


def _pursue(
    field: Battlefield, step: Step, lair: Lair, monster: Figure, carrier: Figure | None
) -> None:
    carrier = carrier if carrier and carrier.presence == "standing" else None
    if not lairs.has_spent_move(field, lair):
        if not lair.reached_home:
            dash_home(field, step, lair)
        elif carrier is None:
            dash(field, step, monster, lair.dropped_at or lair.at)
        elif not in_contact(field, monster, carrier):
            flies = field.profile(monster).fly
            dash(
                field,
                step,
                monster,
                closing.landing_spot(field, monster, carrier) if flies else carrier.at,
            )
            face(monster, carrier)
    assail(field, step, monster, carrier, repeat=False)


def _patrol(field: Battlefield, step: Step, lair: Lair, monster: Figure) -> None:
    degrees = bearing(lair.at, monster.at) if monster.at != lair.at else 0
    goal = ahead(lair.at, degrees + _PATROL_DEGREES, lairs.state_of(field, lair).radius)
    closing.head_for(field, step, monster, closing.room_near(field, monster, goal))
    assail(field, step, monster, None, repeat=True)  # Only what bars its way.


def _shy_away(field: Battlefield, step: Step, lair: Lair, monster: Figure) -> None:
    if (threat := closing.nearest_enemy(field, monster)) is None:
        return
    if lairs.behaviour(field, lair) == "flee":
        closing.slip_away(field, step, monster, closing.away_from(field, monster, threat))
    elif not field.enemies_touching(monster):
        tormentors = [it for it in field.enemies(monster) if it.id in lair.attackers]
        if (spot := closing.cover_from(field, monster, tormentors or [threat])) != monster.at:
            closing.head_for(field, step, monster, spot)
    assail(field, step, monster, None, repeat=True)  # Only if it is cornered.
