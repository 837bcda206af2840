"""The log: each event in words, with every die shown."""

from collections.abc import Sequence

from skirmish.games.northern_war.rules.state import Battle
from skirmish.kernel import Event

_PLAIN = {
    "toss": "The toss gives the south to {south}, and the first turn to {first}.",
    "deployed": "{side}: deployed.",
    "battle-began": "The armies see each other.",
    "charges": "Charges for {name} of {side}: {faces} (N2).",
    "turn": "Turn {round}: {side}.",
    "volley": "{name} on {cell} fires on {victim}: {toll}.\n{faces}, hitting on {needed} or more",
    "gunshot": "{name} fires {shot} at {victim} on {target}: {toll}.\n{faces}, killing up to "
    "{kills_on}{second}",
    "bombard": "{name} batters the {victim} on {target}: {breach}.\n{faces}, hitting {needs}",
    "reload": "{name} on {cell} reloads.",
    "formation": "{name} on {cell} forms {formation}.",
    "order": "{name} on {cell} has a new order: {order}.",
    "supplied": "{name} gets {charges} charges (N2).",
    "falls-back": "{name} falls back to {to}.",
    "cornered": "{name} cannot fall back: {toll} (N21).",
    "takes-cell": "{name} takes {to}.",
    "destroyed": "Destroyed: {name}.",
    "filled": "{men} of the men fill up {name} on {cell}.",
    "infected": "The panic spreads to {name} (N26).",
    "straggle": "The stragglers of {name} walk to {to}.",
    "captured": "Captured on {cell} by {side}: {what}.",
    "made-up": "{name} is made up with {men} from {source} (N8).",
    "reformed": "{name} is formed anew on {cell}, {figures} strong (N27).",
}
_EITHER = {
    "extra-cell": (
        "reached",
        "{name} rolls {face}, and goes the extra cell (N14).",
        "{name} rolls {face}, and stops short of the enemy (N14).",
    ),
    "counter-attack": (
        "met",
        "{name} rolls {face}, and meets the charge with a die more (N23).",
        "{name} rolls {face}, and is too slow to counter-attack (N23).",
    ),
    "broken": (
        "panic",
        "{name} has no key figure left and none near, and panics (N25).",
        "{name} has no key figure left, and is broken (N24).",
    ),
    "rally": (
        "calmed",
        "The die shows {face}: the panic of {name} ends (N26).",
        "The die shows {face}: {name} runs on (N26).",
    ),
    "flight": ("deserted", "{name} leaves the field: {deserted} desert.", "{name} flees to {to}."),
    "sent": (
        "loads",
        "A caisson loads its charges, and stands on {to}.",
        "A {kind} goes from {start} to {to}.",
    ),
    "move": ("goes", "{name}: {start} to {to}, facing {facing}.", "{name} turns {facing}."),
}
_REASONS = {
    "beaten": "half of the enemy's army is gone",
    "headquarters": "the enemy's headquarters is taken",
    "turn-limit": "night falls, and it has lost the smaller share",
    "concession": "the enemy concedes",
}


def narrate(state: Battle, event: Event) -> str:
    kind = event["type"]
    if kind == "battle-ended":
        if not event["winner"]:
            return "The battle ends with no winner."
        return f"Victory for {state.sides[event['winner']].name}: {_REASONS[event['reason']]}."
    if kind == "melee":
        return _melee(event)
    told = event | {
        it: state.sides[event[it]].name for it in ("side", "first", "south") if it in event
    }
    if path := event.get("path"):
        told |= {"start": path[0], "to": path[-1], "goes": len(path) > 1}
    if "faces" in event:
        told["faces"] = event["faces"][0] if kind == "charges" else _dice(event["faces"])
    if "lost" in event:
        told["toll"] = _toll(event["lost"], event["key_figures"])
    if kind == "gunshot":
        told["second"] = f"; at the gun {_dice(event['second'])}" * bool(event["second"])
    if kind == "bombard":
        left = f"{event['hits']} hit, {event['hits_left']} more for a breach"
        told |= {
            "breach": left if event["hits_left"] else "breached",
            "victim": event["victim"].lower(),
            # In the logs of release 1.0, which lack `manned`, lower faces hit too.
            "needs": f"{'on' if 'manned' in event else 'up to'} {event['hits_on']}",
        }
    if kind in _EITHER:
        test, yes, no = _EITHER[kind]
        return (yes if told[test] else no).format_map(told)
    return _PLAIN.get(kind, "").format_map(told)


def _dice(faces: Sequence[int]) -> str:
    return f"[{' '.join(map(str, faces))}]"


def _toll(lost: int, key_figures: Sequence[str]) -> str:
    keys = f", with the {', '.join(key_figures)}" * bool(key_figures)
    return f"{lost} lost{keys}" if lost else "none lost"


def _melee(event: Event) -> str:
    names = event["name"], event["victim"]
    rolls = (
        f"{names[at]} {_dice(event['faces'][at])} ({'; '.join(event['notes'][at])}): "
        f"{_toll(event['lost'][at], event['key_figures'][at])}"
        for at in (0, 1)
    )
    head = f"{names[0]} attacks the {event['arc']} of {names[1]} on {event['target']}"
    return "\n".join([f"{head}, and kills {event['lost'][1]} for {event['lost'][0]}.", *rolls])
