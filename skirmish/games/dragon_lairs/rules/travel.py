"""How far a figure may go, and the two ways of getting there: on foot and by air (M8, L2)."""

from itertools import pairwise
from math import dist

from skirmish.games.dragon_lairs.rules.active_effects import Term, bonuses, facts_of, terms, trait
from skirmish.games.dragon_lairs.rules.attack_modifiers import listed, total
from skirmish.games.dragon_lairs.rules.battlefield import Battlefield
from skirmish.games.dragon_lairs.rules.events import AllowanceRolled, MoveEvent, MoveRollEvent
from skirmish.games.dragon_lairs.rules.formations import face
from skirmish.games.dragon_lairs.rules.omen_modifiers import omen_modifiers
from skirmish.games.dragon_lairs.rules.state import Figure, MoveRoll, Pace
from skirmish.games.dragon_lairs.rules.triggers import set_off, set_off_by_path
from skirmish.geometry import Point, bearing, towards
from skirmish.kernel import Dice, Step, parse_dice

_SLACK = 0.0005  # T2's rounding.


def move_dice(field: Battlefield, figure: Figure, pace: Pace) -> Dice:
    if pace == "fly" and (wings := field.profile(figure).fly):
        return wings
    die = parse_dice(field.options.move_die)
    return die._replace(number=2) if pace == "march" else die


def move_terms(field: Battlefield, figure: Figure) -> list[Term]:
    if field.options.all_rolls_include_move or "move" in (
        bonuses(field, figure, field.terrain_under(figure)).rolls
    ):
        return terms(field, facts_of(field, figure), "move")
    return []


def is_halved(field: Battlefield, figure: Figure) -> bool:
    """Whether last turn's forced march halves this move (M4)."""
    return (
        figure.winded
        and field.profile(figure).role != "cavalry"
        and not trait(field, figure, "march-unslowed")
    )


def allowance(field: Battlefield, figure: Figure, pips: int) -> float:
    """M8."""
    steps = (pips + total(move_terms(field, figure))) * field.profile(figure).stride
    steps += total(omen_modifiers(field, figure, "movement"))
    if is_halved(field, figure):
        steps /= 2
    return max(0.0, steps - figure.slowed)


def roll_move(field: Battlefield, step: Step, figures: list[Figure], pace: Pace) -> None:
    """Give each of the figures its allowance from one roll (M1, M3)."""
    dice = move_dice(field, figures[0], pace)
    faces = step.roll(dice, field.dice_owner(figures[0]), f"{figures[0].name}'s move")
    rolls: list[AllowanceRolled] = []
    for figure in figures:
        steps = allowance(field, figure, sum(faces) + dice.plus)
        rolls.append(
            {
                "figure": figure.id,
                "allowance": steps,
                "added": listed(
                    move_terms(field, figure) + omen_modifiers(field, figure, "movement")
                ),
                "halved": is_halved(field, figure),
                "slowed": figure.slowed,
            }
        )
        figure.roll = MoveRoll(pace, steps)
        figure.move_spent, figure.marched, figure.slowed = True, pace == "march", False
    step.emit(MoveRollEvent(type="move-roll", pace=pace, dice=str(dice), faces=faces, rolls=rolls))


def on_table(field: Battlefield, figure: Figure, point: Point) -> Point:
    """The nearest place to a point where the figure's base is wholly on the table."""
    radius = field.profile(figure).radius
    width, height = field.state.ground.table
    return min(max(point[0], radius), width - radius), min(max(point[1], radius), height - radius)


def flight(field: Battlefield, figure: Figure, goal: Point, steps: float) -> tuple[Point, bool]:
    """Where a flight towards a goal ends, and whether in the air. Landing costs a pip (L2)."""
    unit = field.profile(figure)
    goal = on_table(field, figure, goal)
    to_land = steps - unit.stride + _SLACK
    if dist(figure.at, goal) <= to_land:
        spot = field.table.free_spot(goal, unit.radius, ignore=(figure.id,))
        if spot and dist(figure.at, spot) <= to_land:
            return spot, False
    return (goal if dist(figure.at, goal) <= steps else towards(figure.at, goal, steps)), True


def go(
    field: Battlefield,
    step: Step,
    figure: Figure,
    path: list[Point],
    how: str,
    facing: float | Figure | None = None,
    airborne: bool = False,
) -> None:
    """Put a figure at the end of a path, facing as told, or else the way that it went."""
    corners = [at for at, after in pairwise(path) if dist(at, after) > _SLACK]
    flew = how == "fly" or (how == "dash" and field.profile(figure).fly is not None)
    field.put(figure, path[-1] if corners else figure.at, airborne)
    if isinstance(facing, Figure):
        face(figure, facing)
    elif facing is not None:
        figure.facing = facing % 360
    elif corners:
        figure.facing = bearing(corners[-1], path[-1])
    if how in ("walk", "march", "fly", "dash"):
        figure.roll = None
        figure.moved |= bool(corners) or how == "fly"
    step.emit(
        MoveEvent(
            type="move",
            figure=figure.id,
            how=how,
            path=[[round(x, 3), round(y, 3)] for x, y in path],
            facing=round(figure.facing, 1),
            airborne=airborne,
        )
    )
    if corners and field.referee:
        set_off(field, "moved", figure)
    elif corners:
        set_off_by_path(field, figure, path, leaps=how == "teleport" or flew)


def travel(
    field: Battlefield,
    step: Step,
    monster: Figure,
    goal: Point,
    steps: float,
    how: str,
    flies: bool,
) -> None:
    """Take a monster towards a goal by the allowance given."""
    if flies:
        end, airborne = flight(field, monster, goal, steps)
        go(field, step, monster, [monster.at, end], how, airborne=airborne)
    elif not field.enemies_touching(monster):
        foes = field.foes(monster)
        route = field.table.route(monster.id, goal, foes)
        go(field, step, monster, field.table.walk(monster.id, route, steps, foes).path, how)


def dash_steps(field: Battlefield, monster: Figure) -> float:
    return move_dice(field, monster, "fly").most * field.profile(monster).stride


def dash(field: Battlefield, step: Step, monster: Figure, goal: Point) -> None:
    """Go at the monster's greatest speed, rolling nothing (L6)."""
    unit = field.profile(monster)
    there = not monster.airborne and dist(monster.at, goal) <= _SLACK
    if not there and not trait(field, monster, "cannot-move"):
        steps = dash_steps(field, monster)
        travel(field, step, monster, goal, steps, "dash", flies=unit.fly is not None)
