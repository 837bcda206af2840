"""A campaign's state together with its content: what every rule between battles works on."""

from dataclasses import dataclass, replace
from typing import Any

from skirmish.games.dragon_lairs.campaign.definition import Chapter, Definition
from skirmish.games.dragon_lairs.campaign.land import Land
from skirmish.games.dragon_lairs.campaign.marches.content import MapPlan, SiteKind
from skirmish.games.dragon_lairs.campaign.numbers import GrowthNumbers
from skirmish.games.dragon_lairs.campaign.state import Campaign, Warband
from skirmish.games.dragon_lairs.rules.content import Codex, Item, Options, Scenario
from skirmish.kernel import unknown

_NO_CHAPTER = Chapter.model_construct(scenario="")
_NO_SCENARIO = Scenario.model_construct(sides={})


@dataclass(frozen=True, slots=True)
class Context:
    codex: Codex
    state: Campaign

    @property
    def definition(self) -> Definition:
        return self.codex.content.get("campaigns", self.state.definition, Definition)

    @property
    def chapter(self) -> Chapter:
        """On a map there are no chapters, and this stands for every camp and battle."""
        if (definition := self.definition).map:
            return _NO_CHAPTER.model_copy(update={"shop": definition.shop})
        return definition.battles[self.state.chapter]

    @property
    def scenario(self) -> Scenario:
        """That of the battle at hand. In a season's camp it is one with no sides."""
        if not self.state.fixtures:
            return _NO_SCENARIO
        return self.state.fixture.table or self.codex.scenarios[self.state.scenario]

    @property
    def land(self) -> Land:
        assert self.state.land
        return self.state.land

    @property
    def plan(self) -> MapPlan:
        assert self.definition.map
        return self.definition.map

    @property
    def in_the_field(self) -> bool:
        """On a map: the marches are made, so there is nothing to buy but with aid."""
        return bool(self.state.land and self.state.fixtures)

    def site_kind(self, site: str) -> SiteKind:
        return self.codex.content.get("sites", self.land.sites[site].kind, SiteKind)

    def amend_land(self, **changes: Any) -> None:
        self.state.land = replace(self.land, **changes)

    def amend_site(self, site: str, **changes: Any) -> None:
        self.state.land = self.land.with_site(site, **changes)

    @property
    def options(self) -> Options:
        """The campaign's switches. Only those that are set overrule a scenario's."""
        return Options.model_validate(self.state.options)

    @property
    def has_kit(self) -> bool:
        return self._is_on("kit")

    @property
    def has_ranks(self) -> bool:
        return self._is_on("ranks")

    @property
    def has_injuries(self) -> bool:
        return self._is_on("injuries")

    @property
    def growth(self) -> GrowthNumbers:
        return self.definition.growth

    def _is_on(self, option: str) -> bool:
        # A warband outlasts any one scenario, so only the campaign can set these.
        return bool(self.state.options.get(option))

    def item(self, item_id: str) -> Item:
        if item_id not in self.codex.items:
            raise unknown("item", item_id, self.codex.items)
        return self.codex.items[item_id]

    def item_name(self, item_id: str, warband: Warband) -> str:
        return self.codex.items[item_id].name_for(warband.faction)

    def is_prize(self, item_id: str) -> bool:
        item = self.codex.items[item_id]
        return item.is_prize(self.options.as_text(self.codex.switches) if item.prize_option else {})

    def lair_name(self, lair: str) -> str:
        return f"{self.codex.monsters[self.state.lairs[lair].monster].name}'s lair"

    def host_name(self, post: str) -> str:
        """The name of a scenario's own army, told apart from a warband of the same people."""
        side = self.scenario.sides[post]
        name = side.name or self.codex.factions[side.faction].name
        taken = any(warband.name == name for warband in self.state.warbands.values())
        return f"{name} ({post})" if taken else name

    def amend_basket(self, seat: str, **changes: Any) -> None:
        self.state.baskets[seat] = replace(self.state.baskets[seat], **changes)
