"""The campaign as a kernel game.

Its phases run opening, auction, camp, battle, settlement, and round again until it is over.
While battles are on, each order goes to the battle of the seat that gives it.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from operator import is_
from random import Random
from typing import Any

from pydantic import TypeAdapter

from skirmish.games.dragon_lairs.campaign import (
    aftermath,
    auction,
    battle_setup,
    camp,
    fixtures,
    narration,
    sampling,
    single_battle,
)
from skirmish.games.dragon_lairs.campaign.checks import check_campaigns
from skirmish.games.dragon_lairs.campaign.context import Context
from skirmish.games.dragon_lairs.campaign.definition import Definition
from skirmish.games.dragon_lairs.campaign.export import WarbandFile
from skirmish.games.dragon_lairs.campaign.land import March
from skirmish.games.dragon_lairs.campaign.league_plan import LeaguePlan, check_leagues
from skirmish.games.dragon_lairs.campaign.marches import marching, scouting, seasons, tales
from skirmish.games.dragon_lairs.campaign.marches.content import (
    Engagement,
    SiteKind,
    TableKind,
    Weather,
)
from skirmish.games.dragon_lairs.campaign.marches.event_content import MapEvent
from skirmish.games.dragon_lairs.campaign.marches.news import tally
from skirmish.games.dragon_lairs.campaign.new_campaign import found
from skirmish.games.dragon_lairs.campaign.opening import open_chapter
from skirmish.games.dragon_lairs.campaign.orders import Orders
from skirmish.games.dragon_lairs.campaign.secrecy import as_known
from skirmish.games.dragon_lairs.campaign.state import Basket, Campaign, Fixture
from skirmish.games.dragon_lairs.rules.setup_and_result import BattleResult
from skirmish.games.dragon_lairs.rules.state import Battle
from skirmish.games.dragon_lairs.ruleset import RULESET, DragonLairs
from skirmish.kernel import (
    Event,
    Format,
    Json,
    Question,
    Refusal,
    Reply,
    Shown,
    Step,
    split_reply,
)
from skirmish.packs import Content, validate

SCHEMA = RULESET.schema.plus(
    {
        "campaigns": Definition,
        "sites": SiteKind,
        "tables": TableKind,
        "weather": Weather,
        "objectives": Engagement,
        "events": MapEvent,
        "leagues": LeaguePlan,
    },
    [check_campaigns, check_leagues],
    ["campaigns", "campaigns/*/"],
)


def _as_a_fixture(data: Json) -> None:
    """Version 1 had one battle at hand, and no list."""
    scenario, posts = data.pop("scenario", ""), data.pop("posts", {})
    fought = {"battle": data.pop("battle"), "result": data.pop("result", None)}
    data["fixtures"] = [{"scenario": scenario, "posts": posts, **fought}] if scenario else []


FORMAT = Format("this campaign", [_as_a_fixture])

_STATE = TypeAdapter(Campaign)


class CampaignRules:
    """Implements `Rules[Campaign]` over content read with `SCHEMA`."""

    def __init__(self, content: Content) -> None:
        self.content = content
        self.battle_rules = DragonLairs(content)
        self.codex = self.battle_rules.codex

    def start(
        self,
        definition: str,
        warbands: Sequence[str | WarbandFile] = (),
        options: Mapping[str, Any] | None = None,
        keepers: Mapping[str, str] | None = None,
    ) -> Campaign:
        """A campaign before its first step, by default with its file's own warbands.

        Each warband is a faction's id or an import. `keepers` names, by item, the seat that keeps
        an artifact which several imports bring (K7).
        """
        return found(self.codex, definition, warbands, options or {}, keepers or {})

    def context(self, state: Campaign) -> Context:
        return Context(self.codex, state)

    def seats(self, state: Campaign) -> list[str]:
        """The warbands, then the scenario's own armies, which the computer plays."""
        posted = (seat for it in state.fixtures for seat in it.posts.values())
        return list(dict.fromkeys([*state.warbands, *posted]))

    def questions(self, state: Campaign) -> list[Question]:
        if battles := fixtures.being_fought(state):
            asked = [self.battle_rules.questions(it) for it in battles.values()]
            return [it for each in asked for it in each] if all(asked) else []
        if state.auction:
            return [auction.question(self.context(state), state.auction)]
        asking = {"camp": camp, "events": tales, "marches": marching}.get(state.phase)
        return list(asking.questions(self.context(state))) if asking else []

    def is_over(self, state: Campaign) -> bool:
        return state.phase == "over"

    def play(self, state: Campaign, seat: str, order: Reply, step: Step) -> None:
        with state.turned_to(state.place_of(seat)):
            if battle := fixtures.battle_of(state, seat):
                self.battle_rules.play(battle, seat, order, step)
                self._follow(state, battle, step)
            else:
                self._play_between_battles(state, seat, order, step)

    def _play_between_battles(self, state: Campaign, seat: str, order: Reply, step: Step) -> None:
        is_asked = any(question.seat == seat for question in self.questions(state))
        if not (is_asked or camp.comes_back(state, seat, order)):
            raise Refusal(f"{seat} has nothing to decide now")
        name, fields = split_reply(order)
        if state.phase == "events":
            if name != "answer":
                raise Refusal("the season's event comes first: answer it", "Y2")
            tales.answer(self.context(state), step, state.warbands[seat], str(fields))
            return
        orders = validate(Orders, order, "the order")
        if fields is None:
            raise Refusal(f"the order `{name}` needs a value")
        if state.auction:
            auction.play(self.context(state), state.auction, orders, step)
        elif state.phase == "marches":
            if orders.march is None:
                raise Refusal("camp is struck: give a `march`", "Y2")
            marching.give_order(self.context(state), step, state.warbands[seat], orders.march)
        else:
            camp.play(self.context(state), state.warbands[seat], orders, step)
        if state.land and (orders.trade or orders.sell or orders.bid or orders.pass_):
            tally(self.context(state))

    def due(self, state: Campaign) -> int | None:
        """The place of the fixture that the next `advance` musters or fights, if it does."""
        if state.phase == "opening":
            return next(iter(fixtures.unmustered(state)), None)
        battles = fixtures.being_fought(state).items()
        return next((at for at, it in battles if not self.battle_rules.questions(it)), None)

    def advance(self, state: Campaign, step: Step) -> None:
        context = self.context(state)
        if battles := fixtures.being_fought(state):
            with state.turned_to(place := self.due(state) or min(battles)):
                self.battle_rules.advance(battles[place], step)
                self._follow(state, battles[place], step)
        elif state.result:
            settle = single_battle.close if state.single else aftermath.settle
            settle(context, state.result, step)
        elif state.phase == "opening":
            (seasons.go_on if context.definition.map else open_chapter)(context, step)
        elif state.phase == "events":
            seasons.after_events(context, step)
        elif state.phase == "marches":
            seasons.after_marches(context, step)
        elif state.phase == "auction":
            auction.next_lot(context, step)
        else:
            camp.pay_for_baskets(context, step)
            for place in range(len(state.fixtures)):
                with state.turned_to(place):
                    setup = battle_setup.battle_setup(context, step)
                    state.amend_fixture(battle=self.battle_rules.begin(setup))

    def end_battle(self, state: Campaign, result: BattleResult, step: Step) -> None:
        """Take the result of the battle at hand, however it was fought. Settling awaits all."""
        if battle_setup.has_secrets(state):
            battle_setup.reveal(self.context(state), step)
        state.amend_fixture(result=result)
        if all(it.result for it in state.fixtures):
            state.phase = "settlement"

    def out_of_turn(self, state: Campaign, seat: str, order: Reply) -> bool:
        if battle := fixtures.battle_of(state, seat):
            return self.battle_rules.out_of_turn(battle, seat, order)
        return camp.comes_back(state, seat, order)

    def view(self, state: Campaign, seat: str | None) -> Campaign:
        seen = tuple(self._as_seen(it, seat) for it in state.fixtures)
        learned = [key for key, it in state.warbands.items() if it.lore and key != seat]
        if all(map(is_, seen, state.fixtures)) and not (state.baskets or state.land or learned):
            return state
        baskets = {
            key: it if key == seat else Basket(ready=it.ready) for key, it in state.baskets.items()
        }
        view = replace(state, fixtures=seen, baskets=baskets, facade=None)
        view.at_hand = state.place_of(seat)
        if state.phase == "camp":
            view.warbands = {
                key: it if key == seat else as_known(it, state.baskets.get(key))
                for key, it in state.warbands.items()
            }
        if facade := state.facade:
            view.warbands = {
                key: state.warbands[key] if key == seat else it
                for key, it in facade.warbands.items()
            }
            view.artifacts = {
                key: state.artifacts[key] if seat and state.holder_of(key) == seat else it
                for key, it in facade.artifacts.items()
            }
        if learned:
            view.warbands = view.warbands | {
                it: replace(view.warbands[it], lore={}) for it in learned
            }
        if view.land:
            scouting.veil(view, seat)
        return view

    def guess(self, view: Campaign, rng: Random) -> Campaign:
        """It takes the others to have bought nothing."""
        state = view.copy()
        if view.land:
            marches = view.land.marches.items()
            stay = {key: March((at,)) for key, at in view.land.positions.items()}
            state.land = replace(view.land, marches={key: it or stay[key] for key, it in marches})
        state.at_hand = 0
        state.fixtures = tuple(
            replace(it, battle=self.battle_rules.guess(it.battle, rng)) if it.battle else it
            for it in view.fixtures
        )
        return state

    def sample(self, view: Campaign, question: Question, rng: Random) -> Reply:
        if question.choices:
            return {"answer": rng.choice(question.choices)}
        if battle := fixtures.battle_of(view, question.seat):
            return self.battle_rules.sample(battle, question, rng)
        if view.auction:
            return sampling.sample_bid(view.auction, view.warbands[question.seat], rng)
        if view.phase == "marches":
            return {"march": rng.choice([*marching.ways(self.context(view), question.seat)])}
        return sampling.sample_camp(self.context(view), view.warbands[question.seat], rng)

    def fallback(self, view: Campaign, question: Question) -> Reply:
        if question.choices:
            return {"answer": question.choices[-1]}
        if battle := fixtures.battle_of(view, question.seat):
            return self.battle_rules.fallback(battle, question)
        if view.land and view.phase == "marches":
            return {"march": view.land.positions[question.seat]}
        return {"pass": True} if view.auction else {"ready": True}

    def named(self, state: Campaign, event: Event) -> Event:
        if state.battle is None or narration.is_the_campaigns(event):
            return event
        return self.battle_rules.named(state.battle, event)

    def told(self, event: Event) -> Event:
        if narration.is_the_campaigns(event):
            return narration.told(event)
        return self.battle_rules.told(event)

    def scene(self, view: Campaign) -> Shown | None:
        return self.battle_rules.scene(view.battle) if view.battle else None

    def copy(self, state: Campaign) -> Campaign:
        return state.copy()

    def dump(self, state: Campaign) -> Json:
        bare = replace(state, fixtures=tuple(replace(it, battle=None) for it in state.fixtures))
        data = FORMAT.stamped(_STATE.dump_python(bare, mode="json"))
        for stored, it in zip(data["fixtures"], state.fixtures, strict=True):
            stored["battle"] = self.battle_rules.dump(it.battle) if it.battle else None
        return data

    def load(self, data: Json) -> Campaign:
        data = FORMAT.read(data)
        stored = data["fixtures"]
        state = _STATE.validate_python(
            data | {"fixtures": [it | {"battle": None} for it in stored]}
        )
        state.fixtures = tuple(
            replace(it, battle=self.battle_rules.load(each["battle"])) if each["battle"] else it
            for it, each in zip(state.fixtures, stored, strict=True)
        )
        for battle in fixtures.being_fought(state).values():
            self.battle_rules.hold_back(battle)  # Release 1.0 saved armies that could not deploy.
        return state

    def _as_seen(self, fixture: Fixture, seat: str | None) -> Fixture:
        if (battle := fixture.battle) is None:
            return fixture
        seen = self.battle_rules.view(battle, seat if seat in battle.sides else None)
        return fixture if seen is battle else replace(fixture, battle=seen)

    def _follow(self, state: Campaign, battle: Battle, step: Step) -> None:
        """Keep up with a step of the battle at hand."""
        if battle.result:
            self.end_battle(state, battle.result, step)
        elif battle.phase != "deployment" and battle_setup.has_secrets(state):
            battle_setup.reveal(self.context(state), step)
