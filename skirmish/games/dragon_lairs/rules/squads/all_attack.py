"""Every figure strikes from where it stands, each choosing once the blow before has fallen (T7)."""

from collections.abc import Iterator, Mapping
from itertools import islice
from math import dist

from skirmish.effects import Weapon
from skirmish.games.dragon_lairs.rules import bows, charge, melee, movement
from skirmish.games.dragon_lairs.rules.attack_modifiers import measure, modifiers_of
from skirmish.games.dragon_lairs.rules.battlefield import Battlefield
from skirmish.games.dragon_lairs.rules.combat import why_not_act
from skirmish.games.dragon_lairs.rules.formations import in_sight
from skirmish.games.dragon_lairs.rules.minds import state_table
from skirmish.games.dragon_lairs.rules.orders import AllAttack, Attack, Charge, Volley
from skirmish.games.dragon_lairs.rules.reach import (
    enemies_in_reach,
    missile,
    shooting_range,
    why_no_shot,
)
from skirmish.games.dragon_lairs.rules.squads.members import ids, squad_of, still_serving
from skirmish.games.dragon_lairs.rules.state import Figure
from skirmish.geometry.measures import GRAIN
from skirmish.kernel import Refusal, Step

_MARKS_WEIGHED = 3
_PRESS_ON_WITHIN = 8


def is_let_be(field: Battlefield, enemy: Figure) -> bool:
    """Nobody picks a bystander by itself, or a wild thing that an attack would rouse (L4)."""
    lair = field.state.lairs.get(enemy.kin) if enemy.side is None else None
    if lair is None:
        return enemy.neutral
    return state_table.foresee(field, lair, "attacked", 0, lair.state) != lair.state


def _best(field: Battlefield, figure: Figure, marks: list[Figure], weapon: Weapon) -> Figure | None:
    """The one that it is likeliest to fell, or else of whose health it would take the most."""

    def worth(enemy: Figure) -> float:
        odds = modifiers_of(field, measure(field, figure, enemy, weapon)).odds
        return odds.kill(enemy.health) + min(1, odds.mean / enemy.health)

    return max(marks, key=worth) if len(marks) > 1 else next(iter(marks), None)


def melee_choice(field: Battlefield, figure: Figure) -> Figure | None:
    marks = [it for it in enemies_in_reach(field, figure) if not it.neutral]
    return _best(field, figure, marks, "melee")


def marks_by_nearness(field: Battlefield, figure: Figure) -> Iterator[Figure]:
    """Whom it could shoot unbidden. Sight is measured only as each is asked for."""
    if not missile(field, figure) or field.enemies_touching(figure):
        return
    at, reach = figure.at, shooting_range(field, figure) + field.profile(figure).radius + GRAIN
    near = [it for it in field.enemies(figure) if dist(it.at, at) - field.unit(it).radius <= reach]
    for enemy in sorted(near, key=lambda it: dist(it.at, at)):
        if in_sight(field, figure, enemy) and not (
            why_no_shot(field, figure, enemy) or is_let_be(field, enemy)
        ):
            yield enemy


def all_attack(field: Battlefield, step: Step, side: str, order: AllAttack) -> None:
    squad = squad_of(field, side, order.figures) or sorted(
        field.standing(side), key=lambda it: (not enemies_in_reach(field, it), not it.moved)
    )
    targets = {field.commanded(side, key).id: field.named(it) for key, it in order.targets.items()}
    engaged = [it for it in squad if order.press_on and field.enemies_touching(it)]
    if not strike_with(field, step, side, squad, order.shoot, targets):
        raise Refusal("nobody can strike from where they stand", "T7")
    for figure in engaged:
        _press_on(field, step, side, figure)


def strike_with(
    field: Battlefield,
    step: Step,
    side: str,
    squad: list[Figure],
    shoot: bool,
    targets: Mapping[str, Figure] | None = None,
) -> bool:
    """Say whether anybody struck. If not, nothing has changed."""
    struck = False
    for figure in squad:
        if not still_serving(field, side, [figure]) or why_not_act(field, figure):
            continue
        named = (targets or {}).get(figure.id)
        if named and named.presence != "standing":
            named = None
        if named and not melee.why_not_attack(field, figure, named):
            melee.fight(field, step, figure, named)
        elif enemy := melee_choice(field, figure):
            melee.fight(field, step, figure, enemy)
        elif shoot and (mark := _mark(field, figure, named)):
            loose_at(field, step, figure, mark, squad)
        else:
            continue
        struck = True
    return struck


def _mark(field: Battlefield, figure: Figure, named: Figure | None) -> Figure | None:
    if not (weapon := missile(field, figure)):
        return None
    if named and not bows.why_not_shoot(field, figure, named):
        return named
    marks = list(islice(marks_by_nearness(field, figure), _MARKS_WEIGHED))
    return _best(field, figure, marks, weapon)


def loose_at(
    field: Battlefield, step: Step, figure: Figure, mark: Figure, squad: list[Figure]
) -> None:
    """The squad's archers in its formation join in (B4), unless one arrow should do."""
    assert figure.side
    bow = field.profile(figure).bow
    archers = bows.volley_with(field, figure, mark) if bow and mark.health > bow.mean else []
    archers = [it for it in archers if it in squad]
    if len(archers) > 1:
        bows.volley(field, step, figure.side, Volley(figures=ids(archers), target=mark.id))
    else:
        bows.shoot(field, step, figure.side, Attack(figure=figure.id, target=mark.id))


def _press_on(field: Battlefield, step: Step, side: str, figure: Figure) -> None:
    if not still_serving(field, side, [figure]) or why_not_act(field, figure):
        return
    if missile(field, figure) == "bow" or movement.why_not_move(field, figure, "walk"):
        return
    enemies = [it for it in field.enemies(figure) if not (it.airborne or is_let_be(field, it))]
    enemy = min(enemies, key=lambda it: dist(it.at, figure.at), default=None)
    if enemy and field.table.gap(figure.id, enemy.id) <= _PRESS_ON_WITHIN:
        charge.charge(field, step, side, Charge(figure=figure.id, target=enemy.id))
