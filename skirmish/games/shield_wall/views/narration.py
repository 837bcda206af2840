"""The log: each event in words, with every die and modifier shown."""

from collections.abc import Callable
from functools import partial
from math import dist
from typing import assert_never, cast

from skirmish.battle import duels, omens
from skirmish.games.shield_wall.rules.events import BattleEvent, BlowEvent, ValueRated
from skirmish.games.shield_wall.rules.state import Battle
from skirmish.kernel import Event, Line, Sentence, name_in, names_in, with_names, worded

_REASONS = {
    "beaten": "the enemy is beaten",
    "turn-limit": "night falls, and they have lost the smaller share",
    "concession": "the enemy concedes",
}


def named(state: Battle, event: Event) -> Event:
    namers: dict[str, Callable[[str], str]] = {
        **dict.fromkeys(("side", "first", "winner"), lambda key: state.sides[key].name),
        **dict.fromkeys(("unit", "target", "met"), lambda key: state.units[key].name),
        "leader": lambda key: state.leaders[key].name,
    }
    return with_names(event, namers)


def told(event: Event) -> Event:
    return worded(omens.with_words(event), _sentence(cast("BattleEvent", event)))


def _sentence(event: BattleEvent) -> Sentence:
    name = partial(name_in, event)
    match event["type"]:
        case "deployed":
            return f"{name('side')}: deployed."
        case "battle-began":
            return f"The lot gives the first turn to {name('first')}."
        case "turn":
            return f"Turn {event['round']}: {name('side')}."
        case "command":
            return f"{name('leader')} orders {name('unit')}: {event['order'].replace('-', ' ')}!"
        case "move":
            met = f", and meets {' and '.join(names_in(event, 'met'))}" if event["met"] else ""
            return f"{name('unit')} moves {dist(*event['path']):.1f}{met}."
        case "blow":
            return _blow(event)
        case "destroyed":
            return f"Destroyed: {name('unit')}."
        case "leader-moved":
            return f"{name('leader')} joins {name('unit')} (W3)."
        case "battle-ended":
            if not event["winner"]:
                return "The battle ends with no winner."
            return f"Victory for {name('winner')}: {_REASONS[event['reason']]}."
        case "omen" | "favoured" | "fortune":
            return omens.sentence(event)
        case "challenge" | "refusal" | "duel" | "exchange":
            return duels.sentence(event)
        case _:
            assert_never(event)


def _roll(purpose: str, faces: list[int], value: ValueRated) -> Line:
    added = " ".join(f"{it['add']:+g} {it['label']}" for it in value["added"])
    return [f"{purpose} ", faces, f", needing {value['value']:g} or less ({added})"]


def _blow(event: BlowEvent) -> Sentence:
    verb = "fights" if event["melee"] else "shoots at"
    losses = f"{event['lost']} lost, {event['left']} left" if event["lost"] else "none lost"
    return [
        [f"{name_in(event, 'unit')} {verb} {name_in(event, 'target')}: {losses}."],
        _roll("attack" if event["melee"] else "shooting", event["faces"], event["attack"]),
        *([_roll("defence", event["saves"], event["defence"])] if event["saves"] else []),
    ]
