"""The state of a map (Y1 to Y8). It is frozen, and replaced whole when it changes."""

from collections import deque
from dataclasses import dataclass, field, replace
from typing import Any

from skirmish.geometry import Point


@dataclass(frozen=True, slots=True)
class Site:
    id: str
    kind: str
    name: str
    at: Point
    """On a sheet 100 by 100, with north up."""
    holder: str | None = None
    lair: str | None = None
    """The lair that lies here now. A pack's moves with it."""
    garrison: int = 0
    wall: bool = False
    searched_in: int | None = None
    """For a ruin: the last season in which it was."""


@dataclass(frozen=True, slots=True)
class March:
    """A warband's order for a season."""

    path: tuple[str, ...]
    """From where it stands. One site alone is to stay."""
    raids: bool = True


@dataclass(frozen=True, slots=True)
class Asked:
    """An event that waits for its answer."""

    event: str
    figure: str
    """The one that it names."""


@dataclass(frozen=True, slots=True)
class Told:
    """An event that has been answered."""

    season: int
    warband: str
    event: str
    choice: str
    text: str = ""
    outcome: str = ""
    """The scene and how it turned out, with their names filled in."""


@dataclass(frozen=True, slots=True)
class PastSeason:
    """How a season ended, for the map to show."""

    number: int
    marches: dict[str, tuple[str, ...]]
    positions: dict[str, str]
    holders: dict[str, str]
    lairs: dict[str, str]
    """By site, each living monster."""
    renown: dict[str, int]


@dataclass(frozen=True, slots=True)
class Land:
    sites: dict[str, Site]
    roads: tuple[tuple[str, str], ...]
    last_site: str
    homes: dict[str, str]
    """By warband."""
    positions: dict[str, str]
    seasons: int
    season: int = 0
    par: int | None = None
    """The renown that beats the land, where the warbands play against it."""
    asked: dict[str, Asked] = field(default_factory=dict)
    story: tuple[Told, ...] = ()
    marches: dict[str, March | None] = field(default_factory=dict)
    """This season's, by warband. In a view, one that is still secret is None."""
    scouted: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """By warband, the lairs whose hoards it knows."""
    avenging: dict[str, str] = field(default_factory=dict)
    """By lair, the robber whose holdings its dragon gathers a new hoard from (Y7)."""
    left_alone: dict[str, int] = field(default_factory=dict)
    """By lair, the seasons since it was last fought."""
    past: tuple[PastSeason, ...] = ()

    @property
    def is_last_season(self) -> bool:
        return self.season == self.seasons

    def neighbours(self, site: str) -> list[str]:
        return [b if a == site else a for a, b in self.roads if site in (a, b)]

    def distances(self, start: str) -> dict[str, int]:
        """The roads from one site to each that it is connected to."""
        found, queue = {start: 0}, deque([start])
        while queue:
            here = queue.popleft()
            for site in self.neighbours(here):
                if site not in found:
                    found[site] = found[here] + 1
                    queue.append(site)
        return found

    def site_of(self, lair: str) -> Site | None:
        return next((it for it in self.sites.values() if it.lair == lair), None)

    def with_site(self, site: str, **changes: Any) -> "Land":
        return replace(self, sites=self.sites | {site: replace(self.sites[site], **changes)})
