"""Laying a user's `BattleRequest` over a scenario: its options, and its sides' factions."""

from collections.abc import Collection, Iterable, Mapping
from typing import Any, Protocol, TypeVar

from skirmish.battle.ruleset import BattleRequest
from skirmish.kernel import Refusal, unknown
from skirmish.packs import Model, validate

M = TypeVar("M", bound=Model)


class Listed(Protocol):
    """A side as a scenario lists it."""

    @property
    def name(self) -> str: ...
    @property
    def faction(self) -> str: ...


def switched(options: M, changes: Mapping[str, Any]) -> M:
    return validate(type(options), options.model_dump() | dict(changes), "option")


def check_sides(named: Iterable[str], sides: Collection[str]) -> None:
    for key in named:
        if key not in sides:
            raise unknown("side", key, sides)


def chosen_factions(
    request: BattleRequest, sides: Mapping[str, Listed], game: str
) -> dict[str, str]:
    """Each side's faction, in a game that has factions but no gear."""
    if any(request.gear.values()):
        raise Refusal(f"{game} has no gear")
    check_sides(request.factions, sides)
    return {key: request.factions.get(key, it.faction) for key, it in sides.items()}


def side_name(key: str, side: Listed, factions: Mapping[str, str], faction_name: str) -> str:
    """The scenario's name goes with its own faction. Sides of one faction are told apart."""
    name = (side.name if factions[key] == side.faction else "") or faction_name
    return f"{name} ({key})" if list(factions.values()).count(factions[key]) > 1 else name
