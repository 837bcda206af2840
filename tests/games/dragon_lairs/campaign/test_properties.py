"""What holds of every campaign, under random legal orders."""

import json
from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from skirmish.games.dragon_lairs.campaign import SCHEMA, CampaignRules, Definition, offers
from skirmish.kernel import (
    Game,
    Position,
    RandomPlayer,
    Refusal,
    dump_position,
    load_position,
    narrate,
    play_out,
    sees,
)
from skirmish.packs import load_content
from tests.games.dragon_lairs.campaign.saga import Saga, content_with

CAMPAIGNS = [
    {"scenario": "hunt", "successors": {"blue-dragon": "whelp"}},
    {"scenario": "caves", "warbands": ["bones"], "options": {"pipe_is_prize": True}},
    {"scenario": "triangle", "warbands": ["yeomen", "bones", "yeomen"], "options": {}},
    {
        "chapter": {"sides": {"south": "loser", "north": "other"}, "rewards": [{"coins": 300}]},
        "warbands": ["bones", "yeomen", "bones"],
    },
]


def invented_result(saga, rng):
    """Far more eventful than a battle of random orders would be."""
    battle, sides = saga.state.battle, list(saga.state.posts.values())
    maybe = [None, *sides]
    return {
        "winner": rng.choice(maybe),
        "sides": {
            side: {
                "score": rng.randrange(3),
                "fallen": [it.id for it in saga.figures(side) if rng.random() < 0.6],
                "kills": {it.id: rng.randrange(3) for it in saga.figures(side)},
            }
            for side in sides
        },
        "lairs": [
            {"id": lair, "plundered_by": rng.choice(maybe), "slain": rng.random() < 0.3}
            for lair in battle.lairs
        ],
        "spoils": [
            {"item": held.item, "owner": held.owner, "taker": rng.choice(maybe), "how": "picked-up"}
            for figure in battle.figures.values()
            for held in figure.carries
            if rng.random() < 0.5
        ],
    }


def check_books(saga):
    state, totals = saga.state, Counter()
    for event in saga.events:
        if event["type"] == "ledger":
            totals[event["warband"]] += event["coins"]
    assert all(0 <= it.coins == totals[it.id] for it in state.warbands.values())
    placed = [item for seat in state.warbands for item in state.items_of(seat)]
    placed += [item for lair in state.lairs for item in state.hoard_of(lair)]
    placed += [item for item, it in state.artifacts.items() if it.holder is None]
    uniques = [key for key, item in saga.rules.codex.items.items() if item.unique]
    assert all(placed.count(item) == 1 for item in uniques)
    ids = [member.id for it in state.warbands.values() for member in it.roster + it.dead]
    assert len(ids) == len(set(ids))


def outside_views(saga, seat):
    """What all but this seat see, less whether it is ready and what its figures are called."""
    views = [saga.standing(other) for other in (None, *saga.state.warbands) if other != seat]
    for warband in (it for view in views for it in view["warbands"]):
        warband["ready"] = None
        warband["figures"] = [it | {"name": None} for it in warband["figures"]]
    return views


def check_refusals(saga, seat, rng):
    """`offers` locks exactly what is refused, and a refusal changes nothing."""
    shop = offers(saga.rules, saga.game.view(seat), seat)
    orders = [("buy", it) for it in shop["items"]] + [("recruit", it) for it in shop["recruits"]]
    name, offer = rng.choice(orders)
    if offer["locked"]:
        saga.refuses(seat, None, **{name: offer["id"]})
    else:
        Game(saga.rules, saga.game.position).answer(seat, {name: offer["id"]})


@pytest.mark.slow
@settings(max_examples=20, deadline=None)
@given(st.sampled_from(CAMPAIGNS), st.integers(0, 2**32))
def test_k2_e13_e2_random_camps_keep_the_books_and_their_secrets(fields, seed):
    saga, rng = Saga(seed=seed, max_battles=4, **fields), Random(seed)
    while not saga.game.is_over:
        check_books(saga)
        if saga.state.phase == "battle":
            saga.end(**invented_result(saga, rng)).settle()
            continue
        question = rng.choice(saga.game.questions())
        seat, told = question.seat, len(saga.events)
        order = saga.rules.sample(saga.game.view(seat), question, rng)
        secret = question.kind == "camp" and not {"sell", "trade", "ready"} & set(order)
        if question.kind == "camp":
            check_refusals(saga, seat, rng)
        before = secret and outside_views(saga, seat)
        saga.order(seat, **order)
        if secret:
            assert outside_views(saga, seat) == before
            others = [it for it in (None, *saga.state.warbands) if it != seat]
            assert not any(sees(it, event) for it in others for event in saga.events[told:])
        twin = saga.rules.load(json.loads(json.dumps(saga.rules.dump(saga.state))))
        assert without_battles(twin) == without_battles(saga.state)
    check_books(saga)
    assert len(json.loads(json.dumps(saga.standing()))["battles"]) == 4


@pytest.mark.parametrize("seed", range(len(CAMPAIGNS)))
def test_random_play_ends_and_equals_its_json_twin_and_the_inline_runner(seed):
    rules = CampaignRules(content_with(max_battles=2, **CAMPAIGNS[seed]))
    inline, player = Position(rules.start("saga"), seed), RandomPlayer()
    seats = [*inline.state.warbands, "north-host"]
    playout = play_out(rules, inline, dict.fromkeys(seats, player))
    twin, events = Game(rules, Position(rules.start("saga"), seed)), []
    while not twin.is_over:
        questions = twin.questions()
        played = twin.consult(player, questions[0]) if questions else twin.advance()
        events += played.events
        assert all(isinstance(narrate(rules, twin.state, it), str) for it in played.events)
        data = json.loads(json.dumps(dump_position(rules, twin.position)))
        twin = Game(rules, load_position(rules, data))
    assert (twin.state, events, playout.fumbles) == (inline.state, playout.events, [])


def test_a_concession_during_deployment_reveals_camp_and_is_settled():
    saga = Saga("meadow").camp().order("yeomen", buy="charm").march()
    saga.order("bones", concede="bones")
    assert [it.winner for it in saga.state.battles] == ["yeomen"]
    assert "charm" in saga.standing()["warbands"][0]["items"]


def test_a_warband_that_sits_out_cannot_concede():
    saga = Saga(**CAMPAIGNS[3]).march()
    (idle,) = [seat for seat in saga.state.warbands if seat not in saga.state.posts.values()]
    with pytest.raises(Refusal, match="nothing to decide"):
        saga.order(idle, concede=idle)


SHIPPED = load_content(SCHEMA).entries("campaigns", Definition)


@pytest.mark.parametrize("id", [key for key, it in SHIPPED.items() if it.battles])
def test_k1_each_shipped_campaign_deploys_every_battle_on_its_way_to_an_end(id):
    content = load_content(SCHEMA)
    definition = content.get("campaigns", id, Definition)
    saga, rng = Saga(content=content.with_entries({"campaigns": {"saga": definition}})), Random(1)
    while not saga.game.is_over:
        saga.deploy().fight(**invented_result(saga, rng))
        check_books(saga)
    assert saga.standing()["ending"]["text"]


def without_battles(state):
    return replace(state, fixtures=tuple(replace(it, battle=None) for it in state.fixtures))
