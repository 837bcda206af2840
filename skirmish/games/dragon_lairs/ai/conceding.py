"""Giving up a battle that is past saving (A3), so that nobody has to mop up."""

from skirmish.ai.choice import Adviser, Choice
from skirmish.games.dragon_lairs.rules.battlefield import Battlefield
from skirmish.games.dragon_lairs.rules.state import Side
from skirmish.games.dragon_lairs.rules.victory import POINTS_A_ROUND, score, soldiers
from skirmish.games.dragon_lairs.ruleset import Battle, DragonLairs
from skirmish.kernel import Prompt

_OUTMATCHED = 2
"""How many times its own strength the enemy must have left."""


class Conceding(Adviser):
    """Any level's player, but for that."""

    def __init__(self, player: Adviser) -> None:
        self.player = player

    def choose(self, prompt: Prompt[Battle]) -> Choice:
        seat, state = prompt.question.seat, prompt.view
        if prompt.may_concede and prompt.question.kind == "turn" and _is_plain_fight(state):
            assert isinstance(prompt.rules, DragonLairs)
            is_first_order = not any(it.acted or it.move_spent for it in state.figures.values())
            if is_first_order and is_hopeless(prompt.rules.field(state), state.sides[seat]):
                return Choice({"concede": seat}, "To fight on would only cost more lives")
        return self.player.choose(prompt)


def _is_plain_fight(state: Battle) -> bool:
    """A monster, a third side, a script or an objective can always turn a battle."""
    return (
        state.round > 1
        and len(state.sides) == 2
        and not (state.lairs or state.ground.script)
        and all(
            it.goal in ("rout", "hold")
            for side in state.sides.values()
            for it in side.post.objectives
        )
    )


def is_hopeless(field: Battlefield, side: Side) -> bool:
    (enemy,) = (it for it in field.state.sides.values() if it is not side)
    holds = any(it.goal == "hold" for it in side.post.objectives)
    if enemy.alliance == side.alliance or (holds and side.rounds_held > enemy.rounds_held):
        return False
    is_behind = score(enemy) - score(side) > 5 * POINTS_A_ROUND
    return is_behind and _strength(field, enemy) >= _OUTMATCHED * _strength(field, side)


def _strength(field: Battlefield, side: Side) -> float:
    """The cost of those still to be reckoned with. The wounded strike as hard as ever."""
    return sum(
        field.profile(it).cost * (1 + it.health / field.profile(it).health) / 2
        for it in soldiers(field, side)
        if it.presence not in ("fallen", "left")
    )
