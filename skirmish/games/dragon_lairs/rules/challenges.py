"""Challenges and duels between heroes (K8).

The shared duel counts wounds, and a hero here has health. A wound is a third of his full health,
and he enters a duel with as many old wounds as leave him just the ones that he can still take.
"""

from math import ceil

from typing_extensions import TypedDict

from skirmish.battle import duels
from skirmish.battle.scenes import DuelOdds
from skirmish.games.dragon_lairs.rules.actions import resolve
from skirmish.games.dragon_lairs.rules.battlefield import Battlefield, insist
from skirmish.games.dragon_lairs.rules.combat import spend_action, why_not_act, why_not_target
from skirmish.games.dragon_lairs.rules.events import DuelWoundEvent
from skirmish.games.dragon_lairs.rules.orders import Attack
from skirmish.games.dragon_lairs.rules.state import Figure
from skirmish.games.dragon_lairs.rules.wounds import wound
from skirmish.kernel import Question, Refusal, Step


def heroes(field: Battlefield, side: str | None) -> list[Figure]:
    """A side's heroes on the table. The first is its chief."""
    return [
        each
        for each in field.standing()
        if each.side == side and field.profile(each).role == "hero" and field.army_of(each)
    ]


def enemy_chiefs(field: Battlefield, side: str) -> list[Figure]:
    rivals = [key for key in field.state.sides if field.teams[key] != field.teams[side]]
    return [chief for key in rivals for chief in heroes(field, key)[:1]]


def pairings(field: Battlefield, side: str) -> list[tuple[Figure, Figure]]:
    """Each of a side's heroes with each chief whom he could challenge."""
    return [(hero, chief) for hero in heroes(field, side) for chief in enemy_chiefs(field, side)]


def duel_wound(field: Battlefield, hero: Figure) -> int:
    return ceil(field.profile(hero).health / 3)


def fighter(field: Battlefield, hero: Figure) -> duels.Fighter:
    assert hero.side
    size = duel_wound(field, hero)
    dies_at = ceil(field.profile(hero).health / size)
    return duels.Fighter(hero.id, hero.name, hero.side, dies_at - ceil(hero.health / size), dies_at)


def second(field: Battlefield, chief: Figure) -> duels.Fighter | None:
    """The hero who may accept without his chief's leave."""
    return next((fighter(field, each) for each in heroes(field, chief.side)[1:]), None)


def why_not_challenge(field: Battlefield, figure: Figure, target: Figure) -> Refusal | None:
    if not field.options.duels:
        return Refusal("challenges need the option `duels`", "K8")
    if figure.side is None or figure not in heroes(field, figure.side):
        return Refusal(f"{figure.name} is no hero, and only a hero may challenge", "K8")
    if objection := why_not_target(field, figure, target):
        return objection
    if target not in enemy_chiefs(field, figure.side):
        return Refusal(f"{target.name} is not a chief, the first hero of a side", "K8")
    last = field.state.sides[figure.side].challenged_in
    return duels.why_not_challenge(last, field.state.round) or why_not_act(field, figure)


class OpenChallenge(TypedDict):
    target: str
    why: str | None
    odds: DuelOdds


def open_to(field: Battlefield, figure: Figure) -> list[OpenChallenge]:
    """For a preview: each chief whom a hero might challenge, with the odds if he accepts."""
    if not field.options.duels or figure.side is None or figure not in heroes(field, figure.side):
        return []
    return [
        {
            "target": chief.id,
            "why": str(objection) if objection else None,
            "odds": duels.odds(fighter(field, figure), fighter(field, chief)),
        }
        for chief in enemy_chiefs(field, figure.side)
        for objection in [why_not_challenge(field, figure, chief)]
    ]


def challenge(field: Battlefield, step: Step, side: str, order: Attack) -> None:
    figure, target = field.commanded(side, order.figure), field.on_table(order.target)
    insist(why_not_challenge(field, figure, target))
    spend_action(figure)
    field.state.sides[side].challenged_in = field.state.round
    _call_out(field, step, figure, target)


def challenge_by_omen(field: Battlefield, step: Step, side: str) -> None:
    """The King. It takes no action, and is not the side's one challenge in three turns."""
    pairs = {f"duel-{number}": it for number, it in enumerate(pairings(field, side), 1)}
    if not pairs:
        return
    chosen = next(iter(pairs))
    if len(pairs) > 1:
        odds, labels = {}, {}
        for key, (hero, chief) in pairs.items():
            it = odds[key] = duels.odds(fighter(field, hero), fighter(field, chief))
            labels[key] = (
                f"{hero.name} against {chief.name} (kills {it['defender'] + it['both']:.0%}, "
                f"dies {it['challenger'] + it['both']:.0%})"
            )
        text = "The gods demand single combat. Who shall challenge whom?"
        detail = {"labels": labels, "odds": odds, "rule": "K8"}
        chosen = step.ask(Question(side, "champion", "", text, tuple(pairs), detail))
    _call_out(field, step, *pairs[chosen])


def _call_out(field: Battlefield, step: Step, hero: Figure, chief: Figure) -> None:
    state, challenged = field.state, fighter(field, chief)
    state.duel, disgraced, state.omens = duels.challenge(
        fighter(field, hero), challenged, second(field, chief), state.omens, step
    )
    state.sides[challenged.side].disgraced |= disgraced
    for each in state.duel.fighters if state.duel else ():
        if heroes(field, each.side)[0].id == each.id:
            state.sides[each.side].disgraced = False


def fight_duel(field: Battlefield, step: Step) -> None:
    """One exchange. Both wounds are taken before anything that a fall sets off."""
    state, before = field.state, field.state.duel
    assert before
    after, state.omens = duels.exchange(before, state.omens, step)
    state.duel = None if after.over else after
    pair = [field.figures[each.id] for each in after.fighters]
    for was, now, hero, rival in zip(
        before.fighters, after.fighters, pair, pair[::-1], strict=True
    ):
        if now.wounds > was.wounds:
            dealt = duel_wound(field, hero)
            step.emit(
                DuelWoundEvent(
                    type="duel-wound",
                    figure=hero.id,
                    dealt=dealt,
                    health=max(0, hero.health - dealt),
                )
            )
            wound(field, step, hero, dealt, rival)
    resolve(field, step)
