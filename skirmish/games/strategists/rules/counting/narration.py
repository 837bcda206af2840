"""The log: each event in words."""

from collections.abc import Iterable

from skirmish.games.strategists.rules.counting.state import CountingGame
from skirmish.kernel import Event
from skirmish.text.words import listed

_PLAIN = {
    "toss": "The lot gives the first turn to {side}.",
    "turn": "Round {round}: {side}.",
    "losses": "{side} loses {lost}, and has {left} left.",
    "alliance-declined": "{by} declines an alliance with {side}.",
    "alliance-ended": "{sides} are allies no more.",
}
_OUT = {"beaten": "is counted out", "concession": "resigns"}


def names(state: CountingGame, sides: Iterable[str]) -> str:
    return listed(state.sides[key].name for key in sides)


def narrate(state: CountingGame, event: Event) -> str:
    named: dict[str, str] = {
        key: state.sides[event[key]].name for key in ("side", "by") if key in event
    }
    named["sides"] = names(state, event.get("sides", ()))
    match event["type"]:
        case "rolled":
            return _roll(state, event)
        case "allied":
            terms = f"until the end of round {event['until']}" if event["until"] else "for good"
            return f"{named['sides']} are allies {terms}."
        case "side-out":
            return f"{named['side']} {_OUT[event['reason']]}."
        case "battle-ended" if event["winners"]:
            who = "alliance" if len(event["winners"]) > 1 else "army"
            return f"Victory for {names(state, event['winners'])}: the last {who} standing."
        case "battle-ended":
            return "The armies go back in their box."
    return _PLAIN.get(event["type"], "").format_map(event | named)


def _roll(state: CountingGame, event: Event) -> str:
    told = f"{state.sides[event['side']].name} rolls {event['count']}."
    if event["colour"] is None:
        return told
    whose = state.sides[event["whose"]].name if event["whose"] else "a common face"
    told += f" The colour die shows {event['colour']}: {whose}"
    told += " itself!" if event["whose"] == event["side"] else "."
    if event["again"]:
        told += f"\nRolled again after {listed(map(str, event['again']))}, whose army is out (G20)."
    return told
