"""A league's file (U1): how it is paired, what is fought, and the numbers of its camps."""

from collections.abc import Iterator
from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from skirmish.games.dragon_lairs.campaign.definition import Chapter, Definition, Shop
from skirmish.games.dragon_lairs.campaign.numbers import GrowthNumbers, MarketNumbers
from skirmish.games.dragon_lairs.rules.content import Codex, Options
from skirmish.games.dragon_lairs.rules.content.armies import Coins
from skirmish.games.dragon_lairs.rules.content.scenarios import MonsterId
from skirmish.packs import Content, Entry, Fault, Ref

FEWEST_WARBANDS = 3
MOST_WARBANDS = 64
MOST_ROUNDS = 90

Pairing: TypeAlias = Literal["swiss", "round-robin", "challenge"]


class LeaguePlan(Entry):
    """A league."""

    scenarios: Annotated[
        tuple[Annotated[str, Ref("scenarios")], ...], Field(min_length=1, max_length=100)
    ]
    """What is fought, shared out evenly (U3). Each is for two sides, and one has no lair."""
    pairing: Pairing = "swiss"
    """Who meets whom."""
    rounds: Annotated[int, Field(ge=1, le=MOST_ROUNDS)] | None = None
    """How many: by default, enough to find a winner, or in a round-robin for all to meet."""
    knock_out: Literal[0, 2, 4, 8, 16] = 0
    """How many of the best go on to a final knock-out."""
    options: Options = Options()
    """Switches that overrule every scenario's."""
    recruit_factor: Annotated[float, Field(ge=0, le=100)] = 2
    """K4: a recruit's price, as a multiple of its unit's cost."""
    roster_limit: Annotated[int, Field(ge=1, le=100)] = 16
    """K4: the most figures that recruits and the levy may bring a warband to."""
    purse: Coins = 50
    """K4: coins for each loser of the last round, where the option `ranks` is off."""
    free_foot: Annotated[int, Field(ge=0, le=30)] = 6
    """K4: foot that join a side for a battle in which it faces a working Banner."""
    market: MarketNumbers = MarketNumbers()
    """H3 and H4: the market's numbers."""
    growth: GrowthNumbers = GrowthNumbers()
    """P1 to P7: the numbers of ranks, injuries and aid."""
    successors: dict[MonsterId, MonsterId] = Field(default_factory=dict)
    """K5: the monster that takes over the lair of each that is slain."""
    shop: Shop = Shop()
    """What is for sale in each camp."""

    def as_campaign(self, faction: str, rounds: int) -> Definition:
        """What each fixture is played by: a chapter for each scenario, with no way on."""
        shared = self.model_fields_set & Definition.model_fields.keys()
        return Definition(
            **{key: getattr(self, key) for key in shared},
            warbands=(faction, faction),
            max_battles=rounds,
            battles={it: Chapter(scenario=it, shop=self.shop) for it in self.scenarios},
        )


def faults_of(codex: Codex, plan: LeaguePlan) -> Iterator[tuple[int, str]]:
    """What is wrong with its scenarios, each with its place in the list."""
    keepers: dict[str, str] = {}
    for at, key in enumerate(plan.scenarios):
        scenario = codex.scenarios[key]
        if (sides := len(scenario.sides)) != 2:
            yield at, f"a league's battles have two sides, and '{key}' has {sides}; choose another"
        for lair, site in scenario.lairs.items():
            if keepers.setdefault(lair, site.monster) != site.monster:
                yield at, f"lair '{lair}' keeps another monster in an earlier scenario; rename one"
    if all(codex.scenarios[it].lairs for it in plan.scenarios):
        yield 0, "a lair is in at most one battle a round (U5); add a scenario that has none"


def check_leagues(content: Content) -> Iterator[Fault]:
    codex = Codex(content)
    for id, plan in content.entries("leagues", LeaguePlan).items():
        for at, message in faults_of(codex, plan):
            yield Fault("leagues", id, ("scenarios", at), message)
