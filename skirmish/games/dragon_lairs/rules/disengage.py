"""Leaving a melee (M7)."""

from collections.abc import Mapping
from dataclasses import replace

from skirmish.games.dragon_lairs.rules import movement
from skirmish.games.dragon_lairs.rules.active_effects import trait
from skirmish.games.dragon_lairs.rules.attack_modifiers import Facts, measure, modifiers_of, total
from skirmish.games.dragon_lairs.rules.battlefield import Battlefield, insist
from skirmish.games.dragon_lairs.rules.blows import rolled
from skirmish.games.dragon_lairs.rules.combat import strike
from skirmish.games.dragon_lairs.rules.die_shift import tempt
from skirmish.games.dragon_lairs.rules.events import DisengageEvent, ReactionEvent
from skirmish.games.dragon_lairs.rules.orders import Disengage
from skirmish.games.dragon_lairs.rules.question_details import ReactionDetail
from skirmish.games.dragon_lairs.rules.reach import in_contact
from skirmish.games.dragon_lairs.rules.reactions import react
from skirmish.games.dragon_lairs.rules.state import Figure
from skirmish.games.dragon_lairs.rules.travel import roll_move
from skirmish.kernel import D20, Question, Refusal, Step


def why_not_disengage(field: Battlefield, figure: Figure) -> Refusal | None:
    if figure.roll:
        return Refusal(f"{figure.name} has rolled its move already", "M7")
    if not field.enemies_touching(figure):
        return Refusal(f"{figure.name} touches no enemy, and can simply move", "M7")
    return movement.why_not_stir(field, figure)


def chance_caught(field: Battlefield, figure: Figure, enemy: Figure) -> float:
    modifiers = modifiers_of(field, measure(field, enemy, figure, "melee"))
    needed = field.options.disengage_margin - total(modifiers.attack) + total(modifiers.evasion)
    return sum(theirs - ours >= needed for ours in range(1, 21) for theirs in range(1, 21)) / 400


def disengage(field: Battlefield, step: Step, side: str, order: Disengage) -> None:
    figure = field.commanded(side, order.figure)
    insist(why_not_disengage(field, figure))
    if order.to:
        movement.check_on_table(field, order.to)
    figure.move_spent = figure.acted = True
    touching = field.enemies_touching(figure)
    enemies = [each for each in field.standing() if each in touching]
    catchers = [it for it in enemies if catches(field, step, measure(field, it, figure, "melee"))]
    followers = []
    for enemy in catchers:
        if not in_contact(field, figure, enemy):
            continue
        if _choice(field, step, enemy, figure) == "follow":
            followers.append(enemy.id)
        elif not trait(field, enemy, "cannot-act"):
            step.emit(ReactionEvent(type="free-attack", figure=enemy.id, target=figure.id))
            strike(field, step, enemy, figure, "melee")
    if figure.presence != "standing" or figure.side != side:
        return
    roll_move(field, step, [figure], "walk")
    assert figure.roll
    passing = tuple(enemy.id for enemy in enemies if enemy.presence == "standing")
    figure.roll = replace(figure.roll, passing=passing, followers=tuple(followers))
    if order.to:
        route = movement.plan_routes(field, [figure], {figure.id: order.to})[figure.id]
        movement.finish(field, step, movement.take_route(field, step, figure, route, order.face))


def catches(field: Battlefield, step: Step, facts: Facts) -> bool:
    """Roll whether the attacker catches a target that is leaving it."""
    enemy, figure, modifiers = (
        facts.attacker.figure,
        facts.target.figure,
        modifiers_of(field, facts),
    )
    faces = {
        "evasion": step.roll(D20, field.dice_owner(figure), f"{figure.name}'s evasion")[0],
        "attack": step.roll(D20, field.dice_owner(enemy), f"{enemy.name}'s attack")[0],
    }
    needed = field.options.disengage_margin - total(modifiers.attack) + total(modifiers.evasion)

    def is_caught(shown: Mapping[str, int]) -> bool:
        return shown["attack"] - shown["evasion"] >= needed

    tempt(field, step, enemy, figure, faces, is_caught)
    evasion = rolled([faces["evasion"]], modifiers.evasion)
    attack, caught = rolled([faces["attack"]], modifiers.attack), is_caught(faces)
    step.emit(
        DisengageEvent(
            type="disengage",
            figure=figure.id,
            target=enemy.id,
            evasion=evasion,
            attack=attack,
            caught=caught,
        )
    )
    return caught


def _choice(field: Battlefield, step: Step, enemy: Figure, figure: Figure) -> str:
    if enemy.side is None or trait(field, enemy, "cannot-move"):
        return "attack"
    chance = modifiers_of(field, measure(field, enemy, figure, "melee")).odds.hit
    text = (
        f"{enemy.name} catches {figure.name} leaving. "
        f"Take a free attack ({chance:.0%} to hit), or follow?"
    )
    detail: ReactionDetail = {"figure": enemy.id, "target": figure.id, "rule": "M7"}
    question = Question(enemy.side, "caught", enemy.id, text, ("attack", "follow"), dict(detail))
    return react(step, field.state.sides[enemy.side].reactions.free_attack, question)
