"""Taking up, dropping and winning a hoard (L7)."""

from skirmish.games.dragon_lairs.rules import artifacts, deeds
from skirmish.games.dragon_lairs.rules.battlefield import Battlefield
from skirmish.games.dragon_lairs.rules.events import (
    HiredEvent,
    HoardDroppedEvent,
    HoardReturnedEvent,
    HoardTakenEvent,
    PlunderedEvent,
)
from skirmish.games.dragon_lairs.rules.lairs import lair_gap
from skirmish.games.dragon_lairs.rules.minds.state_table import consult
from skirmish.games.dragon_lairs.rules.muster import add_figures
from skirmish.games.dragon_lairs.rules.state import Figure, Lair, Side
from skirmish.games.dragon_lairs.rules.triggers import set_off
from skirmish.geometry import CONTACT, Point
from skirmish.kernel import Step

WON_FROM = 10


def take_up(field: Battlefield, step: Step, lair: Lair, figure: Figure) -> None:
    """Give the hoard to a figure that has ended its move in reach of it."""
    if lair.hoard == "home":
        in_reach = lair_gap(field, lair, figure) <= CONTACT
    else:
        in_reach = bool(
            lair.dropped_at and field.table.gap_to(figure.id, lair.dropped_at) <= CONTACT
        )
    if in_reach:
        shoulder(step, lair, figure)
        carry(field, step, lair, figure, [figure.at])


def shoulder(step: Step, lair: Lair, figure: Figure) -> None:
    lair.hoard, lair.carrier, lair.dropped_at = "carried", figure.id, None
    step.emit(HoardTakenEvent(type="hoard-taken", figure=figure.id, lair=lair.id))


def carry(field: Battlefield, step: Step, lair: Lair, figure: Figure, path: list[Point]) -> None:
    """Win the hoard if its carrier got far enough. A path is farthest at one of its corners."""
    if lair.carrier == figure.id and any(
        lair_gap(field, lair, figure, [corner]) >= WON_FROM for corner in path
    ):
        get_clear(field, step, lair, figure)


def get_clear(field: Battlefield, step: Step, lair: Lair, carrier: Figure) -> None:
    assert carrier.side
    side = field.state.sides[carrier.side]
    plunder(field, step, lair, side)
    deeds.note_hoard(carrier)
    _hire_unsold(field, step, side)
    set_off(field, "plunder", carrier)
    consult(field, step, lair, "plundered")


def plunder(field: Battlefield, step: Step, lair: Lair, side: Side) -> None:
    lair.hoard, lair.carrier, lair.plundered_by = "won", None, side.id
    side.coins += lair.coins
    step.emit(
        PlunderedEvent(
            type="plundered", side=side.id, lair=lair.id, coins=lair.coins, items=list(lair.items)
        )
    )
    for item in lair.items:
        artifacts.win(field, step, side, item)


def let_go(field: Battlefield, step: Step, figure: Figure) -> None:
    """Drop any hoard carried by a figure that falls or leaves."""
    for lair in field.state.lairs.values():
        if lair.carrier == figure.id:
            lair.hoard, lair.carrier, lair.dropped_at = "dropped", None, figure.at
            step.emit(
                HoardDroppedEvent(
                    type="hoard-dropped", figure=figure.id, lair=lair.id, at=list(figure.at)
                )
            )


def put_back(step: Step, lair: Lair) -> None:
    lair.hoard, lair.carrier, lair.dropped_at = "home", None, None
    step.emit(HoardReturnedEvent(type="hoard-returned", lair=lair.id))


def _hire_unsold(field: Battlefield, step: Step, side: Side) -> None:
    """E11: troops that nobody bid for join the first plunderer, at its next turn."""
    for item in field.state.unsold:
        add_figures(field.codex, field.state, side, field.codex.items[item].troops)
        step.emit(HiredEvent(type="hired", side=side.id, item=item))
    field.state.unsold = ()
