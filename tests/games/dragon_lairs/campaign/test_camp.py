"""The shop, recruits, bearers and trades."""

import pytest

from skirmish.games.dragon_lairs.campaign import is_secret
from skirmish.kernel import sees
from tests.games.dragon_lairs.campaign.saga import (
    BANNER,
    BLADES,
    BOOTS,
    PIPE,
    STAFF,
    STANDARD,
    Saga,
)


def test_e2_a_purchase_is_paid_when_all_are_ready_and_can_be_taken_back_until_then():
    saga = Saga().camp().order("yeomen", buy=BLADES).order("yeomen", buy="mithril-armour")
    assert saga.offer("yeomen", BLADES)["in_basket"]
    saga.refuses("yeomen", "50 coins, and you have 0 left.*E2", buy="bandages")
    saga.order("yeomen", take_back="mithril-armour").order("yeomen", ready=True)
    saga.refuses("yeomen", "nothing to decide", take_back=BLADES)
    assert saga["yeomen"].coins == 200
    assert saga.march().lines("yeomen", "purchase") == [(-100, BLADES)]
    assert saga.state.battle.sides["yeomen"].gear == (BLADES,)


def test_e2_e3_e6_a_side_owns_one_of_each_and_only_kept_gear_lasts():
    saga = Saga().camp().order("yeomen", buy=BLADES).order("yeomen", buy="bandages")
    saga.refuses("yeomen", "basket already.*E2", buy=BLADES)
    assert saga.fight().state.items_of("yeomen") == (BLADES,)
    saga.refuses("yeomen", "own Enchanted Blades already.*E2", buy=BLADES)


@pytest.mark.parametrize(
    ("order", "message"),
    [
        ({"buy": "bandage"}, "did you mean 'bandages'"),
        ({"buy": BOOTS}, "lies in the Blue Dragon's lair"),
        ({"buy": BANNER}, "each battle's winner.*E9"),
        ({"buy": "steiner-mercenaries"}, "by auction.*E11"),
        ({"buy": None}, "needs a value"),
        ({"buy": BLADES, "ready": True}, "exactly one order"),
        ({"bye": BLADES}, "buy"),
        ({"ready": False}, "ready"),
        ({"bid": 50}, "auction is over"),
        ({"recruit": "spar"}, "did you mean 'spear'"),
        ({"recruit": "reeve"}, "cannot recruit.*K4"),
        ({"recruit": "skeleton"}, "cannot recruit.*K4"),
        ({"take_back": BLADES}, "not in your basket"),
        ({"equip": {"item": "charm", "figure": "yeomen-1"}}, "do not own"),
        ({"dismiss": "yeomen-1"}, "cannot be dismissed"),
        ({"dismiss": "bones-2"}, "unknown figure"),
        ({"rename": {"figure": "yeomen-1", "name": " "}}, "name"),
        ({"rename": {"figure": "yeomen-1", "name": "a\nb"}}, "one line"),
        ({"sell": STAFF}, "do not own"),
        ({"trade": {"to": "yeomen"}}, "unknown other warband"),
        ({"trade": {"to": "bones", "give": {"coins": 5}}}, "needs an artifact.*K6"),
        ({"trade": {"to": "bones", "take": {"items": [BOOTS]}}}, "not held by Bones"),
        ({"trade": {"to": "bones", "take": {"items": [BLADES]}}}, "only artifacts"),
    ],
)
def test_a_bad_order_says_why_and_changes_nothing(order, message):
    Saga().camp().refuses("yeomen", message, **order)


def test_e2_purchases_recruits_and_bearers_are_hidden_until_deployment_is_revealed():
    idle, busy = Saga().camp(), Saga().camp()
    busy.order("yeomen", buy="charm").order("yeomen", buy=BLADES).order("yeomen", recruit="spear")
    busy.order("yeomen", dismiss="yeomen-2")
    for stage in (Saga.camp, Saga.march):
        for seat in ("bones", None):
            views = [it.rules.dump(stage(it).game.view(seat)) for it in (idle, busy)]
            logs = [[event for event in it.events if sees(seat, event)] for it in (idle, busy)]
            assert (views[0], logs[0]) == (views[1], logs[1])
    assert "charm" in busy.standing("yeomen")["warbands"][0]["items"]
    lines = [event for event in busy.events if event["type"] == "ledger"]
    hidden = [line["reason"] for line in lines if is_secret(busy.game.view(None), line)]
    assert hidden == ["purchase", "purchase", "recruit"]
    assert not any(is_secret(busy.state, line, "yeomen") for line in lines)

    busy.deploy()
    assert not any(is_secret(busy.state, line) for line in lines)
    told = next(event for event in busy.events if event["type"] == "camp-revealed")
    assert sees(None, told) and told["bought"] == ["charm", BLADES]
    assert busy.standing()["warbands"][0]["coins"] == 30


