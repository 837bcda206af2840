"""Income, purse, levy and the auction."""

import pytest

from skirmish.games.dragon_lairs.campaign import SCHEMA, CampaignRules
from skirmish.kernel import Refusal
from skirmish.packs import Content
from tests.games.dragon_lairs.campaign.saga import RIDERS, Saga, content_with


def test_e1_income_is_2d100_for_each_warband():
    saga = Saga(options={}, dice=[10, 20, 100, 1])
    assert (saga["yeomen"].coins, saga["bones"].coins) == (30, 101)
    assert saga.lines("yeomen", "income") == [(30, None)]


def test_e1_option_income_200_chosen_by_the_players():
    saga = Saga(options={"income": "2d100"}, start={"options": {"income": "200"}})
    assert (saga["yeomen"].coins, saga["bones"].coins) == (200, 200)


def test_options_not_set_stay_the_scenarios_even_in_saved_content():
    content = Content.load(SCHEMA, content_with("meadow", options={"flank_bonus": 4}).dump())
    options = Saga(content=content).march().state.battle.ground.options
    assert (options.move_die, options.flank_bonus) == ("d10", 4)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("sage",), "did you mean 'saga'"),
        (("saga", ["yeomen", "bonez"]), "did you mean 'bones'"),
        (("saga", ["yeomen"]), r"for 2 warbands, not 1 \(K1\)"),
        (("saga", [], {"incom": "200"}), "income"),
    ],
)
def test_a_bad_start_is_refused(arguments, message):
    with pytest.raises(Refusal, match=message):
        CampaignRules(content_with()).start(*arguments)


def test_two_warbands_of_one_faction_share_no_id_or_name():
    saga = Saga(warbands=["humans", "humans"])
    assert list(saga.state.warbands) == ["humans", "humans-2"]
    figures = saga["humans"].roster + saga["humans-2"].roster
    assert len({it.id for it in figures}) == len({it.name for it in figures}) == len(figures)
    assert saga["humans"].name != saga["humans-2"].name


def test_k4_the_purse_goes_to_the_loser_and_not_after_a_draw():
    saga = Saga(purse=70).fight("yeomen").fight()
    assert (saga.lines("yeomen", "purse"), saga.lines("bones", "purse")) == ([], [(70, None)])


def test_k4_the_levy_brings_a_warband_back_to_its_starting_cost_and_no_further():
    saga = Saga()
    fallen = [it.id for it in saga["yeomen"].roster if it.unit != "reeve"][1:]
    saga.fight(sides={"yeomen": {"fallen": fallen}}, dice=[1, 1, 1])
    assert sorted(it.unit for it in saga["yeomen"].roster) == ["reeve", *["spear"] * 3]
    assert not {it.id for it in saga["yeomen"].roster} & set(fallen)
    assert saga["yeomen"].coins == 400


def test_k4_the_levy_stops_at_the_roster_limit():
    saga = Saga(roster_limit=3)
    fallen = [it.id for it in saga["bones"].roster[1:]]
    assert len(saga.fight(sides={"bones": {"fallen": fallen}}, dice=[1, 1, 1])["bones"].roster) == 3


@pytest.mark.parametrize(("lot", "order"), [(1, ("yeomen", "bones")), (2, ("bones", "yeomen"))])
def test_e11_the_order_of_bidding_is_drawn_by_lot(lot, order):
    assert Saga(dice=[lot]).state.auction.bidders == order


def test_e11_bids_open_at_50_rise_by_10_and_never_pass_the_bidders_coins():
    saga = Saga(dice=[1])
    saga.refuses("yeomen", "at least 50.*E11", bid=49)
    saga.refuses("yeomen", "201.*E11", bid=201)
    saga.refuses("yeomen", "bid or pass.*E2", buy="bandages")
    saga.refuses("bones", "nothing to decide", bid=50)
    saga.order("yeomen", bid=50).refuses("bones", "at least 60", bid=59)
    saga.order("bones", bid=60)
    assert saga.standing()["auction"]["leader"] == "bones"
    saga.order("yeomen", pass_=True)
    assert saga.lines("bones", "auction") == [(-60, RIDERS)]
    assert (saga["yeomen"].coins, saga.state.phase) == (200, "camp")


def test_e11_a_warband_that_cannot_raise_is_not_asked():
    saga = Saga(dice=[1]).order("yeomen", bid=195)
    assert (saga.state.phase, saga["yeomen"].coins) == ("camp", 5)


def test_e11_three_riders_join_for_one_battle():
    saga = Saga(dice=[1]).order("yeomen", bid=200).march()
    assert [it.unit for it in saga.figures("yeomen")].count("mercenary-rider") == 3
    assert saga.state.battle.unsold == ()
    assert saga.fight().state.items_of("yeomen") == ()


def test_e11_unsold_riders_wait_for_a_plunderer():
    assert Saga().march().state.battle.unsold == (RIDERS,)
