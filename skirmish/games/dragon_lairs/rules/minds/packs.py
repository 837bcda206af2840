"""The turns of a monster's pack, and of the brood that it has summoned."""

from math import dist

from skirmish.games.dragon_lairs.rules.battlefield import Battlefield
from skirmish.games.dragon_lairs.rules.events import MonsterDeedEvent
from skirmish.games.dragon_lairs.rules.minds import closing
from skirmish.games.dragon_lairs.rules.minds.assault import assail
from skirmish.games.dragon_lairs.rules.minds.errands import is_at_edge
from skirmish.games.dragon_lairs.rules.minds.intent import way_out
from skirmish.games.dragon_lairs.rules.minds.prey import chosen_prey, prey
from skirmish.games.dragon_lairs.rules.state import Figure
from skirmish.kernel import Step

_SCREENS_WITHIN = 10
_AT_HEEL = 5


def play_brood(field: Battlefield, step: Step) -> None:
    """Play each wild figure that keeps no lair, and has yet to play."""
    for figure in field.standing():
        is_brood = figure.side is None and not (field.is_keeper(figure) or figure.neutral)
        if is_brood and figure.presence == "standing" and not figure.move_spent:
            _play(field, step, figure)


def prey_of(field: Battlefield, figure: Figure) -> Figure | None:
    """A pack hunts what its leader hunts, and without a leader whatever is nearest."""
    leader, manner = field.figures.get(figure.pack_of or ""), closing.manner_of(field, figure)
    if manner.pack == "flees":
        return None
    if leader is None or leader.presence == "fallen":
        return closing.nearest_enemy(field, figure)
    lair = field.state.lairs[leader.id]
    if leader.presence != "standing":
        return None
    if manner.pack == "screens":
        near = [
            it
            for it in field.enemies(leader)
            if field.table.gap(leader.id, it.id) <= _SCREENS_WITHIN
        ]
        near = [it for it in near if it.side not in lair.patrons]
        return min(near, key=lambda it: dist(it.at, figure.at), default=None)
    if manner.behaviour not in ("hunt", "pursue"):
        return None
    quarry = field.figures.get(lair.quarry or "")
    keeps_to_it = manner.prey != "nearest" and quarry in prey(field, lair)
    return quarry if keeps_to_it else chosen_prey(field, lair)


def _play(field: Battlefield, step: Step, figure: Figure) -> None:
    manner, leader = closing.manner_of(field, figure), field.figures.get(figure.pack_of or "")
    if target := prey_of(field, figure):
        closing.close_on(field, step, figure, target)
        assail(field, step, figure, target, repeat=True)
    elif manner.pack == "flees":
        closing.slip_away(
            field, step, figure, way_out(field, figure.at, field.profile(figure).radius)
        )
        if figure.presence == "standing" and is_at_edge(field, figure):
            step.emit(MonsterDeedEvent(type="got-away", figure=figure.id))
            field.lift(figure)
    elif manner.pack == "screens" and leader and leader.presence == "standing":
        if field.table.gap(leader.id, figure.id) > _AT_HEEL:
            closing.head_for(field, step, figure, closing.room_near(field, figure, leader.at))
        assail(field, step, figure, None, repeat=True)
    else:
        return
    figure.move_spent = True
    if figure.pack_of and field.state.lairs[figure.pack_of].answered:
        field.state.lairs[figure.pack_of].unanswered = 0
