"""The log's lines about a monster's mind: what it does, and why (V2)."""

from functools import partial
from typing import assert_never

from skirmish.games.dragon_lairs.rules.content.monsters import (
    Behaviour,
    MonsterEvent,
    MonsterState,
    Taste,
    Transition,
)
from skirmish.games.dragon_lairs.rules.events import (
    MarkedEvent,
    MonsterDeedEvent,
    MonsterStateEvent,
    QuarryEvent,
    SeizedEvent,
)
from skirmish.kernel import name_in

CUES: dict[MonsterEvent, str] = {
    "approached": "somebody has come near its lair",
    "entered": "somebody is in its lair",
    "attacked": "it has been attacked",
    "turn-start": "it has looked about",
    "turn-end": "time has passed",
    "plundered": "it has been robbed",
    "served": "it has served its time",
    "slain": "it has no health left",
    "seen": "it has seen somebody",
    "heard": "it has heard something",
    "wounded": "it has been wounded",
    "bribed": "it has been paid",
    "seized": "it has hold of somebody",
    "pack-fell": "one of its pack has fallen",
}
TASTES: dict[Taste, str] = {
    "nearest": "the nearest that it likes",
    "most-wounded": "the worst hurt",
    "weakest": "the weakest",
    "most-alone": "the most alone",
    "thickest": "in the thick of the crowd",
    "carrier": "the one with most to take",
    "last-attacker": "the last to attack it",
    "old-enemy": "the one that it has most against",
}
_CLOSING = {
    "straight": "Goes for",
    "flank": "Goes round the flank of",
    "distance": "Keeps its distance from",
    "stays": "Turns on",
}
DOINGS: dict[Behaviour, str] = {
    "rest": "Stays where it is",
    "patrol": "Circles its lair",
    "hunt": "Looks for prey",
    "flee": "Runs from the nearest enemy",
    "go-home": "Goes back to its lair",
    "pursue": "Dashes for its hoard",
    "defect": "Fights for a side",
    "gone": "Is gone from the table",
    "dead": "Is dead",
    "carry-off": "Drags its catch to its lair",
    "steal": "Goes for whatever lies on the table",
    "take-cover": "Gets out of sight",
    "leave": "Runs for the table's edge",
}


def spoken(state: str) -> str:
    return state.replace("-", " ")


def reason(row: Transition) -> str:
    return row.why or CUES[row.event]


def intention(state: MonsterState, prey: str | None, seizes: bool) -> str:
    """What a monster does in this state, given the name of its prey."""
    if prey and state.behaviour == "carry-off":
        return f"Drags {prey} to its lair."
    if prey and state.behaviour == "pursue":
        return f"Dashes after {prey}, who has its hoard."
    if prey:
        taste = f", {TASTES[state.prey]}" * (state.prey != "nearest")
        return f"{_CLOSING[state.closes]} {prey}{taste}{', to seize it' * seizes}."
    return f"{DOINGS[state.behaviour]}{', with its hoard' * state.with_hoard}."


def sentence(
    event: MonsterStateEvent | QuarryEvent | MarkedEvent | SeizedEvent | MonsterDeedEvent,
) -> str:
    name = partial(name_in, event)
    # One that has earned a name is not `the` anything (V5).
    it = name("figure") if "named" in event.get("names", {}) else f"The {name('figure')}"
    match event["type"]:
        case "monster-state":
            rule = f" ({event['rule']})" if event["rule"] else ""
            told = "cue" in event and not rule.startswith(" (L")  # L3-L9 say why themselves.
            why = event.get("why") or (CUES[event["cue"]] if told else "")
            return f"{it} is now {spoken(event['state'])}{f': {why}' if why else ''}{rule}."
        case "quarry":
            return f"{it} fixes on {name('target')}, {TASTES[event['taste']]}."
        case "marked":
            return f"{it} marks its ground: {event['name']} lands next turn (V2)."
        case "seized":
            return f"{it} seizes {name('target')}."
        case "devoured":
            return f"{it} devours {name('target')}, for whom nobody came in time."
        case "got-away":
            return f"{name('figure')} gets away."
        case _:
            assert_never(event)
