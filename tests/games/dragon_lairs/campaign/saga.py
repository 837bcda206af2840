"""A campaign on the test pack, with scripted dice and battles whose results are given."""

from functools import cache
from pathlib import Path

import pytest

from skirmish.games.dragon_lairs.campaign import SCHEMA, CampaignRules, offers, standing
from skirmish.games.dragon_lairs.campaign.holdings import move
from skirmish.games.dragon_lairs.rules.setup_and_result import BattleResult
from skirmish.kernel import Game, Position, Refusal, Step, seeded_face
from skirmish.packs import load_content

PACK = Path(__file__).parent / "pack"
BANNER, STAFF, BOOTS = "victory-banner", "hero-staff", "light-step-boots"
PIPE, STANDARD, RIDERS = "blackmore-pipe", "sorrow-standard", "steiner-mercenaries"
BLADES = "enchanted-blades"


@cache
def base_content():
    return load_content(SCHEMA, [PACK])


def content_with(scenario="caves", chapter=None, entries=None, **fields):
    """The test pack and the campaign `saga`, which by default fights one scenario over and over."""
    battle = {"scenario": scenario, "next": [{"to": "one"}], **(chapter or {})}
    definition = {
        "warbands": ["yeomen", "bones"],
        "options": {"income": "200"},
        "battles": {"one": battle},
    }
    return base_content().with_entries(
        {**(entries or {}), "campaigns": {"saga": definition | fields}}
    )


class _Silent(Step):
    def roll(self, dice, owner, purpose):
        raise AssertionError("ending a battle rolls nothing")

    def ask(self, question):
        raise AssertionError("ending a battle asks nothing")


class Saga:
    """`dice` holds the next faces to be rolled; when it is empty they are seeded."""

    def __init__(self, *args, content=None, start=None, dice=(), seed=1, **fields):
        self.rules = CampaignRules(content or content_with(*args, **fields))
        self.dice = list(dice)
        self.events = []
        state = self.rules.start("saga", **(start or {}))
        self.game = Game(self.rules, Position(state, seed), self._face)
        self.settle()

    def _face(self, seed, counter, sides):
        return self.dice.pop(0) if self.dice else seeded_face(seed, counter, sides)

    @property
    def state(self):
        return self.game.state

    def __getitem__(self, seat):
        return self.state.warbands[seat]

    def settle(self):
        self.events += self.game.settle().events
        return self

    def order(self, seat, **order):
        self.events += self.game.answer(seat, {k.rstrip("_"): v for k, v in order.items()}).events
        return self.settle()

    def refuses(self, seat, match, **order):
        """Played on the state itself, so that a change before the refusal would show."""
        before, step = self.rules.dump(self.state), _Silent()
        with pytest.raises(Refusal, match=match):
            self.rules.play(self.state, seat, order, step)
        assert (self.rules.dump(self.state), step.events) == (before, [])

    def camp(self):
        while self.state.auction:
            self.order(self.state.auction.bidders[0], pass_=True)
        return self

    def march(self):
        self.camp()
        while self.state.phase == "camp":
            self.order(self.game.questions()[0].seat, ready=True)
        return self

    def deploy(self):
        while self.march().state.battle.phase == "deployment":
            self.order(self.game.questions()[0].seat, deploy={})
        return self

    def end(self, winner=None, sides=None, **facts):
        """Give the first battle that lacks one this result, without settling it."""
        state, step = self.march().state, _Silent()
        with state.turned_to([it.result for it in state.fixtures].index(None)):
            results = [{"id": it, **(sides or {}).get(it, {})} for it in state.posts.values()]
            result = BattleResult(winner=winner, rounds=3, sides=results, **facts)
            self.rules.end_battle(state, result, step)
        self.events += step.events
        return self

    def fight(self, winner=None, sides=None, dice=(), **facts):
        self.end(winner, sides, **facts).dice += dice
        return self.settle().camp()

    def rob(self, seat, lair, **facts):
        return self.fight(lairs=[{"id": lair, "plundered_by": seat, **facts}])

    def grant(self, seat, item):
        move(self.rules.context(self.state), item, "warband", seat, "reward")
        return self

    def figures(self, side):
        return [it for it in self.state.battle.figures.values() if it.side == side]

    def bearer(self, item):
        figures = self.state.battle.figures.values()
        return next((it for it in figures if any(held.item == item for held in it.carries)), None)

    def place(self, item):
        return self.state.artifacts[item].place, self.state.artifacts[item].holder

    def lines(self, seat, reason):
        return [
            (line["coins"], line["item"])
            for line in self.events
            if line["type"] == "ledger" and (line["warband"], line["reason"]) == (seat, reason)
        ]

    def standing(self, seat=None):
        return standing(self.rules, self.game.view(seat))

    def offer(self, seat, id):
        shop = offers(self.rules, self.game.view(seat), seat)
        return next(it for it in shop["items"] + shop["recruits"] if it["id"] == id)
