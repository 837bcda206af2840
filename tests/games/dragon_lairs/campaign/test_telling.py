"""What a campaign tells its players: the log, the standing and the sheet to fill in."""

import pytest
import yaml

from skirmish.games.dragon_lairs.campaign import offers
from skirmish.games.dragon_lairs.campaign.ledger import enter_for_all
from skirmish.games.dragon_lairs.campaign.record_sheet import sheet, template
from tests.games.dragon_lairs.campaign.saga import STAFF, Saga, _Silent
from tests.games.dragon_lairs.campaign.test_recording import enter


def told(saga, kind, *keys):
    shown = [saga.rules.told(it) for it in saga.events if it["type"] == kind]
    return [tuple(it[key] for key in keys) for it in shown]


def blank(saga):
    return template(sheet(saga.rules.context(saga.march().state), saga.state.battle))


def test_e11_bids_and_passes_are_open():
    saga = Saga()
    first, second = saga.state.auction.bidders
    saga.order(first, bid=50).order(second, pass_=True)
    assert told(saga, "bid", "warband", "coins") == [(first, 50)]
    assert told(saga, "bid-passed", "warband") == [(second,)]


def test_e11_a_warband_that_cannot_raise_by_10_is_seen_to_pass():
    saga = Saga()
    first, second = saga.state.auction.bidders
    assert told(saga.order(first, bid=191), "bid-passed", "warband") == [(second,)]


def test_k3_casualties_and_veterans_are_told():
    sides = {"yeomen": {"fallen": ["yeomen-2"], "kills": {"yeomen-3": 3}}}
    saga = Saga().fight(sides=sides, dice=[3])
    assert told(saga, "casualty", "figure", "roll", "fate") == [("yeomen-2", 3, "resting")]
    assert told(saga, "veteran", "figure") == [("yeomen-3",)]


def test_k4_a_warband_at_its_starting_cost_hears_of_no_levy():
    assert told(Saga(), "levy") == []


def test_k2_a_correction_for_all_moves_no_coins():
    saga, step = Saga(), _Silent()
    enter_for_all(saga.state, step, "a dragon is back")
    assert [(it["warband"], it["coins"]) for it in step.events] == [("yeomen", 0), ("bones", 0)]


def test_l9_a_recorded_battle_is_told_and_its_length_is_not_made_up():
    saga = enter(Saga().march(), winner="yeomen", lairs={"red": {"slain_by": "yeomen"}})
    assert (f"The Red Dragon was slain by {saga['yeomen'].name}.",) in told(
        saga, "recorded", "words"
    )
    assert told(saga, "battle-ended", "winner", "reason") == [("yeomen", "recorded")]
    assert saga.state.battles[0].rounds == 0


def test_e2_the_shop_is_open_from_the_auctions_end_until_a_warband_is_ready():
    def is_open():
        return offers(saga.rules, saga.game.view("yeomen"), "yeomen")["open"]

    saga = Saga()
    assert not is_open()
    saga.camp()
    assert is_open()
    saga.order("yeomen", ready=True)
    assert not is_open()


def test_e2_purchases_stay_secret_until_the_last_side_has_deployed():
    saga = Saga().camp().order("yeomen", buy="charm").march().order("yeomen", deploy={})
    assert told(saga, "camp-revealed") == []
    assert saga.game.view("bones").warbands["yeomen"].coins == 200
    assert told(saga.deploy(), "camp-revealed", "bought") == [(["charm"],), ([],)]


@pytest.mark.parametrize(("when", "certain"), [(None, True), ({"draw": True}, False)])
def test_k1_the_battles_ahead_are_certain_only_if_no_test_stands_before_them(when, certain):
    saga = Saga(chapter={"next": [{"to": "one", "when": when}]}, max_battles=3)
    ahead = saga.standing()["ahead"]
    assert [(it["number"], it["certain"]) for it in ahead] == [(2, certain), (3, certain)]


def test_k1_the_next_battle_names_each_warband():
    saga = Saga()
    names = [it["name"] for it in saga.standing()["next"]["armies"]]
    assert names == [saga["yeomen"].name, saga["bones"].name]


def test_k3_e13_the_template_has_a_place_for_every_kill_and_dropped_item():
    form = yaml.safe_load(blank(Saga()))
    assert form["sides"]["bones"]["kills"] == {f"bones-{n}": 0 for n in range(1, 5)}
    assert form["dropped"] == {"yeomen": {STAFF: None}, "bones": {STAFF: None}}
    assert len(form["muster"]) == 8


def test_a4_the_template_asks_about_the_prize_ground_and_speaks_of_allies():
    text = blank(Saga("triangle"))
    assert yaml.safe_load(text)["sides"]["bones"]["rounds_held"] == 0
    assert "Allies win together." in text
