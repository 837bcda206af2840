"""Lasting and temporary alliances (G19)."""

from skirmish.games.strategists.rules.counting.events import (
    AllianceDeclinedEvent,
    AllianceEndedEvent,
    AlliedEvent,
)
from skirmish.games.strategists.rules.counting.state import CountingGame
from skirmish.kernel import Question, Refusal, Step, unknown


def joined(state: CountingGame, side: str, other: str) -> list[str]:
    """The two armies and all their allies, in seat order."""
    members = (side, other, *state.sides[side].allies, *state.sides[other].allies)
    return [key for key in state.sides if key in members]


def why_not(state: CountingGame, other: str) -> str | None:
    """Why the roller cannot offer this army an alliance."""
    kind, members = state.options.alliances, joined(state, state.roller, other)
    most = 2 if kind == "temporary" else max(2, (len(state.sides) + 1) // 2)
    if kind == "none":
        return "this game has no alliances"
    if state.phase != "roll" or state.has_offered:
        return "a player may make one offer in a turn, before rolling"
    if other not in state.opponents(state.roller):
        return f"{state.sides[other].name} is not an opponent"
    if len(members) > most:
        return f"an alliance in this game has at most {most} armies"
    if all(key in members for key in state.playing()):
        return "an alliance must leave somebody to fight"
    return None


def invitable(state: CountingGame) -> list[str]:
    return [key for key in state.opponents(state.roller) if not why_not(state, key)]


def last_round(state: CountingGame) -> int | None:
    """When an alliance made now would end."""
    options = state.options
    return state.round + options.alliance_rounds if options.alliances == "temporary" else None


def offer(state: CountingGame, other: str, step: Step) -> None:
    if other not in state.sides:
        raise unknown("side", other, state.sides)
    if why := why_not(state, other):
        raise Refusal(why, "G19")
    side, until = state.roller, last_round(state)
    state.has_offered = True
    terms = f"until the end of round {until}" if until else "for good, to win or lose together"
    text = f"{state.sides[side].name} offers {state.sides[other].name} an alliance {terms}."
    choices = ("accept", "decline")
    if step.ask(Question(state.seat_of(other), "alliance", other, text, choices)) == "accept":
        members = joined(state, side, other)
        bind(state, members)
        step.emit(AlliedEvent(type="allied", sides=members, until=until))
    else:
        step.emit(AllianceDeclinedEvent(type="alliance-declined", side=side, by=other))


def bind(state: CountingGame, members: list[str]) -> None:
    for key in members:
        army = state.sides[key]
        army.allies = tuple(it for it in members if it != key)
        army.allied_until = last_round(state)


def lapse(state: CountingGame, step: Step) -> None:
    """End each temporary alliance that has had its time, lost a member or run out of opponents."""
    for key, army in state.sides.items():
        if army.allied_until is None:
            continue
        pair = [army, *(state.sides[it] for it in army.allies)]
        is_spent = state.round > army.allied_until or not state.opponents(key)
        if is_spent or any(it.out for it in pair):
            for each in pair:
                each.allies, each.allied_until = (), None
            step.emit(AllianceEndedEvent(type="alliance-ended", sides=[it.id for it in pair]))
