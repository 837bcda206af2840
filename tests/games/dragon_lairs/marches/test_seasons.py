"""Seasons on a map (Y2, Y3, Y5, Y7, Y8)."""

from dataclasses import replace

import pytest

from skirmish.games.dragon_lairs.campaign import shop
from skirmish.games.dragon_lairs.campaign.marches.news import tally
from tests.games.dragon_lairs.campaign.long_saga import REEVE, SPEAR
from tests.games.dragon_lairs.campaign.saga import BOOTS, STAFF
from tests.games.dragon_lairs.marches.valley import Valley


def test_y2_a_warband_goes_one_road_or_two_through_its_own_holding():
    valley = Valley().strike_camp()
    valley.refuses("yeomen", "Ford is too far; choose from west, farm", march="ford")
    valley.go(yeomen="farm").go(yeomen="west").go(yeomen="ford")
    assert valley.land.past[-1].marches["yeomen"] == ("west", "farm", "ford")
    valley.go(yeomen="mill").strike_camp().refuses("yeomen", "another's home", march="east")


def test_y2_a_march_and_a_camps_purchases_are_secret_until_all_have_marched():
    valley = Valley().buy("club", SPEAR).strike_camp()
    told = len(valley.events)
    valley.order("yeomen", march="farm")
    for seat in ("bones", None):
        view = valley.game.view(seat)
        assert view.land.marches == {"yeomen": None}
        assert view.warbands["yeomen"].roster[1].kit == ()
    assert "farm" not in str(valley.events[told:]).lower()
    assert valley.game.view("yeomen").land.marches["yeomen"].path == ("west", "farm")


def test_y2_a_hoard_is_secret_until_it_is_scouted():
    valley = Valley().go(yeomen="farm").go(yeomen="ford")
    ours, theirs = (valley.game.view(it) for it in ("yeomen", "bones"))
    assert ours.hoard_of("red-dragon") == (STAFF,) and ours.lairs["red-dragon"].coins
    assert (theirs.hoard_of("red-dragon"), theirs.lairs["red-dragon"].coins) == ((), 0)
    assert (ours.hoard_of("blue-dragon"), theirs.artifacts[STAFF].history) == ((), ())


def test_y2_staying_mends_a_wound():
    valley = Valley()
    wound = next(key for key, it in valley.rules.codex.injuries.items() if it.kind == "wound")
    assert valley.change(SPEAR, injuries=(wound,)).go(yeomen="farm").member(SPEAR).injuries
    assert valley.go().member(SPEAR).injuries == ()


def test_y3_enemies_at_one_site_fight_for_it_and_the_loser_falls_back():
    valley = Valley().put(yeomen="farm", bones="mill").go(yeomen="ford", bones="ford")
    assert valley.battles() == [("meeting", "ford", ["bones", "yeomen"])]
    valley.fight("bones")
    assert valley.land.positions == {"yeomen": "farm", "bones": "ford"}
    assert (valley.land.sites["ford"].holder, valley["bones"].fame) == (
        "bones",
        valley.context.plan.renown.victory,
    )


def test_y3_enemies_meet_on_a_road_and_the_victor_goes_on():
    valley = Valley().put(yeomen="farm", bones="ford").go(yeomen="ford", bones="farm")
    assert valley.battles() == [("road", "ford", ["bones", "yeomen"])]
    assert valley.fight("yeomen").land.positions == {"yeomen": "ford", "bones": "mill"}


def test_y3_a_season_has_several_battles_open_and_settles_each_once():
    valley = Valley().put(yeomen="ford", bones="mill").go(yeomen="den", bones="pit")
    assert valley.battles() == [("raid", "den", ["yeomen"]), ("raid", "pit", ["bones"])]
    assert (len(valley.fight().battles()), valley.state.battles) == (2, ())
    valley.fight("bones", lairs=[{"id": "blue-dragon", "plundered_by": "bones"}])
    assert (valley.land.season, len(valley.state.battles), valley.place(BOOTS)) == (
        2,
        2,
        ("warband", "bones"),
    )
    assert valley.land.positions == {"yeomen": "ford", "bones": "pit"}


def test_y3_a_warband_may_pass_a_lair_by():
    valley = Valley().put(yeomen="ford").go(yeomen={"to": "den", "raid": False})
    assert (valley.battles(), valley.land.positions["yeomen"], valley.land.sites["den"].holder) == (
        [],
        "den",
        None,
    )


def test_y3_y5_a_holding_is_defended_by_its_militia_garrison_and_wall():
    valley = Valley().put({"ford": "bones"}, yeomen="farm")
    valley.refuses("yeomen", "do not hold Ford", fortify={"site": "ford", "build": "wall"})
    for build in ("garrison", "wall"):
        valley.order("bones", fortify={"site": "ford", "build": build})
    table = valley.go(yeomen="ford").context.scenario
    assert valley.battles() == [("assault", "ford", ["guard-host", "yeomen"])]
    assert [it.army for it in table.sides.values()][1] == {"skeleton": 6}
    assert table.terrain
    site = valley.fight("yeomen").land.sites["ford"]
    assert (site.holder, site.garrison, site.wall) == ("yeomen", 0, True)


