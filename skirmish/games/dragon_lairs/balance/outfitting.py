"""The battles that price kit and skills.

Each is a mirror match in which every role of each side has a kind of kit and a skill, or goes
without, by lot, and one side has extra foot. So one battle tries about a dozen things.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from math import ceil
from random import Random
from typing import Literal, NamedTuple

from skirmish.battle import BattleRequest
from skirmish.effects.conditions import has_tags
from skirmish.games.dragon_lairs.balance.field import FIELD, OURS, THEIRS
from skirmish.games.dragon_lairs.balance.suiting import roles_suited
from skirmish.games.dragon_lairs.rules.content import Codex, Item
from skirmish.games.dragon_lairs.rules.content.armies import Role
from skirmish.games.dragon_lairs.rules.content.growth import Skill
from skirmish.kernel import Json, derive
from skirmish.lab.trials import BattleTrial
from skirmish.packs import Content

EXTRA_COST = "extra foot"
SERVICE = 3
"""The battles that a purchase serves for, over which a consumable's uses are spread."""
_EXTRA_FOOT = 2
_BARE = 0.25
"""How often a role goes without, which gives everything else something to be measured from."""
_CROWDED = 20
"""A role with more kinds than this to try draws twice."""
SKILL_SLOT = "tried-skill"


@dataclass(frozen=True)
class Subject:
    kind: Literal["kit", "skill"]
    id: str
    thing: Item | Skill
    role: Role
    wearers: Mapping[str, int]
    """How many figures of each starting warband try it, by faction."""

    @property
    def item(self) -> str:
        """The id of the piece that stands for it in these battles."""
        return self.id if self.kind == "kit" else f"{SKILL_SLOT}-{self.id}"

    @property
    def entry(self) -> tuple[str, str]:
        return "items" if self.kind == "kit" else "skills", self.id

    @property
    def slots(self) -> tuple[str, ...]:
        return self.thing.slots if isinstance(self.thing, Item) else (SKILL_SLOT,)

    @property
    def upkeep(self) -> float:
        """The share of one battle's uses that a consumable could keep up over its service."""
        uses = self.thing.lasting_uses.values() if isinstance(self.thing, Item) else ()
        return min((it / SERVICE / ceil(it / SERVICE) for it in uses), default=1)


class Bout(NamedTuple):
    trial: BattleTrial
    lead: dict[str, float]
    """How many more of each piece our side has than theirs, and how much more `EXTRA_COST`."""
    fielded: dict[str, int]
    """The cost of each side's figures."""


class Outfitter:
    def __init__(self, content: Content) -> None:
        self._codex = codex = Codex(content)
        self.unsuited: dict[tuple[str, str], str] = {}
        """By kind and id, why a thing cannot be tried."""
        self.subjects = [
            *(s for id, it in codex.items.items() if it.is_kit for s in self._suit(id, it)),
            *(s for id, it in codex.skills.items() for s in self._suit(id, it)),
        ]

    @property
    def skipped(self) -> list[str]:
        return list(self.unsuited.values())

    @cached_property
    def content(self) -> Content:
        """With each subject as kit that only its role can wear."""
        codex = self._codex
        items = {it.item: self.piece(it) for it in self.subjects}
        items |= {_extras(it): {"troops": {codex.levy(it): _EXTRA_FOOT}} for it in codex.factions}
        return self._codex.content.with_entries({"slots": {SKILL_SLOT: {}}, "items": items})

    def bouts(self, battles: int, seed: int) -> list[Bout]:
        """A larger number plays the same battles and more."""
        factions = list(self._codex.factions)
        seeds = (derive(seed, f"outfit/{number}") for number in range(battles))
        return [self._bout(factions[at % len(factions)], it) for at, it in enumerate(seeds)]

    def _bout(self, faction: str, seed: int) -> Bout:
        lots, codex = Random(seed), self._codex
        gear = {side: list(self._draw(faction, lots)) for side in (OURS, THEIRS)}
        lead: dict[str, float] = defaultdict(float)
        for side, sign in ((OURS, 1), (THEIRS, -1)):
            for subject in gear[side]:
                lead[subject.item] += sign * subject.wearers[faction]
        army = codex.factions[faction].warband
        fielded = dict.fromkeys(gear, sum(codex.units[it].cost * n for it, n in army.items()))
        items = {side: [it.item for it in drawn] for side, drawn in gear.items()}
        larger, extra = lots.choice(list(gear)), _EXTRA_FOOT * codex.units[codex.levy(faction)].cost
        items[larger].append(_extras(faction))
        fielded[larger] += extra
        lead[EXTRA_COST] = extra if larger == OURS else -extra
        request = BattleRequest(FIELD, dict.fromkeys(gear, faction), items)
        return Bout(BattleTrial(request, {}, seed), lead, fielded)

    def _draw(self, faction: str, lots: Random) -> Iterator[Subject]:
        shelves: dict[tuple[str, Role], list[Subject]] = {}
        for it in self.subjects:
            if faction in it.wearers:
                shelves.setdefault((it.kind, it.role), []).append(it)
        for shelf in shelves.values():
            weights = [1 / len(it.wearers) for it in shelf]  # A faction's own come up more often.
            filled: set[str] = set()
            for it in lots.choices(shelf, weights, k=2 if len(shelf) > _CROWDED else 1):
                if lots.random() >= _BARE and filled.isdisjoint(it.slots):
                    filled.update(it.slots)
                    yield it

    def _suit(self, id: str, thing: Item | Skill) -> Iterator[Subject]:
        for role in roles_suited(self._codex, thing):
            wearers = {
                it: n for it in self._codex.factions if (n := self._able(id, thing, role, it))
            }
            if wearers:
                yield Subject(
                    "kit" if isinstance(thing, Item) else "skill", id, thing, role, wearers
                )
                return
        entry = "items" if isinstance(thing, Item) else "skills", id
        self.unsuited[entry] = f"{thing.name}: no figure of a starting warband can have it"

    def _able(self, id: str, thing: Item | Skill, role: Role, faction: str) -> int:
        codex = self._codex

        def able(unit: str) -> bool:
            if isinstance(thing, Item):
                return thing.faction in (None, faction) and codex.fits(id, unit, faction)
            has_room = codex.units[unit].slots is None
            return has_room and has_tags(thing.figures, codex.tags(unit, faction))

        army = codex.factions[faction].warband
        return sum(n for unit, n in army.items() if codex.units[unit].role == role and able(unit))

    def piece(self, subject: Subject) -> Json:
        """A subject as kit that only its role can wear."""
        thing = subject.thing
        piece = thing.model_dump(mode="json", by_alias=True, round_trip=True, exclude_defaults=True)
        if isinstance(thing, Skill):
            piece.pop("needs", None)
            piece |= {"slots": [SKILL_SLOT], "price": 0, "bearer": piece.pop("figures", {})}
            for spell in piece.pop("spells", ()):
                cast = self._codex.spells[spell].model_dump(
                    mode="json", by_alias=True, round_trip=True
                )
                piece.setdefault("abilities", {})[spell] = cast
        else:
            for ability, uses in thing.lasting_uses.items():
                piece["abilities"][ability]["uses"] = ceil(uses / SERVICE)
        bearer = piece.setdefault("bearer", {})
        bearer["tags"] = [*bearer.get("tags", ()), subject.role]
        return piece


def _extras(faction: str) -> str:
    return f"extra-foot-{faction}"
