"""The log: each event in words, with every die shown."""

from collections.abc import Sequence
from functools import partial
from typing import assert_never, cast

from skirmish.games.northern_war.rules.events import (
    BattleEvent,
    BombardEvent,
    GunshotEvent,
    MeleeEvent,
)
from skirmish.games.northern_war.rules.state import Battle
from skirmish.kernel import Event, Line, Sentence, name_in, with_names, worded

_REASONS = {
    "beaten": "half of the enemy's army is gone",
    "headquarters": "the enemy's headquarters is taken",
    "turn-limit": "night falls, and it has lost the smaller share",
    "concession": "the enemy concedes",
}


def named(state: Battle, event: Event) -> Event:
    sides = ("side", "first", "south", "winner")
    return with_names(event, dict.fromkeys(sides, lambda key: state.sides[key].name))


def told(event: Event) -> Event:
    return worded(event, _sentence(cast("BattleEvent", event)))


def _sentence(event: BattleEvent) -> Sentence:
    name = partial(name_in, event)
    match event["type"]:
        case "toss":
            south, first = name("south"), name("first")
            return f"The toss gives the south to {south}, and the first turn to {first}."
        case "deployed":
            return f"{name('side')}: deployed."
        case "battle-began":
            return "The armies see each other."
        case "charges":
            return f"Charges for {event['name']} of {name('side')}: {event['faces'][0]} (N2)."
        case "turn":
            return f"Turn {event['round']}: {name('side')}."
        case "order":
            return f"{event['name']} on {event['cell']} has a new order: {event['order']}."
        case "formation":
            return f"{event['name']} on {event['cell']} forms {event['formation']}."
        case "move":
            start, *rest = event["path"]
            if not rest:
                return f"{event['name']} turns {event['facing']}."
            return f"{event['name']}: {start} to {rest[-1]}, facing {event['facing']}."
        case "reload":
            return f"{event['name']} on {event['cell']} reloads."
        case "volley":
            fires = f"{event['name']} on {event['cell']} fires on {event['victim']}"
            return [
                [f"{fires}: {_toll(event['lost'], event['key_figures'])}."],
                [event["faces"], f", hitting on {event['needed']} or more"],
            ]
        case "gunshot":
            return _gunshot(event)
        case "bombard":
            return _bombard(event)
        case "extra-cell":
            outcome = "goes the extra cell" if event["reached"] else "stops short of the enemy"
            return f"{event['name']} rolls {event['face']}, and {outcome} (N14)."
        case "counter-attack":
            meets, fails = "meets the charge with a die more", "is too slow to counter-attack"
            outcome = meets if event["met"] else fails
            return f"{event['name']} rolls {event['face']}, and {outcome} (N23)."
        case "melee":
            return _melee(event)
        case "falls-back":
            return f"{event['name']} falls back to {event['path'][-1]}."
        case "cornered":
            toll = _toll(event["lost"], event["key_figures"])
            return f"{event['name']} cannot fall back: {toll} (N21)."
        case "takes-cell":
            return f"{event['name']} takes {event['path'][-1]}."
        case "destroyed":
            return f"Destroyed: {event['name']}."
        case "broken":
            if event["panic"]:
                return f"{event['name']} has no key figure left and none near, and panics (N25)."
            return f"{event['name']} has no key figure left, and is broken (N24)."
        case "filled":
            return f"{event['men']} of the men fill up {event['name']} on {event['cell']}."
        case "flight":
            if event["deserted"]:
                return f"{event['name']} leaves the field: {event['deserted']} desert."
            return f"{event['name']} flees to {event['path'][-1]}."
        case "rally":
            who = event["name"]
            outcome = f"the panic of {who} ends" if event["calmed"] else f"{who} runs on"
            return f"The die shows {event['face']}: {outcome} (N26)."
        case "infected":
            return f"The panic spreads to {event['name']} (N26)."
        case "straggle":
            return f"The stragglers of {event['name']} walk to {event['path'][-1]}."
        case "reformed":
            strength = f"{event['figures']} strong"
            return f"{event['name']} is formed anew on {event['cell']}, {strength} (N27)."
        case "made-up":
            return f"{event['name']} is made up with {event['men']} from {event['source']} (N8)."
        case "captured":
            return f"Captured on {event['cell']} by {name('side')}: {event['what']}."
        case "sent":
            if event["loads"]:
                return f"A caisson loads its charges, and stands on {event['path'][-1]}."
            return f"A {event['kind']} goes from {event['path'][0]} to {event['path'][-1]}."
        case "supplied":
            return f"{event['name']} gets {event['charges']} charges (N2)."
        case "battle-ended":
            if not event["winner"]:
                return "The battle ends with no winner."
            return f"Victory for {name('winner')}: {_REASONS[event['reason']]}."
        case _:
            assert_never(event)


def _toll(lost: int, key_figures: Sequence[str]) -> str:
    keys = f", with the {', '.join(key_figures)}" * bool(key_figures)
    return f"{lost} lost{keys}" if lost else "none lost"


def _gunshot(event: GunshotEvent) -> Sentence:
    fires = f"{event['name']} fires {event['shot']} at {event['victim']} on {event['target']}"
    second: Line = ["; at the gun ", event["second"]] if event["second"] else []
    return [
        [f"{fires}: {_toll(event['lost'], event['key_figures'])}."],
        [event["faces"], f", killing up to {event['kills_on']}", *second],
    ]


def _bombard(event: BombardEvent) -> Sentence:
    left = f"{event['hits']} hit, {event['hits_left']} more for a breach"
    batters = f"{event['name']} batters the {event['victim'].lower()} on {event['target']}"
    return [
        [f"{batters}: {left if event['hits_left'] else 'breached'}."],
        [event["faces"], f", hitting on {event['hits_on']}"],
    ]


def _melee(event: MeleeEvent) -> Sentence:
    names = event["name"], event["victim"]

    def roll(at: int) -> Line:
        toll = _toll(event["lost"][at], event["key_figures"][at])
        return [f"{names[at]} ", event["faces"][at], f" ({'; '.join(event['notes'][at])}): {toll}"]

    head = f"{names[0]} attacks the {event['arc']} of {names[1]} on {event['target']}"
    return [[f"{head}, and kills {event['lost'][1]} for {event['lost'][0]}."], roll(0), roll(1)]
