"""K1: branches, sides, endings, and the checks on a campaign file."""

import pytest
import yaml

from skirmish.games.dragon_lairs.campaign import SCHEMA
from skirmish.packs import ContentError, load_content
from tests.games.dragon_lairs.campaign.saga import BANNER, PACK, STAFF, Saga

RED_SLAIN = {"lairs": [{"id": "red", "slain": True}]}
RED_ROBBED = {"lairs": [{"id": "red", "plundered_by": "bones"}]}
YEOMEN, BONES = {"winner": "yeomen"}, {"winner": "bones"}


@pytest.mark.parametrize(
    ("when", "holds", "fails"),
    [
        ({"winner": 2}, BONES, YEOMEN),
        ({"winner": 1}, YEOMEN, {}),
        ({"won_by": "south"}, YEOMEN, BONES),
        ({"draw": True}, {}, BONES),
        ({"draw": False}, BONES, {}),
        ({"leader": 1}, {"sides": {"yeomen": {"score": 1}}}, {}),
        ({"tied": True}, {}, BONES),
        ({"lead_at_least": 1}, BONES, {}),
        ({"alive": ["red", "blue"]}, {}, RED_SLAIN),
        ({"slain": ["red"]}, RED_SLAIN, RED_ROBBED),
        ({"plundered": ["red"]}, RED_ROBBED, RED_SLAIN),
        ({"holds": {STAFF: "anyone"}}, RED_ROBBED, {}),
        ({"holds": {BANNER: "nobody"}}, {}, BONES),
        ({"holds": {BANNER: 1}}, YEOMEN, BONES),
        ({"holds": {STAFF: "loser"}}, RED_ROBBED | YEOMEN, RED_ROBBED),
        ({"holds": {STAFF: "trailer"}}, RED_ROBBED | YEOMEN, RED_ROBBED),
    ],
)
def test_k1_the_first_branch_that_holds_is_taken(when, holds, fails):
    battles = {
        "one": {"scenario": "caves", "next": [{"when": when, "to": "yes"}, {"to": "no"}]},
        "yes": {"scenario": "meadow"},
        "no": {"scenario": "meadow"},
    }
    assert Saga(battles=battles).fight(**holds).standing()["path"] == ["one", "yes"]
    assert Saga(battles=battles).fight(**fails).standing()["path"] == ["one", "no"]


def test_k1_a_branch_can_name_an_ending():
    ways = [{"when": {"battles_at_least": 2}, "to": "peace"}, {"to": "one"}]
    endings = {"war": {"text": "No."}, "peace": {"text": "{leader} rule {0}."}}
    saga = Saga("meadow", {"next": ways}, endings=endings).fight("bones").fight()
    assert saga.standing()["ending"]["text"] == "Bones rule {0}."


@pytest.mark.parametrize(
    ("winners", "scores", "champion", "ending"),
    [
        (["yeomen", None], (1, 99), "yeomen", "clear"),
        (["yeomen", "bones"], (10, 11), "bones", "close"),
        (["yeomen", "bones"], (10, 10), None, "close"),
    ],
)
def test_k1_at_the_cap_most_victories_wins_then_score(winners, scores, champion, ending):
    endings = {"close": {"text": "Hm.", "when": {"tied": True}}, "clear": {"text": "Ha."}}
    saga = Saga(max_battles=2, endings=endings)
    for winner in winners:
        saga.fight(winner, {"yeomen": {"score": scores[0]}, "bones": {"score": scores[1]}})
    shown = saga.standing()
    assert (shown["finished"], shown["winner"], shown["ending"]["id"]) == (True, champion, ending)


@pytest.mark.parametrize(("victor", "champion"), [("yeomen", "yeomen"), ("north-host", None)])
def test_k1_a_lone_warband_must_win_more_than_it_loses(victor, champion):
    assert Saga(warbands=["yeomen"], max_battles=1).fight(victor).state.winner == champion


def test_k1_sides_follow_the_last_result_and_a_draw_still_fills_them():
    saga = Saga("meadow", {"sides": {"south": "loser", "north": "winner"}})
    assert saga.fight("yeomen").state.posts == {"south": "bones", "north": "yeomen"}
    assert saga.fight("bones").state.posts == {"south": "yeomen", "north": "bones"}
    assert sorted(saga.fight().state.posts.values()) == ["bones", "yeomen"]


def test_k1_the_leader_meets_the_trailer_and_the_third_sits_out():
    sides = {"sides": {"south": "leader", "north": "trailer"}}
    saga = Saga("meadow", sides, warbands=["yeomen", "bones", "yeomen"])
    saga.fight("yeomen-2", {"yeomen": {"score": 5}})
    assert saga.state.posts == {"south": "yeomen-2", "north": "bones"}


def test_k1_the_fallback_is_fought_when_the_needed_dragon_is_dead():
    saga = Saga("hunt", {"story": "Hunt it.", "fallback_story": "{winner} found bones."})
    assert saga.fight(lairs=[{"id": "blue", "slain": True}]).state.scenario == "hunt"
    coming = saga.fight("yeomen", **RED_SLAIN).standing()["next"]
    assert (coming["scenario"], coming["story"]) == ("meadow", "Yeomen found bones.")


def one(**fields):
    return {"battles": {"one": {"scenario": "caves", **fields}}}


def branching(when):
    return one(next=[{"to": "one", "when": when}])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("fields", "message"),
    [
        (one(next=[{"to": "onee"}]), "unknown battle or ending 'onee'; did you mean 'one'"),
        (one() | {"start": "two"}, "unknown battle 'two'"),
        ({"battles": {k: {"scenario": "caves"} for k in "ab"}}, "no branch leads to 'b'"),
        (one(next=[{"to": "one"}, {"to": "one"}]), "always taken"),
        (one() | {"endings": {"one": {"text": "x"}}}, "is a battle too"),
        (one(sides={"suoth": 1}), "unknown side 'suoth'; did you mean 'south'"),
        (one(sides={"south": 1, "north": 1}), "a seat takes two sides"),
        (one(sides={"south": 3}), "nobody fights"),
        (one() | {"max_warbands": 3}, "too few sides for 3 warbands"),
        (one() | {"min_warbands": 3}, "`warbands` must list"),
        (branching({"slain": ["rad"]}), "unknown lair 'rad'; did you mean 'red'"),
        (branching({"won_by": "west"}), "unknown side 'west'"),
        (branching({"holds": {"bandages": 1}}), "is no artifact"),
        (one(scenario="needy"), "give it a `fallback`"),
        (
            {"battles": one(next=[{"to": "b"}])["battles"] | {"b": {"scenario": "swapped"}}},
            "lair 'red' keeps 'whelp'",
        ),
    ],
)
def test_k1_a_faulty_campaign_file_is_refused_with_its_line(tmp_path, fields, message):
    file = tmp_path / "mine.yaml"
    pack = {
        "campaigns": {"mine": {"warbands": ["yeomen", "bones"], **fields}},
        "scenarios": {
            "needy": {"extends": "hunt", "fallback": "needy"},
            "swapped": {"extends": "caves", "lairs": {"red": {"monster": "whelp"}}},
        },
    }
    file.write_text(yaml.safe_dump(pack, sort_keys=False), encoding="utf-8")
    with pytest.raises(ContentError, match=rf"mine\.yaml:\d+:\d+: .*{message}"):
        load_content(SCHEMA, [PACK], [("campaigns", file)])
