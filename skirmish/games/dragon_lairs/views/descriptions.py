"""Content in plain words, for shops, cards and rule pages."""

from collections.abc import Mapping

from skirmish.effects import (
    Effects,
    Tagged,
    describe,
    describe_ability,
    describe_tags,
    under_options,
)
from skirmish.games.dragon_lairs.rules.content import (
    Codex,
    Injury,
    Item,
    Objective,
    Options,
    Profile,
    Skill,
)
from skirmish.games.dragon_lairs.rules.content.kit import ProfileChange
from skirmish.games.dragon_lairs.rules.content.scenarios import Ground
from skirmish.text.words import listed


def describe_item(codex: Codex, item_id: str, options: Options | None = None) -> list[str]:
    """All that an item does under these options, a sentence each, made from its data."""
    switches = (options or Options()).as_text(codex.switches)
    item = under_options(codex.items[item_id], switches)
    lines = describe_change(item.profile)
    lines += describe(item, codex.content, "the army" if item.bearer is None else "the bearer")
    if item.slots:
        slots = listed([codex.slots[it].name.lower() for it in item.slots])
        lines.append(f"Fills the {slots} {'slots' if len(item.slots) > 1 else 'slot'}.")
    if item.troops:
        troops = [f"{number} × {codex.units[it].name}" for it, number in item.troops.items()]
        lines.append(f"Adds {listed(troops)} to the army.")
    if item.is_kit:
        if item.bearer and item.bearer != Tagged():
            lines.append(f"Only for {describe_tags(item.bearer, codex.content)}.")
    elif item.bearer is not None:
        anyone = item.bearer == Tagged()
        bearer = "one of your figures" if anyone else describe_tags(item.bearer, codex.content)
        lines.append(f"Must be carried by {bearer}.")
        if item.on_fall == "kept":
            lines.append("The warband keeps it if the bearer falls.")
        elif item.on_fall == "lost":
            lines.append("It is lost if the bearer falls.")
        elif not item.pick_up:
            lines.append("Once dropped, it cannot be picked up.")
    if item.cursed:
        lines.append("Cursed: it cannot be put off, handed on, sold or traded.")
    if item.is_prize(switches):
        lines.append("Goes to the winner of each battle.")
    if item.lasts == "battle":
        lines.append("Lasts one battle.")
    return lines


def describe_change(change: ProfileChange) -> list[str]:
    """A sentence, if it changes anything."""
    parts = [f"{stat} {add:+g}" for stat, add in change if add]
    return [f"{', '.join(parts).capitalize()}."] if parts else []


def describe_mark(
    codex: Codex, mark: Skill | Injury | Item, options: Options | None = None
) -> list[str]:
    """All that a skill, an injury or a piece of kit does for the figure that has it."""
    switches = (options or Options()).as_text(codex.switches)
    lines = [
        *describe_change(mark.profile),
        *describe(under_options(mark, switches), codex.content),
    ]
    for key in mark.spells if isinstance(mark, Skill) else ():
        spell = under_options(codex.spells[key], switches)
        lines.append(f"Teaches {spell.name}: {describe_ability(spell, codex.content)}")
    return lines


def describe_unit(codex: Codex, unit_id: str, profile: Profile | None = None) -> list[str]:
    """A unit's numbers, or those of one figure's `profile`, then the unit's effects."""
    unit = profile or codex.units[unit_id]
    weapons = [f"melee {unit.melee}" + (f" × {unit.strikes}" if unit.strikes > 1 else "")]
    weapons += [
        f"{name} {dice}" for name, dice in (("bow", unit.bow), ("magic", unit.magic)) if dice
    ]
    stats = f"attack {unit.attack:+}, evasion {unit.evasion:+}, armour {unit.armour:+}"
    numbers = f"{unit.role.capitalize()}: health {unit.health}, {stats}, {', '.join(weapons)}."
    return [numbers, *describe(codex.units[unit_id], codex.content)]


def describe_conditions(codex: Codex, ground: Ground) -> list[str]:
    """A scenario's standing modifiers. Its script is left to surprise the players."""
    if not ground.modifiers:
        return []
    standing = Effects.model_construct(modifiers=ground.modifiers)
    switches = ground.options.as_text(codex.switches)
    return describe(under_options(standing, switches), codex.content, "every figure")


def describe_objective(codex: Codex, keepers: Mapping[str, str], objective: Objective) -> str:
    """`keepers` gives each lair's monster."""
    monster = keepers.get(objective.lair or "")
    keeper = f"the {codex.monsters[monster].name}" if monster else None
    return {
        "rout": "Rout the enemy",
        "plunder": f"Plunder {keeper}'s lair" if keeper else "Plunder a lair",
        "slay": f"Slay {keeper or 'a lair monster'}",
        "hold": f"Hold the prize ground alone for {objective.rounds} rounds",
        "escape": f"Get {objective.figures} figures off the {objective.edge} edge",
        "survive": f"Survive {objective.rounds} rounds",
    }[objective.goal]
