"""A referee's corrections, through a saved campaign."""

import pytest

from skirmish import play
from skirmish.games.dragon_lairs.play.corrections import correct, correction_choices
from skirmish.kernel import Refusal, StaleQuestion
from tests.play.duels import sql

TABLES = ("snapshot", "content", "answer", "event", "undo", "checkpoint", "ledger")
HOLDINGS = ("warband", "figure", "artifact")


def tables(name="saga", which=TABLES + HOLDINGS):
    return {table: sql(f"select * from {table}", name) for table in which}


def check_books(game):
    """K2 and E13, in the tables and in the position."""
    state = game.resting_state()
    sums = sql("select warband, sum(coins) from ledger group by warband", game.name)
    assert dict(sums) == dict(sql("select id, coins from warband", game.name))
    assert dict(sums) == {id: it.coins for id, it in state.warbands.items()}
    places = sql("select item, place, holder from artifact", game.name)
    assert sorted(places) == sorted((id, it.place, it.holder) for id, it in state.artifacts.items())
    for owner in (*state.warbands.values(), *state.lairs.values()):
        assert not set(owner.gear) & set(state.artifacts)


def pitch_camp(game):
    while game.play_computers() == "person" and game.questions()[0].kind == "auction":
        game.answer(game.questions()[0].seat, {"pass": True})


def started():
    entrants = [play.Entrant("humans", "human"), play.Entrant("orcs", "human")]
    return play.start_campaign("saga", entrants, seed=1, options={"income": "200"})


@pytest.fixture
def auction():
    with started() as game:
        yield game


@pytest.fixture
def camp(auction):
    pitch_camp(auction)
    return auction


def humans(game, **asked):
    return correct(game, {"warband": "humans", **asked})


def test_k2_coins_are_a_line_with_the_note_and_end_undo_and_old_replies(camp):
    camp.answer("humans", {"recruit": "spearman"})
    number = camp.number("orcs")
    assert humans(camp, coins=-30, note="miscounted") == (
        "Humans: the referee takes 30 coins: miscounted."
    )
    line = camp.ledger(None)[-1]
    assert (line["warband"], line["coins"], line["reason"]) == ("humans", -30, "correction")
    assert camp.view(None).warbands["humans"].coins == 170
    assert not camp.can_undo("humans")
    with pytest.raises(StaleQuestion):
        camp.answer("orcs", {"ready": True}, number)
    check_books(camp)


def test_k3_a_figure_is_added_changed_killed_brought_back_and_removed(camp):
    def row():
        return sql("select name, condition, kills from figure where id = 'humans-14'", "saga")

    humans(camp, add="knight", name="Odo")
    assert row() == [("Odo", "fit", 0)]
    humans(camp, figure="odo", name="Odo the Late", kills=3, condition="dead")
    assert row() == [("Odo the Late", "dead", 3)]
    humans(camp, bring_back="humans-14", condition="resting")
    assert row() == [("Odo the Late", "resting", 3)]
    humans(camp, remove="Odo the Late")
    assert row() == []
    assert [it["reason"] for it in camp.ledger(None)].count("correction") == 4
    check_books(camp)


def test_e13_an_artifact_has_one_place_wherever_it_is_moved(camp):
    tour = {
        "humans": ("warband", "humans"),
        "orcs": ("warband", "orcs"),
        "blue-dragon": ("hoard", "blue-dragon"),
        "lost": ("away", None),
        "market": ("shop", None),
    }
    for to, place in tour.items():
        correct(camp, {"artifact": "hero-staff", "to": to, "note": f"to {to}"})
        artifact, line = camp.view(None).artifacts["hero-staff"], camp.ledger(None)[-1]
        assert (artifact.place, artifact.holder, artifact.history[-1].how) == (*place, "correction")
        assert (line["item"], line["note"].rpartition(": ")[2]) == ("hero-staff", f"to {to}")
        check_books(camp)
    assert "market" not in correction_choices(camp)["places"]["hero-staff"]


def test_impossible_corrections_are_refused_and_change_nothing(camp):
    ours = [
        ({"coins": -201}, "cannot lose 201"),
        ({"coins": 0}, "change nothing"),
        ({"coins": 10**30}, "coins"),
        ({"coins": 1, "add": "knight"}, "one correction at a time"),
        ({"coins": 1, "kills": 2}, "cannot go with"),
        ({"coins": 1, "note": "a\nb"}, "one line"),
        ({"add": "necromancer"}, "cannot join"),
        ({"add": "captain"}, "cannot join"),
        ({"add": "knight", "name": "wat"}, "already in use"),
        ({"remove": "humans-1"}, "hero"),
        ({"figure": "humans-1", "condition": "dead"}, "hero"),
        ({"figure": "Wat", "condition": "wounded"}, "hero"),
        ({"figure": "Wat", "kills": -1}, "kills"),
        ({"figure": "Wat"}, "changes nothing"),
        ({"figure": "Watt", "kills": 1}, "did you mean 'Wat'"),
        ({"bring_back": "Wat"}, "not dead"),
    ]
    others = [
        ({"coins": 5}, "which warband"),
        ({"coins": 5, "warband": "elves"}, "elves"),
        ({"artifact": "hero-staff"}, "say where"),
        ({"artifact": "hero-staff", "to": "red-dragon"}, "already"),
        ({"artifact": "hero-staff", "to": "victor"}, "not a victor's prize"),
        ({"artifact": "victory-banner", "to": "market"}, "is a prize"),
        ({"artifact": "light-step-boots", "to": "market"}, "never sells"),
    ]
    before = tables(), play.campaign_report(camp, "humans")
    for asked, message in [({"warband": "humans"} | it, why) for it, why in ours] + others:
        with pytest.raises(Refusal, match=message):
            correct(camp, asked)
    assert (tables(), play.campaign_report(camp, "humans")) == before


