"""`hard`: each order and move is tried on a copy of the battle before it is given.

After a candidate, the rest of the turn and the enemy's reply are played as `normal` would, with
no omen and no shooting. Melees are scored by their averages, so no die is rolled. The search is
bounded by the number of candidates, never by the clock.
"""

from itertools import islice
from math import dist

from skirmish.ai.choice import Choice
from skirmish.battle import omens
from skirmish.games.shield_wall.ai.manoeuvre import March, approaches, best_march, march, strikes
from skirmish.games.shield_wall.ai.orders import actions
from skirmish.games.shield_wall.ai.player import BattlePlayer, waiting
from skirmish.games.shield_wall.ai.situation import Situation, nearest
from skirmish.games.shield_wall.rules.movement import rest
from skirmish.games.shield_wall.rules.state import Unit
from skirmish.games.shield_wall.rules.values import touching
from skirmish.games.shield_wall.ruleset import Battle, Codex
from skirmish.geometry import ahead

_ORDERS_TRIED = 4
_SEARCH_WITHIN = 13
_LASTING = 3
"""How many more melee phases the last contacts are expected to stand for."""
_MARGIN = 0.15
"""The figures by which another choice must beat `normal`'s, since the forecast is rough."""


class HardPlayer(BattlePlayer):
    def lead(self, now: Situation) -> Choice | None:
        found = list(islice(actions(now), _ORDERS_TRIED))
        if len(found) < 2 or "challenge" in found[0].order:
            return found[0] if found else None

        def worth(choice: Choice) -> float:
            state = now.state.copy()
            _obey(now.codex, state, choice)
            return _forecast(now.codex, state, now.side, []) + _MARGIN * (choice is found[0])

        return max((it for it in found if "command" in it.order), key=worth)

    def march(self, now: Situation, unit: Unit, standing: list[str]) -> March | None:
        usual, foe = best_march(now, unit), nearest(unit.at, now.foes)
        if unit.archer or now.touching(unit) or dist(unit.at, foe.at) > _SEARCH_WITHIN:
            return usual
        tried = [usual, *(it for _, it in strikes(now, unit)), *islice(approaches(now, unit), 3)]
        for turn in (45, -45):
            wide = ahead(unit.at, unit.facing + turn, now.steps(unit))
            tried.append(march(now, unit, wide, "It will stand better against the enemy's reply"))
        if now.state.round < now.state.turns / 2:  # Later, waiting would only run out the battle.
            tried.append(None)

        def worth(found: March | None) -> float:
            state = now.state.copy()
            if found:
                _place(state, found)
            forecast = _forecast(now.codex, state, now.side, [*standing, unit.id])
            return forecast + _MARGIN * (found == usual)

        return max(dict.fromkeys(tried), key=worth)


def _obey(codex: Codex, state: Battle, choice: Choice) -> None:
    given = choice.order["command"]
    unit = state.units[given["unit"]]
    unit.command = given["order"]
    if unit.command == "fall-back":
        steps = Situation(codex, state, unit.side).steps(unit)
        back = rest(state, unit, ahead(unit.at, unit.facing, -steps), unit.facing, steps)
        unit.at, unit.moved = (back or unit).at, True


def _place(state: Battle, found: March) -> None:
    unit = state.units[found.move.unit]
    unit.at, unit.facing, unit.moved = found.rest.at, found.rest.facing, True
    unit.charged = unit.command == "charge" and bool(touching(state, unit))


def _forecast(codex: Codex, state: Battle, side: str, standing: list[str]) -> float:
    """The figures that a side should gain, to its next turn and beyond. It changes `state`."""
    _move_all(codex, state, side, standing)
    gain = _melee(codex, state, side)
    state.omens = omens.turn_ended(state.omens)
    for mover, phases in ((state.enemy_of(side), 1), (side, _LASTING)):
        state.phase = "leader"
        for unit in state.standing(mover):
            unit.command, unit.charged, unit.moved = None, False, False
        given = (it for it in actions(Situation(codex, state, mover)) if "command" in it.order)
        if mover != side and (choice := next(given, None)):
            _obey(codex, state, choice)
        _move_all(codex, state, mover, [])
        gain += phases * _melee(codex, state, side)
    return gain


def _move_all(codex: Codex, state: Battle, side: str, standing: list[str]) -> None:
    for unit in waiting(Situation(codex, state, side), standing):
        if not unit.archer and (found := best_march(Situation(codex, state, side), unit)):
            _place(state, found)


def _melee(codex: Codex, state: Battle, side: str) -> float:
    now = Situation(codex, state, side)
    won, lost = (
        sum(max((now.harm(it, foe) for foe in now.touching(it)), default=0) for it in army)
        for army in (now.ours, now.theirs)
    )
    return won - lost