def test_e2_the_order_in_which_seats_answer_changes_nothing():
    first, second = Saga().camp(), Saga().camp()
    for saga, seats in ((first, ["yeomen", "bones"]), (second, ["bones", "yeomen"])):
        for seat in seats:
            saga.order(seat, recruit=saga[seat].roster[1].unit).order(seat, buy="charm")
            saga.order(seat, ready=True)
    assert first.rules.dump(first.state) == second.rules.dump(second.state)


@pytest.mark.parametrize(
    ("lot", "buyer", "loser"), [(1, "yeomen", "bones"), (2, "bones", "yeomen")]
)
def test_e13_the_lot_decides_who_buys_the_one_artifact(lot, buyer, loser):
    saga = Saga().camp().order("yeomen", buy="charm").order("bones", buy="charm")
    saga.dice = [lot]
    assert saga.march().place("charm") == ("warband", buyer)
    assert (saga[buyer].coins, saga[loser].coins, saga[loser].bearers) == (170, 200, {})
    saga.fight().refuses(loser, "is held by.*E13", buy="charm")


def test_e10_the_standard_is_sold_to_plunderers_and_borne_by_the_legion():
    saga = Saga().camp()
    saga.refuses("bones", "plundered a lair.*E10", buy=STANDARD)
    saga.rob("bones", "blue").order("bones", buy=STANDARD).march()
    assert saga.lines("bones", "purchase") == [(-300, STANDARD)]
    assert saga.bearer(STANDARD).side == "bones"


def test_e12_only_a_musician_bears_the_pipe_even_one_still_in_the_basket():
    saga = Saga().rob("yeomen", "blue").order("yeomen", buy=PIPE)
    saga.refuses("yeomen", "musician.*E12", equip={"item": PIPE, "figure": "yeomen-1"})
    (recruit,) = saga.order("yeomen", recruit="piper").state.baskets["yeomen"].recruits
    saga.order("yeomen", equip={"item": PIPE, "figure": recruit.id})
    assert saga.march().bearer(PIPE).id == recruit.id
    assert saga.lines("yeomen", "purchase") == [(-500, PIPE)]


def test_k1_a_battle_sets_its_own_stock_and_prices():
    shop = {"stock": [BLADES, "charm"], "without": ["charm"], "prices": {BLADES: 5, BOOTS: 60}}
    saga = Saga("meadow", {"shop": shop})
    assert saga.state.phase == "camp"
    for item in ("bandages", "charm"):
        saga.refuses("yeomen", "out of stock.*K1", buy=item)
        assert "out of stock" in saga.offer("yeomen", item)["locked"]
    saga.order("yeomen", buy=BLADES).order("yeomen", buy=BOOTS).march()
    assert saga.lines("yeomen", "purchase") == [(-5, BLADES), (-60, BOOTS)]


def test_a_modded_item_and_unit_reach_the_shop_by_themselves():
    rider = {"faction": "yeomen", "role": "cavalry", "health": 9, "melee": "d6", "cost": 35}
    saga = Saga(entries={"items": {"soap": {"price": 3}}, "units": {"rider": rider}}).camp()
    offered = [saga.offer("yeomen", id) for id in ("soap", "rider")]
    assert [(it["price"], it["locked"]) for it in offered] == [(3, None), (70, None)]


def test_k4_recruits_cost_the_files_multiple_up_to_the_roster_limit():
    saga = Saga(recruit_factor=3, roster_limit=6).camp().order("yeomen", recruit="spear")
    saga.refuses("yeomen", "full at 6.*K4", recruit="spear")
    saga.order("yeomen", dismiss="yeomen-2").order("yeomen", recruit="piper")
    saga.refuses("yeomen", "full at 6", take_back="yeomen-2")
    assert saga.march().lines("yeomen", "recruit") == [(-60, None), (-30, None)]
    ids = [it.id for it in saga["yeomen"].roster]
    assert len(set(ids)) == 6 and "yeomen-2" not in ids


def test_k2_a_renamed_figure_keeps_its_name_in_battle():
    saga = Saga().camp().order("yeomen", rename={"figure": "yeomen-2", "name": "[b]Ёж"})
    saga.refuses("yeomen", "already in use", rename={"figure": "yeomen-3", "name": "[B]ёж"})
    assert saga.fight().march().state.battle.figures["yeomen-2"].name == "[b]Ёж"


