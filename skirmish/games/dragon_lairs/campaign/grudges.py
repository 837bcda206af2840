"""What a monster takes from one battle to the next (V5): wounds, enemies, loot and a name."""

from dataclasses import replace

from skirmish.effects import has_tags
from skirmish.games.dragon_lairs.campaign import holdings
from skirmish.games.dragon_lairs.campaign.context import Context
from skirmish.games.dragon_lairs.campaign.events import MonsterNamedEvent
from skirmish.games.dragon_lairs.rules.setup_and_result import BattleResult, LairResult
from skirmish.kernel import Names, Step


def learn_lore(context: Context, result: LairResult) -> None:
    """Every warband on the table has seen what the monster did."""
    monster = context.state.lairs[result.id].monster
    for warband in context.state.fighting:
        seen = dict.fromkeys((*warband.lore.get(monster, ()), *result.states_seen))
        warband.lore = warband.lore | {monster: tuple(seen)}


def remember(context: Context, step: Step, result: LairResult, battle: BattleResult) -> None:
    """Call it before the casualties are counted, while every figure is still on its roster."""
    state, codex = context.state, context.codex
    lair = state.lairs[result.id]
    if result.slain or not (
        lair.alive and (codex.monsters[lair.monster].remembers or context.has_ranks)
    ):
        return
    members = {it.id: it for each in state.fighting for it in each.roster}
    enemies = dict.fromkeys((*lair.old_enemies, *(it for it in result.wounded_by if it in members)))
    state.lairs[lair.id] = replace(lair, wounds=result.wounds // 2, old_enemies=tuple(enemies))
    felled = [key for side in battle.sides for key, by in side.felled_by.items() if by == lair.id]
    heroes = [
        it for key, it in members.items() if key in felled and codex.units[it.unit].role == "hero"
    ]
    if heroes:
        _earn_a_name(context, step, lair.id, heroes[0].name)


def _earn_a_name(context: Context, step: Step, lair_id: str, hero: str) -> None:
    """It keeps its first name, and learns a skill from each hero."""
    codex, lair = context.codex, context.state.lairs[lair_id]
    monster = codex.monsters[lair.monster]
    taken = {it.name for it in context.state.lairs.values()}
    free = [it for it in monster.names if it not in taken] or [f"{monster.name}, Bane of {hero}"]
    name = lair.name or step.draw(free, "a monster's name")
    learned = teach(context, step, lair_id)
    context.state.lairs[lair_id] = replace(context.state.lairs[lair_id], name=name)
    names: Names = {
        "monster": monster.name,
        "name": name,
        "hero": hero,
        "skills": [codex.skills[it].name for it in learned],
    }
    step.emit(
        MonsterNamedEvent(type="monster-named", lair=lair_id, skills=list(learned), names=names)
    )


def teach(context: Context, step: Step, lair_id: str) -> tuple[str, ...]:
    """Give a monster a skill by lot, if there is one left for it."""
    codex, lair = context.codex, context.state.lairs[lair_id]
    monster = codex.monsters[lair.monster]
    skills = [
        key
        for key, skill in codex.skills.items()
        if key not in lair.skills
        and (skill.figures.tags or skill.figures.any_tags)  # One open to all is a soldier's.
        and has_tags(skill.figures, codex.tags(monster.unit, None))
    ]
    learned = tuple(step.drawn(skills, 1, "a monster's skill"))
    context.state.lairs[lair_id] = replace(lair, skills=lair.skills + learned)
    return learned


def hoard(context: Context, lair_id: str, item: str, note: str) -> None:
    """Put what a monster took in its hoard, from where it can be won back."""
    lairs = context.state.lairs
    if item in context.state.artifacts:
        holdings.move(context, item, "hoard", lair_id, "spoils", note)
    elif item not in lairs[lair_id].gear:
        lairs[lair_id] = replace(lairs[lair_id], gear=(*lairs[lair_id].gear, item))
