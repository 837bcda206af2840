"""The kinds of content that Dragon Lairs reads from packs."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any

from pydantic import ConfigDict, create_model

from skirmish.battle.omens import Card
from skirmish.effects import Counter, DamageKind, Effects, Spell, Status, WeaponKind, has_tags
from skirmish.games.dragon_lairs.rules.content.armies import Faction, Item, Unit
from skirmish.games.dragon_lairs.rules.content.growth import Custom, Injury, Skill
from skirmish.games.dragon_lairs.rules.content.kit import Slot
from skirmish.games.dragon_lairs.rules.content.monsters import Hoard, Monster
from skirmish.games.dragon_lairs.rules.content.profile import Change, Profile, profile_of
from skirmish.games.dragon_lairs.rules.content.scenarios import (
    Ground,
    Objective,
    Options,
    Post,
    Scenario,
    ScenarioSide,
    TerrainKind,
)
from skirmish.games.dragon_lairs.rules.content.switches import Switch
from skirmish.games.dragon_lairs.rules.content.temperaments import TemperamentEntry
from skirmish.packs import Content, Entry, validate

KINDS: dict[str, type[Entry]] = {
    "factions": Faction,
    "units": Unit,
    "items": Item,
    "slots": Slot,
    "skills": Skill,
    "injuries": Injury,
    "customs": Custom,
    "spells": Spell,
    "statuses": Status,
    "weapons": WeaponKind,
    "damage_kinds": DamageKind,
    "counters": Counter,
    "terrain": TerrainKind,
    "monsters": Monster,
    "hoards": Hoard,
    "cards": Card,
    "scenarios": Scenario,
    "temperaments": TemperamentEntry,
    "switches": Switch,
}
_MOST_PROFILES = 2000


class _KnownOptions(Options):
    model_config = ConfigDict(extra="forbid")


class Codex:
    """The content in force, by kind."""

    def __init__(self, content: Content) -> None:
        self.content = content
        self.factions = content.entries("factions", Faction)
        self.units = content.entries("units", Unit)
        self.items = content.entries("items", Item)
        self.slots = content.entries("slots", Slot)
        self.skills = content.entries("skills", Skill)
        self.injuries = content.entries("injuries", Injury)
        self.customs = content.entries("customs", Custom)
        self.spells = content.entries("spells", Spell)
        self.statuses = content.entries("statuses", Status)
        self.weapons = content.entries("weapons", WeaponKind)
        self.damage_kinds = content.entries("damage_kinds", DamageKind)
        self.counters = content.entries("counters", Counter)
        self.terrain = content.entries("terrain", TerrainKind)
        self.monsters = content.entries("monsters", Monster)
        self.hoards = content.entries("hoards", Hoard)
        self.cards = content.entries("cards", Card)
        self.scenarios = content.entries("scenarios", Scenario)
        self.switches = content.entries("switches", Switch)
        shelves = (self.factions, self.units, self.items, self.statuses, self.terrain)
        self.with_effects: list[Effects] = [
            entry for shelf in (*shelves, self.skills, self.injuries) for entry in shelf.values()
        ]
        self.trigger_events = {each.event for it in self.with_effects for each in it.triggers}
        """The events that anything answers; the others need not be looked into."""
        self.makeups: dict[object, Any] = {}
        """A cache for `outfit`."""
        self._profiles: dict[tuple[object, ...], Profile] = {}
        self._tags: dict[tuple[str, str | None], frozenset[str]] = {}
        self._fits: dict[tuple[str, str, str | None], bool] = {}

    @cached_property
    def widest_radius(self) -> float:
        return max(unit.radius for unit in self.units.values())

    @cached_property
    def risky_terrain(self) -> list[str]:
        """The kinds that might harm somebody."""
        return [
            key
            for key, kind in self.terrain.items()
            if kind.triggers
            or any(it.add < 0 or it.takes or it.gives_power for it in kind.modifiers)
        ]

    @cached_property
    def options_model(self) -> type[Options]:
        """The rulebook's options and this content's switches, and no other key."""
        fields: dict[str, Any] = {key: it.as_field() for key, it in self.switches.items()}
        return create_model("Options", __base__=_KnownOptions, **fields)

    def options(self, chosen: Mapping[str, Any], what: str = "option") -> Options:
        """Chosen options, checked. Refuses an unknown name or value."""
        given = {
            key: self.switches[key].read(it) if key in self.switches and it is not None else it
            for key, it in chosen.items()
        }
        return Options.model_validate(validate(self.options_model, given, what).model_dump())

    def profile(
        self,
        unit: str,
        weapons: tuple[str, ...],
        born_as: str | None = None,
        changes: tuple[Change, ...] = (),
    ) -> Profile:
        """A figure that has become another unit is still worth what it was `born_as`."""
        key = (unit, weapons, born_as, changes)
        if key not in self._profiles:
            if len(self._profiles) >= _MOST_PROFILES:
                self._profiles.clear()
            arms = [self.weapons[each] for each in weapons]
            self._profiles[key] = profile_of(
                self.units[unit], arms, self.units[born_as or unit].cost, changes
            )
        return self._profiles[key]

    def faction_of(self, unit: str, side_faction: str | None) -> str | None:
        """The faction of a figure of this unit in an army of that faction."""
        return self.units[unit].faction or side_faction

    def tags(self, unit: str, side_faction: str | None) -> frozenset[str]:
        """The tags of a figure of this unit in an army of that faction."""
        if (unit, side_faction) not in self._tags:
            tags = {unit, self.units[unit].role, *self.units[unit].tags}
            if faction := self.faction_of(unit, side_faction):
                tags |= {faction, *self.factions[faction].tags}
            self._tags[unit, side_faction] = frozenset(tags)
        return self._tags[unit, side_faction]

    def slots_of(self, unit: str, side_faction: str | None) -> tuple[str, ...]:
        """The places for kit that a figure of this unit has (H1)."""
        listed, tags = self.units[unit].slots, self.tags(unit, side_faction)
        if listed is not None:
            return listed
        return tuple(key for key, slot in self.slots.items() if has_tags(slot.figures, tags))

    def fits(self, item: str, unit: str, side_faction: str | None) -> bool:
        """Whether a figure of this unit has an item's slots, and is a bearer that it allows."""
        if (key := (item, unit, side_faction)) not in self._fits:
            thing = self.items[item]
            self._fits[key] = (
                thing.bearer is not None
                and has_tags(thing.bearer, self.tags(unit, side_faction))
                and set(thing.slots) <= set(self.slots_of(unit, side_faction))
            )
        return self._fits[key]

    def heroes(self, faction: str) -> list[str]:
        """The units that may lead a warband (P9), its starting hero first."""
        own = [key for key, it in self.units.items() if it.faction == faction and it.recruitable]
        units = dict.fromkeys((*self.factions[faction].warband, *own))
        return [it for it in units if self.units[it].role == "hero"]

    def levy(self, faction: str) -> str:
        """The unit that a faction's free foot are drawn from (K4)."""
        people = self.factions[faction]
        return people.levy or min(
            people.warband,
            key=lambda unit: (self.units[unit].role != "foot", self.units[unit].cost),
        )


__all__ = [
    "KINDS",
    "Codex",
    "Custom",
    "Faction",
    "Ground",
    "Hoard",
    "Injury",
    "Item",
    "Monster",
    "Objective",
    "Options",
    "Post",
    "Profile",
    "Scenario",
    "ScenarioSide",
    "Skill",
    "Slot",
    "Switch",
    "TemperamentEntry",
    "TerrainKind",
    "Unit",
]
