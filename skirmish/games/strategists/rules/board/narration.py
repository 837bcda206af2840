"""The log: each event in words."""

from functools import partial
from typing import assert_never, cast

from skirmish.games.strategists.rules.board.events import BoardEvent, BoardShotEvent, MoveEvent
from skirmish.games.strategists.rules.board.state import BoardGame
from skirmish.kernel import (
    Event,
    Json,
    Names,
    name_in,
    names_in,
    with_names,
    worded,
)
from skirmish.text.words import listed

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


def named(state: BoardGame, event: Event) -> Event:
    def troop(figure: Event) -> str:
        return state.sides[figure["side"]].troops[figure["unit"]].name

    troops: Names = {}
    if "removed" in event:
        troops = {"unit": troop(event), "removed": [troop(it) for it in event["removed"]]}
    settings: dict[str, Json] = {
        "toss": {"die_says_who": bool(state.turn_rule.who)},
        "move": {"has_facing": state.has_facing},
        "battle-ended": {"quiet_turns": state.quiet_turns},
    }
    sides = dict.fromkeys(("side", "first", "winner"), lambda key: state.sides[key].name)
    return with_names(event | settings.get(event["type"], {}), sides, **troops)


def told(event: Event) -> Event:
    return worded(event, _sentence(cast("BoardEvent", event)))


def _sentence(event: BoardEvent) -> str:
    name = partial(name_in, event)
    match event["type"]:
        case "toss":
            if event["die_says_who"]:
                return f"The lot makes {name('first')} the first player, but a die says who moves."
            return f"The lot gives the first turn to {name('first')}."
        case "deployed":
            return f"{name('side')}: deployed."
        case "battle-began":
            return "The screen is lifted."
        case "shifted":
            moves = listed(f"{it['from']} to {it['to']}" for it in event["figures"])
            return f"{name('side')} shifts {moves or 'nothing'}."
        case "who-moves":
            return f"The die shows {', '.join(map(str, event['faces']))}: {name('side')} moves."
        case "turn":
            return f"Turn {event['turns']}: {name('side')}."
        case "quota":
            return f"{name('side')} rolls {', '.join(map(str, event['faces']))}."
        case "move":
            return _move(event)
        case "shot":
            return f"{name('unit')} on {event['origin']}: a shot removes {_removed(event)}."
        case "turn-saved":
            return f"{name('side')} skips the turn, and saves it (G13)."
        case "draw-offered":
            return f"{name('side')} offers a draw."
        case "draw-declined":
            return f"{name('side')} declines."
        case "side-out":
            return f"{name('side')} {_OUT[event['reason']]}."
        case "battle-ended":
            if event["winner"]:
                return f"Victory for {name('winner')}: the last army on the board."
            return _DRAWS[event["reason"]].format(turns=event["quiet_turns"])
        case _:
            assert_never(event)


def _removed(event: MoveEvent | BoardShotEvent) -> str:
    return listed(
        f"{'its own ' * (it['side'] == event['side'])}{troop.lower()} on {it['at']}"
        for it, troop in zip(event["removed"], names_in(event, "removed"), strict=True)
    )


def _move(event: MoveEvent) -> str:
    parts = [f"{name_in(event, 'unit')} {'-'.join(event['path'])}"]
    if event["has_facing"] and not event["fallen"]:
        parts.append("backing" if event["back"] else f"facing {event['facing']}")
    if event["removed"]:
        parts.append(f"removing {_removed(event)}")
    return ", ".join(parts) + (", and falls too." if event["fallen"] else ".")
