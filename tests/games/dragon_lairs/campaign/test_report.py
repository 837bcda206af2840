"""What the report and the camp's previews say of kit and growth."""

import pytest

from skirmish import play
from skirmish.games.dragon_lairs import wire
from skirmish.games.dragon_lairs.campaign import offers
from skirmish.games.dragon_lairs.campaign.state import Captive
from skirmish.kernel import Refusal
from tests.games.dragon_lairs.campaign import grown
from tests.wire import conform

SWORD = "tempered-sword"


@pytest.fixture
def game(tmp_path):
    with grown.start(tmp_path, None, rival="human") as started:
        yield started


def buy(game, seat, target):
    game.answer(seat, {"buy": {"item": SWORD, "for": target}})


def fitting(game, seat, target="spearman"):
    return game.preview(seat, {"fitting": {"item": SWORD, "target": target}})


def test_e2_a_rival_learns_nothing_of_kit_bought_in_camp(game):
    ours, theirs = game.people
    figure = play.shop_offers(game, ours)["roster"][1]["id"]

    def known():
        page = game.preview(theirs, {"page": figure})
        reports = [play.campaign_report(game, it) for it in (theirs, None)]
        return reports, play.shop_offers(game, theirs), fitting(game, theirs), page

    before = known()
    buy(game, ours, "spearman")
    buy(game, ours, None)
    assert known() == before
    own, was = (it["warbands"][0] for it in (play.campaign_report(game, ours), before[0][0]))
    assert [len(it["kit"]) for it in own["figures"]] == [0, 1, 1, 1]
    assert [it["item"] for it in own["stash"]] == [SWORD]
    assert own["strength"] - was["strength"] == was["coins"] - own["coins"] > 0


def test_h7_a_fitting_shows_what_the_purchase_then_does(game):
    seat = game.people[0]
    conform(wire.Fitting, tried := fitting(game, seat))
    coins = play.shop_offers(game, seat)["coins_left"]
    buy(game, seat, "spearman")
    camp = play.shop_offers(game, seat)
    conform(wire.FigurePage, page := game.preview(seat, {"page": camp["roster"][1]["id"]}))
    assert (tried["count"], tried["price"]) == (3, coins - camp["coins_left"])
    assert tried["foe"] == "Spearman of Theirs"
    assert page["outlook"] == tried["after"]
    was, now = (tried[it]["odds"]["melee_dealt"] for it in ("before", "after"))
    assert now["hit"] > was["hit"]
    assert "already" in fitting(game, seat)["locked"]


@pytest.mark.parametrize(
    "query",
    [
        {"page": "nobody"},
        {"page": None},
        {"fitting": {"item": "nothing"}},
        {"fitting": {"item": SWORD, "target": "nobody"}},
        {"fitting": {"item": SWORD, "target": "spearman", "piece": "none"}},
    ],
)
def test_a_preview_of_what_is_not_there_is_refused(game, query):
    with pytest.raises(Refusal):
        game.preview(game.people[0], query)


def test_p2_p3_p4_every_open_choice_is_an_order_that_is_taken(tmp_path):
    with grown.start(tmp_path, None) as game:
        grown.fight(game)
        seat, topics = game.people[0], set()
        conform(wire.CampaignReport, report := play.campaign_report(game, seat))
        assert report["battles"][0]["warbands"] == [it["id"] for it in report["warbands"]]
        for _ in range(20):
            conform(wire.CampOffers, camp := play.shop_offers(game, seat))
            orders = [
                (decision["id"].split()[0], it["order"])
                for decision in camp["decisions"]
                for it in decision["choices"]
                if it["order"] and not it["locked"]
            ]
            if not orders:
                break
            topics.add(orders[0][0])
            game.answer(seat, orders[0][1])
        assert topics == {"skill", "promotion", "injury"}
        assert [len(it["skills"]) for it in camp["roster"]] == [1] * len(grown.OURS)


def test_the_original_rules_list_nothing_that_needs_kit():
    with play.start_campaign(
        None, [play.Entrant(it, "human") for it in ("humans", "orcs")]
    ) as game:
        game.play_computers()
        items = game.campaign.rules.codex.items
        camp, report = play.shop_offers(game, "humans"), play.campaign_report(game, "humans")
    listed = [it["id"] for it in (*camp["items"], *report["artifacts"])]
    assert listed
    assert not [it for it in listed if items[it].needs_kit]
    assert not (camp["market"] or camp["kinds"])


def test_p5_a_captive_and_a_lost_hero_are_decisions(game):
    seat, rules = game.people[0], game.campaign.rules
    view = game.view(seat).copy()
    warband = view.warbands[seat]
    hero, captive, *others = warband.roster
    warband.roster, warband.dead = tuple(others), (hero,)
    warband.captives = (Captive(captive, game.people[1], "Theirs"),)
    conform(wire.CampOffers, camp := offers(rules, view, seat))
    leader, ransom = ([it["order"] for it in each["choices"]] for each in camp["decisions"])
    assert {"promote": {"figure": others[0].id, "unit": "captain"}} in leader
    assert {"recruit": "captain"} in leader
    assert ransom == [{"ransom": captive.id}, None]


def test_h7_a_lone_warband_is_matched_against_a_monster():
    alone = [play.Entrant("humans", "human")]
    with play.start_campaign(None, alone, options=grown.OPTIONS, seed=1) as game:
        game.play_computers()
        tried = fitting(game, "humans")
    assert "Dragon" in tried["foe"]
    assert tried["after"]["odds"]["melee_taken"]["mean"] > 0
