"""Verbs that need positions, on a real table: the referee is told what to move, or is asked."""

from skirmish.effects import Action, Weapon
from skirmish.games.dragon_lairs.rules.active_effects import facts_of, trait
from skirmish.games.dragon_lairs.rules.attack_modifiers import Facts, bands_of
from skirmish.games.dragon_lairs.rules.battlefield import Battlefield
from skirmish.games.dragon_lairs.rules.blows import roll_blow
from skirmish.games.dragon_lairs.rules.formations import in_pincer
from skirmish.games.dragon_lairs.rules.reach import missile, shooting_range
from skirmish.games.dragon_lairs.rules.state import Figure
from skirmish.games.dragon_lairs.rules.triggers import set_off
from skirmish.games.dragon_lairs.rules.verbs.causes import Cause
from skirmish.kernel import Question, Step
from skirmish.text.words import counted

VERBS = ("pull", "move", "teleport", "swap", "terrain", "clear_terrain", "strike")
_OUT_OF_REACH = "It cannot"


def do(field: Battlefield, step: Step, action: Action, cause: Cause, figure: Figure) -> None:
    assert field.referee
    if action.strike:
        _strike(field, step, action, cause.user, figure)
    elif action.terrain or action.clear_terrain:
        field.referee.note(_groundwork(field, action, cause))
    elif order := _movement(field, action, cause, figure):
        field.referee.note(order)
        for each in (cause.user, figure) if action.swap else (figure,):
            set_off(field, "moved", each)


def _place(action: Action, cause: Cause, figure: Figure | None) -> str:
    if action.at:
        return f"({action.at[0]:g}, {action.at[1]:g})"
    return "the point aimed at" if cause.point else figure.name if figure else ""


def _groundwork(field: Battlefield, action: Action, cause: Cause) -> str:
    kind = field.codex.terrain[action.terrain or action.clear_terrain or ""]
    place = _place(action, cause, cause.target or cause.user)
    area = f"within {counted(action.radius, 'step')} of {place}"
    if action.clear_terrain:
        return f"Remove each piece of {kind.name.lower()} that comes {area}, and untick it."
    then = "unless a base stands there" if kind.blocks_bases else "and tick whoever stands in it"
    return f"Lay {kind.name.lower()} {area}, {then}."


def _movement(field: Battlefield, action: Action, cause: Cause, figure: Figure) -> str | None:
    user = cause.user
    if action.swap:
        can_swap = user is not figure and user.presence == "standing"
        return f"Swap {user.name} and {figure.name}, if both bases fit." if can_swap else None
    mark = _place(action, cause, cause.target if figure is user else user)
    if not mark:
        return None
    if action.teleport:
        return f"Put {figure.name} on the free spot nearest {mark}."
    if figure.airborne or (action.move and trait(field, figure, "cannot-move")):
        return None
    if action.pull:
        return f"Pull {figure.name} up to {counted(action.pull, 'step')} straight towards {mark}."
    way = "away from" if action.direction == "away" else "towards"
    return f"Move {figure.name} {counted(action.move or 0, 'step')} {way} {mark}."


def _strike(field: Battlefield, step: Step, action: Action, user: Figure, target: Figure) -> None:
    if user.presence != "standing" or user is target or trait(field, user, "cannot-act"):
        return
    weapon: Weapon | None = "melee" if action.strike == "melee" else missile(field, user)
    if weapon is None or (weapon != "melee" and user.loaded_in_round > field.state.round):
        return
    verb = "strike" if weapon == "melee" else "shoot"
    text = f"If {user.name} can {verb} {target.name} from where it stands, through which arc?"
    arc = step.ask(Question("", "arc", user.id, text, ("front", "flank", "rear", _OUT_OF_REACH)))
    if arc == _OUT_OF_REACH:
        return
    distance = 0.0 if weapon == "melee" else _range(field, step, user, weapon)
    attacker, struck = facts_of(field, user), facts_of(field, target)
    facts = Facts(attacker, struck, weapon, distance, arc, user.moved, in_pincer(field, target))
    field.answering = True
    try:
        roll_blow(field, step, facts)
    finally:  # A question may stop the step here.
        field.answering = False


def _range(field: Battlefield, step: Step, user: Figure, weapon: Weapon) -> float:
    """The far edge of the shot's range band."""
    limits = {f"Up to {it:g}": it for it, _, _ in bands_of(field.profile(user), weapon)}
    if not limits:
        return shooting_range(field, user)
    return limits[step.ask(Question("", "range", user.id, "At how many steps?", (*limits,)))]
