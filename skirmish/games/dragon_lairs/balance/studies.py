"""The questions that a balance report asks, each as one game to be played many times.

In every study the entrant `OURS` has the thing being measured. Items and units are tried in a
mirror match, where nothing else differs between the sides.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import combinations
from typing import Literal, TypeAlias

from skirmish.battle import BattleRequest
from skirmish.games.dragon_lairs.balance.field import CAMPAIGN, FIELD, OURS, THEIRS, hunts_wanted
from skirmish.games.dragon_lairs.balance.outfitting import SKILL_SLOT, Outfitter, Subject
from skirmish.games.dragon_lairs.campaign import Definition
from skirmish.games.dragon_lairs.rules.content import Codex, Item
from skirmish.kernel import Refusal
from skirmish.lab.arena import Arena
from skirmish.lab.trials import BattleTrial, CampaignTrial, Trial
from skirmish.packs import Content, Entry

PLAYER = "normal"
STAKE = 60
"""The coins' worth of figures that is added to a side: enough to show, too few to settle it."""
MOST_ADDED = 6
_NEVER_BOUGHT = {"price": 1_000_000, "rarity": "common"}
"""Keeps a piece that is made for a study out of the campaigns that are played beside it."""

Topic: TypeAlias = Literal[
    "pair", "yardstick", "item", "skill", "unit", "first", "raid", "campaign", "map"
]
GOODS = ("item", "skill", "unit")
_MAP_KINDS = ("sites", "tables", "weather", "objectives", "events")


@dataclass(frozen=True, eq=False)
class Study:
    topic: Topic
    id: str
    name: str
    trial: Trial
    """Its seed and seating change from game to game."""
    modded: bool = False
    """A mod adds or changes what it measures."""
    names: Mapping[str, str] = field(default_factory=dict)
    """Its factions or lairs, by id."""
    price: int | None = None
    """Of one, if the shop has a fixed price for it."""
    count: int = 1
    army: str = ""
    """The faction that both sides field."""


@dataclass(frozen=True)
class Plan:
    studies: list[Study]
    skipped: list[str]
    """What cannot be measured, and why."""
    mods: list[str]


def changes(content: Content, shipped: Content) -> set[tuple[str, str]]:
    """The kind and id of each entry that is new, or differs from the shipped one."""
    before = shipped.dump()["entries"]
    return {
        (kind, id)
        for kind, entries in content.dump()["entries"].items()
        for id, entry in entries.items()
        if entry != before[kind].get(id)
    }


