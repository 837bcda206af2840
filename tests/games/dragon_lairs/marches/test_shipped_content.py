"""What The Marches ships (Y4, Y5, Y6), how its choices are foretold, and its endings (Y8)."""

from dataclasses import replace
from random import Random
from types import SimpleNamespace

import pytest

from skirmish.games.dragon_lairs.campaign import graph
from skirmish.games.dragon_lairs.campaign.definition import When
from skirmish.games.dragon_lairs.campaign.marches import wilds
from skirmish.games.dragon_lairs.campaign.marches.content import Engagement, SiteKind
from skirmish.games.dragon_lairs.campaign.marches.event_content import Circumstances, MapEvent
from skirmish.games.dragon_lairs.campaign.marches.foretelling import in_one_line, terms_of
from skirmish.games.dragon_lairs.campaign.marches.tables import Encounter, fixture_for
from skirmish.games.dragon_lairs.campaign.state import Captive
from tests.games.dragon_lairs.marches.test_generators import founded, rules
from tests.games.dragon_lairs.marches.valley import Valley


def events():
    return rules().content.entries("events", MapEvent)


def test_y4_there_are_ten_objectives_for_two_warbands_with_the_four_that_it_names():
    objectives = rules().content.entries("objectives", Engagement)
    assert len({it.name for it in objectives.values() if len(it.sides) == 2}) >= 10
    assert objectives.keys() >= {"ambush", "escort", "rescue", "fighting-retreat"}


def test_y4_an_objective_made_for_a_monster_displaces_the_others():
    context = rules().context(founded().copy())
    site = context.land.last_site
    raid = Encounter("raid", site, ["orcs"], lair=wilds.settle_in(context, site, "goblin-band"))
    assert {fixture_for(context, raid, Random(it)).scenario for it in range(10)} == {"stop-thief"}


@pytest.mark.parametrize(("winner", "captives"), [("yeomen", 0), ("guard-host", 1)])
def test_y4_a_rescue_that_is_won_against_the_captors_garrison_frees_the_captive(winner, captives):
    game = Valley(plan={"without": ["storming"]}).strike_camp().put({"farm": "bones"})
    *kept, taken = game["yeomen"].roster
    game["yeomen"].roster, game["yeomen"].captives = tuple(kept), (Captive(taken, "bones", ""),)
    game.go(yeomen="farm")
    assert game.state.scenario == "rescue"
    game.fight(winner)
    assert len(game["yeomen"].captives) == captives


def test_y5_every_kind_of_holding_offers_something_of_its_own():
    kinds = rules().content.entries("sites", SiteKind).values()
    offers = [it.offers for it in kinds if it.role == "holding"]
    assert None not in offers
    assert len({it.model_dump_json() for it in offers}) == len(offers) >= 5


def test_y6_there_are_forty_events_of_two_or_three_choices_with_four_chains():
    assert len(events()) >= 40
    assert {len(it.choices) for it in events().values()} == {2, 3}
    followed = {key for it in events().values() for key in it.when.chose}
    assert len([key for key in followed if not events()[key].when.chose]) >= 4


def test_y6_the_events_use_every_condition():
    used = {name for it in events().values() for name in it.when.model_fields_set}
    assert used == Circumstances.model_fields.keys()


def test_y8_only_slaying_or_a_rout_wins_the_last_battle():
    last = [
        it
        for it in rules().content.entries("objectives", Engagement).values()
        if "last" in it.occasions
    ]
    goals = {aim.goal for it in last for side in it.sides.values() for aim in side.objectives}
    assert goals == {"slay"}


@pytest.mark.parametrize(
    ("event", "key", "terms"),
    [
        ("tax-collector", "audit", "50%: +40 coins. 50%: -60 coins."),
        ("pedlar", "buy", "Costs 18 coins. You get: Hare's Foot."),
        ("mushrooms", "taste", "60%: Wren gains 6 experience. 40%: Wren takes a wound."),
    ],
)
def test_y6_a_choice_is_foretold(event, key, terms):
    told = terms_of(rules().codex, key, events()[event].choices[key], "Do.", "Wren", True)
    assert in_one_line(told) == f"Do. [{terms}]"


@pytest.mark.parametrize(("lead", "holds"), [(7, True), (8, False)])
def test_y8_an_ending_measures_the_lead_in_renown(lead, holds):
    state = Valley().go(yeomen="farm", bones="mill").state
    state.warbands["yeomen"].renown, state.warbands["bones"].renown = 10, 3
    state = replace(state, battles=(SimpleNamespace(sides=(), winner=None),))
    assert graph.holds(state, When(lead_at_least=lead, tied=False)) == holds
    assert graph.meant(state, "trailer") == ["bones"]
