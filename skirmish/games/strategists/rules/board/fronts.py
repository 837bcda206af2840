"""Which attacks succeed (G8, G9, G16). A fixed front is a facing that never changes."""

from typing import Literal, TypeAlias

from skirmish.games.strategists.rules.board.state import BoardGame, Figure, Troop
from skirmish.games.strategists.rules.content import Fronts
from skirmish.geometry.grid import Cell, arc_struck

Clash: TypeAlias = Literal["wins", "both-fall", "fails"]


def beats(fronts: Fronts, attacker: Troop, target: Troop) -> bool:
    """Whether a frontal attack succeeds."""
    if attacker.heavy or target.heavy:
        return not target.heavy
    return target.kind in fronts.beats.get(attacker.kind, ())


def clash(state: BoardGame, attacker: Troop, target: Figure, way: Cell) -> Clash:
    """What comes of entering an enemy's cell by a step this way."""
    fronts = state.fronts
    if fronts is None or arc_struck(way, target.facing) != "front":
        return "wins"
    defender = state.troop(target)
    if beats(fronts, attacker, defender):
        return "wins"
    equal = not beats(fronts, defender, attacker)
    return "both-fall" if equal and state.options.equals_fall else "fails"


def shot_succeeds(state: BoardGame, shooter: Troop, target: Figure, way: Cell) -> bool:
    fronts = state.fronts
    if fronts is None or shooter.pierces or arc_struck(way, target.facing) != "front":
        return True
    defender = state.troop(target)
    return not defender.heavy and defender.kind not in fronts.shots_fail_against


def rule_of(state: BoardGame, *troops: Troop) -> str:
    """The rule that a failed frontal attack breaks."""
    return "G16" if any(it.heavy for it in troops) else "G9" if state.has_facing else "G8"
