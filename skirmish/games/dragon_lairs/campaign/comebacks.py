"""Who can fall and yet not be among the fallen: figures that are raised again, or summoned.

An account does not list such falls, so where they can happen it may hold more kills than fallen.
"""

from collections.abc import Iterable

from skirmish.effects import Ability, Effects
from skirmish.effects.vocabulary import every_action
from skirmish.games.dragon_lairs.rules.content import Codex
from skirmish.games.dragon_lairs.rules.state import Battle, Side
from skirmish.packs import Entry


def has_comebacks(codex: Codex, battle: Battle, side: Side) -> bool:
    """Whether anything in the battle could raise or summon for a side's alliance or a monster."""
    allies = [it for it in battle.sides.values() if it.alliance == side.alliance]
    ours = [None, *(it.id for it in allies)]
    figures = battle.figures.values()
    items = [item for it in allies for item in it.gear]
    # These can come to any side.
    items += [held.item for it in figures for held in it.carries]
    items += [*battle.unsold, *(item for it in battle.lairs.values() for item in it.items)]
    units = [codex.units[it.unit] for it in figures if it.side in ours]
    units += [codex.units[unit] for item in battle.unsold for unit in codex.items[item].troops]
    peoples = [*(it.faction for it in allies), *(it.faction for it in units)]
    factions = [codex.factions[it] for it in peoples if it]
    spells = [key for it in units for key in it.spells or ()]
    spells += [key for it in factions for key in it.spells]
    scripted = every_action(it for trigger in battle.ground.script for it in trigger.do)
    return any(it.revive or it.summon for it in scripted) or _brings_figures(
        [
            *units,
            *factions,
            *(codex.spells[it] for it in spells),
            *(codex.items[it] for it in items),
            *codex.statuses.values(),
            *codex.terrain.values(),
        ]
    )


def _brings_figures(entries: Iterable[Entry]) -> bool:
    for entry in entries:
        actions = list(entry.do) if isinstance(entry, Ability) else []
        if isinstance(entry, Effects):
            actions += [it for trigger in entry.triggers for it in trigger.do]
            actions += [it for ability in entry.abilities.values() for it in ability.do]
        if any(action.revive or action.summon for action in every_action(actions)):
            return True
    return False
