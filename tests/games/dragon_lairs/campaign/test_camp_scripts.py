"""What each verb, measure and condition of a camp's script does to a warband (K6)."""

import pytest

from tests.games.dragon_lairs.campaign.long_saga import REEVE, SPEAR, LongSaga
from tests.games.dragon_lairs.campaign.saga import Saga

ENTRIES = {
    "counters": {
        "fame": {"kept_by": "army", "lasts": "campaign"},
        "scars": {"lasts": "campaign"},
    },
    "items": {"flask": {"price": 10, "bearer": {}}},
}


def scripted(*do, **when):
    """The script runs in the second camp."""
    script = [{"event": "camp", "do": do, "when": {"round": 2, **when}}]
    return LongSaga(entries=ENTRIES, chapter={"script": script})


def of_type(saga, kind):
    return [it for it in saga.events if it["type"] == kind]


def test_a_story_is_told_to_each_warband():
    saga = scripted({"story": "It rains."}).fight()
    told = [(it["warband"], it["story"]) for it in of_type(saga, "camp-story")]
    assert told == [("yeomen", "It rains."), ("bones", "It rains.")]


def test_dice_and_measures_give_an_amount():
    saga = scripted({"coins": "2d6+20"}, {"coins": {"of": "kills"}}).change(REEVE, kills=4).fight()
    (rolled, _), (counted, _) = saga.lines("yeomen", "effect")
    assert (rolled - 20 in range(2, 13), counted) == (True, 4)


@pytest.mark.parametrize(("share", "holds"), [(0.6, True), (0.4, False)])
def test_k3_a_wounded_hero_has_lost_half_his_health(share, holds):
    count = {"counter": "scars", "set": {"of": "lost-health"}}
    script = [{"event": "camp", "do": [count], "when": {"health_at_most": share}}]
    saga = Saga("meadow", {"script": script}, ENTRIES).camp()
    saga.fight("bones", {"yeomen": {"fallen": [REEVE]}}, dice=[1])
    hero = saga["yeomen"].roster[0]
    assert hero.condition == "wounded"
    half = saga.rules.codex.units[hero.unit].health // 2
    assert hero.counters == ({"scars": half} if holds else {})


@pytest.mark.parametrize(("who", "times"), [("army", 1), ("enemies", 1), ("everyone", 2)])
def test_every_figure_that_is_meant_is_counted_once_for_each_warbands_script(who, times):
    saga = scripted({"counter": "scars", "who": who}).fight()
    scars = {it.counters["scars"] for seat in ("yeomen", "bones") for it in saga[seat].roster}
    assert scars == {times}


def test_a_counter_is_told_under_its_keeper_and_only_when_it_changes():
    fame = {"counter": "fame", "set": 3}
    saga = scripted(fame, fame, {"counter": "fame", "add": 2}, {"counter": "scars"}).fight()
    own = [it for it in of_type(saga, "camp-counter") if it["warband"] == "yeomen"]
    band, hero = saga["yeomen"].name, saga.member(REEVE).name
    assert [(it["names"]["keeper"], it["value"]) for it in own] == [(band, 3), (band, 5), (hero, 1)]


def test_kit_is_taken_from_its_wearer_and_the_ledger_says_so():
    saga = scripted({"take": "club", "who": "army"}).buy("club", SPEAR).fight()
    assert (saga.pieces(), saga.lines("yeomen", "effect")) == ([], [(0, "club")])


def test_a_gift_is_borne_by_the_figure_that_was_given_it():
    saga = scripted({"give": "flask"}).fight()
    assert saga["yeomen"].bearers["flask"] == REEVE
