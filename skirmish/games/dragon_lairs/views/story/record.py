"""One pass over a battle's replay, which notes all that its story is made from."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, cast

from skirmish.games.dragon_lairs.rules.events import AttackEvent
from skirmish.kernel import Event, Json


class Attack(NamedTuple):
    round: int
    side: str | None
    against: str | None
    health: int
    """Its target's, before it."""
    event: AttackEvent


class Deed(NamedTuple):
    """A figure felled, or a lair's hoard carried clear."""

    round: int
    by: str
    """The figure that did it, or nothing if the ground did."""
    to: str


@dataclass
class Record:
    scene: Json
    """The table as the battle left it."""
    homes: dict[str, str | None] = field(default_factory=dict)
    """The side that each figure began on."""
    rounds: list[Json] = field(default_factory=list)
    """The figures at the start, and after each round."""
    counts: dict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    """By figure: `dealt`, `taken`, `healed`, `felled`, `hoards` and `coins`."""
    attacks: list[Attack] = field(default_factory=list)
    falls: list[Deed] = field(default_factory=list)
    hoards: list[Deed] = field(default_factory=list)
    summoned: set[str] = field(default_factory=set)

    def name(self, figure: str) -> str:
        return str(self.scene["figures"][figure]["name"])

    def team(self, side: str | None) -> int | None:
        return self.scene["sides"][side]["team"] if side else None


def record_of(replay: Sequence[Event]) -> Record | None:
    """None for a battle that is unfinished, was fought off screen, or never began."""
    scenes = [it["scene"] for it in replay if "scene" in it]
    result = scenes[-1]["result"] if scenes else None
    if not result or result["reason"] == "recorded" or not scenes[-1]["round"]:
        return None
    record = Record(scenes[-1])
    for scene in scenes:
        for key, figure in scene["figures"].items():
            record.homes.setdefault(key, figure["side"])
        record.rounds += [scene["figures"]] * (scene["round"] - len(record.rounds))
    record.rounds.append(record.scene["figures"])
    reader = _Reader(record)
    for event in replay:
        reader.read(event)
    return record


class _Reader:
    """What has to be remembered from one event to the next."""

    def __init__(self, record: Record) -> None:
        self.record = record
        self.round = 1
        self.health: dict[str, int] = {}
        self.sides = dict(record.homes)
        self.carriers: dict[str, str] = {}
        self.users: dict[str, str] = {}
        """Who has used each ability in this step, by its name: all that harm says of its source."""
        self.duellists: list[str] = []

    def read(self, event: Event) -> None:
        record, figure = self.record, event.get("figure", "")
        match event["type"]:
            case "frame":
                self._take_up(event["scene"])
            case "turn":
                self.round = event["round"]
            case "ability":
                self.users[event["name"]] = figure
            case "attack":
                self._attack(cast("AttackEvent", event))
            case "harmed":
                self._wound(self.users.get(event["source"], ""), figure, event["dealt"])
            case "duel":
                self.duellists = [it["id"] for it in event["fighters"]]
            case "duel-wound":
                rival = next((it for it in self.duellists if it != figure), "")
                self._wound(rival, figure, event["dealt"])
            case "healed":
                self.health[figure] = event["health"]
                record.counts[self.users.get(event["source"], "")]["healed"] += event["amount"]
            case "fell":
                record.falls.append(Deed(self.round, event["by"], figure))
                record.counts[event["by"]]["felled"] += self._are_foes(event["by"], figure)
            case "summoned":
                record.summoned.add(figure)
            case "hoard-taken":
                self.carriers[event["lair"]] = figure
            case "plundered":
                carrier = self.carriers.get(event["lair"], "")
                record.hoards.append(Deed(self.round, carrier, event["lair"]))
                record.counts[carrier].update(hoards=1, coins=event["coins"])

    def _take_up(self, scene: Json) -> None:
        self.users.clear()
        for key, figure in scene["figures"].items():
            self.health[key], self.sides[key] = figure["health"], figure["side"]

    def _attack(self, event: AttackEvent) -> None:
        figure, target = event["figure"], event["target"]
        health = self.health.get(target, event["health"] + event["dealt"])
        sides = self.sides.get(figure), self.sides.get(target)
        self.record.attacks.append(Attack(self.round, *sides, health, event))
        self._wound(figure, target, event["dealt"])

    def _wound(self, by: str, figure: str, damage: int) -> None:
        lost = min(damage, self.health.setdefault(figure, damage))
        self.health[figure] -= lost
        self.record.counts[figure]["taken"] += lost
        self.record.counts[by]["dealt"] += lost * self._are_foes(by, figure)

    def _are_foes(self, one: str, other: str) -> bool:
        team = self.record.team
        return one in self.sides and team(self.sides[one]) != team(self.sides.get(other))
