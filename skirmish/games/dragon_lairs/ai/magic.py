"""Spells and other abilities: the best use of each, against what the action could do instead."""

from collections.abc import Iterator
from heapq import nsmallest
from math import dist

from skirmish.effects import Ability
from skirmish.games.dragon_lairs.ai.effects import A_COIN, actions_worth, bribe_worth, needs_healing
from skirmish.games.dragon_lairs.ai.shooting import best_shot
from skirmish.games.dragon_lairs.ai.situation import Choice, Situation, centre, job, nearest
from skirmish.games.dragon_lairs.ai.worth import blow
from skirmish.games.dragon_lairs.rules import abilities
from skirmish.games.dragon_lairs.rules.state import Figure
from skirmish.games.dragon_lairs.rules.verbs.causes import Cause
from skirmish.geometry import Point, ahead, bearing, towards
from skirmish.kernel import Json

_POINTS_TRIED = 2
_CROWD_WEIGHED = 20
_MARKS_TRIED = 5
_A_MOVE = 3
"""The points that giving up a move costs."""


def cast(now: Situation, figure: Figure) -> Choice | None:
    field = now.field
    uses: list[tuple[float, str, bool, Cause]] = []
    known = abilities.abilities_of(field, figure)
    for key, ability in known.items():
        free = abilities.is_free(field, figure, ability)
        if abilities.why_not_ready(field, figure, key, free):
            continue
        price = now.temperament.thrift * (bool(ability.uses) + (0 if free else ability.mana))
        price += A_COIN * (ability.coins + _cost_of_a_use(now, figure, key))
        for deed in _aims(now, figure, ability, abilities.ability_name(key, ability)):
            points = actions_worth(now, ability.do, deed) - price
            if ability.coins and deed.target:
                points += bribe_worth(now, deed.target, ability.coins)
            if points > 0:
                uses.append((points, key, ability.action and not free, deed))
    uses.sort(key=lambda use: (use[2], -use[0]))
    for points, key, takes_action, deed in uses:  # Sight costs most, so it is measured last.
        if not abilities.why_not_aim(field, figure, known[key], deed.target, deed.point):
            if not takes_action:
                now.then(job("cast", [figure]))
            elif _has_better(now, figure, points):
                return None
            return _use(figure, key, deed)
    return None


def _cost_of_a_use(now: Situation, figure: Figure, key: str) -> float:
    """In coins: what one use takes off the sale price of a consumable piece of kit (H4, H5)."""
    piece = abilities.lasting_piece(now.field, figure, key) if figure.kit else None
    if piece is None or not (item := now.field.codex.items[piece.item]).is_kit:
        return 0
    return (item.price or 0) / 2 / item.lasting_uses[key]


def _use(figure: Figure, key: str, deed: Cause) -> Choice:
    order: Json = {"figure": figure.id, "ability": key}
    if deed.target:
        order["target"] = deed.target.id
    if deed.point:
        order["at"] = list(deed.point)
    return Choice({"use": order}, f"{deed.source} is the best that {figure.name} can do now")


def _has_better(now: Situation, figure: Figure, points: float) -> bool:
    """Whether a blow, a move or a shot would earn as much with the action."""
    if touching := now.field.enemies_touching(figure):
        return any(blow(now, figure, each, "melee") >= points for each in touching)
    if points <= _A_MOVE and not figure.move_spent:
        return True
    shot = best_shot(now, figure)
    return shot is not None and shot[0] >= points


def _aims(now: Situation, figure: Figure, ability: Ability, name: str) -> Iterator[Cause]:
    field = now.field
    if ability.target == "self":
        yield Cause(name, figure)
    elif ability.target == "point":
        yield from _points(now, figure, ability, name)
        for point in _landmarks(now, figure, ability):
            if dist(point, figure.at) > ability.reach:
                point = towards(figure.at, point, ability.reach)
            x, y = now.spot(figure, point)
            yield Cause(name, figure, None, (x, y))
    else:
        only_heals = all(it.heal and it.who == "target" and it.within is None for it in ability.do)
        presence = "fallen" if ability.target == "fallen-friend" else "standing"
        at_enemies = ability.target == "enemy"
        for target in now.within(figure, field.figures.values(), ability.reach):
            if target.presence != presence or field.are_enemies(figure, target) != at_enemies:
                continue
            deed = Cause(name, figure, target)
            if not only_heals or any(needs_healing(now, it, deed, target) for it in ability.do):
                yield deed


def _landmarks(now: Situation, figure: Figure, ability: Ability) -> Iterator[Point]:
    """Where to leap, to point a cone or a line, or to change the ground."""
    for action in ability.do:
        if action.cone or action.line or action.terrain:
            marks = nsmallest(_MARKS_TRIED, now.targets, key=lambda it: dist(it.at, figure.at))
            yield from (it.at for it in marks)
        if action.terrain or action.clear_terrain:
            yield figure.at
        if action.clear_terrain:
            under = now.field.terrain_under
            yield from (it.at for it in now.soldiers if action.clear_terrain in under(it))
        if not (action.teleport or action.move or action.terrain):
            continue
        if enemy := nearest(now.targets, figure.at):
            heading = bearing(figure.at, enemy.at)
            yield ahead(figure.at, heading, max(0, now.gap(figure, enemy)))
            yield ahead(figure.at, heading, dist(figure.at, enemy.at) / 2)
            yield from (ahead(figure.at, heading + it, ability.reach) for it in (120, 180, 240))


def _points(now: Situation, figure: Figure, ability: Ability, name: str) -> Iterator[Cause]:
    """The middles of the thickest knots of figures, once the enemy is near."""
    spread = max(action.within or 0 for action in ability.do) + 1
    if now.gap_to_target(figure) > ability.reach + spread:
        return
    whom = {action.who for action in ability.do}
    crowds = [now.targets] if whom - {"army", "friends", "self"} else []
    crowds += [now.soldiers] if whom - {"enemies"} else []
    for crowd in crowds:
        near = [it for it in crowd if dist(it.at, figure.at) < ability.reach + spread]
        if len(near) > _CROWD_WEIGHED:
            near = nsmallest(_CROWD_WEIGHED, near, key=lambda it: dist(it.at, figure.at))
        knots = [[it for it in near if dist(it.at, each.at) <= spread] for each in near]
        for point in dict.fromkeys(map(centre, sorted(knots, key=len)[-_POINTS_TRIED:])):
            if dist(point, figure.at) > ability.reach:
                point = towards(figure.at, point, ability.reach)
            yield Cause(name, figure, None, point)
