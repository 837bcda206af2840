"""What is one figure's own: skills, injuries, kit and artifacts, and the profile that they make."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from skirmish.effects import Effects, every_action, has_tags
from skirmish.games.dragon_lairs.rules.content import Codex, Injury, Item, Profile, Skill
from skirmish.games.dragon_lairs.rules.content.kit import ProfileChange
from skirmish.games.dragon_lairs.rules.content.profile import Change
from skirmish.games.dragon_lairs.rules.state import Battle, Figure

_UNCHANGED = ProfileChange()
_MOST_MAKEUPS = 1000


class Belonging(NamedTuple):
    key: str
    name: str
    entry: Skill | Injury | Item


def belongings(codex: Codex, figure: Figure) -> list[Belonging]:
    """Those that work for it. Kit gives way to an artifact that needs its slot (H1)."""
    if not (figure.carries or figure.kit or figure.skills or figure.injuries):
        return []
    found = [
        Belonging(f"skill {it}", codex.skills[it].name, codex.skills[it]) for it in figure.skills
    ]
    found += [
        Belonging(f"injury {it}", codex.injuries[it].name, codex.injuries[it])
        for it in figure.injuries
    ]
    tags = codex.tags(figure.unit, figure.faction)

    def works(key: str) -> bool:
        bearer = codex.items[key].bearer
        return bearer is not None and has_tags(bearer, tags)

    carried = [it.item for it in figure.carries if works(it.item)]
    taken = {slot for it in carried for slot in codex.items[it].slots}
    kit = [
        it.item
        for it in figure.kit
        if works(it.item) and taken.isdisjoint(codex.items[it.item].slots)
    ]
    return found + [
        Belonging(f"item {it}", codex.items[it].name_for(figure.faction), codex.items[it])
        for it in (*kit, *carried)
    ]


@dataclass(frozen=True, slots=True, eq=False)
class Makeup:
    """What a figure is and has. Figures that are alike share one."""

    things: tuple[tuple[str, str, Effects], ...]
    """The key, name and effects of its unit, faction, statuses and belongings."""
    shared: tuple[tuple[str, str, Effects], ...]
    """Those of them that reach other figures."""
    profile: Profile


def makeup_of(codex: Codex, figure: Figure) -> Makeup:
    key = (
        figure.unit,
        figure.faction,
        figure.born_as,
        figure.skills,
        figure.injuries,
        tuple([it.status for it in figure.statuses if it.active]),
        tuple([it.item for it in figure.kit]),
        tuple([it.item for it in figure.carries]),
    )
    found: Makeup | None = codex.makeups.get(key)
    if found is None:
        if len(codex.makeups) >= _MOST_MAKEUPS:
            codex.makeups.clear()
        found = codex.makeups[key] = _make_up(codex, figure)
    return found


def _make_up(codex: Codex, figure: Figure) -> Makeup:
    def thing(kind: str, key: str, shelf: Mapping[str, Effects]) -> tuple[str, str, Effects]:
        return f"{kind} {key}", shelf[key].name, shelf[key]

    unit = thing("unit", figure.unit, codex.units)
    faction = [thing("faction", figure.faction, codex.factions)] if figure.faction else []
    statuses = [thing("status", it.status, codex.statuses) for it in figure.statuses if it.active]
    own = belongings(codex, figure)
    weapons = [it for _, _, each in (*faction, unit, *own, *statuses) for it in each.weapons]
    changes = [
        Change(name, entry.rule or "H1", entry.profile)
        for _, name, entry in own
        if entry.profile != _UNCHANGED
    ]
    things = (unit, *faction, *statuses, *own)
    return Makeup(
        things,
        tuple(it for it in things if it[2].reaches_others),
        codex.profile(figure.unit, tuple(weapons), figure.born_as, tuple(changes)),
    )


def current_profile(codex: Codex, figure: Figure) -> Profile:
    return makeup_of(codex, figure).profile


def spells_of(codex: Codex, figure: Figure) -> tuple[str, ...]:
    """Its unit's, or for a hero its faction's, and those that its skills teach (B7, P2)."""
    unit = codex.units[figure.unit]
    spells = unit.spells
    if spells is None and unit.role == "hero" and figure.faction:
        spells = codex.factions[figure.faction].spells
    learned = [spell for it in figure.skills for spell in codex.skills[it].spells]
    return tuple(dict.fromkeys((*(spells or ()), *learned)))


def has_room(codex: Codex, figure: Figure, item: str) -> bool:
    """Whether it could put on a piece of kit and take nothing off (H1)."""
    filled = {slot for held in figure.held for slot in codex.items[held.item].slots}
    return codex.fits(item, figure.unit, figure.faction) and filled.isdisjoint(
        codex.items[item].slots
    )


def idle_terrain(codex: Codex, battle: Battle) -> set[str]:
    """Terrain that is not on this table, and that only other tables, kit or skills would bring."""
    outfits = [*(it for it in codex.items.values() if it.needs_kit), *codex.skills.values()]
    has_outfits = any(it.used_up for it in battle.sides.values()) or any(
        it.skills or any(codex.items[held.item].needs_kit for held in it.held)
        for it in battle.figures.values()
    )
    laid = {piece.kind for scenario in codex.scenarios.values() for piece in scenario.terrain}
    made = _terrain_made([*codex.items.values(), *codex.units.values(), *codex.statuses.values()])
    idle = {it for it in laid - made if codex.terrain[it].triggers}
    absent = codex.units.keys() - {it.unit for it in battle.figures.values()}
    present = [it for key, it in codex.units.items() if key not in absent]
    idle |= _terrain_made(codex.units[it] for it in absent) - _terrain_made(present)
    idle |= set() if has_outfits else _terrain_made(outfits)
    return idle - {piece.kind for piece in battle.ground.terrain}


def _terrain_made(things: Iterable[Effects]) -> set[str]:
    return {
        action.terrain
        for thing in things
        for actions in (
            *(it.do for it in thing.triggers),
            *(it.do for it in thing.abilities.values()),
        )
        for action in every_action(actions)
        if action.terrain
    }
