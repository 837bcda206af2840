"""Figures that an effect has made change sides, and their going back."""

from skirmish.effects.statuses import under_new_side
from skirmish.games.dragon_lairs.rules.battlefield import Battlefield
from skirmish.games.dragon_lairs.rules.events import ChangedSideEvent
from skirmish.games.dragon_lairs.rules.state import Figure, Turncoat
from skirmish.kernel import Step


def change_side(
    field: Battlefield, step: Step, figure: Figure, side: str | None, turns: int | None
) -> None:
    """It takes orders from its new side's next turn."""
    if side == figure.side:
        return
    home = figure.home
    figure.turncoat = None if side == home else Turncoat(home, turns)
    _enrol(field, figure, side)
    figure.move_spent = figure.acted = field.state.turn == side
    if figure.turncoat and turns and field.state.turn == side:
        figure.turncoat = Turncoat(home, turns + 1)  # The turn under way is not one of them.
    step.emit(ChangedSideEvent(type="changed-side", figure=figure.id, side=side))


def go_back(field: Battlefield, figure: Figure) -> None:
    """It leaves the table if its own side has."""
    if not figure.turncoat:
        return
    home, figure.turncoat = figure.turncoat.home, None
    _enrol(field, figure, home)
    if home and field.state.sides[home].out and figure.presence == "standing":
        field.lift(figure)


def count_turn(field: Battlefield, step: Step, figure: Figure) -> None:
    turncoat = figure.turncoat
    if turncoat and turncoat.turns == 1:
        go_back(field, figure)
        step.emit(ChangedSideEvent(type="changed-side", figure=figure.id, side=figure.side))
    elif turncoat and turncoat.turns:
        figure.turncoat = Turncoat(turncoat.home, turncoat.turns - 1)


def _enrol(field: Battlefield, figure: Figure, side: str | None) -> None:
    figure.side, figure.statuses, figure.roll = side, under_new_side(figure.statuses, side), None
    field.index(figure)
    field.effects_changed()
