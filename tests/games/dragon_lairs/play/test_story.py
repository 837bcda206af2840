"""A battle's story agrees with the rules' own odds and records, in new saves and in old ones."""

from itertools import product
from math import prod

import pytest

from skirmish import play
from skirmish.games.dragon_lairs.play.story import story_of
from skirmish.games.dragon_lairs.views.story.luck import better_than, odds_of
from skirmish.games.dragon_lairs.views.story.record import Deed, Record
from skirmish.games.dragon_lairs.views.story.shapes import BattleStory
from skirmish.games.dragon_lairs.views.story.turning_point import turning_point
from skirmish.kernel import Refusal
from tests.fixtures.test_frozen import thawed
from tests.games.dragon_lairs.rules.battles import figure, preview, staged
from tests.wire import conform


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("SKIRMISH_HOME", str(tmp_path))


@pytest.mark.parametrize(
    ("unit", "x", "order"),
    [
        ("pawn", 12, "attack"),
        ("bowman", 15, "shoot"),
        ("bowman", 45, "shoot"),
        ("mage", 20, "shoot"),
    ],
)
@pytest.mark.parametrize("faces", [[20, 1], [1, 20]])
def test_an_attacks_event_gives_back_the_odds_of_its_preview(unit, x, order, faces):
    game = staged([figure("a", 10, 10, unit)], [figure("b", x, 10)], faces=faces)
    aim = {"figure": "a", "target": "b"}
    told = preview(game, odds=aim)
    (event,) = (it for it in game.answer("west", {order: aim}).events if it["type"] == "attack")
    assert event["hit"] == (faces[0] == 20)
    assert odds_of(event).hit == told["hit"]
    assert not event["hit"] or odds_of(event).mean == told["mean"]


@pytest.mark.parametrize("successes", range(5))
def test_luck_is_the_exact_share_of_outcomes_that_are_worse(successes):
    chances, share = [0.1, 0.5, 0.65, 0.9], 0
    for outcome in product((0, 1), repeat=len(chances)):
        weight = prod(p if won else 1 - p for p, won in zip(chances, outcome, strict=True))
        share += weight * ((sum(outcome) < successes) + (sum(outcome) == successes) / 2)
    assert better_than(chances, successes) == pytest.approx(share)


def duel(ours, theirs):
    """The record of a battle of one figure a side, which west wins, from their health by round."""
    figures = {it: {"name": it.upper(), "full_health": 20} for it in "ab"}
    sides = {"west": {"name": "West", "team": 0}, "east": {"name": "East", "team": 1}}
    scene = {"figures": figures, "sides": sides, "result": {"reason": "rout", "winners": ["west"]}}
    rounds = [{"a": {"health": a}, "b": {"health": b}} for a, b in zip(ours, theirs, strict=True)]
    return Record(scene, {"a": "west", "b": "east"}, rounds, falls=[Deed(4, "a", "b")])


def test_the_turning_point_is_a_comeback_or_else_the_best_round():
    comeback = turning_point(duel([20, 12, 12, 12, 12], [20, 20, 13, 11, 0]))
    assert (comeback["kind"], comeback["round"]) == ("comeback", 3)
    assert turning_point(duel([20, 20, 18, 18, 18], [20, 17, 15, 12, 0])) == {
        "kind": "swing",
        "round": 4,
        "words": "No round went better for West. B fell to A.",
    }
    assert turning_point(duel([20, 20], [20, 20])) is None


def check(game, battle):
    """Hold a story to what the rules kept count of themselves."""
    story, replay = story_of(game, None, battle), game.replay(battle)
    conform(BattleStory, story)
    scene = [it["scene"] for it in replay if "scene" in it][-1]
    figures = [it for side in story["sides"] for it in side["figures"]]
    for told in figures:
        shown = scene["figures"][told["id"]]
        assert told["felled"] == shown["kills"]
        assert (told["fell_in"] is not None) == (shown["presence"] == "fallen")
    for side in story["sides"]:
        assert (side["strength"][0], len(side["strength"])) == (1, scene["result"]["rounds"] + 1)
        if side["id"]:
            assert sum(it["coins"] for it in side["figures"]) == scene["sides"][side["id"]]["coins"]
    attacks = sum(it["luck"]["made"]["attacks"] for it in story["sides"] if it["luck"])
    assert attacks == sum(it["type"] == "attack" for it in replay)
    return story


def test_the_first_releases_battle_has_its_story():
    thawed("dragon-lairs-finished")
    with play.open_game("dragon-lairs-finished") as game:
        story = check(game, 1)
        with pytest.raises(Refusal, match="no battle 2"):
            story_of(game, None, 2)
    south, north = story["sides"][:2]
    assert sum(it["dealt"] for it in south["figures"]) == sum(
        it["taken"] for it in north["figures"]
    )
    assert south["luck"]["better_than"] + north["luck"]["better_than"] == pytest.approx(1)
    assert south["strength"][-1] > north["strength"][-1]


@pytest.mark.parametrize("name", ["finished-campaign", "campaign-finished-modded"])
def test_every_battle_of_the_first_releases_campaigns_has_its_story(name):
    thawed(name)
    with play.open_game(name) as game:
        stories = [check(game, it + 1) for it in range(game.settled)]
    if name == "finished-campaign":
        assert (stories[0]["turning_point"]["kind"], stories[0]["turning_point"]["round"]) == (
            "hoard",
            11,
        )


def test_a_battle_that_is_still_on_has_none():
    thawed("dragon-lairs-reaction")
    with play.open_game("dragon-lairs-reaction") as game:
        assert story_of(game, None, 1) is None


@pytest.mark.slow
@pytest.mark.parametrize("campaign", ["dragon-lairs", "the-marches"])
def test_a_campaigns_story_has_what_each_figure_earned(campaign):
    seats = [play.Entrant("humans", "easy"), play.Entrant("orcs", "easy")]
    with play.start_campaign(
        None, seats, source=campaign, seed=1, options={"ranks": True, "injuries": True}
    ) as game:
        game.play_computers(battles=1)
        stories = [check(game, it + 1) for it in range(game.settled)]
        events = game.events(None)
    figures = [it for story in stories for side in story["sides"] for it in side["figures"]]
    earned = sum(sum(it["earned"].values()) for it in events if it["type"] == "experience")
    assert sum(it["experience"] or 0 for it in figures) == earned > 0
    dead = sum(it["type"] == "casualty" and it["fate"] == "dead" for it in events)
    assert sum("Dead" in it["outcome"] for it in figures) == dead