def test_k4_the_roster_limit_holds_and_pushes_a_secret_recruit_out(camp):
    camp.answer("humans", {"recruit": "spearman"})
    limit = play.shop_offers(camp, "humans")["roster_limit"]
    while len(camp.view(None).warbands["humans"].roster) < limit:
        assert len(camp.view("humans").baskets["humans"].recruits) == 1
        humans(camp, add="yeoman")
        roster = play.shop_offers(camp, "humans")["roster"]
        assert len({it["id"] for it in roster}) == len({it["name"] for it in roster}) == len(roster)
    assert camp.view("humans").baskets["humans"].recruits == ()
    with pytest.raises(Refusal, match="roster is full"):
        humans(camp, add="yeoman")


def test_e2_a_basket_keeps_what_it_can_and_others_learn_nothing_of_it(camp):
    prices = {it["id"]: it["price"] for it in play.shop_offers(camp, "humans")["recruits"]}

    def told(orders):
        camp.roll_back(1)
        pitch_camp(camp)
        for order in [*orders, {"ready": True}]:
            camp.answer("humans", order)
        since = camp.sequence
        said = [humans(camp, add="knight"), humans(camp, coins=prices["spearman"] - 200)]
        texts = [it["text"] for it in camp.events("orcs", since)]
        return said, texts, play.campaign_report(camp, "orcs")

    assert told([]) == told([{"recruit": "spearman"}, {"recruit": "knight"}])
    basket = camp.view("humans").baskets["humans"]
    assert ([it.unit for it in basket.recruits], basket.ready) == (["spearman"], False)
    assert "Taken back" in camp.events("humans")[-1]["text"]
    camp.answer("humans", {"ready": True})
    camp.answer("orcs", {"ready": True})
    check_books(camp)


def test_e13_an_artifact_leaves_the_basket_of_one_who_was_buying_it(camp):
    correct(camp, {"artifact": "hero-staff", "to": "market"})
    humans(camp, coins=1000)
    camp.answer("humans", {"buy": "hero-staff"})
    correct(camp, {"artifact": "hero-staff", "to": "orcs"})
    camp.answer("humans", {"ready": True})
    camp.answer("orcs", {"ready": True})
    assert camp.resting_state().holder_of("hero-staff") == "orcs"
    assert camp.resting_state().warbands["humans"].coins == 1200


def test_e11_the_bidding_begins_again_when_a_purse_changes(auction):
    bidder = auction.waiting_for()[0]
    auction.answer(bidder, {"bid": 150})
    correct(auction, {"warband": "humans", "add": "spearman"})
    assert auction.view(None).auction.bid == 150
    correct(auction, {"warband": bidder, "coins": -100})
    lot = auction.view(None).auction
    assert (lot.leader, len(lot.bidders)) == (None, 2)
    pitch_camp(auction)
    assert auction.view(None).warbands[bidder].coins == 100


def test_e11_an_artifact_that_is_moved_is_no_longer_auctioned(tmp_path):
    (tmp_path / "mod").mkdir()
    files = {
        "pack": "{id: horns, name: Horns, version: '1', ruleset: dragon-lairs}",
        "items": "items: {horn: {unique: true, auction: {opening: 10, raise_by: 1}}}",
    }
    for name, text in files.items():
        (tmp_path / "mod" / f"{name}.yaml").write_text(text, encoding="utf-8")
    entrants = [play.Entrant("humans", "human"), play.Entrant("orcs", "human")]
    with play.start_campaign("saga", entrants, seed=1, mods=[tmp_path / "mod"]) as game:
        while game.view(None).auction.item != "horn":
            game.answer(game.waiting_for()[0], {"pass": True})
        game.answer(game.waiting_for()[0], {"bid": 10})
        correct(game, {"artifact": "horn", "to": "red-dragon"})
        pitch_camp(game)
        assert "horn" in game.view(None).hoard_of("red-dragon")
        assert "auction" not in [it["reason"] for it in game.ledger(None)]


def test_a_battle_allows_only_coins_and_those_once_deployment_is_shown(camp):
    for seat in camp.people:
        camp.answer(seat, {"ready": True})
    with pytest.raises(Refusal, match="secret until deployment"):
        humans(camp, coins=5)
    while camp.view(None).baskets:
        camp.finish(camp.waiting_for()[0], "turn")
    for asked in ({"warband": "humans", "remove": "Wat"}, {"artifact": "hero-staff", "to": "orcs"}):
        with pytest.raises(Refusal, match="a battle is on"):
            correct(camp, asked)
    humans(camp, coins=5)
    camp.answer("humans", {"concede": "humans"})
    assert camp.view(None).warbands["humans"].coins == 205
    check_books(camp)
