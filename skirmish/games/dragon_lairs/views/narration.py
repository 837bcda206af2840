"""The log: each event in words, with every die and modifier shown."""

from collections.abc import Callable

from skirmish.battle import duels, omens
from skirmish.games.dragon_lairs.rules.content import Codex
from skirmish.games.dragon_lairs.rules.state import Battle
from skirmish.geometry import path_length
from skirmish.kernel import Event, Json

_PLAIN = {
    "deployed": "{side}: deployed.",
    "turn": "Round {round}: {side}.",
    "volley": "A volley at {target} (B4).",
    "in-reserve": "{figure} found no room in the zone, and will follow (K1).",
    "slowed": "{figure} is slowed by the volley: 1 step off its next turn (B4).",
    "second-rank": "{figure} shoots from the second rank (B5).",
    "free-attack": "{figure} takes a free attack at {target} (M7).",
    "duel-wound": "{figure} takes a wound of {dealt} ({health} left).",
    "fell": "{figure} falls.",
    "dropped": "{figure} drops {item}.",
    "item-lost": "{item} is lost with {figure}.",
    "picked-up": "{figure} picks up {item}.",
    "hoard-taken": "{figure} takes up the {lair}'s hoard, and must carry it 10 steps clear (L7).",
    "hoard-dropped": "{figure} drops the {lair}'s hoard.",
    "hoard-returned": "The {lair}'s hoard is back in its lair.",
    "defected": "{figure} will fight for {side} (L8).",
    "level": "{side} slew the {figure}, and rise to level {level} (L9).",
    "hired": "{item} will join {side} next turn (E11).",
    "arrived": "{figure} rides in to join {side}.",
    "escaped": "{figure} gets away off the table.",
    "raised": "{figure} stands again, with {health} health.",
    "summoned": "{source} summons {figure}.",
    "status": "{holder}: {status}.",
    "status-ended": "{holder}: {status} ends.",
    "ground-held": "{side} hold the prize ground: +{points} (A4).",
    "routed": "{side} rout (A3).",
    "conceded": "{side} concede.",
    "loop-cut": "{source} keeps setting triggers off; the chain is cut after {limit}.",
}
_GAITS = {
    "walk": "moves",
    "march": "marches",
    "fly": "flies",
    "dash": "dashes",
    "follow": "follows",
    "pushed": "is pushed",
}
REASONS = {
    "rout": "by a rout",
    "plunder": "by plundering the lair",
    "slay": "by slaying the monster",
    "hold": "by holding the ground",
    "escape": "by breaking through",
    "survive": "by holding out",
    "score": "on score",
    "round-limit": "on score, at the round limit",
    "concession": "by concession",
}


def narrate(codex: Codex, state: Battle, event: Event) -> str:
    told = _Told(codex, state, event)
    if event["type"] in _PLAIN:
        return _PLAIN[event["type"]].format_map(told)
    if tell := _TELLERS.get(event["type"]):
        return tell(told)
    names = {key: side.name for key, side in state.sides.items()}
    return omens.narrate(event, names) or duels.narrate(event, names)


class _Told:
    """An event's facts, with names in place of ids."""

    def __init__(self, codex: Codex, state: Battle, event: Event) -> None:
        self.codex, self.state, self.event = codex, state, event

    def __getitem__(self, key: str) -> object:
        if key == "holder":
            return self["side" if "side" in self.event else "figure"]
        value = self.event[key]
        match key:
            case "figure" | "target":
                return self.state.figures[value].name
            case "side" | "first" | "winner":
                return self.state.sides[value].name
            case "item":
                return self.codex.items[value].name
            case "status":
                return self.codex.statuses[value].name
            case "lair":
                return self.codex.monsters[self.state.lairs[value].monster].name
        return value


def _faces(dice: str, faces: list[int]) -> str:
    return f"{dice} [{' '.join(map(str, faces))}]" if faces else dice


def _added(terms: list[Json]) -> str:
    return "".join(f" {term['add']:+} {term['label']}" for term in terms)


def _sum(name: str, dice: str, roll: Json) -> str:
    return f"{name} {_faces(dice, roll['faces'])}{_added(roll['added'])} = {roll['total']}"


def _contest(event: Event) -> str:
    return " against ".join(_sum(roll, "d20", event[roll]) for roll in ("attack", "evasion"))


def _armour(event: Event) -> str:
    if not event["armour"]:
        return ""
    return f"; {_sum('armour', 'd20', event['armour'])}, {'halved' if event['halved'] else 'fails'}"


