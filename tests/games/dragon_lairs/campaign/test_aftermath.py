"""Settlement: casualties, prizes, spoils, lairs and rewards."""

import pytest

from tests.games.dragon_lairs.campaign.saga import BANNER, BOOTS, PIPE, STAFF, Saga

THREE = {"warbands": ["yeomen", "bones", "yeomen"]}


def member(saga, id):
    return next((it for it in saga["yeomen"].roster if it.id == id), None)


@pytest.mark.parametrize(
    ("roll", "condition"), [(1, None), (2, None), (3, "resting"), (4, "fit"), (6, "fit")]
)
def test_k3_a_fallen_figure_rolls_for_its_fate(roll, condition):
    saga = Saga().fight(sides={"yeomen": {"fallen": ["yeomen-2"]}}, dice=[roll])
    assert getattr(member(saga, "yeomen-2"), "condition", None) == condition
    assert ("yeomen-2" in saga.march().state.battle.figures) == (condition == "fit")
    assert saga.standing()["battles"][0]["sides"][0]["casualties"][0]["roll"] == roll


def test_k3_a_figure_misses_one_battle_and_bears_nothing_in_it():
    saga = Saga().grant("yeomen", "charm")
    saga.fight(sides={"yeomen": {"fallen": ["yeomen-2"]}}, dice=[3])
    saga.refuses("yeomen", "misses this battle.*K3", equip={"item": "charm", "figure": "yeomen-2"})
    assert "yeomen-2" in saga.fight().march().state.battle.figures


@pytest.mark.parametrize(("roll", "health"), [(1, 16), (3, 16), (4, 31)])
def test_k3_a_hero_never_dies_but_starts_one_battle_at_half_health(roll, health):
    saga = Saga().fight(sides={"yeomen": {"fallen": ["yeomen-1"]}}, dice=[roll])
    assert saga.march().state.battle.figures["yeomen-1"].health == health
    assert saga.fight().march().state.battle.figures["yeomen-1"].health == 31


def test_k3_three_kills_over_any_battles_make_a_veteran():
    saga = Saga().fight(sides={"yeomen": {"kills": {"yeomen-2": 2, "yeomen-3": 2}}})
    figures = saga.fight(sides={"yeomen": {"kills": {"yeomen-2": 1}}}).march().state.battle.figures
    assert (figures["yeomen-2"].veteran, figures["yeomen-3"].veteran) == (True, False)


def test_reinforcements_join_for_the_battle_and_roll_for_nothing():
    saga = Saga().march()
    allies = [it.id for it in saga.figures("yeomen") if not member(saga, it.id)]
    saga.fight(sides={"yeomen": {"fallen": allies}})
    assert (len(allies), len(saga["yeomen"].roster)) == (2, 5)
    assert saga.state.battles[0].sides[0].casualties == ()


def test_a_result_is_settled_in_one_step_and_once():
    saga = Saga().end("yeomen", lairs=[{"id": "red", "plundered_by": "yeomen"}])
    assert (saga.state.battles, saga["yeomen"].coins) == ((), 200)
    saga.game.advance()
    assert (saga.state.phase, saga.state.result, saga.state.battle) == ("opening", None, None)
    record = saga.state.battles[0].sides[0]
    assert (saga["yeomen"].coins, record.coins, record.gained) == (500, 300, (STAFF, BANNER))


def test_e9_the_banner_goes_to_each_winner_and_stays_after_a_draw():
    saga = Saga()
    assert saga.fight().place(BANNER) == ("unclaimed", None)
    assert saga.fight("yeomen").place(BANNER) == ("warband", "yeomen")
    lost = {"item": BANNER, "owner": "yeomen", "taker": None, "how": "lost"}
    assert saga.fight(spoils=[lost]).place(BANNER) == ("warband", "yeomen")
    assert saga.fight("bones").place(BANNER) == ("warband", "bones")
    assert saga.lines("yeomen", "prize") == [(0, BANNER), (0, BANNER)]


def test_e9_allies_share_a_victory_and_the_top_scorer_takes_the_banner():
    saga = Saga("triangle", **THREE).fight("yeomen-2", winners=["yeomen", "yeomen-2"])
    assert [it.victories for it in saga.state.warbands.values()] == [1, 0, 1]
    assert saga.place(BANNER) == ("warband", "yeomen-2")


def test_e9_a_holder_that_sat_out_keeps_the_banner_and_had_no_camp():
    saga = Saga("meadow", {"sides": {"south": 1, "north": 2}}, **THREE).grant("yeomen-2", BANNER)
    assert [it.seat for it in saga.camp().game.questions()] == ["yeomen", "bones"]
    assert (saga.fight("bones").place(BANNER), saga["yeomen-2"].coins) == (
        ("warband", "yeomen-2"),
        0,
    )