class Planner:
    """With `shipped` content to compare with, the studies are chosen for the mods."""

    def __init__(self, content: Content, shipped: Content | None) -> None:
        self._changed = changes(content, shipped) if shipped else set()
        self._own = Codex(content)
        outfitter = Outfitter(content)
        self._worn = [it for it in outfitter.subjects if self._is_studied(it, bool(shipped))]
        self._unworn = [
            why for key, why in outfitter.unsuited.items() if not shipped or key in self._changed
        ]
        pieces = {_tried(it): outfitter.piece(it) | _NEVER_BOUGHT for it in self._worn}
        self.content = content = content.with_entries(
            {"slots": {SKILL_SLOT: {}}, "items": pieces, "scenarios": hunts_wanted(self._own)}
        )
        """With a piece for each skill or kind of kit, and a hunt for each monster that had none."""
        self._content, self._codex, self._arena = content, Codex(content), Arena(content)
        self._mods = [it.name for it in content.packs if shipped and it not in shipped.packs]
        self._skipped = list(self._unworn)
        usual = content.get("scenarios", FIELD, Entry).model_dump()["sides"][OURS]["faction"]
        self._factions = sorted(
            self._codex.factions, key=lambda it: (self._touched("factions", it), it != usual)
        )
        """The first is the army for whatever has no faction; a mod has not changed it."""

    def plan(self) -> Plan:
        goods, raids = (
            [*self._items(), *self._kit_and_skills(), *self._units()],
            list(self._raids()),
        )
        if self._mods:
            changed = [it for it in goods if it.modded]
            goods = changed or [it for it in goods if it.topic == "item"]
            raids = [it for it in raids if it.modded] or raids[:2]
        studies = [
            self._added("yardstick", self._codex.levy(self._factions[0])),
            *goods,
            *self._pairs(),
            Study("first", "mirror", "Mirror matches", self._mirror(self._factions[0])),
            *raids,
            *self._campaigns(),
        ]
        return Plan([it for it in studies if self._can_start(it)], self._skipped, self._mods)

    def _is_studied(self, subject: Subject, has_mods: bool) -> bool:
        """Shipped kit is too much for a study each, and is left to the appraisal."""
        return subject.entry in self._changed if has_mods else subject.kind == "skill"

    def _kit_and_skills(self) -> Iterator[Study]:
        """Every figure of the role that it suits has it."""
        for it in self._worn:
            faction = next(each for each in self._factions if each in it.wearers)
            yield Study(
                "item" if it.kind == "kit" else "skill",
                it.id,
                it.thing.name,
                self._mirror(faction, (_tried(it),)),
                modded=it.entry in self._changed,
                price=it.thing.price if isinstance(it.thing, Item) else None,
                count=it.wearers[faction],
                army=self._codex.factions[faction].name,
            )

    def _touched(self, kind: str, id: str, ignoring: tuple[str, ...] = ()) -> bool:
        """Whether a mod changed the entry, or one that it needs of a kind that is not ignored."""
        if not self._changed or (kind, id) in self._changed:
            return bool(self._changed)
        needed = self._content.references(kind, id)
        return any(it in self._changed for it in needed if it[0] not in ignoring)

    def _refusal(self, trial: Trial) -> str | None:
        try:
            self._arena.check([trial])
        except Refusal as refusal:
            return str(refusal)
        return None

    def _can_start(self, study: Study) -> bool:
        if reason := self._refusal(study.trial):
            self._skipped.append(f"{study.name}: {reason}")
        return not reason

    def _mirror(
        self, faction: str, gear: tuple[str, ...] = (), extra: Mapping[str, int] | None = None
    ) -> BattleTrial:
        request = BattleRequest(FIELD, {OURS: faction, THEIRS: faction}, {OURS: gear})
        return BattleTrial(request, {}, 0, extra={OURS: extra} if extra else {})

    def _items(self) -> Iterator[Study]:
        for id, item in self._own.items.items():
            if item.is_kit:
                continue
            able = (it for it in self._factions if not self._refusal(self._mirror(it, (id,))))
            faction = next(able, self._factions[0])
            modded = self._touched("items", id, ignoring=("factions", "units")) or any(
                ("units", unit) in self._changed for unit in item.troops
            )
            trial, army = self._mirror(faction, (id,)), self._codex.factions[faction].name
            yield Study("item", id, item.name, trial, modded, price=item.price, army=army)

    def _units(self) -> Iterator[Study]:
        for id, unit in self._codex.units.items():
            if not unit.is_monster:
                yield self._added("unit", id)

    def _added(self, topic: Topic, id: str) -> Study:
        unit = self._codex.units[id]
        faction = unit.faction or self._factions[0]
        count = min(max(1, round(STAKE / max(1, unit.cost))), MOST_ADDED)
        for_sale = topic == "yardstick" or (unit.recruitable and unit.role != "hero")
        return Study(
            topic,
            id,
            unit.name,
            self._mirror(faction, extra={id: count}),
            modded=topic == "unit" and ("units", id) in self._changed,
            price=unit.cost if for_sale else None,
            count=count,
            army=self._codex.factions[faction].name,
        )

    def _pairs(self) -> Iterator[Study]:
        touched = {id: self._touched("factions", id) for id in self._codex.factions}
        for pair in combinations(sorted(touched, key=lambda id: not touched[id]), 2):
            names = {id: self._codex.factions[id].name for id in pair}
            request = BattleRequest(FIELD, dict(zip((OURS, THEIRS), pair, strict=True)))
            title, trial = " against ".join(names.values()), BattleTrial(request, {}, 0)
            yield Study("pair", "/".join(pair), title, trial, touched[pair[0]], names)

    def _raids(self) -> Iterator[Study]:
        for id, scenario in self._codex.scenarios.items():
            keepers = {lair: site.monster for lair, site in scenario.lairs.items()}
            new = ("scenarios", id) in self._changed
            if scenario.lessons or not (scenario.needed_lairs or (new and keepers)):
                continue
            modded = new or any(
                self._touched("monsters", it, ignoring=("items", "factions", "units"))
                or ("units", self._codex.monsters[it].unit) in self._changed
                for it in keepers.values()
            )
            names = {lair: self._codex.monsters[it].name for lair, it in keepers.items()}
            trial = BattleTrial(BattleRequest(id), {}, 0)
            yield Study("raid", id, scenario.name, trial, modded, names)

    def _campaigns(self) -> Iterator[Study]:
        for id, campaign in self._content.entries("campaigns", Definition).items():
            modded = ("campaigns", id) in self._changed
            warbands = [(it, PLAYER) for it in campaign.warbands]
            if len(warbands) < 2:
                continue
            if not campaign.map:
                if modded or id == CAMPAIGN:
                    yield Study(
                        "campaign", id, campaign.name, CampaignTrial(id, warbands, 0), modded
                    )
                continue
            modded |= any(kind in _MAP_KINDS for kind, _ in self._changed)
            if (
                modded or not self._mods
            ) and 2 in campaign.suits:  # One takes as long as fifty battles.
                yield Study(
                    "map", id, campaign.name, CampaignTrial(id, warbands[:1] * 2, 0), modded
                )


def _tried(subject: Subject) -> str:
    return f"tried-{subject.kind}-{subject.id}"
