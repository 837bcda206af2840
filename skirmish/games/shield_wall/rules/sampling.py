"""Random legal orders, for the random player and the property suite."""

from random import Random
from typing import get_args

from skirmish.games.shield_wall.rules import fighting, forces, leaders, movement
from skirmish.games.shield_wall.rules.content import Codex
from skirmish.games.shield_wall.rules.orders import Move
from skirmish.games.shield_wall.rules.state import Battle, Command, Rank, Unit
from skirmish.geometry import ahead
from skirmish.kernel import Question, Refusal, Reply

_TRIES = 6
_END_EARLY = 0.05


def sample(codex: Codex, state: Battle, question: Question, rng: Random) -> Reply:
    side = question.seat
    if question.choices:
        return {"answer": rng.choice(question.choices)}
    units = state.standing(side)
    if question.kind == "deploy":
        places = forces.ready_line(state, state.sides[side])
        chief = rng.choice([it.id for it in units if not it.archer])
        return {
            "deploy": {
                "places": {k: it.model_dump(mode="json") for k, it in places.items()},
                "leaders": {"chief": chief},
            }
        }
    if state.phase == "leader" and (order := _lead(state, rng.choice(units), rng)):
        return order
    if rng.random() > _END_EARLY:
        for _ in range(_TRIES):
            if order := _move(codex, state, rng.choice(units), rng):
                return order
        shots = [
            {"unit": unit.id, "target": rng.choice(targets).id}
            for unit in units
            if (
                targets := [
                    it for it in state.enemies(unit) if not fighting.why_not_shoot(state, unit, it)
                ]
            )
        ]
        if shots:
            return {"shoot": shots}
    return {"end_turn": side}


def _lead(state: Battle, unit: Unit, rng: Random) -> Reply | None:
    choices: list[Command | Rank | None] = [*get_args(Command), *state.living(unit.side), None]
    match choice := rng.choice(choices):
        case None:
            return None
        case "chief" | "hero":
            objection = leaders.why_not_challenge(state, unit.side, choice)
            return None if objection else {"challenge": choice}
        case _:
            objection = leaders.why_not_command(state, unit, choice)
            return None if objection else {"command": {"unit": unit.id, "order": choice}}


def _move(codex: Codex, state: Battle, unit: Unit, rng: Random) -> Reply | None:
    if movement.why_not_move(state, unit):
        return None
    if rng.random() < 0.3:
        return {"advance": {"units": [unit.id]}}
    x, y = ahead(unit.at, unit.facing + rng.choice((15, 45, 180)) * rng.uniform(-1, 1), 6)
    order = Move(unit=unit.id, to=(round(x, 2), round(y, 2)))
    try:
        movement.plan(codex, state, unit, order)
    except Refusal:
        return None
    return {"move": order.model_dump(mode="json", exclude_none=True)}
