"""A sensible beginner.

It knows what wins, keeps clear of dragons that it does not want, and walks there in a body. Then
each figure goes for whoever is nearest, and casts whatever does any good as soon as it can. It
gives no thought to flanks, pincers, ganging up, bracing, or what a roll will reach.
"""

from collections.abc import Callable
from dataclasses import replace
from math import dist
from typing import Any

from skirmish.ai.choice import Adviser, Choice
from skirmish.games.dragon_lairs.ai import magic
from skirmish.games.dragon_lairs.ai.melee import marks_in_reach
from skirmish.games.dragon_lairs.ai.monsters import choose_quarry
from skirmish.games.dragon_lairs.ai.objectives import choose_aim, way_out
from skirmish.games.dragon_lairs.ai.omens import heed_omens
from skirmish.games.dragon_lairs.ai.paths import is_safe, way
from skirmish.games.dragon_lairs.ai.situation import Situation, centre, nearest
from skirmish.games.dragon_lairs.ai.temperament import Temperament
from skirmish.games.dragon_lairs.ai.wary_moves import warily
from skirmish.games.dragon_lairs.rules import bows
from skirmish.games.dragon_lairs.rules.charge import why_not_charge
from skirmish.games.dragon_lairs.rules.combat import why_not_act
from skirmish.games.dragon_lairs.rules.formations import formation
from skirmish.games.dragon_lairs.rules.reach import (
    missile,
)
from skirmish.games.dragon_lairs.rules.state import Figure
from skirmish.games.dragon_lairs.ruleset import Battle, DragonLairs
from skirmish.geometry import Point, Table, ahead, bearing, path_length, point_along
from skirmish.kernel import Prompt, Reply

_CHARGE_WITHIN = 10
_SHOOT_WITHIN = 20
_MARCH_FROM = 25
_ARRIVED = 3
_A_LEG = 12
"""How far along its way it looks."""
_WELL_AWAY = 40


class EasyPlayer(Adviser):
    def __init__(self, temperament: Temperament | None = None) -> None:
        self.temperament = replace(temperament or Temperament(), thrift=0)
        self._maps: dict[Any, Table] = {}

    def choose(self, prompt: Prompt[Battle]) -> Choice:
        rules, question, plan = prompt.rules, prompt.question, prompt.plan
        assert isinstance(rules, DragonLairs)
        if question.kind == "deploy":
            plan.clear()
            return Choice({"deploy": {"formation": "line"}}, "A line is the usual thing")
        field = rules.field(prompt.view)
        if omen := heed_omens(field, question):
            return omen
        if question.choices:
            return Choice({"answer": question.choices[0]}, "A free blow is always welcome")
        now = Situation(field, question.seat, plan, self.temperament, self._maps)
        plan["agenda"] = []  # It never follows one order up with another.
        if plan.get("round") != now.state.round:
            ours = [each.id for each in field.standing(question.seat)]
            plan["round"], plan["quarry"] = now.state.round, choose_quarry(now, now.soldiers)
            plan["to_do"] = [[habit, key] for habit in range(len(_HABITS)) for key in ours]
        return warily(now, lambda: _next_order(now))


def _next_order(now: Situation) -> Choice:
    while now.plan["to_do"]:
        habit, key = now.plan["to_do"].pop(0)
        for figure in now.present([key]):
            if figure.side == now.side.id and (choice := _HABITS[habit](now, figure)):
                return Choice(*choice)
    return Choice({"end_turn": now.side.id}, "Everyone has had a go")


def _strike(now: Situation, figure: Figure) -> Choice | None:
    enemy = nearest(marks_in_reach(now, figure), figure.at)
    if enemy is None or why_not_act(now.field, figure):
        return None
    return Choice({"attack": {"figure": figure.id, "target": enemy.id}}, f"{enemy.name} is at hand")


def _shoot(now: Situation, figure: Figure) -> Choice | None:
    if not missile(now.field, figure):
        return None
    for mark in sorted(now.targets, key=lambda each: dist(each.at, figure.at)):
        if now.gap(figure, mark) > _SHOOT_WITHIN and now.can_move(figure):
            break
        if not bows.why_not_shoot(now.field, figure, mark):
            order = {"figure": figure.id, "target": mark.id}
            return Choice({"shoot": order}, f"{mark.name} is the nearest mark")
    return None


def _loot(now: Situation, figure: Figure) -> Choice | None:
    """Everyone makes for a hoard that wins, and its carrier runs."""
    for lair in now.state.lairs.values() if _is_free(now, figure) else ():
        if lair.carrier == figure.id:
            home = centre(now.soldiers) if dist(figure.at, lair.at) < 1 else figure.at
            to, reason = ahead(lair.at, bearing(lair.at, home), _WELL_AWAY), "Away with the hoard"
        elif now.must("plunder", lair.id) and lair.hoard in ("home", "dropped"):
            to, reason = lair.dropped_at or lair.at, "The hoard wins"
        else:
            continue
        return Choice(*now.move(figure, to, reason, pace=now.pace([figure], hurry=True)))
    return None


def _charge(now: Situation, figure: Figure) -> Choice | None:
    enemy = nearest([it for it in now.targets if is_safe(now, it.at)], figure.at)
    if enemy is None or not _is_free(now, figure) or now.objective("escape"):
        return None
    if now.gap(figure, enemy) > _CHARGE_WITHIN or why_not_charge(now.field, [figure], enemy):
        return None
    order = {"figure": figure.id, "target": enemy.id}
    return Choice({"charge": order}, f"{enemy.name} is the nearest enemy")


def _advance(now: Situation, figure: Figure) -> Choice | None:
    if not _is_free(now, figure) or not now.soldiers:
        return None
    fellows = formation(now.field, figure).values()
    band = [it for it in fellows if it.side == figure.side and _is_free(now, it)]
    if len({it.roll for it in band}) > 1:  # Some have rolled already, to step out of harm's way.
        band = [figure]
    here, aim = centre(band), choose_aim(now, now.soldiers)
    goal = aim.at
    if aim.manner == "run":
        band, here, goal = [figure], figure.at, way_out(now, figure.at)
    elif aim.manner == "hold" and dist(here, goal) < _ARRIVED:
        return None
    far = min(dist(here, goal), now.gap_to_nearest(figure, now.targets)) > _MARCH_FROM
    pace = now.pace(band, far or aim.manner == "run")
    to = _next_leg(now, here, goal)
    if len(band) == 1:
        return Choice(*now.move(figure, to, aim.reason, pace=pace))
    east, north = to[0] - here[0], to[1] - here[1]
    places = {it.id: now.spot(it, (it.at[0] + east, it.at[1] + north)) for it in band}
    return Choice({"move": {"figures": list(places), "places": places, "pace": pace}}, aim.reason)


def _next_leg(now: Situation, start: Point, goal: Point) -> Point:
    route = way(now, start, goal)
    return goal if path_length(route) <= _A_LEG else point_along(route, _A_LEG)


def _is_free(now: Situation, figure: Figure) -> bool:
    return now.can_move(figure) and not figure.acted


_HABITS: tuple[Callable[[Situation, Figure], tuple[Reply, str] | None], ...] = (
    _loot,
    magic.cast,
    _strike,
    _shoot,
    _charge,
    _advance,
    _strike,
    _shoot,
)
