"""The toss, whose turn it is, and the ways that a game ends (G3, G4, G13, G18)."""

from collections import Counter

from skirmish.battle.events import BattleBeganEvent
from skirmish.games.strategists.rules.board import quotas
from skirmish.games.strategists.rules.board.events import (
    BoardEndedEvent,
    BoardTossEvent,
    SideEvent,
    TurnRollEvent,
)
from skirmish.games.strategists.rules.board.state import BoardGame, Quota
from skirmish.games.strategists.rules.events import CountedTurnEvent, SideOutEvent
from skirmish.kernel import Dice, Question, Refusal, Step


def toss(state: BoardGame, step: Step) -> None:
    state.first = step.draw(state.playing(), "the first turn")
    step.emit(BoardTossEvent(type="toss", first=state.first))


def lift_the_screen(state: BoardGame, step: Step) -> None:
    step.reveal()
    state.screened = False
    if state.first is None:
        toss(state, step)
    assert state.first
    step.emit(BattleBeganEvent(type="battle-began", first=state.first))
    order = [it for it in state.order_from(state.first) if not state.sides[it].out]
    state.shifting = tuple({"none": [], "each": order, "second": order[1:]}[state.options.shift])
    state.phase = "shift" if state.shifting else "between"


def owner_of(state: BoardGame, face: int) -> str:
    """Whom a face of the die for `who` names."""
    who, seats = state.turn_rule.who, list(state.sides)
    assert who and state.first
    if who.faces == "blocks":
        return seats[(face - 1) * len(seats) // who.die.sides]
    return state.order_from(state.first)[(face - 1) % len(seats)]


def next_turn(state: BoardGame, step: Step) -> None:
    assert state.first
    who = state.turn_rule.who
    if who is None:
        opens = state.turn is None and not state.sides[state.first].out
        side = state.first if opens else state.after(state.turn or state.first)
        order = state.order_from(state.first)
        state.round += state.turn is None or order.index(side) <= order.index(state.turn)
    else:
        roller = state.turn if state.turn in state.playing() else state.playing()[0]
        faces: list[int] = []
        while not faces or state.sides[owner_of(state, faces[-1])].out:
            faces += step.roll(who.die, roller, "who moves")
        side = owner_of(state, faces[-1])
        state.round = state.turns // len(state.sides) + 1
        step.emit(TurnRollEvent(type="who-moves", faces=faces, side=side))
    begin_turn(state, side, step)


def begin_turn(state: BoardGame, side: str, step: Step) -> None:
    state.turn, state.phase, state.turns = side, "turn", state.turns + 1
    step.emit(CountedTurnEvent(type="turn", side=side, round=state.round, turns=state.turns))
    faces: list[int] = []

    def roll(dice: Dice, purpose: str) -> int:
        rolled = step.roll(dice, side, purpose) if dice.number else []
        faces.extend(rolled)
        return max(sum(rolled) + dice.plus, 0)

    state.quota = quotas.fresh(state, side, roll)
    if faces:
        step.emit(TurnRollEvent(type="quota", side=side, faces=faces))


def end_turn(state: BoardGame, side: str, step: Step) -> None:
    if state.options.save_turns and not state.quota.gone:
        state.sides[side].saved_turns += 1
        step.emit(SideEvent(type="turn-saved", side=side))
    _close_turn(state, step)


def _close_turn(state: BoardGame, step: Step) -> None:
    state.phase, state.quota = "between", Quota()
    if state.turns - state.last_removal >= state.quiet_turns:
        _end(state, [], "no-removals", step)


def saved_turn(state: BoardGame, side: str, step: Step) -> None:
    if not state.sides[side].saved_turns:
        raise Refusal("you have no saved turn; with `save_turns`, skipping one saves it", "G13")
    state.sides[side].saved_turns -= 1
    # An idle turn is not saved here, or one saved turn would roll again and again for nothing.
    _close_turn(state, step)
    if state.phase != "over":
        begin_turn(state, side, step)


def offer_draw(state: BoardGame, side: str, step: Step) -> None:
    if state.draw_offered == state.turns:
        raise Refusal("a draw may be offered once a turn", "G4")
    state.draw_offered = state.turns
    step.emit(SideEvent(type="draw-offered", side=side))
    text = f"{state.sides[side].name} offers a draw"
    for other in state.playing():
        question = Question(other, "draw", side, text, ("accept", "decline"))
        if other != side and step.ask(question) == "decline":
            step.emit(SideEvent(type="draw-declined", side=other))
            step.reveal()
            return
    _end(state, [], "agreed", step)


def withdraw(state: BoardGame, side: str, step: Step) -> None:
    if not state.options.withdrawal:
        raise Refusal("withdrawing needs the option `withdrawal`; you may resign", "G18")
    _leave(state, side, "withdrawal", step)


def concede(state: BoardGame, side: str, step: Step) -> None:
    _leave(state, side, "concession", step)


def _leave(state: BoardGame, side: str, reason: str, step: Step) -> None:
    army = state.army(side)
    if reason == "withdrawal":
        state.sides[side].survivors = dict(Counter(it.unit for it in army))
    state.remove(it.id for it in army)
    state.shifting = tuple(it for it in state.shifting if it != side)
    _put_out(state, [side], reason, step)


def put_out_the_beaten(state: BoardGame, step: Step) -> None:
    standing = {it.side for it in state.figures.values()}
    if beaten := [it for it in state.playing() if it not in standing]:
        _put_out(state, beaten, "beaten", step)


def _put_out(state: BoardGame, sides: list[str], reason: str, step: Step) -> None:
    for side in sides:
        state.sides[side].out = reason
        step.emit(SideOutEvent(type="side-out", side=side, reason=reason))
    left = state.playing()
    if len(left) < 2:
        _end(state, left, reason if left else "empty-board", step)
    elif state.turn in sides:
        state.phase, state.quota = "between", Quota()


def survivors(state: BoardGame, side: str) -> dict[str, int]:
    """By unit, the figures that a side keeps (G18)."""
    kept = state.sides[side].survivors
    return dict(Counter(it.unit for it in state.army(side))) if kept is None else dict(kept)


def _end(state: BoardGame, winners: list[str], reason: str, step: Step) -> None:
    kept = {} if state.screened else {it: survivors(state, it) for it in state.sides}
    state.shifting = ()
    winner = state.decide(winners, reason)
    step.emit(
        BoardEndedEvent(
            type="battle-ended", winner=winner, winners=list(winners), reason=reason, survivors=kept
        )
    )
