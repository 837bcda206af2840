"""The log: each event in words, with every die and modifier shown."""

from collections.abc import Callable
from functools import partial
from typing import assert_never, cast

from skirmish.battle import duels, omens
from skirmish.battle.events import LabelledBonus
from skirmish.games.dragon_lairs.rules.content import Codex
from skirmish.games.dragon_lairs.rules.events import (
    AbilityEvent,
    AttackEvent,
    BattleEvent,
    ContestEvent,
    DisengageEvent,
    HarmedEvent,
    MoveEvent,
    MoveRollEvent,
    RollMade,
)
from skirmish.games.dragon_lairs.rules.state import Battle
from skirmish.games.dragon_lairs.views import monster_lines, squad_lines
from skirmish.geometry import path_length
from skirmish.kernel import Event, Line, Sentence, name_in, names_in, with_names, worded
from skirmish.text.words import with_article

_GAITS = {
    "walk": "moves",
    "march": "marches",
    "fly": "flies",
    "dash": "dashes",
    "follow": "follows",
    "pushed": "is pushed",
    "pulled": "is pulled",
    "flees": "runs",
    "driven": "is drawn",
    "teleport": "is spirited",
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
    "script": "as the story has it",
}


def named(codex: Codex, state: Battle, event: Event) -> Event:
    def figure(key: str) -> str:
        return state.figures[key].name

    namers: dict[str, Callable[[str], str]] = {
        **dict.fromkeys(("figure", "target"), figure),
        **dict.fromkeys(("side", "first", "winners"), lambda key: state.sides[key].name),
        **dict.fromkeys(("item", "items"), lambda key: codex.items[key].name),
        "status": lambda key: codex.statuses[key].name,
        "unit": lambda key: codex.units[key].name,
        "counter": lambda key: codex.counters[key].name,
        "terrain": lambda key: codex.terrain[key].name,
        "lair": lambda key: codex.monsters[state.lairs[key].monster].name,
        "scenario": lambda _: state.ground.name,
    }
    if event["type"] == "move-roll":
        return with_names(event, namers, figure=figure(event["rolls"][0]["figure"]))
    lair = state.lairs.get(event.get("figure", ""))
    if lair and figure(lair.id) != codex.monsters[lair.monster].name:
        return with_names(event, namers, named=figure(lair.id))
    return with_names(event, namers)


def told(event: Event) -> Event:
    return worded(omens.with_words(event), sentence(cast("BattleEvent", event)))


