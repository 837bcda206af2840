"""What a monster and its pack do next, in words for whoever moves their miniatures."""

from typing import assert_never

from skirmish.games.dragon_lairs.referee.measured_field import MeasuredField
from skirmish.games.dragon_lairs.rules import abilities, lairs
from skirmish.games.dragon_lairs.rules.content.monsters import Monster, MonsterState, Taste
from skirmish.games.dragon_lairs.rules.minds.closing import manner_of
from skirmish.games.dragon_lairs.rules.minds.prey import COMPANY
from skirmish.games.dragon_lairs.rules.state import Figure, Lair
from skirmish.games.dragon_lairs.rules.travel import allowance, dash_steps, move_dice
from skirmish.games.dragon_lairs.views.state_words import those
from skirmish.text.words import counted

_TASTES: dict[Taste, str] = {
    "most-wounded": "with the least share of its health left",
    "weakest": "with the least health",
    "most-alone": f"with the fewest friends within {COMPANY}",
    "thickest": f"with the most friends within {COMPANY}",
    "carrier": "that carries a hoard, or else an artifact",
    "last-attacker": "that attacked it last",
    "old-enemy": "that hurt it in an earlier battle, or else whose side robbed it",
}


def conduct(field: MeasuredField, lair: Lair, figure: Figure, state: str) -> list[str]:
    monster, unit = lairs.monster_of(field, lair), field.profile(figure)
    entry, move = monster.states[state], _movement(field, lair, figure, state)
    strikes = f"In contact it strikes {counted(unit.strikes, 'time')}"
    blows = f"{strikes}: different figures, prey first, then round again (L4)."
    match entry.behaviour:
        case "rest":
            return ["It stays where it is."]
        case "hunt":
            names = [
                it.name for it in field.standing() if it.id in (*lair.attackers, *lair.noticed)
            ]
            whom = "those it has noticed" if lair.noticed else "its attackers"
            also = f", and {whom}: {', '.join(names)}" if names else ""
            robbers = [field.state.sides[it].name for it in lair.robbers]
            reach = monster.prey_within if entry.prey_within is None else entry.prey_within
            return [
                *_choice(field, lair, entry),
                f"It goes for the nearest prey within {monster.guards_within:g} of the lair, or "
                f"else the nearest of all. Its prey is everyone within {reach:g} of "
                f"the lair{also} (L4).",
                *([f"Of equally near prey it picks {' or '.join(robbers)} (K5)."] * bool(robbers)),
                *_approach(monster, entry),
                *[move] * (entry.closes != "stays"),
                *_attacks(field, lair, figure, entry),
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
        case "take-cover":
            return ["It makes for the nearest spot that the fewest of its attackers can see.", move]
        case "carry-off":
            return [
                "It drags its catch to its lair. Leaving a melee on foot costs it parting blows.",
                move,
            ]
        case "steal":
            return ["It goes for the nearest item or hoard that lies on the table.", move]
        case "leave":
            first = "fetches its hoard, then " * (entry.with_hoard and lair.hoard == "home")
            return [f"It {first}runs for the edge nearest its lair.", move]
        case "gone" | "dead":
            return ["It leaves the table."]
        case _:
            assert_never(entry.behaviour)


def _movement(field: MeasuredField, lair: Lair, figure: Figure, state: str) -> str:
    if lairs.has_spent_move(field, lair):
        return "Its dash for the lair is all its movement this round (L6)."
    if lairs.monster_of(field, lair).states[state].hurries:
        return f"It goes up to {dash_steps(field, figure):g} steps, with no roll."
    unit = field.profile(figure)
    walk = f"walks {move_dice(field, figure, 'walk')} × {unit.stride:g}"
    if not unit.fly:
        return f"It {walk} (L2)."
    return (
        f"It flies {unit.fly} × {unit.stride:g}, less a pip to land. It {walk} only if "
        f"{allowance(field, figure, 1):g} steps would reach (L2)."
    )


def _choice(field: MeasuredField, lair: Lair, state: MonsterState) -> list[str]:
    """What comes before nearness in its choice of prey."""
    content, told = field.codex.content, []
    if state.only:
        told.append(f"Its only prey are {those(state.only, content)}.")
    if state.prefers:
        told.append(f"Before all others it wants {those(state.prefers, content)}.")
    if taste := _TASTES.get(state.prey):
        known = {"last-attacker": (lair.last_attacker,), "old-enemy": lair.old_enemies}
        names = [it.name for it in field.standing() if it.id in known.get(state.prey, ())]
        who = f" ({', '.join(names)})" if names else ""
        told.append(f"It picks the prey {taste}{who}. Among equals:")
    return told


def _approach(monster: Monster, state: MonsterState) -> list[str]:
    ways = {
        "flank": "It goes round to the far side of its prey, or to its rear.",
        "distance": f"It circles its prey at {state.distance:g}, and does not close.",
        "stays": "It only turns to face its prey, and does not move.",
    }
    told = [ways[state.closes]] if state.closes in ways else []
    if monster.turns_by < 180:
        told.append(
            f"It turns at most {monster.turns_by:g}°, and moves only if its prey is then in front."
        )
    if state.leash is not None:
        told.append(f"It goes no farther than {state.leash:g} from its lair's centre.")
    return told + ["It stays in the air."] * state.aloft


def _attacks(field: MeasuredField, lair: Lair, figure: Figure, state: MonsterState) -> list[str]:
    known, heavy = abilities.abilities_of(field, figure), lairs.monster_of(field, lair).heavy
    names = [
        abilities.ability_name(it, known[it])
        + " (put a marker where its prey stands)" * (it in heavy)
        for it in (known if state.uses is None else state.uses)
        if it in known
    ]
    told = [f"If it can, it then uses {', and '.join(names)}."] if names else []
    if state.seizes:
        whom = those(state.seizes.when, field.codex.content) if state.seizes.when else "its prey"
        told.append(f"In contact it seizes {whom}, in place of striking.")
    return told


def brood_prompts(field: MeasuredField) -> list[str]:
    """What packs, and figures summoned to no side, do in the monsters' turn."""
    wild = [it for it in field.standing() if not (it.side or it.neutral or field.is_keeper(it))]
    return [f"{it.name} {does}." for it in wild if (does := pack_conduct(field, it))]


def pack_conduct(field: MeasuredField, figure: Figure) -> str | None:
    leader, manner = field.figures.get(figure.pack_of or ""), manner_of(field, figure)
    if manner.pack == "flees":
        return "runs for the nearest edge"
    if leader is None or leader.presence == "fallen":
        return "goes for the nearest enemy"
    if leader.presence != "standing":
        return None
    if manner.pack == "screens":
        return f"goes for the nearest enemy within 10 of the {leader.name}, or else keeps at heel"
    return f"goes for the {leader.name}'s prey" if manner.behaviour in ("hunt", "pursue") else None
