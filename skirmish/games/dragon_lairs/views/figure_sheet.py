"""A figure away from any battle: its numbers with their sources (P10), and its odds (H7)."""

from collections.abc import Sequence
from typing import Literal

from typing_extensions import TypedDict

from skirmish.effects import Weapon, weapon_words
from skirmish.games.dragon_lairs.rules.active_effects import facts_of, terms
from skirmish.games.dragon_lairs.rules.attack_modifiers import VETERAN, Facts, modifiers_of
from skirmish.games.dragon_lairs.rules.battlefield import Battlefield, lay_table
from skirmish.games.dragon_lairs.rules.content import Codex, Ground, Options, Post
from skirmish.games.dragon_lairs.rules.muster import new_figure
from skirmish.games.dragon_lairs.rules.outfit import spells_of
from skirmish.games.dragon_lairs.rules.reach import missile, shooting_range
from skirmish.games.dragon_lairs.rules.setup_and_result import FigureSetup
from skirmish.games.dragon_lairs.rules.state import Battle, Figure, Side
from skirmish.games.dragon_lairs.views.descriptions import describe_item, describe_mark

SHOT_FROM = 10
"""The steps across which a matchup's shots fly, if they reach so far."""
_GROUND = Ground.model_construct(table=(200, 100))
_POST = Post(zone=((0, 0), (200, 100)))
_STATS = ("health", "attack", "evasion", "armour", "stride", "mana")


class NumberSource(TypedDict):
    label: str
    add: float


class SheetNumber(TypedDict):
    id: str
    """`health`, `attack`, `evasion`, `armour`, `stride` or `mana`."""
    name: str
    value: float
    sources: list[NumberSource]
    """They add up to the value. The unit's own number is the first."""


class SheetWeapon(TypedDict):
    use: Weapon
    name: str
    """Empty for the unit's own."""
    dice: str
    strikes: int
    reach: float
    """In steps: a melee weapon's reach, or a missile's range."""
    reload: int
    words: str


class FigureSheet(TypedDict):
    numbers: list[SheetNumber]
    weapons: list[SheetWeapon]
    spells: list[str]
    """Their names."""


class Blow(TypedDict):
    hit: float
    """The chance of each strike."""
    mean: float
    """The mean damage of one attack, misses and all its strikes counted."""
    a_turn: float
    """The same, spread over the turns spent reloading."""
    dice: str
    strikes: int


class Matchup(TypedDict):
    """Face to face on open ground, standing or charging. A shot is None with nothing to shoot."""

    melee_dealt: Blow
    shot_dealt: Blow | None
    melee_taken: Blow
    shot_taken: Blow | None
    charge_dealt: Blow
    charge_taken: Blow


def describe_entry(
    codex: Codex,
    kind: Literal["items", "skills", "injuries"],
    id: str,
    options: Options | None = None,
) -> list[str]:
    """All that it does, a sentence each."""
    if kind == "items":
        return describe_item(codex, id, options)
    return describe_mark(
        codex, codex.skills[id] if kind == "skills" else codex.injuries[id], options
    )


def sheet(codex: Codex, setup: FigureSetup, faction: str, gear: Sequence[str] = ()) -> FigureSheet:
    """Its rolls count the modifiers that hold whoever it faces."""
    field, (figure,) = _stand(codex, [(setup, faction, gear)])
    profile, unit, facts = field.profile(figure), field.unit(figure), facts_of(field, figure)
    numbers: list[SheetNumber] = []
    for stat in _STATS:
        value = getattr(profile, stat)
        added = [(it.label, getattr(it.adds, stat)) for it in profile.changes]
        own = unit.full_mana if stat == "mana" else getattr(unit, stat)
        added.append(("The least there can be", round(value - own - sum(it for _, it in added), 6)))
        if stat in ("attack", "evasion", "armour"):
            bonuses = terms(field, facts, stat) + [VETERAN] * (figure.veteran and stat == "attack")
            added += [(it.label, it.add) for it in bonuses]
            value += sum(it.add for it in bonuses)
        sources: list[NumberSource] = [{"label": unit.name, "add": own}]
        sources += [{"label": label, "add": add} for label, add in added if add]
        numbers.append({"id": stat, "name": stat.capitalize(), "value": value, "sources": sources})
    uses: list[Weapon] = ["melee"]
    if shot := missile(field, figure):
        uses.append(shot)
    return {
        "numbers": numbers,
        "weapons": [_weapon(field, figure, use) for use in uses],
        "spells": [codex.spells[it].name for it in spells_of(codex, figure)],
    }


