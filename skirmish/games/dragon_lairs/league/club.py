"""A league's state together with its content: what every rule of a league works on."""

from dataclasses import dataclass
from math import ceil, log2

from skirmish.games.dragon_lairs.campaign.context import Context
from skirmish.games.dragon_lairs.campaign.league_plan import MOST_ROUNDS, LeaguePlan
from skirmish.games.dragon_lairs.campaign.state import Warband
from skirmish.games.dragon_lairs.league.state import League, Match, Round
from skirmish.games.dragon_lairs.rules.content import Codex
from skirmish.kernel import Refusal, unknown

OWN = "this-league"
"""The id under which a league's content holds its own plan, and its fixtures' campaign."""


def usual_rounds(plan: LeaguePlan, warbands: int) -> int:
    if plan.rounds:
        return plan.rounds
    if plan.pairing == "round-robin":
        return min(MOST_ROUNDS, warbands - 1 + warbands % 2)
    return max(3, ceil(log2(warbands)))


@dataclass(frozen=True, slots=True)
class Club:
    codex: Codex
    league: League

    @property
    def context(self) -> Context:
        return Context(self.codex, self.league.campaign)

    @property
    def plan(self) -> LeaguePlan:
        return self.codex.content.get("leagues", OWN, LeaguePlan)

    @property
    def rounds_planned(self) -> int:
        """Before any knock-out."""
        return usual_rounds(self.plan, len(self.league.players))

    def warband(self, id: str) -> Warband:
        if id not in self.league.players:
            raise unknown("warband", id, self.league.campaign.warbands)
        return self.league.campaign.warbands[id]

    def playing(self, id: str) -> Warband:
        warband = self.warband(id)
        if self.league.finished:
            raise Refusal("the league is over")
        if id in self.league.withdrawn:
            raise Refusal(f"{warband.name} has withdrawn", "U4")
        return warband

    def round(self) -> Round:
        if (found := self.league.open_round) is None:
            raise Refusal("the league is over" if self.league.finished else "no round is open")
        return found

    def match(self, number: int) -> Match:
        for match in self.league.matches:
            if match.number == number:
                return match
        raise Refusal(f"there is no fixture {number}; it may have been paired afresh")

    def unsettled(self, number: int) -> Match:
        if (match := self.match(number)).outcome:
            raise Refusal(f"fixture {number} is settled already, and counts once", "U1")
        return match
