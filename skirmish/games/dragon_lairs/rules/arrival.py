"""What a figure's path sets off: waking monsters, picking things up, plunder and escape."""

from math import dist

from skirmish.games.dragon_lairs.rules import artifacts, hoards
from skirmish.games.dragon_lairs.rules.active_effects import trait
from skirmish.games.dragon_lairs.rules.battlefield import Battlefield
from skirmish.games.dragon_lairs.rules.events import FigureAndSideEvent
from skirmish.games.dragon_lairs.rules.lairs import (
    LAIR_RADIUS,
    behaviour,
    is_wild,
    lair_gap,
    monster_of,
)
from skirmish.games.dragon_lairs.rules.minds import senses
from skirmish.games.dragon_lairs.rules.minds.state_table import consult
from skirmish.games.dragon_lairs.rules.state import Figure, Lair, Side
from skirmish.games.dragon_lairs.rules.travel import dash
from skirmish.geometry import CONTACT, Point, rounded
from skirmish.kernel import Step


def arrive(
    field: Battlefield, step: Step, arrivals: list[tuple[Figure, list[Point]]], by_move: bool = True
) -> None:
    """Follow up the paths just taken. A path of one point is a figure put on the table.

    Only a figure's own move lets it pick things up or leave by an edge.
    """
    if field.referee:  # On a real table each of these is reported as it happens.
        return
    entered: dict[str, Lair] = {}
    for figure, path in arrivals:
        if field.is_keeper(figure) or figure.presence != "standing":
            continue
        for lair in field.state.lairs.values():
            if _alarm(field, step, lair, figure, path):
                entered[lair.id] = lair
            hoards.carry(field, step, lair, figure, path)
            if by_move and not figure.airborne:
                hoards.take_up(field, step, lair, figure)
        senses.come_into_view(field, step, figure)
        if by_move and figure.marched:
            senses.make_noise(field, step, figure, "march")
        if by_move and not figure.airborne:
            artifacts.pick_up(field, step, figure)
            _escape(field, step, figure)
    for lair in entered.values():
        if behaviour(field, lair) == "pursue" and lair.dashed_in_round != field.state.round:
            dash_home(field, step, lair)


def disturb(field: Battlefield, step: Step, monster: Figure) -> None:
    """V4: a monster that feuds rouses the lairs that it ends its move near. It enters none."""
    if not monster_of(field, field.state.lairs[monster.id]).feuds:
        return
    for lair in field.state.lairs.values():
        if lair.id != monster.id and lair.id in field.figures and is_wild(field, lair):
            consult(field, step, lair, "approached", lair_gap(field, lair, monster))
    senses.come_into_view(field, step, monster)


def dash_home(field: Battlefield, step: Step, lair: Lair) -> None:
    """L6."""
    monster = field.figures[lair.id]
    if monster.presence != "standing":  # It has fallen, and is yet to be revived or slain.
        return
    lair.dashed_in_round = field.state.round
    dash(field, step, monster, lair.at)
    lair.reached_home = dist(monster.at, lair.at) <= LAIR_RADIUS


def edge_gap(field: Battlefield, figure: Figure, edge: str) -> float:
    (x, y), (width, height) = figure.at, field.state.ground.table
    away = {"west": x, "east": width - x, "south": y, "north": height - y}[edge]
    return rounded(away - field.profile(figure).radius)


def _alarm(field: Battlefield, step: Step, lair: Lair, figure: Figure, path: list[Point]) -> bool:
    """Check L3, L4 and L6 along a path (L10), and say whether it entered the lair."""
    if not is_wild(field, lair):
        return False
    nearest = lair_gap(field, lair, figure, path)
    if goes_unnoticed(field, figure, nearest) or (
        figure.side in lair.patrons and nearest > CONTACT
    ):
        return False
    was_inside = (
        nearest <= CONTACT and len(path) > 1 and lair_gap(field, lair, figure, path[:1]) <= CONTACT
    )
    return approach(field, step, lair, nearest, was_inside)


def goes_unnoticed(field: Battlefield, figure: Figure, nearest: float) -> bool:
    """Whether a figure that came this near a lair leaves its keeper none the wiser."""
    return nearest > CONTACT and bool(trait(field, figure, "unnoticed"))


def approach(field: Battlefield, step: Step, lair: Lair, nearest: float, was_inside: bool) -> bool:
    """Tell a wild monster how near its lair a figure came, and say whether that entered it."""
    consult(field, step, lair, "approached", nearest)
    if nearest > CONTACT or was_inside:
        return False
    lair.patrons = ()  # No toll buys the lair itself.
    if behaviour(field, lair) != "pursue":
        lair.reached_home = False
    consult(field, step, lair, "entered")
    return True


def _escape(field: Battlefield, step: Step, figure: Figure) -> None:
    """A3: a figure that ends its move at its side's way out leaves the table."""
    side = field.army_of(figure)
    if side is None or figure.summoned:
        return
    for objective in side.post.objectives:
        if (
            objective.goal == "escape"
            and objective.edge
            and edge_gap(field, figure, objective.edge) <= CONTACT
        ):
            leave(field, step, figure, side)
            return


def leave(field: Battlefield, step: Step, figure: Figure, side: Side) -> None:
    hoards.let_go(field, step, figure)
    field.lift(figure)
    side.escaped += 1
    step.emit(FigureAndSideEvent(type="escaped", figure=figure.id, side=side.id))