def sentence(event: BattleEvent) -> Sentence:
    name = partial(name_in, event)
    match event["type"]:
        case "deployed":
            return f"{name('side')}: deployed."
        case "battle-began":
            return (
                f"{name('scenario')} begins. The lot gives the first turn to {name('first')} (T3)."
            )
        case "in-reserve":
            return f"{name('figure')} found no room in the zone, and will follow (K1)."
        case "turn":
            return f"Round {event['round']}: {name('side')}."
        case "move-roll":
            return _move_roll(event)
        case "move":
            return _move(event)
        case "attack":
            return _attack(event)
        case "volley":
            return f"A volley at {name('target')} (B4)."
        case "standing-order" | "order-lapsed" | "reactions-set":
            return squad_lines.sentence(event)
        case "slowed":
            return f"{name('figure')} is slowed by the volley: 1 step off its next turn (B4)."
        case "second-rank":
            return f"{name('figure')} shoots from the second rank (B5)."
        case "free-attack":
            return f"{name('figure')} takes a free attack at {name('target')} (M7)."
        case "disengage":
            outcome = "is caught by" if event["caught"] else "slips away from"
            return [[f"{name('figure')} {outcome} {name('target')} (M7)."], _contest(event)]
        case "duel-wound":
            return f"{name('figure')} takes a wound of {event['dealt']} ({event['health']} left)."
        case "fell":
            return f"{name('figure')} falls."
        case "ability":
            return _ability(event)
        case "healed":
            heals = f"{name('figure')} heals {event['amount']} ({event['health']} now)."
            return [[heals], _roll(event["source"], event["dice"], event["faces"])]
        case "harmed":
            return _harmed(event)
        case "status" | "status-ended":
            holder = name("side" if "side" in event else "figure")
            return f"{holder}: {name('status')}{' ends' * (event['type'] == 'status-ended')}."
        case "raised":
            return f"{name('figure')} stands again, with {event['health']} health."
        case "summoned":
            return f"{event['source']} summons {name('figure')}."
        case "chance":
            works = "works" if event["face"] <= event["chance"] else "does nothing"
            return [
                [
                    *_roll(event["source"], "d100", [event["face"]]),
                    f", needing {event['chance']} or less: it {works}.",
                ]
            ]
        case "contest":
            return _test(event)
        case "counter":
            whose = f"{name('figure')}: " if event["figure"] else ""
            return f"{whose}{name('counter')} is now {event['value']}."
        case "coins-changed":
            change = f"{'gain' if event['amount'] > 0 else 'pay'} {abs(event['amount'])} coins"
            return f"{name('side')} {change} ({event['source']})."
        case "changed-side":
            return f"{name('figure')} now fights for {name('side') if event['side'] else 'nobody'}."
        case "became":
            unit = with_article(name("unit"))
            return f"{name('figure')} becomes {unit}, with {event['health']} health."
        case "terrain-made" | "terrain-cleared":
            verb = "leaves" if event["type"] == "terrain-made" else "clears"
            place = f"within {event['radius']:g} of ({event['at'][0]:.1f}, {event['at'][1]:.1f})"
            return f"{event['source']} {verb} {name('terrain').lower()} {place}."
        case "story":
            return event["story"]
        case "item-given":
            return f"{name('figure')} receives {name('item')}."
        case "item-gone":
            return f"{name('figure')} has {name('item')} no more."
        case "loop-cut":
            cut = f"the chain is cut after {event['limit']}"
            return f"{event['source']} keeps setting triggers off; {cut}."
        case "dropped":
            return f"{name('figure')} drops {name('item')}."
        case "item-lost":
            return f"{name('item')} is lost with {name('figure')}."
        case "picked-up":
            return f"{name('figure')} picks up {name('item')}."
        case "item-won":
            return f"{name('figure')} takes {name('item')}." if event["figure"] else ""
        case "monster-state" | "quarry" | "marked" | "seized" | "devoured" | "got-away":
            return monster_lines.sentence(event)
        case "hoard-taken":
            hoard = f"the {name('lair')}'s hoard"
            return f"{name('figure')} takes up {hoard}, and must carry it 10 steps clear (L7)."
        case "hoard-dropped":
            return f"{name('figure')} drops the {name('lair')}'s hoard."
        case "hoard-returned":
            return f"The {name('lair')}'s hoard is back in its lair."
        case "plundered":
            loot = " and ".join([f"{event['coins']} coins", *names_in(event, "items")])
            return f"{name('side')} plunder the {name('lair')}'s lair: {loot} (L7)."
        case "defected":
            return f"{name('figure')} will fight for {name('side')} (L8)."
        case "level":
            rise = f"rise to level {event['level']}"
            return f"{name('side')} slew the {name('figure')}, and {rise} (L9)."
        case "hired":
            return f"{name('item')} will join {name('side')} next turn (E11)."
        case "arrived":
            return f"{name('figure')} rides in to join {name('side')}."
        case "escaped":
            return f"{name('figure')} gets away off the table."
        case "ground-held":
            return f"{name('side')} hold the prize ground: +{event['points']} (A4)."
        case "routed":
            return f"{name('side')} rout (A3)."
        case "conceded":
            return f"{name('side')} concede."
        case "battle-ended":
            if event["winner"] is None:
                return "The battle ends with no winner."
            winners = " and ".join(names_in(event, "winners"))
            return f"Victory for {winners}, {REASONS[event['reason']]}."
        case "omen" | "favoured" | "fortune":
            return omens.sentence(event)
        case "challenge" | "refusal" | "duel" | "exchange":
            return duels.sentence(event)
        case _:
            assert_never(event)


def _roll(purpose: str, dice: str, faces: list[int]) -> Line:
    return [f"{purpose} {dice} ", faces] if faces else [f"{purpose} {dice}"]