def test_e9_e13_a_scenarios_own_army_keeps_no_artifact():
    saga = Saga(warbands=["yeomen"]).fight("yeomen").grant("yeomen", "charm")
    assert saga.rules.seats(saga.state) == ["yeomen", "north-host"]
    taken = {"item": "charm", "owner": "yeomen", "taker": "north-host", "how": "picked-up"}
    saga.fight("north-host", spoils=[taken], lairs=[{"id": "red", "plundered_by": "north-host"}])
    places = [saga.place(item) for item in (BANNER, "charm", STAFF)]
    assert places == [("unclaimed", None), ("shop", None), ("hoard", "red")]


@pytest.mark.parametrize(
    ("prize", "place"), [(False, ("shop", None)), (True, ("warband", "bones"))]
)
def test_e12_option_pipe_is_prize(prize, place):
    saga = Saga(start={"options": {"pipe_is_prize": prize}}).fight("yeomen").fight("bones")
    assert saga.place(PIPE) == place
    assert saga.offer("yeomen", PIPE)["price"] == (None if prize else 500)


def test_e13_spoils_count_after_the_hoards():
    spoil = {"item": STAFF, "owner": "bones", "taker": "yeomen", "how": "left-on-field"}
    saga = Saga().fight("yeomen", spoils=[spoil], lairs=[{"id": "red", "plundered_by": "bones"}])
    assert saga.place(STAFF) == ("warband", "yeomen")
    assert saga.lines("bones", "spoils") == saga.lines("yeomen", "spoils") == [(0, STAFF)]


def test_e7_k5_a_robbed_dragon_is_back_with_coins_but_not_the_artifact_and_bears_a_grudge():
    saga = Saga().rob("bones", "blue").march()
    assert saga.lines("bones", "plunder") == [(500, None), (0, BOOTS)]
    assert saga.state.battle.sides["bones"].gear == (BOOTS,)
    red, blue = saga.state.battle.lairs.values()
    assert (blue.coins, blue.items, blue.robbers) == (500, (), ("bones",))
    assert (red.coins, red.items, red.robbers) == (300, (STAFF,), ())


def test_l9_k2_k5_a_slayer_keeps_its_level_and_the_dragon_stays_dead():
    saga = Saga().rob("bones", "red", slain=True, slain_by="bones").fight().march()
    assert saga.state.battle.sides["bones"].level == 1
    assert list(saga.state.battle.lairs) == ["blue"]
    red = saga.standing()["lairs"][0]
    assert (red["alive"], red["coins"], red["items"]) == (False, 0, [])


def test_k5_a_dead_dragons_hoard_lies_unguarded_until_it_is_taken():
    saga = Saga().fight(lairs=[{"id": "red", "slain": True, "slain_by": "bones"}])
    assert saga.march().state.battle.lairs["red"].items == (STAFF,)
    saga.rob("yeomen", "red", slain=True, slain_by="bones")
    assert (saga["bones"].level, saga.lines("yeomen", "plunder")) == (1, [(300, None), (0, STAFF)])


def test_k5_a_successor_takes_over_a_slain_dragons_lair():
    saga = Saga(successors={"red-dragon": "whelp"}).rob("bones", "red", slain=True).march()
    lair = saga.state.battle.lairs["red"]
    assert (lair.monster, lair.coins, lair.items, lair.robbers) == ("whelp", 120, (), ())
    assert not saga.fight(lairs=[{"id": "red", "slain": True}]).state.lairs["red"].alive


def test_k1_rewards_go_by_the_result_and_an_artifact_only_once():
    rewards = [
        {"coins": 40, "items": ["charm"]},
        {"to": "losers", "items": ["bandages"]},
        {"to": "everyone", "coins": 1},
    ]
    saga = Saga("meadow", {"rewards": rewards}).fight().fight("yeomen")
    assert saga.state.items_of("bones") == ("bandages",)
    assert saga.lines("yeomen", "reward") == [(1, None), (40, None), (0, "charm"), (1, None)]
    assert saga.fight("bones").place("charm") == ("warband", "yeomen")


def test_a3_a_result_says_who_left_the_field():
    saga = Saga().deploy()
    seat = saga.game.questions()[0].seat
    sides = saga.order(seat, concede=seat).state.battles[-1].sides
    assert [it.id for it in sides if it.routed] == [seat]
