"""Warnings about Dragon Lairs packs: things that load, but would stop some battle from starting."""

from collections.abc import Iterator

from skirmish.games.dragon_lairs.rules.content import Codex, Scenario
from skirmish.games.dragon_lairs.rules.content_checks import army_faults as army_faults
from skirmish.packs import Content, Fault
from skirmish.packs.loading import shipped_entries

_Radii = tuple[float, ...]


def crowded_zones(content: Content) -> Iterator[Fault]:
    """New or changed warbands that are too large for a shipped scenario."""
    codex = Codex(content)
    shipped = Codex(shipped_entries(content.schema, ("factions", "units", "scenarios")))
    roomy = [_radii(shipped, faction) for faction in shipped.factions]
    bases = {faction: _radii(codex, faction) for faction in codex.factions}
    crowded: dict[_Radii, list[str]] = {}
    # Deploying is slow, so the largest go first: what is no larger than one that fits, fits.
    for faction, radii in sorted(bases.items(), key=lambda each: -sum(each[1])):
        if any(_no_larger(radii, other) for other in roomy):
            continue
        if radii not in crowded:
            scenarios = {id: it for id, it in codex.scenarios.items() if id in shipped.scenarios}
            trial = {id: _fought_by(faction, it) for id, it in scenarios.items()}
            tried = Codex(content.with_entries({"scenarios": trial}))
            crowded[radii] = [id for id in trial if any(army_faults(tried, id))]
        if crowded[radii]:
            message = f"these {len(radii)} figures do not fit a zone of {', '.join(crowded[radii])}"
            yield Fault("factions", faction, ("warband",), f"{message}; use fewer or smaller ones")
        else:
            roomy.append(radii)


def _radii(codex: Codex, faction: str) -> _Radii:
    warband = codex.factions[faction].warband
    radii = (codex.units[unit].radius for unit, count in warband.items() for _ in range(count))
    return tuple(sorted(radii, reverse=True))


def _no_larger(radii: _Radii, other: _Radii) -> bool:
    return len(radii) <= len(other) and all(a <= b for a, b in zip(radii, other, strict=False))


def _fought_by(faction: str, scenario: Scenario) -> Scenario:
    sides = {
        id: side if side.army else side.model_copy(update={"faction": faction})
        for id, side in scenario.sides.items()
    }
    return scenario.model_copy(update={"sides": sides})
