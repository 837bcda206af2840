"""What a piece of kit or a skill is for, read from its effects and never from its id."""

from collections.abc import Iterator

from skirmish.effects import Condition, every_action
from skirmish.effects.vocabulary import OWN
from skirmish.games.dragon_lairs.rules.content import Codex, Item
from skirmish.games.dragon_lairs.rules.content.armies import Role
from skirmish.games.dragon_lairs.rules.content.growth import Skill

_MONSTERS = {"dragon", "monster"}
_NEIGHBOURS = 2
"""An aura this small is for a whole rank to wear."""


def roles_suited(codex: Codex, thing: Item | Skill) -> tuple[Role, ...]:
    """Every role, from the one that would make the most of it."""
    first: Role = "foot"
    if _is_magic(thing):
        first = "hero"
    elif _helps_shooting(codex, thing):
        first = "archer"
    elif _is_support(thing):
        first = "musician"
    return (first, "foot", "cavalry", "archer", "hero", "musician")


def is_for_elsewhere(thing: Item | Skill) -> bool:
    """Whether its point is monsters or coins, which a pitched battle does not show."""
    blocks = [*(it.do for it in thing.triggers), *(it.do for it in thing.abilities.values())]
    verbs = {action.verb for block in blocks for action in every_action(block)}
    foes = [{*it.against.tags, *it.against.any_tags} for it in _tests(thing) if it.against]
    return (
        "state" in verbs
        or verbs == {"coins"}
        or any(tags and tags <= _MONSTERS for tags in foes)
        or any("unnoticed" in it.traits for it in thing.modifiers)
    )


def is_only_a_bonus(thing: Item | Skill) -> bool:
    """Whether all that it does is to raise its own figure's numbers (H2, P2)."""
    if thing.triggers or thing.abilities or thing.weapons or _is_magic(thing):
        return False
    gains = all(it.who in OWN and it.add > 0 and not it.gives_power for it in thing.modifiers)
    return gains and all(change >= 0 for _, change in thing.profile)


def _tests(thing: Item | Skill) -> Iterator[Condition]:
    yield from (it.when for it in thing.modifiers if it.when)
    yield from (it.when for it in thing.triggers if it.when)


def _is_magic(thing: Item | Skill) -> bool:
    return bool(thing.profile.mana > 0 or (isinstance(thing, Skill) and thing.spells))


def _helps_shooting(codex: Codex, thing: Item | Skill) -> bool:
    aims = [it.when for it in thing.modifiers if {"attack", "damage"} & set(it.rolls)]
    aims += [it.when for it in thing.triggers if it.event in ("hit", "miss")]
    return any(codex.weapons[it].use == "bow" for it in thing.weapons) or any(
        when and when.weapon == ("bow",) for when in aims
    )


def _is_support(thing: Item | Skill) -> bool:
    """It reaches far, or takes an action again and again: work for one who does not fight."""
    return any((it.within or 0) > _NEIGHBOURS for it in thing.modifiers) or any(
        it.action and (it.target == "friend" or not it.uses) and not any(a.strike for a in it.do)
        for it in thing.abilities.values()
    )
