"""What a lair's monster does next, in words for whoever moves its miniature."""

from skirmish.games.dragon_lairs.referee.measured_field import MeasuredField
from skirmish.games.dragon_lairs.referee.wire import LairCard
from skirmish.games.dragon_lairs.rules import hoards, lairs
from skirmish.games.dragon_lairs.rules.content.monsters import Transition
from skirmish.games.dragon_lairs.rules.minds import state_table
from skirmish.games.dragon_lairs.rules.state import Figure, Lair
from skirmish.games.dragon_lairs.rules.travel import allowance, dash_steps, move_dice
from skirmish.geometry import CONTACT
from skirmish.text.words import counted

_EVENTS = {
    "approached": "a figure comes near",
    "entered": "a figure enters the lair",
    "attacked": "it is attacked",
    "turn-start": "its turn begins",
    "turn-end": "its turn ends",
    "plundered": "it is robbed",
    "served": "its service ends",
    "slain": "it is slain",
}
_FLAGS = {
    "prey": ("it has no prey", "it has prey"),
    "at_home": ("it is away", "it is home"),
    "hoard_home": ("the hoard is out", "the hoard is in"),
    "lair_empty": ("a figure is in the lair", "the lair is empty"),
}
_TASTES = {
    "most-wounded": "with the least share of its health left",
    "weakest": "with the least health",
}


def lair_card(field: MeasuredField, lair: Lair) -> LairCard:
    monster, watch = lairs.monster_of(field, lair), field.top.watch(lair.id)
    figure = field.figures.get(lair.id)
    on_table = figure is not None and figure.presence == "standing"
    state = lair.state
    if figure and on_table and figure.side is None and field.state.phase != "monsters":
        state = state_table.foresee(field, lair, "turn-start", 0, state)
    marked = {row.within for row in monster.transitions if row.within is not None}
    bands = sorted({*marked, monster.prey_within, monster.guards_within, CONTACT}, reverse=True)
    return {
        "id": lair.id,
        "name": monster.name,
        "state": lair.state,
        "next_state": state,
        "on_table": on_table,
        "does": _conduct(field, lair, figure, state) if figure and on_table else [],
        "nearest": watch.nearest,
        "at_home": watch.at_home,
        "bands": [
            {"nearest": it, "label": f"{it:g}" if it > CONTACT else "Inside"} for it in bands
        ],
        "hoard": lair.hoard,
        "loot": [f"{lair.coins} coins", *(field.codex.items[it].name for it in lair.items)],
        "won_from": hoards.WON_FROM,
        "carrier": lair.carrier,
        "plundered_by": lair.plundered_by,
        "slain_by": lair.slain_by,
        "exits": [
            {"to": row.to, "when": _occasion(row), "rule": row.rule}
            for row in monster.transitions
            if on_table and row.to != lair.state and monster.leaves(row, lair.state)
        ],
    }


def _conduct(field: MeasuredField, lair: Lair, figure: Figure, state: str) -> list[str]:
    monster, unit = lairs.monster_of(field, lair), field.profile(figure)
    entry, move = monster.states[state], _movement(field, lair, figure)
    strikes = f"In contact it strikes {counted(unit.strikes, 'time')}"
    blows = f"{strikes}: different figures, prey first, then round again (L4)."
    match entry.behaviour:
        case "rest":
            return ["It stays where it is."]
        case "hunt":
            names = [it.name for it in field.standing() if it.id in lair.attackers]
            also = f", and its attackers: {', '.join(names)}" if names else ""
            robbers = [field.state.sides[it].name for it in lair.robbers]
            taste = _TASTES.get(entry.prey)
            return [
                *([f"It picks the prey {taste}. Among equals:"] if taste else []),
                f"It goes for the nearest prey within {monster.guards_within:g} of the lair, or "
                f"else the nearest of all. Its prey is everyone within {monster.prey_within:g} of "
                f"the lair{also} (L4).",
                *([f"Of equally near prey it picks {' or '.join(robbers)} (K5)."] * bool(robbers)),
                move,
                blows,
            ]
        case "pursue":
            goal = field.figures[lair.carrier].name if lair.carrier else "its hoard"
            dash = f"It goes {dash_steps(field, figure):g} steps with no roll: first to its lair, "
            dash += f"and from there for {goal} (L6)."
            return [
                move if lairs.has_spent_move(field, lair) else dash,
                f"{strikes}: the carrier first, nobody twice (L6).",
            ]
        case "defect":
            left = entry.turns - (lair.turns_served if state == lair.state else 0)
            span = f"for {counted(left, 'more turn')} (L8)."
            if figure.side:
                return [f"It takes orders from {field.state.sides[figure.side].name} {span}", move]
            return [f"It hunts the nearest of its robbers {span}", move, blows]
        case "go-home":
            return ["It heads for the middle of its lair (L5).", move]
        case "patrol":
            return [f"It circles {entry.radius:g} from its lair's centre, anticlockwise.", move]
        case "flee":
            return ["It runs from the nearest enemy, and fights only if cornered.", move]
        case _:
            return ["It leaves the table."]


def _movement(field: MeasuredField, lair: Lair, figure: Figure) -> str:
    if lairs.has_spent_move(field, lair):
        return "Its dash for the lair is all its movement this round (L6)."
    unit = field.profile(figure)
    walk = f"walks {move_dice(field, figure, 'walk')} × {unit.stride:g}"
    if not unit.fly:
        return f"It {walk} (L2)."
    return (
        f"It flies {unit.fly} × {unit.stride:g}, less a pip to land. It {walk} only if "
        f"{allowance(field, figure, 1):g} steps would reach (L2)."
    )


def _occasion(row: Transition) -> str:
    parts = [_EVENTS[row.event] if row.within is None else f"a figure is within {row.within:g}"]
    for name, value in row.when or ():
        if value is None:
            continue
        if name in _FLAGS:
            parts.append(_FLAGS[name][value])
        elif name == "quiet_turns":
            parts.append(f"it has had {value} quiet turns")
        else:
            parts.append(f"its {name.replace('_', ' ').replace(' ', ' is ', 1)} {value:.0%}")
    return " and ".join(parts)
