"""All that a new game can be made from, as JSON for menus."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from skirmish.ai import LEVELS
from skirmish.battle import ruleset
from skirmish.kernel import Json
from skirmish.packs import Content, Entry, pack_ruleset
from skirmish.play import catalogue
from skirmish.play.options import described
from skirmish.play.starting import player_names
from skirmish.registry import game_ids


def menus(mods: Sequence[Path] = ()) -> Json:
    return {
        "players": player_names(),
        "levels": list(LEVELS),
        "rulesets": [
            _ruleset(catalogue.load(each, [it for it in mods if pack_ruleset(it) == each]))
            for each in game_ids()
        ],
    }


def _ruleset(content: Content) -> Json:
    system = ruleset(content.ruleset)
    return {
        "id": system.id,
        "name": system.name,
        "factions": [told for told, _ in _entries(content, "factions")],
        "gear": [told for told, _ in _entries(content, "items")],
        "temperaments": [told for told, _ in _entries(content, "temperaments")],
        "options": described(system.options),
        "campaigns": [
            told | {"suits": list(it.suits), "warbands": list(it.warbands)}
            for told, it in _entries(content, "campaigns")
        ],
        "scenarios": [
            told
            | {
                "guided": bool(getattr(it, "lessons", ())),
                "shop": "campaigns" in content.schema.kinds,
                "sides": _sides(it),
                "offered": system.offered(content, told["id"]) if system.offered else None,
            }
            for told, it in _entries(content, "scenarios")
        ],
    }


def _entries(content: Content, kind: str) -> list[tuple[Json, Any]]:
    entries = content.entries(kind, Entry) if kind in content.schema.kinds else {}
    return [({"id": key, "name": it.name, "text": it.text}, it) for key, it in entries.items()]


def _sides(scenario: Any) -> list[Json]:
    return [
        {"id": key, "name": side.name, "faction": getattr(side, "faction", None)}
        for key, side in scenario.sides.items()
    ]
