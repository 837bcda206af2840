"""The log: each event in words."""

from collections.abc import Iterable
from functools import partial
from typing import assert_never, cast

from skirmish.games.strategists.rules.counting.events import CountingEvent, RolledEvent
from skirmish.games.strategists.rules.counting.state import CountingGame
from skirmish.kernel import Event, name_in, names_in, with_names, worded
from skirmish.text.words import listed

_OUT = {"beaten": "is counted out", "concession": "resigns"}


def names(state: CountingGame, sides: Iterable[str]) -> str:
    return listed(state.sides[key].name for key in sides)


def named(state: CountingGame, event: Event) -> Event:
    sides = ("side", "by", "whose", "sides", "winners")
    return with_names(event, dict.fromkeys(sides, lambda key: state.sides[key].name))


def told(event: Event) -> Event:
    return worded(event, _sentence(cast("CountingEvent", event)))


def _sentence(event: CountingEvent) -> str:
    name = partial(name_in, event)
    match event["type"]:
        case "toss":
            return f"The lot gives the first turn to {name('side')}."
        case "turn":
            return f"Round {event['round']}: {name('side')}."
        case "rolled":
            return _roll(event)
        case "losses":
            return f"{name('side')} loses {event['lost']}, and has {event['left']} left."
        case "allied":
            terms = f"until the end of round {event['until']}" if event["until"] else "for good"
            return f"{listed(names_in(event, 'sides'))} are allies {terms}."
        case "alliance-declined":
            return f"{name('by')} declines an alliance with {name('side')}."
        case "alliance-ended":
            return f"{listed(names_in(event, 'sides'))} are allies no more."
        case "side-out":
            return f"{name('side')} {_OUT[event['reason']]}."
        case "battle-ended":
            if not event["winners"]:
                return "The armies go back in their box."
            who = "alliance" if len(event["winners"]) > 1 else "army"
            return f"Victory for {listed(names_in(event, 'winners'))}: the last {who} standing."
        case _:
            assert_never(event)


def _roll(event: RolledEvent) -> str:
    text = f"{name_in(event, 'side')} rolls {event['count']}."
    if event["colour"] is None:
        return text
    whose = name_in(event, "whose") if event["whose"] else "a common face"
    text += f" The colour die shows {event['colour']}: {whose}"
    text += " itself!" if event["whose"] == event["side"] else "."
    if event["again"]:
        text += f"\nRolled again after {listed(map(str, event['again']))}, whose army is out (G20)."
    return text
