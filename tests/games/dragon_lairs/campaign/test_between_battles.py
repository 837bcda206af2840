"""Rarer turns of a campaign: odd seatings, bearers, hoards, imports and stand-in orders."""

import json
from random import Random

import pytest

from skirmish.games.dragon_lairs.campaign import (
    export,
    export_warband,
    graph,
    parse_warband,
    with_imports,
)
from skirmish.games.dragon_lairs.campaign.definition import When
from skirmish.games.dragon_lairs.campaign.holdings import move
from skirmish.kernel import Refusal
from skirmish.packs.pictures import data_uri
from tests.games.dragon_lairs.campaign.saga import STAFF, Saga

CHARM = {"unique": True, "bearer": {}, "modifiers": [{"rolls": ["armour"], "add": 1}]}
PICTURE = data_uri(b'<svg xmlns="http://www.w3.org/2000/svg"/>', "image/svg+xml")


def exported(saga):
    return export_warband(saga.rules.content, saga.state, "yeomen")


def test_e6_e13_what_is_used_up_is_gone_unless_it_is_an_artifact():
    flare = CHARM | {"price": 10, "lasts": "battle"}
    saga = Saga(entries={"items": {"flare": flare}}).camp()
    saga.order("yeomen", buy="flare").order("yeomen", buy="bandages").fight()
    assert saga.state.items_of("yeomen") == ()
    assert (saga.place("flare"), "bandages" in saga.state.artifacts) == (("shop", None), False)
    assert saga.lines("yeomen", "spoils") == [(0, "flare")]


def test_e2_a_hero_thrice_as_sturdy_as_the_foot_bears_three_things_before_they_bear_one():
    charms = {f"charm-{n}": CHARM for n in range(4)}
    saga = Saga(entries={"items": charms})
    for charm in charms:
        saga.grant("yeomen", charm)
    saga.march()
    assert [saga.bearer(it).unit for it in charms] == ["reeve", "reeve", "reeve", "spear"]


def test_e2_taking_back_a_recruit_takes_the_last_of_its_kind():
    saga = Saga().camp()
    for _ in range(3):
        saga.order("yeomen", recruit="spear")
    recruits = saga.state.baskets["yeomen"].recruits
    assert saga.order("yeomen", take_back="spear").state.baskets["yeomen"].recruits == recruits[:2]


def test_k5_a_successor_gathers_its_artifact_from_the_shop():
    saga = Saga(successors={"red-dragon": "whelp"}).march()
    move(saga.rules.context(saga.state), STAFF, "shop", None, "sale")
    saga.fight(lairs=[{"id": "red", "slain": True}])
    assert saga.place(STAFF) == ("hoard", "red")


def test_k5_a_lair_counts_each_plunder_once():
    assert Saga().rob("yeomen", "red").state.lairs["red"].times_plundered == 1


def test_k1_too_many_warbands_are_told_the_range():
    with pytest.raises(Refusal, match="is for 1 to 3 warbands, not 4"):
        Saga("triangle", min_warbands=1, max_warbands=3, start={"warbands": ["bones"] * 4})


def test_k1_a_side_whose_warband_is_taken_goes_to_the_next_likeliest():
    saga = Saga(chapter={"sides": {"south": 2, "north": "trailer"}})
    assert saga.state.posts == {"south": "bones", "north": "yeomen"}


def test_k1_a_lone_warband_leads_by_all_its_victories():
    state = Saga(warbands=["yeomen"]).fight("yeomen").state
    assert [graph.holds(state, When(lead_at_least=lead)) for lead in (1, 2)] == [True, False]


def test_k1_a_scenarios_army_never_shares_a_warbands_seat():
    entries = {"factions": {"north-host": {"warband": {"spear": 3}}}}
    saga = Saga(entries=entries, warbands=["north-host"])
    assert saga.state.posts == {"south": "north-host", "north": "north-host-host"}


def test_k7_an_import_keeps_its_coins_and_is_numbered_from_one():
    saga = Saga()
    state = saga.rules.start("saga", [exported(saga), "bones"])
    assert export_warband(saga.rules.content, state, "yeomen").coins == 200
    assert [it.id for it in state.warbands["yeomen"].roster] == [f"yeomen-{n}" for n in range(1, 6)]


def test_k7_unknown_names_are_refused():
    saga = Saga()
    content, file = saga.rules.content, exported(saga)
    with pytest.raises(Refusal, match="yeomen"):
        export_warband(content, saga.state, "yoemen")
    with pytest.raises(Refusal, match="theirs"):
        with_imports(content, [file], {"all": "thiers"})
    with pytest.raises(Refusal, match="imported artifact"):
        saga.rules.start("saga", [file, "bones"], keepers={STAFF: "yeomen"})


def test_k7_a_picture_needs_its_definition():
    saga = Saga()
    file = exported(saga).model_copy(update={"art": {"items": {"charm": PICTURE}}})
    with pytest.raises(Refusal, match="nothing to draw with it"):
        with_imports(saga.rules.content, [file])


def test_k7_a_file_takes_pictures_only_while_there_is_room(monkeypatch):
    monkeypatch.setattr(export, "MOST_ART", len(PICTURE))
    saga = Saga()
    content = saga.rules.content.with_art({"units": {"reeve": PICTURE, "spear": PICTURE}})
    assert export_warband(content, saga.state, "yeomen").art == {"units": {"reeve": PICTURE}}


def test_k7_a_control_character_is_refused_under_a_key_cut_short():
    with pytest.raises(Refusal, match=r"'k{40}' holds the control character U\+001B"):
        parse_warband(json.dumps({"k" * 50: "\x1b"}))


def test_a_copy_has_a_battle_of_its_own():
    state = Saga().march().state
    state.copy().battle.figures["yeomen-1"].health = 1
    assert state.battle.figures["yeomen-1"].health == 31


def test_e2_e11_a_seat_that_cannot_answer_passes_and_is_ready():
    saga = Saga()
    (question,) = saga.game.questions()
    assert saga.rules.fallback(saga.state, question) == {"pass": True}
    question, _ = saga.camp().game.questions()
    assert saga.rules.fallback(saga.state, question) == {"ready": True}


def samples(saga, question):
    return [saga.rules.sample(saga.state, question, Random(seed)) for seed in range(60)]


def test_e11_random_bidders_both_bid_and_pass():
    saga = Saga()
    assert {name for it in samples(saga, *saga.game.questions()) for name in it} == {"bid", "pass"}


def test_e8_k4_k6_random_orders_recruit_sell_and_trade_within_the_purse():
    saga = Saga().camp().grant("yeomen", STAFF)
    saga["bones"].coins = 0
    ours, theirs = (samples(saga, question) for question in saga.game.questions())
    assert {it["recruit"] for it in ours if "recruit" in it} == {"spear", "piper"}
    assert {it["sell"] for it in ours if "sell" in it} == {STAFF}
    assert {it["trade"]["give"]["coins"] for it in theirs if "trade" in it} == {0}
