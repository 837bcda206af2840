"""The log: each event in words, with every die and modifier shown."""

from math import dist

from skirmish.battle import duels, omens
from skirmish.games.shield_wall.rules.state import Battle
from skirmish.kernel import Event, Json

_PLAIN = {
    "deployed": "{side}: deployed.",
    "battle-began": "The lot gives the first turn to {first}.",
    "turn": "Turn {round}: {side}.",
    "destroyed": "Destroyed: {unit}.",
    "leader-moved": "{leader} joins {unit} (W3).",
    "command": "{leader} orders {unit}: {order}!",
}
_REASONS = {
    "beaten": "the enemy is beaten",
    "turn-limit": "night falls, and they have lost the smaller share",
    "concession": "the enemy concedes",
}


def narrate(state: Battle, event: Event) -> str:
    sides = {key: side.name for key, side in state.sides.items()}
    units = {key: unit.name for key, unit in state.units.items()}
    leaders = {key: leader.name for key, leader in state.leaders.items()}
    lookup = {"side": sides, "first": sides, "unit": units, "target": units, "leader": leaders}
    told = event | {key: names[event[key]] for key, names in lookup.items() if key in event}
    match event["type"]:
        case "move":
            met = f", and meets {' and '.join(units[it] for it in event['met'])}" * bool(
                event["met"]
            )
            return f"{told['unit']} moves {dist(*event['path']):.1f}{met}."
        case "blow":
            return _blow(told)
        case "battle-ended" if event["winner"]:
            return f"Victory for {sides[event['winner']]}: {_REASONS[event['reason']]}."
        case "battle-ended":
            return "The battle ends with no winner."
        case kind if kind in _PLAIN:
            return _PLAIN[kind].format_map(
                told | {"order": event.get("order", "").replace("-", " ")}
            )
    return omens.narrate(event, sides) or duels.narrate(event, sides)


def _roll(name: str, faces: list[int], value: Json) -> str:
    added = " ".join(f"{it['add']:+g} {it['label']}" for it in value["added"])
    return f"{name} [{' '.join(map(str, faces))}], needing {value['value']:g} or less ({added})"


def _blow(told: Json) -> str:
    verb = "fights" if told["melee"] else "shoots at"
    losses = f"{told['lost']} lost, {told['left']} left" if told["lost"] else "none lost"
    lines = [
        f"{told['unit']} {verb} {told['target']}: {losses}.",
        _roll("attack" if told["melee"] else "shooting", told["faces"], told["attack"]),
    ]
    return "\n".join(
        lines + [_roll("defence", told["saves"], told["defence"])] * bool(told["saves"])
    )
