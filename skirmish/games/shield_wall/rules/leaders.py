"""The leader's action: an order or a challenge (W7, W13), and the duel that may follow."""

from skirmish.battle import duels
from skirmish.battle.scenes import ChampionDetail, DuelOdds
from skirmish.games.shield_wall.rules.content import Codex
from skirmish.games.shield_wall.rules.events import CommandEvent
from skirmish.games.shield_wall.rules.movement import fall_back
from skirmish.games.shield_wall.rules.orders import Order
from skirmish.games.shield_wall.rules.state import Battle, Command, Leader, Rank, Unit
from skirmish.games.shield_wall.rules.values import touching
from skirmish.geometry.blocks import within
from skirmish.kernel import Question, Refusal, Step

VOICE = 8


def _too_late(state: Battle) -> Refusal | None:
    if state.phase == "leader":
        return None
    return Refusal("a side has one leader's action a turn, before it moves or shoots", "W7")


def commander(state: Battle, unit: Unit) -> Leader | None:
    """A living leader within earshot of a unit."""
    for leader in state.living(unit.side).values():
        if leader.unit and within(state.units[leader.unit].block, unit.block, VOICE):
            return leader
    return None


def why_not_command(state: Battle, unit: Unit, order: Command) -> Refusal | None:
    if objection := _too_late(state):
        return objection
    if unit.archer:
        return Refusal(f"{unit.name} is an archer, and orders go to units", "W7")
    if commander(state, unit) is None:
        return Refusal(f"no leader is within {VOICE} steps of {unit.name}", "W7")
    if order == "fall-back" and not touching(state, unit):
        return Refusal(f"{unit.name} is in no melee to fall back from", "W7")
    return None


def command(codex: Codex, state: Battle, side: str, order: Order, step: Step) -> None:
    unit = state.named(order.unit, side)
    if objection := why_not_command(state, unit, order.order):
        raise objection
    leader = commander(state, unit)
    assert leader
    state.phase, unit.command = "movement", order.order
    step.emit(CommandEvent(type="command", leader=leader.id, unit=unit.id, order=order.order))
    if order.order == "fall-back":
        fall_back(codex, state, unit, step)


def why_not_challenge(state: Battle, side: str, rank: Rank) -> Refusal | None:
    if rank not in state.living(side):
        return Refusal(f"this army has no living {rank}", "W13")
    if "chief" not in state.living(state.enemy_of(side)):
        return Refusal("the enemy has no living chief", "W13")
    return _too_late(state) or duels.why_not_challenge(state.sides[side].challenged_in, state.round)


def challenge(codex: Codex, state: Battle, side: str, rank: Rank, step: Step) -> None:
    if objection := why_not_challenge(state, side, rank):
        raise objection
    state.sides[side].challenged_in = state.round
    _challenge(state, state.living(side)[rank], step)


def challenge_by_omen(state: Battle, side: str, step: Step) -> None:
    """The King (W6). It is the leader's action, and no voluntary challenge."""
    ours, chief = state.living(side), state.living(state.enemy_of(side)).get("chief")
    if not ours or chief is None:
        return
    ranks = tuple(ours)
    if len(ranks) > 1:
        odds: dict[str, DuelOdds] = {
            rank: duels.odds(it.fighter, chief.fighter) for rank, it in ours.items()
        }
        labels: dict[str, str] = {
            rank: f"{leader.name} (kills {it['defender'] + it['both']:.0%}, "
            f"dies {it['challenger'] + it['both']:.0%})"
            for (rank, leader), it in zip(ours.items(), odds.values(), strict=True)
        }
        detail: ChampionDetail = {"labels": labels, "odds": odds, "rule": "W6"}
        text = f"The gods demand single combat. Who shall challenge {chief.name}?"
        chosen = step.ask(Question(side, "champion", "", text, ranks, dict(detail)))
        ranks = tuple(rank for rank in ranks if rank == chosen)
    _challenge(state, ours[ranks[0]], step)


def _challenge(state: Battle, leader: Leader, step: Step) -> None:
    enemy = state.sides[state.enemy_of(leader.side)]
    theirs = state.living(enemy.id)
    hero = theirs["hero"].fighter if "hero" in theirs else None
    state.phase = "movement"
    state.duel, disgraced, state.omens = duels.challenge(
        leader.fighter, theirs["chief"].fighter, hero, state.omens, step
    )
    enemy.disgraced |= disgraced
    for fighter in state.duel.fighters if state.duel else ():
        if state.leaders[fighter.id].rank == "chief":
            state.sides[fighter.side].disgraced = False


def fight_duel(state: Battle, step: Step) -> None:
    assert state.duel
    duel, state.omens = duels.exchange(state.duel, state.omens, step)
    for fighter in duel.fighters:
        state.leaders[fighter.id].wounds = fighter.wounds
    state.duel = None if duel.over else duel