def matchup(
    codex: Codex,
    setup: FigureSetup,
    faction: str,
    foe: FigureSetup,
    foe_faction: str,
    gear: Sequence[str] = (),
    foe_gear: Sequence[str] = (),
) -> Matchup:
    field, (one, other) = _stand(codex, [(setup, faction, gear), (foe, foe_faction, foe_gear)])
    dealt, taken = _blow(field, one, other, "melee", 0), _blow(field, other, one, "melee", 0)
    charge = _blow(field, one, other, "melee", 0, moved=True)
    charged = _blow(field, other, one, "melee", 0, moved=True)
    field.put(other, (other.at[0] + SHOT_FROM, other.at[1]))
    return {
        "melee_dealt": dealt,
        "shot_dealt": _shot(field, one, other),
        "melee_taken": taken,
        "shot_taken": _shot(field, other, one),
        "charge_dealt": charge,
        "charge_taken": charged,
    }


def _stand(
    codex: Codex, armies: list[tuple[FigureSetup, str, Sequence[str]]]
) -> tuple[Battlefield, list[Figure]]:
    """Each figure as an army of its own, base to base."""
    state, edge = Battle("", _GROUND, {}, {}, round=1), 50.0
    for seat, (setup, faction, gear) in enumerate(armies):
        key, radius = str(seat), codex.units[setup.unit].radius
        state.sides[key] = Side(key, key, faction, _POST, tuple(gear))
        figure = state.figures[key] = new_figure(codex, setup, state.sides[key])
        figure.id, figure.at, figure.presence = key, (edge + radius, 50.0), "standing"
        edge += 2 * radius
    return Battlefield(codex, state, lay_table(codex, _GROUND)), list(state.figures.values())


def _weapon(field: Battlefield, figure: Figure, use: Weapon) -> SheetWeapon:
    profile = field.profile(figure)
    arm = profile.weapon(use)
    return {
        "use": use,
        "name": arm.name,
        "dice": str(getattr(profile, use)),
        "strikes": profile.strikes if use == "melee" else arm.strikes or 1,
        "reach": arm.reach if use == "melee" else shooting_range(field, figure),
        "reload": arm.reload or 0,
        "words": weapon_words(arm, field.codex.content) if arm.name else "",
    }


def _shot(field: Battlefield, figure: Figure, target: Figure) -> Blow | None:
    use = missile(field, figure)
    if use is None:
        return None
    return _blow(field, figure, target, use, min(SHOT_FROM, shooting_range(field, figure)))


def _blow(
    field: Battlefield, figure: Figure, target: Figure, use: Weapon, gap: float, moved: bool = False
) -> Blow:
    facts = Facts(facts_of(field, figure), facts_of(field, target), use, gap, "front", moved, False)
    modifiers, profile = modifiers_of(field, facts), field.profile(figure)
    odds, arm = modifiers.odds, profile.weapon(use)
    strikes = profile.strikes if use == "melee" else arm.strikes or 1
    return {
        "hit": odds.hit,
        "mean": odds.mean * strikes,
        "a_turn": odds.mean * strikes / (1 + (arm.reload or 0)),
        "dice": str(modifiers.dice),
        "strikes": strikes,
    }