@pytest.mark.parametrize(("difficulty", "guards"), [("normal", 5), ("hard", 7)])
def test_y3_a_ruin_has_what_its_table_gives_and_is_then_empty(difficulty, guards):
    valley = Valley({"difficulty": difficulty}).put(yeomen="farm").go(yeomen="tomb")
    assert len(valley.march().figures("guard-host")) == guards
    assert valley.fight("yeomen").lines("yeomen", "effect") == [(33, None)]
    assert (valley.go().battles(), valley.land.sites["tomb"].holder) == ([], None)


def test_y5_a_holding_pays_each_season_and_offers_something_of_its_own():
    valley = Valley().put(yeomen="ford").go(yeomen="mill")
    assert valley.lines("yeomen", "income") == [(100, None), (110, None)]
    assert "skeleton" in shop.recruitable(valley.context, valley["yeomen"])
    assert "bandages" in valley["yeomen"].gear


def test_p6_p7_wages_and_aid_come_before_a_battle_and_not_with_the_season():
    valley = Valley().change(SPEAR, xp=30).go()
    assert valley.lines("yeomen", "wages") == []
    valley.put(yeomen="farm", bones="mill").go(yeomen="ford", bones="ford")
    assert [(it.seat, it.kind) for it in valley.game.questions()] == [("bones", "camp")]
    valley.refuses("bones", "enemy is in sight", recruit="skeleton")
    assert len(valley.order("bones", hire="bravo").march().figures("bones")) == 5
    assert valley.lines("yeomen", "wages") == [(-10, None)]


def test_y7_a_robbed_dragon_gathers_its_hoard_from_the_robbers_holdings():
    valley = Valley().put({"farm": "yeomen"}, yeomen="ford").go(yeomen="den")
    valley.fight("yeomen", lairs=[{"id": "red-dragon", "plundered_by": "yeomen"}])
    assert valley.lines("yeomen", "income")[-1] == (100, None)
    assert valley.state.lairs["red-dragon"].coins == 40 + 2 * 20
    preyed = [(it["site"], it["warband"]) for it in valley.events if it.get("what") == "preys"]
    assert preyed == [("farm", "yeomen")]


def test_y7_a_dragon_whose_hoard_is_whole_again_leaves_the_robber_alone():
    valley = Valley().put({"farm": "yeomen"}, yeomen="ford").go(yeomen="den")
    lairs = valley.fight(
        "yeomen", lairs=[{"id": "red-dragon", "plundered_by": "yeomen"}]
    ).state.lairs
    assert valley.land.avenging == {"red-dragon": "yeomen"}
    lairs["red-dragon"] = replace(lairs["red-dragon"], coins=9000)
    assert valley.go(yeomen="ford").land.avenging == {}


def test_y7_a_lair_that_is_left_alone_grows_richer_and_worse():
    valley = Valley(plan={"worse_every": 1})
    before, after = valley.state.lairs["red-dragon"], valley.go().go().state.lairs["red-dragon"]
    assert (after.coins - before.coins, len(after.skills)) == (30, 2)


def test_y7_a_pack_roams_but_never_to_a_home():
    sites = Valley().context.plan.model_dump()["sites"]
    sites["tomb"]["monster"] = "wolf-pack"
    valley, visited = Valley({"seasons": 16}, {"sites": sites}), set()
    for _ in range(12):
        visited.add(valley.go().land.site_of("wolf-pack").id)
    assert visited == {"tomb", "farm"}


@pytest.mark.parametrize(
    ("lead", "fallen", "winner"), [(19, [], "bones"), (40, [], "yeomen"), (40, [REEVE], "bones")]
)
def test_y8_the_second_warband_can_always_win_by_the_last_battle(lead, fallen, winner):
    valley = Valley({"seasons": 2}).go()
    valley["yeomen"].fame = lead
    tally(valley.context)
    assert valley.strike_camp().battles() == [("last", "ford", ["bones", "yeomen"])]
    slain = {"id": "whelp", "slain": True, "slain_by": "bones"}
    valley.fight("bones", {"yeomen": {"fallen": fallen}}, lairs=[slain])
    assert (valley.game.is_over, valley.state.winner) == (True, winner)


@pytest.mark.parametrize(("slays", "winner"), [(False, None), (True, "yeomen")])
def test_y8_allies_play_against_the_land_and_never_fight_each_other(slays, winner):
    valley = Valley({"seasons": 2, "allied": True, "difficulty": "hard"})
    assert valley.put(yeomen="farm", bones="mill").go(yeomen="ford", bones="ford").battles() == []
    valley["yeomen"].fame = 12
    tally(valley.context)
    assert {it.alliance for it in valley.strike_camp().march().state.battle.sides.values()} == {
        "alliance all"
    }
    valley.fight(
        "yeomen" if slays else None,
        lairs=[{"id": "whelp", "slain": slays, "slain_by": "yeomen" if slays else None}],
    )
    assert valley.state.winner == winner
