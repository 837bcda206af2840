"""Random legal orders, for the random player, for search and for the property suite."""

from collections.abc import Callable
from random import Random
from typing import get_args

from skirmish.games.dragon_lairs.rules import (
    abilities,
    bows,
    challenges,
    charge,
    disengage,
    melee,
    movement,
)
from skirmish.games.dragon_lairs.rules.battlefield import Battlefield
from skirmish.games.dragon_lairs.rules.combat import why_not_act
from skirmish.games.dragon_lairs.rules.formations import formation
from skirmish.games.dragon_lairs.rules.orders import Formation
from skirmish.games.dragon_lairs.rules.reach import (
    missile,
)
from skirmish.games.dragon_lairs.rules.squads import all_attack, assault
from skirmish.games.dragon_lairs.rules.state import Figure, Habit, Pace
from skirmish.games.dragon_lairs.rules.travel import on_table
from skirmish.geometry import Point, ahead
from skirmish.kernel import Question, Reply

_TRIES = 12
_END_EARLY = 0.04
_PACES: tuple[Pace, ...] = ("walk", "walk", "march", "fly")


def sample(field: Battlefield, question: Question, rng: Random) -> Reply:
    if question.choices:
        return {"answer": rng.choice(question.choices)}
    if question.kind == "deploy":
        return {"deploy": {"formation": rng.choice(get_args(Formation))}}
    ready = [each for each in field.standing(question.seat) if each.roll or not each.acted]
    orders = (*_ORDERS, _challenge) if field.options.duels else _ORDERS
    if ready and rng.random() > _END_EARLY:
        for _ in range(_TRIES):
            if order := rng.choice(orders)(field, rng.choice(ready), rng):
                return order
    return {"end_turn": question.seat}


def _somewhere(field: Battlefield, figure: Figure, rng: Random, reach: float = 25) -> Point:
    x, y = on_table(field, figure, ahead(figure.at, rng.uniform(0, 360), rng.uniform(0, reach)))
    return round(x, 2), round(y, 2)


def _enemy(field: Battlefield, figure: Figure, rng: Random) -> Figure | None:
    enemies = field.enemies_touching(figure) or field.enemies(figure)
    return rng.choice(enemies) if enemies else None


def _move(field: Battlefield, figure: Figure, rng: Random) -> Reply | None:
    pace = rng.choice(_PACES)
    if movement.why_not_move(field, figure, pace):
        return None
    if not figure.roll and rng.random() < 0.2:
        return {"move": {"figure": figure.id, "pace": pace}}
    return {"move": {"figure": figure.id, "pace": pace, "to": list(_somewhere(field, figure, rng))}}


def _move_formation(field: Battlefield, figure: Figure, rng: Random) -> Reply | None:
    members = [
        each
        for each in formation(field, figure).values()
        if each.side == figure.side
        and not each.roll
        and not movement.why_not_move(field, each, "walk")
    ]
    if len(members) < 2:
        return None
    offset = [rng.randint(-10, 10), rng.randint(-10, 10)]
    return {"move": {"figures": [each.id for each in members], "by": offset}}


def _charge(field: Battlefield, figure: Figure, rng: Random) -> Reply | None:
    target = _enemy(field, figure, rng)
    if not target or charge.why_not_charge(field, [figure], target):
        return None
    return {"charge": {"figure": figure.id, "target": target.id}}


def _attack(field: Battlefield, figure: Figure, rng: Random) -> Reply | None:
    target = _enemy(field, figure, rng)
    for name, why_not in (("attack", melee.why_not_attack), ("shoot", bows.why_not_shoot)):
        if target and not why_not(field, figure, target):
            return {name: {"figure": figure.id, "target": target.id}}
    return None


def _volley(field: Battlefield, figure: Figure, rng: Random) -> Reply | None:
    target = _enemy(field, figure, rng)
    if not target or missile(field, figure) != "bow":
        return None
    archers = bows.volley_with(field, figure, target)
    if len(archers) < 2:
        return None
    return {"volley": {"figures": [each.id for each in archers], "target": target.id}}


def _disengage(field: Battlefield, figure: Figure, rng: Random) -> Reply | None:
    if disengage.why_not_disengage(field, figure):
        return None
    return {"disengage": {"figure": figure.id, "to": list(_somewhere(field, figure, rng))}}


def _use(field: Battlefield, figure: Figure, rng: Random) -> Reply | None:
    known = abilities.abilities_of(field, figure)
    if not known:
        return None
    key = rng.choice(list(known))
    ability = known[key]
    if abilities.why_not_ready(field, figure, key, abilities.is_free(field, figure, ability)):
        return None
    order = {"figure": figure.id, "ability": key}
    if ability.target == "self":
        return {"use": order}
    if ability.target == "point":
        point = _somewhere(field, figure, rng, max(0, ability.reach - 1))
        return (
            None
            if abilities.why_not_aim(field, figure, ability, None, point)
            else {"use": order | {"at": list(point)}}
        )
    targets = abilities.targets_of(field, figure, ability)
    return {"use": order | {"target": rng.choice(targets).id}} if targets else None


def _challenge(field: Battlefield, figure: Figure, rng: Random) -> Reply | None:
    chiefs = [it["target"] for it in challenges.open_to(field, figure) if not it["why"]]
    return {"challenge": {"figure": figure.id, "target": rng.choice(chiefs)}} if chiefs else None


def _squad_order(field: Battlefield, figure: Figure, rng: Random) -> Reply | None:
    """An order for the figure and some others, of whom only it is sure to be able."""
    assert figure.side
    others = [it.id for it in field.standing(figure.side) if rng.random() < 0.3]
    squad = list(dict.fromkeys([figure.id, *others]))
    to, target = list(_somewhere(field, figure, rng)), _enemy(field, figure, rng)
    orders: list[Reply] = [
        {"standing": {"figures": squad, "task": "go", "to": to}},
        {"standing": {"figures": squad, "task": "shoot" if missile(field, figure) else "hold"}},
        {"reactions": {"second_rank": rng.choice(get_args(Habit))}},
    ]
    if not movement.why_not_move(field, figure, "walk"):
        orders += [
            {"advance": {"figures": squad, "to": to, "attack": True, "keep_going": True}}
        ] * 3
    if target and not assault.why_left_out(field, figure, target):
        orders += [{"assault": {"figures": squad, "target": target.id}}] * 3
    if not why_not_act(field, figure) and all_attack.melee_choice(field, figure):
        orders += [{"all_attack": {"press_on": True}}] * 3
    return rng.choice(orders)


_ORDERS: tuple[Callable[[Battlefield, Figure, Random], Reply | None], ...] = (
    _move,
    _move_formation,
    _charge,
    _attack,
    _attack,
    _volley,
    _disengage,
    _use,
    _squad_order,
)
