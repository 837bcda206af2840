"""Trying things in camp, and taking them back (H3, H7, K4, P7)."""

from random import Random

from skirmish.games.dragon_lairs.campaign import offers, shop
from skirmish.games.dragon_lairs.campaign.report_previews import camp_preview
from skirmish.games.dragon_lairs.campaign.sampling import sample_camp
from tests.games.dragon_lairs.campaign.long_saga import SECOND, SPEAR, LongSaga
from tests.games.dragon_lairs.campaign.saga import STAFF


def fitting(saga, item, target=None, **more):
    trial = {"item": item, "target": target, **more}
    return camp_preview(saga.context, "yeomen", {"fitting": trial})


def test_h7_a_piece_in_hand_is_tried_on_for_nothing():
    saga = LongSaga().buy("club")
    assert fitting(saga, "club", SPEAR)["price"] == 11
    assert fitting(saga, "club", SPEAR, piece=saga.pieces()[0].id)["price"] is None


def test_h7_a_fitting_prices_a_whole_unit_and_names_what_it_displaces():
    saga = LongSaga().buy("club", SPEAR).buy("lid", SPEAR)
    tried = fitting(saga, "log", "spear")
    assert (tried["count"], tried["price"], tried["name"]) == (3, 90, saga.member(SPEAR).name)
    assert len(fitting(saga, "log", SPEAR)["displaced"]) == 2
    assert fitting(saga, "log", SECOND)["displaced"] == []
    assert (fitting(saga, "log")["count"], fitting(saga, "log")["price"]) == (0, 30)


def test_h7_only_a_purchase_is_locked_by_an_empty_purse():
    saga = LongSaga().buy("club")
    saga["yeomen"].coins = 0
    assert fitting(saga, "club", SPEAR)["locked"]
    assert not fitting(saga, "club", SPEAR, piece=saga.pieces()[0].id)["locked"]


def test_p7_the_last_sword_hired_is_sent_back_and_his_aid_returns():
    saga = LongSaga().buy("log", "spear").fight().order("bones", hire="bravo")
    before = saga.state.baskets["bones"]
    saga.order("bones", hire="bravo").order("bones", take_back="bravo")
    after = saga.state.baskets["bones"]
    assert (after.hired, after.aid) == (before.hired, before.aid)


def test_k4_the_last_recruit_of_a_unit_is_taken_back():
    saga = LongSaga().order("yeomen", recruit="spear")
    first = saga.state.baskets["yeomen"].recruits
    saga.order("yeomen", recruit="spear").order("yeomen", take_back="spear")
    assert saga.state.baskets["yeomen"].recruits == first


def test_h3_a_lot_with_no_terms_of_its_own_opens_at_half_its_price():
    assert shop.auction_terms(LongSaga().context, "log").opening == 15


def test_k6_a_random_player_never_lays_down_a_cursed_item():
    borne = {"unique": True, "bearer": {}}
    saga = LongSaga(entries={"items": {"ring": borne | {"cursed": True}, "comb": borne}})
    saga.grant("yeomen", "ring").grant("yeomen", "comb")
    rng = Random(1)
    orders = [sample_camp(saga.context, saga["yeomen"], rng).get("equip") for _ in range(200)]
    assert {it["item"] for it in orders if it and not it["figure"]} == {"comb"}


def test_k4_the_roster_marks_only_those_who_can_still_be_taken_back():
    saga = LongSaga().order("yeomen", recruit="spear")
    roster = offers(saga.rules, saga.game.view("yeomen"), "yeomen")["roster"]
    assert [it["in_basket"] for it in roster] == [False] * 5 + [True]


def test_k6_a_random_player_offers_trades():
    saga, rng = LongSaga().grant("yeomen", STAFF), Random(1)
    assert any("trade" in sample_camp(saga.context, saga["yeomen"], rng) for _ in range(200))
