"""Who does an action, whom it falls on, and how much of it there is."""

from dataclasses import dataclass, replace
from math import cos, dist, hypot, radians, sin

from skirmish.effects import Action, Encounter, Measure, could_hold, holds, measured
from skirmish.effects.vocabulary import Change
from skirmish.games.dragon_lairs.rules.active_effects import facts_of
from skirmish.games.dragon_lairs.rules.battlefield import Battlefield
from skirmish.games.dragon_lairs.rules.state import Figure
from skirmish.geometry import Point, ahead, bearing, path_gap, turn_to
from skirmish.kernel import Dice, Step


@dataclass(slots=True)
class Cause:
    """Who does something, in whose name, and at what."""

    source: str
    user: Figure
    target: Figure | None = None
    point: Point | None = None
    aimed: bool = True
    """False for a trigger, whose areas lie round its holder and not round the other figure."""
    spell: bool = False
    """A spell's damage is a damage roll, with all that adds to one (B7)."""
    picks_up: bool = False
    """Picking an item up clears an army's status from its allies too (E10)."""
    encounter: Encounter | None = None
    """The attack or meeting that set it off."""

    @property
    def focus(self) -> Figure:
        return self.target if self.target and self.aimed else self.user


def recipients(field: Battlefield, action: Action, cause: Cause) -> list[Figure]:
    """The figures that an action would fall on, in the order listed."""
    who = "everyone" if action.who == "target" and action.within is not None else action.who
    if who in ("self", "target"):
        figures = [cause.target or cause.user] if who == "target" else [cause.user]
    else:
        figures = [it for it in field.figures.values() if _is_among(field, who, cause.user, it)]
    if action.revive:
        figures = [it for it in figures if it.presence == "fallen"]
        figures = [it for it in figures if it is cause.user or not field.is_keeper(it)]
    elif not (action.counter and action.on_one):  # The fallen, and a script, still count things.
        figures = [it for it in figures if it.presence == "standing"]
    if action.cone or action.line:
        figures = _in_shape(field, figures, action, cause)
    elif action.within is not None and who != "self":
        centred = replace(cause, point=action.at) if action.at else cause
        figures = _near(field, figures, centred, action.within)
    if action.in_sight and cause.user.presence == "standing" and not field.referee:
        figures = [it for it in figures if it.presence == "standing" and field.sees(cause.user, it)]
    when, options = action.when, field.option_text
    return [
        each
        for each in figures
        if when is None
        or (
            could_hold(when, field.tags(each), options)
            and holds(when, facts_of(field, each), options)
        )
    ]


def _is_among(field: Battlefield, who: str, user: Figure, figure: Figure) -> bool:
    if who == "everyone" or (figure is user and who != "enemies"):
        return True
    if who == "enemies":
        return field.are_enemies(user, figure)
    if field.is_keeper(figure):  # L8: a defector gets none of its side's bonuses.
        return False
    return figure.side == user.side if who == "army" else not field.are_enemies(user, figure)


def _near(field: Battlefield, figures: list[Figure], cause: Cause, reach: float) -> list[Figure]:
    if field.referee:
        name = "the point" if cause.point else cause.focus.name
        return field.referee.caught(figures, cause.source, reach, name)
    centre = cause.point or cause.focus.at
    reach += 0 if cause.point or not cause.focus.id else field.profile(cause.focus).radius
    return [
        each
        for each in figures
        if (each.presence == "standing" and field.table.is_within(each.id, centre, reach))
        or (each.presence == "fallen" and fallen_gap(field, each, centre) <= reach)
    ]


def fallen_gap(field: Battlefield, figure: Figure, point: Point) -> float:
    """From a point to where a fallen figure's base was."""
    return path_gap([figure.at], field.profile(figure).radius, point, 0)


def dice_of(field: Battlefield, amount: Change, cause: Cause) -> Dice:
    """An amount as dice. One that is measured, or a loss, is a fixed number."""
    if isinstance(amount, Measure):
        return Dice(0, 0, measured(amount, facts_of(field, cause.user), cause.encounter))
    return amount if isinstance(amount, Dice) else Dice(0, 0, amount)


def number_of(field: Battlefield, step: Step, amount: Change, cause: Cause) -> int:
    dice = dice_of(field, amount, cause)
    return sum(step.roll(dice, field.dice_owner(cause.user), cause.source)) + dice.plus


def _in_shape(
    field: Battlefield, figures: list[Figure], action: Action, cause: Cause
) -> list[Figure]:
    """Those whose bases a cone or a line touches. It begins at the edge of the user's base."""
    user, length = cause.user, action.within or 0
    figures = [each for each in figures if each is not user]
    if field.referee:
        shape = f"a cone of {action.cone:g}°" if action.cone else f"a line {action.line:g} wide"
        return field.referee.caught(figures, cause.source, length, f"{user.name}, in {shape}")
    aim = cause.point or (cause.target.at if cause.target else user.at)
    heading = user.facing if aim == user.at else bearing(user.at, aim)
    length += field.profile(user).radius if user.id else 0

    def touches(figure: Figure) -> bool:
        radius, off = field.profile(figure).radius, turn_to(user.at, heading, figure.at)
        if action.cone is None:
            along = dist(user.at, figure.at) * cos(radians(off))
            across = abs(dist(user.at, figure.at) * sin(radians(off)))
            outside = hypot(max(-along, along - length, 0), max(across - (action.line or 0) / 2, 0))
            return along > 0 and outside <= radius
        half = action.cone / 2
        ways = [heading + it for it in (-half, half)]
        ways += [bearing(user.at, figure.at)] * (abs(off) <= half)
        rays = ([user.at, ahead(user.at, way, length)] for way in ways)
        return any(path_gap(ray, 0, figure.at, radius) <= 0 for ray in rays)

    return [each for each in figures if touches(each)]