def test_k6_a_chosen_bearer_is_remembered_and_an_item_left_in_camp_comes_out_again():
    saga = Saga().camp().grant("yeomen", "charm")
    assert saga.march().bearer("charm").unit == "reeve"
    saga.fight().order("yeomen", equip={"item": "charm", "figure": "yeomen-3"})
    assert saga.fight().march().bearer("charm").id == "yeomen-3"
    assert saga.fight().order("yeomen", equip={"item": "charm"}).march().bearer("charm") is None
    assert saga.fight().march().bearer("charm").unit == "reeve"


def test_e9_k4_a_working_banner_brings_its_foes_free_foot_for_that_battle_only():
    saga = Saga("meadow", roster_limit=5).fight("yeomen").march()
    assert (len(saga.figures("yeomen")), len(saga.figures("bones"))) == (5, 4 + 6)
    saga.fight().order("yeomen", equip={"item": BANNER}).march()
    assert len(saga.figures("bones")) == len(saga["bones"].roster) == 4


def test_e9_k4_the_undead_leave_the_banner_in_camp_and_it_does_not_work_for_them():
    saga = Saga("meadow").fight("bones")
    assert saga.march().bearer(BANNER) is None
    saga.fight().order("bones", equip={"item": BANNER, "figure": "bones-1"}).march()
    assert (saga.bearer(BANNER).id, len(saga.figures("yeomen"))) == ("bones-1", 5)


def test_e9_k4_living_riders_make_the_banner_work_for_the_undead():
    saga = Saga("meadow", free_foot=2).end("bones")
    saga.dice = [2]
    saga.settle().order("bones", bid=400).march()
    assert (saga.bearer(BANNER).side, len(saga.figures("yeomen"))) == ("bones", 5 + 2)


def test_k4_the_banners_ally_gets_no_free_foot():
    saga = Saga("triangle", warbands=["yeomen", "bones", "yeomen"]).fight("yeomen").march()
    assert (len(saga.figures("bones")), len(saga.figures("yeomen-2"))) == (10, 5)


def test_e8_a_warband_that_cannot_use_the_staff_sells_it_back_to_the_hoard():
    saga = Saga().rob("yeomen", "red")
    assert saga.offer("yeomen", STAFF)["sells_for"] == 200
    assert saga.order("yeomen", sell=STAFF).place(STAFF) == ("hoard", "red")
    assert saga.lines("yeomen", "sale") == [(200, STAFF)]
    saga.rob("bones", "red").refuses("bones", "cannot use.*E8", sell=STAFF)
    assert saga.march().bearer(STAFF).unit == "lich"


def test_e8_with_its_dragon_dead_a_sold_staff_is_in_the_shop_at_400():
    saga = Saga().rob("yeomen", "red", slain=True).order("yeomen", sell=STAFF)
    saga.order("bones", buy=STAFF).march()
    assert saga.lines("bones", "purchase") == [(-400, STAFF)]


SALE = {"to": "bones", "give": {"items": [STAFF]}, "take": {"coins": 350}}


def test_k6_a_trade_needs_both_to_agree_and_is_kept_in_the_history():
    saga = Saga().rob("yeomen", "red").order("yeomen", trade=SALE)
    (question,) = saga.game.questions()
    assert (question.seat, question.text) == (
        "bones",
        "Yeomen would give you Hero's Staff for 350 coins.",
    )
    assert saga.order("bones", answer="decline").place(STAFF) == ("warband", "yeomen")
    saga.order("yeomen", trade=SALE).order("bones", answer="accept")
    assert saga.lines("bones", "trade") == [(0, STAFF), (-350, None)]
    assert saga.lines("yeomen", "trade") == [(0, STAFF), (350, None)]
    assert [(it.holder, it.how, it.battle) for it in saga.state.artifacts[STAFF].history] == [
        ("Red Dragon's lair", "start", 1),
        ("Yeomen", "plunder", 1),
        ("Bones", "trade", 2),
    ]


def test_k6_accepting_reopens_camp_and_gives_up_what_cannot_be_paid_for():
    saga = Saga().rob("yeomen", "red").order("bones", buy="bandages").order("bones", buy=BLADES)
    saga.order("bones", ready=True).order("yeomen", trade=SALE).order("bones", answer="accept")
    assert saga.game.question_for("bones").kind == "camp"
    assert (saga.march().state.items_of("bones"), saga["bones"].coins) == (("bandages", STAFF), 0)


def test_k6_the_banner_is_not_traded_and_nobody_pays_what_they_lack():
    saga = Saga().fight("yeomen").grant("bones", BOOTS).order("yeomen", buy=BLADES)
    saga.refuses(
        "yeomen", "cannot be traded.*K6", trade={"to": "bones", "give": {"items": [BANNER]}}
    )
    purchase = {"to": "bones", "give": {"coins": 301}, "take": {"items": [BOOTS]}}
    saga.refuses("yeomen", "can pay 300 coins", trade=purchase)