def _added(terms: list[LabelledBonus]) -> str:
    return "".join(f" {term['add']:+} {term['label']}" for term in terms)


def _sum(purpose: str, dice: str, roll: RollMade) -> Line:
    return [*_roll(purpose, dice, roll["faces"]), f"{_added(roll['added'])} = {roll['total']}"]


def _contest(event: AttackEvent | DisengageEvent) -> Line:
    evasion = _sum("evasion", "d20", event["evasion"])
    return [*_sum("attack", "d20", event["attack"]), " against ", *evasion]


def _armour(event: AttackEvent | HarmedEvent) -> Line:
    if not event["armour"]:
        return []
    outcome = ", halved" if event["halved"] else ", fails"
    return ["; ", *_sum("armour", "d20", event["armour"]), outcome]


def _factors(event: AttackEvent | HarmedEvent) -> Line:
    return [f"; ×{each['times']:g} {each['label']}" for each in event.get("factors", [])]


def _test(event: ContestEvent) -> Sentence:
    outcome = "withstands" if event["roll"]["total"] >= event["needed"] else "fails against"
    opposed = event["opposed"]
    against = _sum("attack", "d20", opposed) if opposed else [str(event["needed"])]
    return [
        [f"{name_in(event, 'figure')} {outcome} {event['source']}."],
        [*_sum(event["stat"], "d20", event["roll"]), " against ", *against],
    ]


def _attack(event: AttackEvent) -> Sentence:
    verb = {"melee": "strikes at", "bow": "shoots at", "magic": "casts a bolt at"}[event["weapon"]]
    opening = f"{name_in(event, 'figure')} {verb} {name_in(event, 'target')}"
    if not event["hit"]:
        return [[f"{opening} and misses."], _contest(event)]
    outcome = "lands a critical" if event["critical"] else "hits"
    doubled = [", doubled"] * event["critical"]
    return [
        [f"{opening} and {outcome} for {event['dealt']} ({event['health']} left)."],
        _contest(event),
        [
            *_sum("damage", event["dice"], event["damage"]),
            *doubled,
            *_armour(event),
            *_factors(event),
        ],
    ]


def _move_roll(event: MoveRollEvent) -> Sentence:
    first, others = name_in(event, "figure"), len(event["rolls"]) - 1
    who = f"{first} and {others} more roll" if others else f"{first} rolls"
    reaches = dict.fromkeys(
        f"{each['allowance']:g} steps"
        + (f" with{_added(each['added'])}" if each["added"] else "")
        + " (halved by the last march)" * each["halved"]
        + " (-1 for the volley)" * each["slowed"]
        for each in event["rolls"]
    )
    roll = _roll(who, event["dice"], event["faces"])
    return [[*roll, f" to {event['pace']}: {', '.join(reaches)}."]]


def _move(event: MoveEvent) -> str:
    figure = name_in(event, "figure")
    if event["how"] == "turn":
        return f"{figure} turns to face {event['facing']:g}°."
    x, y = event["path"][-1]
    steps = path_length([(corner[0], corner[1]) for corner in event["path"]])
    aloft = ", and is in the air" if event["airborne"] else ""
    return f"{figure} {_GAITS[event['how']]} {steps:.1f} to ({x:.1f}, {y:.1f}){aloft}."


def _ability(event: AbilityEvent) -> str:
    aim = f" on {name_in(event, 'target')}" if event["target"] else ""
    aim += f" at ({event['at'][0]:.1f}, {event['at'][1]:.1f})" if event["at"] else ""
    free = ", for free (E8)" if event["free"] else ""
    verb = "casts" if event["spell"] else "uses"
    return f"{name_in(event, 'figure')} {verb} {event['name']}{aim}{free}."


def _harmed(event: HarmedEvent) -> Sentence:
    figure, roll = name_in(event, "figure"), _roll("damage", event["dice"], event["faces"])
    return [
        [f"{event['source']} does {event['dealt']} to {figure} ({event['health']} left)."],
        [*roll, _added(event["added"]), *_armour(event), *_factors(event)],
    ]
