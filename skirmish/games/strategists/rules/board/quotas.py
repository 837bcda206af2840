"""What may move in a turn (G5, G6, G10, G12, G13), and what a go uses up."""

from collections.abc import Callable
from typing import Literal, TypeAlias

from skirmish.games.strategists.rules.board.state import ALL, BoardGame, Figure, Quota
from skirmish.games.strategists.rules.content import Turn
from skirmish.kernel import Dice

Action: TypeAlias = Literal["move", "shoot"]
Objection: TypeAlias = tuple[str, str]
"""What is wrong, to follow the figure's name, and the rule."""

LONG_BONUS = 2


def fresh(state: BoardGame, side: str, roll: Callable[[Dice, str], int]) -> Quota:
    """The quota of the turn numbered `state.turns`. `roll` takes dice and their purpose."""
    rule, options = state.turn_rule, state.options
    present = {state.troop(it).kind for it in state.army(side)}
    in_army = dict.fromkeys(it.kind for it in state.sides[side].troops.values())
    kinds = [it for it in in_army if it in present]
    given = rule.opening[state.turns - 1] if state.turns <= len(rule.opening) else rule.quota
    by_kind = None
    if given or rule.each is not None:
        by_kind = {kind: given.get(kind, rule.each or 0) for kind in kinds}

    figures = None
    if rule.figures and rule.figures.number and options.die_per_kind:
        rolled = {kind: roll(rule.figures, f"how many {kind} move") for kind in kinds}
        by_kind = {kind: min(it, (by_kind or rolled)[kind]) for kind, it in rolled.items()}
    elif rule.figures and not (rule.cells and options.share_cells):
        figures = roll(rule.figures, "how many figures move")

    cells = None
    if rule.cells and options.die_per_kind:
        cells = {kind: roll(rule.cells, f"how far the {kind} go") for kind in kinds}
    elif rule.cells:
        far = roll(rule.cells, "how far the figures go")
        cells = dict.fromkeys(kinds if rule.share == "by-kind" else [ALL], far)

    bonus = LONG_BONUS if cells and options.long_horse_bonus else 0
    return Quota(by_kind, rule.extra, figures, cells, bonus, _cap(state))


def per_turn(rule: Turn, kind: str) -> int | None:
    """A kind's usual quota, or None for no limit."""
    return rule.quota.get(kind, rule.each or 0) if rule.quota else rule.each


def _cap(state: BoardGame) -> int | None:
    caps = (state.options.cap or None, state.first_turn_cap if state.turns == 1 else None)
    return min((it for it in caps if it is not None), default=None)


def cap_rule(state: BoardGame) -> str:
    return "G5" if state.turns == 1 and _cap(state) == state.first_turn_cap else "G13"


def cells_left(state: BoardGame, figure: Figure) -> int | None:
    """How much of the die this figure may use."""
    quota = state.quota
    if quota.cells is None:
        return None
    troop = state.troop(figure)
    return quota.cells.get(troop.kind, quota.cells.get(ALL, 0)) + quota.long_bonus * troop.long


def allowance(state: BoardGame, figure: Figure) -> int:
    own, left = state.troop(figure).move, cells_left(state, figure)
    if left is None:
        return own
    return left if state.options.pass_allowance else min(own, left)


def why_not(state: BoardGame, figure: Figure, action: Action) -> Objection | None:
    quota, troop = state.quota, state.troop(figure)
    if action == "shoot" and not troop.range:
        return "cannot shoot", "G7"
    finishing = quota.unfinished == (figure.id, action)
    if cells_left(state, figure) == 0 and not (finishing and action == "shoot"):
        return "has no cells of the die left to use", "G6"
    if finishing:
        return None
    again, repeat = figure.id in quota.gone, state.options.repeat
    if again and (repeat == "none" or (repeat == "extra" and not quota.extra)):
        one_or_other = ", and may move or shoot but not both" * bool(
            troop.range and not troop.move_and_shoot
        )
        return f"has had its go this turn{one_or_other}", "G6" if repeat == "none" else "G10"
    if quota.figures == 0:
        return "cannot go: the turn's figures have all gone", "G6"
    if quota.kinds is not None and not quota.kinds.get(troop.kind) and not quota.extra:
        return f"cannot go: the turn's quota of {troop.kind} is used up", "G6"
    return None


def may(state: BoardGame, figure: Figure, action: Action) -> bool:
    return why_not(state, figure, action) is None


def spend(state: BoardGame, figure: Figure, action: Action, cells: int, removed: int) -> None:
    """Charge an action to the turn. A shot that opens a go uses one cell of a die."""
    kinds, extra, figures, pools, bonus, removals, gone, unfinished = state.quota
    troop = state.troop(figure)
    if unfinished == (figure.id, action):
        unfinished = None
    else:
        cells = max(cells, 1)
        as_extra = figure.id in gone and state.options.repeat == "extra"
        if kinds is not None and kinds.get(troop.kind) and not as_extra:
            kinds = kinds | {troop.kind: kinds[troop.kind] - 1}
        elif kinds is not None or as_extra:
            extra -= 1
        if figures is not None:
            figures -= 1
        gone = (*gone, figure.id)
        other: Action = "shoot" if action == "move" else "move"
        unfinished = (figure.id, other) if troop.range and troop.move_and_shoot else None
    if pools is not None:
        from_bonus = min(bonus, cells) * troop.long
        key = ALL if ALL in pools else troop.kind
        pools, bonus = pools | {key: pools[key] - cells + from_bonus}, bonus - from_bonus
    if removed:
        state.last_removal = state.turns
        removals = None if removals is None else removals - removed
    state.quota = Quota(kinds, extra, figures, pools, bonus, removals, gone, unfinished)
