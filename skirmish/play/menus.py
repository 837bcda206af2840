"""All that a new game can be made from, as JSON for menus."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any, TypeAlias

from typing_extensions import TypedDict

from skirmish import registry
from skirmish.ai import LEVELS
from skirmish.battle import ruleset
from skirmish.packs import Content, Entry, pack_ruleset
from skirmish.play import catalogue
from skirmish.play.options import OptionEntry, described
from skirmish.play.starting import player_names

OptionValue: TypeAlias = str | int | bool | list[int] | None


class MenuEntry(TypedDict):
    id: str
    name: str
    text: str


class CampaignEntry(MenuEntry):
    suits: list[int]
    warbands: list[str]
    has_map: bool


class SideEntry(TypedDict):
    id: str
    name: str
    faction: str | None


class ScenarioEntry(MenuEntry):
    guided: bool
    shop: bool
    sides: list[SideEntry]
    offered: dict[str, OptionValue] | None
    """Its own options with their values, if not all of the ruleset's apply."""


class RulesetMenu(TypedDict):
    id: str
    name: str
    has_set_up_script: bool
    """Whether its `static/set-up.js` has a say in the forms."""
    factions: list[MenuEntry]
    heroes: dict[str, list[MenuEntry]]
    """By faction, those who may lead it. The usual one is first."""
    gear: list[MenuEntry]
    gear_groups: dict[str, list[str]]
    """The gear that is listed apart, by heading."""
    temperaments: list[MenuEntry]
    options: list[OptionEntry]
    campaigns: list[CampaignEntry]
    scenarios: list[ScenarioEntry]


class Menus(TypedDict):
    players: list[str]
    levels: list[str]
    rulesets: list[RulesetMenu]


def menus(mods: Sequence[Path] = ()) -> Menus:
    return {
        "players": player_names(),
        "levels": list(LEVELS),
        "rulesets": [
            _ruleset(catalogue.load(each, [it for it in mods if pack_ruleset(it) == each]))
            for each in registry.game_ids()
        ],
    }


def _ruleset(content: Content) -> RulesetMenu:
    system = ruleset(content.ruleset)
    units = {told["id"]: told for told, _ in _entries(content, "units")}
    return {
        "id": system.id,
        "name": system.name,
        "has_set_up_script": (registry.game(system.id).folder / "static" / "set-up.js").exists(),
        "factions": [told for told, _ in _entries(content, "factions")],
        "gear": [told for told, _ in _entries(content, "items")],
        "gear_groups": {key: list(it) for key, it in system.gear_groups(content).items()},
        "heroes": {key: [units[it] for it in ids] for key, ids in system.heroes(content).items()},
        "temperaments": [told for told, _ in _entries(content, "temperaments")],
        "options": described(system.options_of(content)),
        "campaigns": [
            {
                **told,
                "suits": list(it.suits),
                "warbands": list(it.warbands),
                "has_map": bool(getattr(it, "map", None)),
            }
            for told, it in _entries(content, "campaigns")
        ],
        "scenarios": [
            {
                **told,
                "guided": bool(getattr(it, "lessons", ())),
                "shop": "campaigns" in content.schema.kinds,
                "sides": _sides(it),
                "offered": system.offered(content, told["id"]) if system.offered else None,
            }
            for told, it in _scenarios(content)
        ],
    }


def _scenarios(content: Content) -> list[tuple[MenuEntry, Any]]:
    """The plain fields that others fall back on come first, so a menu opens on one."""
    listed = _entries(content, "scenarios")
    uses = Counter(getattr(it, "fallback", None) for _, it in listed)
    return sorted(listed, key=lambda it: -uses[it[0]["id"]])


def _entries(content: Content, kind: str) -> list[tuple[MenuEntry, Any]]:
    entries = content.entries(kind, Entry) if kind in content.schema.kinds else {}
    return [({"id": key, "name": it.name, "text": it.text}, it) for key, it in entries.items()]


def _sides(scenario: Any) -> list[SideEntry]:
    return [
        {"id": key, "name": side.name, "faction": getattr(side, "faction", None)}
        for key, side in scenario.sides.items()
    ]