def _attack(told: _Told) -> str:
    event = told.event
    verb = {"melee": "strikes at", "bow": "shoots at", "magic": "casts a bolt at"}[event["weapon"]]
    opening = f"{told['figure']} {verb} {told['target']}"
    if not event["hit"]:
        return f"{opening} and misses.\n{_contest(event)}"
    outcome = "lands a critical" if event["critical"] else "hits"
    damage = _sum("damage", event["dice"], event["damage"]) + ", doubled" * event["critical"]
    return (
        f"{opening} and {outcome} for {event['dealt']} ({event['health']} left).\n"
        f"{_contest(event)}\n{damage}{_armour(event)}"
    )


def _move_roll(told: _Told) -> str:
    event, rolls = told.event, told.event["rolls"]
    names = [told.state.figures[each["figure"]].name for each in rolls]
    who = f"{names[0]} rolls" if len(names) == 1 else f"{names[0]} and {len(names) - 1} more roll"
    reaches = dict.fromkeys(
        f"{each['allowance']:g} steps"
        + (f" with{_added(each['added'])}" if each["added"] else "")
        + " (halved by the last march)" * each["halved"]
        + " (-1 for the volley)" * each["slowed"]
        for each in rolls
    )
    return (
        f"{who} {_faces(event['dice'], event['faces'])} to {event['pace']}: {', '.join(reaches)}."
    )


def _move(told: _Told) -> str:
    event = told.event
    if event["how"] == "turn":
        return f"{told['figure']} turns to face {event['facing']:g}°."
    x, y = event["path"][-1]
    steps = path_length([(corner[0], corner[1]) for corner in event["path"]])
    aloft = ", and is in the air" if event["airborne"] else ""
    return f"{told['figure']} {_GAITS[event['how']]} {steps:.1f} to ({x:.1f}, {y:.1f}){aloft}."


def _disengage(told: _Told) -> str:
    outcome = "is caught by" if told.event["caught"] else "slips away from"
    return f"{told['figure']} {outcome} {told['target']} (M7).\n{_contest(told.event)}"


def _ability(told: _Told) -> str:
    event = told.event
    aim = f" on {told['target']}" if event["target"] else ""
    aim += f" at ({event['at'][0]:.1f}, {event['at'][1]:.1f})" if event["at"] else ""
    free = ", for free (E8)" if event["free"] else ""
    return f"{told['figure']} {'casts' if event['spell'] else 'uses'} {event['name']}{aim}{free}."


def _healed(told: _Told) -> str:
    event = told.event
    roll = f"{event['source']} {_faces(event['dice'], event['faces'])}"
    return f"{told['figure']} heals {event['amount']} ({event['health']} now).\n{roll}"


def _harmed(told: _Told) -> str:
    event = told.event
    added = "".join(f" {it['add']:+} {it['label']}" for it in event.get("added", ()))
    return (
        f"{event['source']} does {event['dealt']} to {told['figure']} ({event['health']} left).\n"
        f"damage {_faces(event['dice'], event['faces'])}{added}{_armour(event)}"
    )


def _monster_state(told: _Told) -> str:
    rule = f" ({told.event['rule']})" if told.event["rule"] else ""
    return f"The {told['figure']} is now {told.event['state']}{rule}."


def _plundered(told: _Told) -> str:
    loot = [
        f"{told.event['coins']} coins",
        *(told.codex.items[it].name for it in told.event["items"]),
    ]
    return f"{told['side']} plunder the {told['lair']}'s lair: {' and '.join(loot)} (L7)."


def _item_won(told: _Told) -> str:
    return f"{told['figure']} takes {told['item']}." if told.event["figure"] else ""


def _began(told: _Told) -> str:
    return f"{told.state.ground.name} begins. The lot gives the first turn to {told['first']} (T3)."


def _ended(told: _Told) -> str:
    if told.event["winner"] is None:
        return "The battle ends with no winner."
    names = " and ".join(told.state.sides[key].name for key in told.event["winners"])
    return f"Victory for {names}, {REASONS[told.event['reason']]}."


_TELLERS: dict[str, Callable[[_Told], str]] = {
    "attack": _attack,
    "move-roll": _move_roll,
    "move": _move,
    "disengage": _disengage,
    "ability": _ability,
    "healed": _healed,
    "harmed": _harmed,
    "monster-state": _monster_state,
    "plundered": _plundered,
    "item-won": _item_won,
    "battle-began": _began,
    "battle-ended": _ended,
}
