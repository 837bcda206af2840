"""Bows and the magic shot (B1-B6)."""

from skirmish.games.dragon_lairs.rules.active_effects import trait
from skirmish.games.dragon_lairs.rules.attack_modifiers import measure, modifiers_of
from skirmish.games.dragon_lairs.rules.battlefield import Battlefield, insist
from skirmish.games.dragon_lairs.rules.combat import (
    spend_action,
    strike,
    why_not_act,
    why_not_target,
)
from skirmish.games.dragon_lairs.rules.events import FigureEvent, ReactionEvent, VolleyEvent
from skirmish.games.dragon_lairs.rules.formations import arc_of, formation, in_sight
from skirmish.games.dragon_lairs.rules.orders import Attack, Volley
from skirmish.games.dragon_lairs.rules.question_details import ReactionDetail
from skirmish.games.dragon_lairs.rules.reach import missile, why_no_shot
from skirmish.games.dragon_lairs.rules.reactions import react
from skirmish.games.dragon_lairs.rules.state import Figure
from skirmish.kernel import Question, Refusal, Step


def why_not_shoot(field: Battlefield, figure: Figure, target: Figure) -> Refusal | None:
    return (
        why_not_act(field, figure)
        or why_not_target(field, figure, target)
        or why_no_shot(field, figure, target)
    )


def shoot(field: Battlefield, step: Step, side: str, order: Attack) -> None:
    figure, target = field.commanded(side, order.figure), field.on_table(order.target)
    insist(why_not_shoot(field, figure, target))
    spend_action(figure)
    loose(field, step, figure, target)


def loose(field: Battlefield, step: Step, figure: Figure, target: Figure) -> bool:
    """Roll all the shots of one attack, and say whether any hit."""
    hit = False
    for _ in range(field.profile(figure).missile_weapon.strikes or 1):
        if figure.presence == target.presence == "standing":
            hit |= strike(field, step, figure, target, missile(field, figure) or "bow")
    return hit


def why_not_volley(field: Battlefield, archers: list[Figure], target: Figure) -> Refusal | None:
    if len({each.id for each in archers}) != len(archers) or len(archers) < 2:
        return Refusal("a volley takes two or more different archers", "B4")
    members = formation(field, archers[0])
    for archer in archers:
        if missile(field, archer) != "bow":
            return Refusal(f"{archer.name} has no bow", "B4")
        if archer.id not in members:
            return Refusal(f"{archer.name} is not in formation with {archers[0].name}", "B4")
        if objection := why_not_shoot(field, archer, target):
            return objection
    return None


def volley_with(field: Battlefield, archer: Figure, target: Figure) -> list[Figure]:
    """The archers of this one's formation who could loose at the target now."""
    return [
        each
        for each in formation(field, archer).values()
        if each.side == archer.side
        and missile(field, each) == "bow"
        and not each.acted
        and in_sight(field, each, target)  # Quicker than the refusal, which names what hides it.
        and not why_not_shoot(field, each, target)
    ]


def volley(field: Battlefield, step: Step, side: str, order: Volley) -> None:
    archers = [field.commanded(side, key) for key in order.figures]
    target = field.on_table(order.target)
    insist(why_not_volley(field, archers, target))
    step.emit(VolleyEvent(type="volley", figures=list(order.figures), target=target.id))
    hit = False
    for archer in archers:
        spend_action(archer)  # They loose together, so arrows for a fallen target are wasted.
        hit |= loose(field, step, archer, target)
    if hit and target.presence == "standing" and not target.slowed:
        target.slowed = True
        step.emit(FigureEvent(type="slowed", figure=target.id))


def meet_charge(field: Battlefield, step: Step, charger: Figure, target: Figure) -> None:
    """B5: offer each second-rank archer of the target's formation its shot."""
    archers = [it for it in formation(field, target).values() if field.profile(it).bow]
    if len(archers) > 1:
        archers = [it for it in field.standing() if field.profile(it).bow and it in archers]
    for archer in archers:
        if charger.presence != "standing":
            return
        if archer.side is None or not _is_ready_in_second_rank(field, archer, charger):
            continue
        chance = modifiers_of(field, measure(field, archer, charger, "bow")).odds.hit
        text = (
            f"{charger.name} charges {target.name}. "
            f"Shall {archer.name} shoot first ({chance:.0%} to hit)?"
        )
        detail: ReactionDetail = {"figure": archer.id, "target": charger.id, "rule": "B5"}
        question = Question(
            archer.side, "second-rank", archer.id, text, ("shoot", "pass"), dict(detail)
        )
        if react(step, field.state.sides[archer.side].reactions.second_rank, question) == "shoot":
            archer.reacted_in_round = field.state.round
            step.emit(ReactionEvent(type="second-rank", figure=archer.id, target=charger.id))
            strike(field, step, archer, charger, "bow")


def _is_ready_in_second_rank(field: Battlefield, archer: Figure, charger: Figure) -> bool:
    return (
        archer.presence == "standing"
        and missile(field, archer) == "bow"
        and archer.reacted_in_round != field.state.round
        and any(arc_of(archer, friend) == "rear" for friend in field.friends_touching(archer))
        and in_sight(field, archer, charger)
        and not why_no_shot(field, archer, charger)
        and not trait(field, archer, "cannot-act")
    )
