"""The log's lines about a monster's mind: what it does, and why (V2)."""

from functools import partial
from typing import assert_never

from skirmish.games.dragon_lairs.rules.content.monsters import MonsterEvent, Taste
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


def sentence(
    event: MonsterStateEvent | QuarryEvent | MarkedEvent | SeizedEvent | MonsterDeedEvent,
) -> str:
    name = partial(name_in, event)
    match event["type"]:
        case "monster-state":
            rule = f" ({event['rule']})" if event["rule"] else ""
            why = event.get("why") or (CUES[event["cue"]] if "cue" in event and not rule else "")
            state = event["state"].replace("-", " ")
            return f"The {name('figure')} is now {state}{f': {why}' if why else ''}{rule}."
        case "quarry":
            return f"The {name('figure')} fixes on {name('target')}, {TASTES[event['taste']]}."
        case "marked":
            return f"The {name('figure')} marks its ground: {event['name']} lands next turn (V2)."
        case "seized":
            return f"The {name('figure')} seizes {name('target')}."
        case "devoured":
            return f"Nobody came in time for {name('target')}, in the {name('figure')}'s lair."
        case "got-away":
            return f"{name('figure')} gets away."
        case _:
            assert_never(event)
