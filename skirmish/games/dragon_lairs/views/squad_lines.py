"""Standing orders and reactions in words (T8, T9)."""

from skirmish.games.dragon_lairs.rules.events import (
    Lapse,
    OrderLapsedEvent,
    ReactionsSetEvent,
    StandingOrderEvent,
)
from skirmish.games.dragon_lairs.rules.state import Task
from skirmish.kernel import name_in

_TASKS: dict[Task | None, str] = {
    "go": "to go on",
    "hold": "to hold",
    "shoot": "to shoot the nearest",
    None: "withdrawn",
}
_CAUSES: dict[Lapse, str] = {
    "arrived": "arrived",
    "blocked": "can get no farther",
    "hurt": "blood has been drawn",
    "engaged": "an enemy is in contact",
    "enemy-near": "an enemy is near",
    "monster": "a monster is astir, or would be",
}


def sentence(event: StandingOrderEvent | OrderLapsedEvent | ReactionsSetEvent) -> str:
    if event["type"] == "reactions-set":
        habits = f"second rank {event['second_rank']}, free attack {event['free_attack']}"
        return f"Reactions: {habits} (T9)."
    who, count = name_in(event, "figure"), len(event["figures"])
    squad = who if count == 1 else f"{who} and {count - 1} more"
    if event["type"] == "standing-order":
        return f"{squad}: standing order {_TASKS[event['task']]} (T8)."
    return f"{squad}: {_CAUSES[event['cause']]}. The standing order ends (T8)."
