"""What a monster shows of its mind (V2): what it watches, wants, has marked and holds."""

from typing import get_args

from skirmish.games.dragon_lairs.rules import abilities, lairs
from skirmish.games.dragon_lairs.rules.active_effects import trait
from skirmish.games.dragon_lairs.rules.battlefield import Battlefield
from skirmish.games.dragon_lairs.rules.content.monsters import Monster, Noise
from skirmish.games.dragon_lairs.rules.minds.intent import intent_of
from skirmish.games.dragon_lairs.rules.minds.prey import suits
from skirmish.games.dragon_lairs.rules.state import Figure, Lair
from skirmish.games.dragon_lairs.rules.verbs.causes import Cause, recipients
from skirmish.games.dragon_lairs.views import monster_lines
from skirmish.games.dragon_lairs.views.areas import areas_of, outline_of
from skirmish.games.dragon_lairs.views.scene_types import (
    HeldShown,
    IntentShown,
    MarkShown,
    MindShown,
    WatchShown,
)


def mind_of(field: Battlefield, lair: Lair) -> MindShown:
    """For a monster that stands on the table."""
    monster, figure = lairs.monster_of(field, lair), field.figures[lair.id]
    taken = [it.item for it in lair.taken]
    return {
        "text": lairs.state_of(field, lair).text,
        "watch": watch_of(monster, lair.state),
        "intent": _intent(field, lair) if figure.side is None else None,
        "mark": _mark(field, lair),
        "held": _held(field, lair),
        "taken": [{"id": it, "name": field.codex.items[it].name} for it in taken],
        "pack": [it.id for it in lairs.pack_of(field, lair)],
        "patrons": list(lair.patrons),
    }


def watch_of(monster: Monster, state: str) -> WatchShown:
    watch: WatchShown = {}
    if sight := monster.sight:
        watch["sight"] = {"within": sight.within, "arc": sight.arc}
    if monster.hearing is not None and (noises := noises_heeded(monster)):
        watch["hearing"] = {"within": monster.hearing, "noises": noises}
    if (leash := monster.states[state].leash) is not None:
        watch["leash"] = leash
    return watch


def noises_heeded(monster: Monster) -> list[Noise]:
    rows = [it for it in monster.transitions if it.event == "heard"]
    return [
        noise for noise in get_args(Noise) if any(noise in (it.noise or [noise]) for it in rows)
    ]


def _intent(field: Battlefield, lair: Lair) -> IntentShown:
    intent = intent_of(field, lair)
    state = lairs.monster_of(field, lair).states[intent.state]
    prey, goal = intent.prey, intent.goal
    seizes = bool(prey and state.seizes and suits(field, state.seizes.when, prey))
    words = monster_lines.intention(state, prey.name if prey else None, seizes)
    if state.behaviour == "go-home" and lairs.at_home(field, lair):
        words, goal = f"{monster_lines.DOINGS['rest']}.", None
    if intent.state != lair.state:
        why = monster_lines.reason(intent.rows[-1])
        words = f"About to be {monster_lines.spoken(intent.state)}: {why}. {words}"
    return {
        "state": intent.state,
        "behaviour": state.behaviour,
        "prey": intent.prey.id if intent.prey else None,
        "goal": [round(it, 3) for it in goal] if goal else None,
        "words": words,
    }


def _mark(field: Battlefield, lair: Lair) -> MarkShown | None:
    figure, mark = field.figures[lair.id], lair.mark
    if mark is None or not (ability := abilities.abilities_of(field, figure).get(mark.ability)):
        return None
    radius = field.profile(figure).radius
    return {
        "ability": mark.ability,
        "name": abilities.ability_name(mark.ability, ability),
        "at": list(mark.at),
        "outlines": [
            outline_of(it, figure.at, radius, figure.facing, mark.at) for it in areas_of(ability)
        ],
        "caught": [it.id for it in caught_by_mark(field, lair)],
    }


def caught_by_mark(field: Battlefield, lair: Lair) -> list[Figure]:
    """Those on whom a monster's marked attack would fall, if it landed now."""
    figure, mark = field.figures.get(lair.id), lair.mark
    if not (mark and figure and figure.presence == "standing"):
        return []
    ability = abilities.abilities_of(field, figure).get(mark.ability)
    if ability is None or trait(field, figure, "cannot-act"):
        return []
    cause = Cause(mark.ability, figure, None, mark.at)
    areas = [it for it in ability.do if it.within is not None and it.who != "self"]
    caught = {each.id: each for it in areas for each in recipients(field, it, cause)}
    return [it for it in caught.values() if it is not figure]


def _held(field: Battlefield, lair: Lair) -> HeldShown | None:
    if (held := lairs.held_by(field, lair)) is None:
        return None
    state = lairs.state_of(field, lair)
    left = state.turns - lair.turns_served if state.behaviour == "carry-off" else None
    return {"figure": held.id, "turns": left}
