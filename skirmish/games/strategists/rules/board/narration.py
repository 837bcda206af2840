"""The log: each event in words."""

from skirmish.games.strategists.rules.board.state import BoardGame
from skirmish.kernel import Event
from skirmish.text.words import listed

_PLAIN = {
    "toss": "The lot gives the first turn to {first}.",
    "deployed": "{side}: deployed.",
    "battle-began": "The screen is lifted.",
    "who-moves": "The die shows {faces}: {side} moves.",
    "turn": "Turn {turns}: {side}.",
    "quota": "{side} rolls {faces}.",
    "turn-saved": "{side} skips the turn, and saves it (G13).",
    "draw-offered": "{side} offers a draw.",
    "draw-declined": "{side} declines.",
}
_OUT = {
    "beaten": "has no figure left",
    "concession": "resigns",
    "withdrawal": "withdraws, and keeps the survivors (G18)",
}
_DRAWS = {
    "agreed": "The players agree a draw.",
    "empty-board": "The board is empty: a draw.",
    "no-removals": "{turns} turns have passed with no removal: a draw (G4).",
}


def narrate(state: BoardGame, event: Event) -> str:
    kind = event["type"]
    names = {key: state.sides[event[key]].name for key in ("side", "first") if key in event}
    match kind:
        case "move" | "shot":
            return _go(state, event)
        case "toss" if state.turn_rule.who:
            return f"The lot makes {names['first']} the first player, but a die says who moves."
        case "shifted":
            moves = listed(f"{it['from']} to {it['to']}" for it in event["figures"])
            return f"{names['side']} shifts {moves or 'nothing'}."
        case "side-out":
            return f"{names['side']} {_OUT[event['reason']]}."
        case "battle-ended" if event["winner"]:
            return f"Victory for {state.sides[event['winner']].name}: the last army on the board."
        case "battle-ended":
            return _DRAWS[event["reason"]].format(turns=state.quiet_turns)
    faces = ", ".join(map(str, event.get("faces", ())))
    return _PLAIN.get(kind, "").format_map(event | names | {"faces": faces})


def _go(state: BoardGame, event: Event) -> str:
    side = state.sides[event["side"]]
    who = side.troops[event["unit"]].name
    removed = listed(
        f"{'its own ' * (it['side'] == side.id)}"
        f"{state.sides[it['side']].troops[it['unit']].name.lower()} on {it['at']}"
        for it in event["removed"]
    )
    if event["type"] == "shot":
        return f"{who} on {event['origin']}: a shot removes {removed}."
    told = [f"{who} {'-'.join(event['path'])}"]
    if state.has_facing and not event["fallen"]:
        told.append("backing" if event["back"] else f"facing {event['facing']}")
    if removed:
        told.append(f"removing {removed}")
    return ", ".join(told) + (", and falls too." if event["fallen"] else ".")
