"""H1 and H4 under random camp orders, invented battles and rollbacks."""

import json
from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from skirmish.games.dragon_lairs.campaign.roster import able
from skirmish.games.dragon_lairs.rules.battlefield import Battlefield
from skirmish.games.dragon_lairs.rules.sources import own_sources
from skirmish.kernel import Game, dump_position, load_position, narrate, sees
from tests.games.dragon_lairs.campaign.long_saga import LongSaga
from tests.games.dragon_lairs.campaign.test_properties import check_books, invented_result

CAMPAIGNS = [
    {"scenario": "caves"},
    {"scenario": "meadow", "warbands": ["orcs", "cursed-legion"], "growth": {"hero_dies_at": 1}},
    {"scenario": "triangle", "warbands": ["yeomen", "bones", "yeomen"]},
]
OPEN = {"trade", "ransom", "ready", "answer"}


def members(state):
    recruits = [it for each in state.baskets.values() for it in each.recruits] * (
        state.phase == "camp"
    )
    captives = [it.member for each in state.warbands.values() for it in each.captives]
    return (
        [it for each in state.warbands.values() for it in each.roster + each.dead]
        + captives
        + recruits
    )


def pieces(state):
    places = [it.kit for it in (*members(state), *state.lairs.values())]
    places += [it.stash for it in state.warbands.values()]
    places += [it.market for it in state.baskets.values()]
    return [piece for place in places for piece in place]


def check_pieces(saga):
    codex, ids = saga.rules.codex, [it.id for it in pieces(saga.state)]
    assert len(ids) == len(set(ids))
    for warband in saga.state.warbands.values():
        for member in warband.roster:
            slots = Counter(slot for it in member.kit for slot in codex.items[it.item].slots)
            assert set(slots.values()) <= {1}
            assert all(codex.fits(it.item, member.unit, warband.faction) for it in member.kit)


def check_effects(saga):
    """On the table a figure has the effects of its own kit, skills and injuries, and no others."""
    codex, field = saga.rules.codex, saga.rules.battle_rules.field(saga.state.battle)
    assert isinstance(field, Battlefield)
    for member in (it for each in saga.state.fighting for it in able(each.roster)):
        figure = field.figures[member.id]
        taken = {slot for it in figure.carries for slot in codex.items[it.item].slots}
        own = [codex.items[it.item] for it in member.kit]
        own = [it for it in own if not taken & set(it.slots)]
        own += [codex.skills[it] for it in member.skills] + [
            codex.injuries[it] for it in member.injuries
        ]
        others = [codex.units[figure.unit], codex.factions[figure.faction]]
        others += [codex.items[it.item] for it in figure.carries]
        found = [it.effects for it in own_sources(field, figure) if it.effects not in others]
        assert sorted(it.name for it in found) == sorted(it.name for it in own)


def wealth(saga):
    """All coins, and all that could be had back for kit. No order in camp may raise it."""
    state = saga.state
    bought = {it for each in state.baskets.values() for it in each.bought}
    for_sale = {it.id for each in state.baskets.values() for it in each.market}
    owned = [it for it in pieces(state) if not (it.lent or it.id in for_sale)]
    halves = sum(
        it.paid if it.id in bought else saga.rules.codex.items[it.item].price // 2 for it in owned
    )
    return sum(it.coins for it in state.warbands.values()) + halves


def eventful(saga, rng):
    result = invented_result(saga, rng)
    for side, facts in result["sides"].items():
        figures = saga.figures(side)
        facts["routed"] = side != result["winner"] and rng.random() < 0.7
        facts["deeds"] = {it.id: {"felled": rng.randrange(7)} for it in figures}
        facts["felled_by"] = dict.fromkeys(facts["fallen"], "red")
        facts["used_up"] = [it.id for each in figures for it in each.kit if rng.random() < 0.1]
    return result


def camp_order(saga, rng):
    question = rng.choice(saga.game.questions())
    seat, told = question.seat, len(saga.events)
    order = saga.rules.sample(saga.game.view(seat), question, rng)
    sells_an_artifact = order.get("sell") in saga.rules.codex.items
    if question.kind != "camp" or "ready" in order or sells_an_artifact:
        saga.order(seat, **order)
        return
    others = [it for it in (None, *saga.state.warbands) if it != seat]
    seen = [saga.game.view(it).warbands[seat] for it in others]
    had, xp = wealth(saga), sum(it.xp for it in members(saga.state))
    before = {it.id for it in pieces(saga.state)}
    saga.order(seat, **order)
    assert wealth(saga) <= had and sum(it.xp for it in members(saga.state)) == xp
    after = {it.id for it in pieces(saga.state)}
    assert before <= after or order.keys() & {"sell", "take_back"}
    assert after <= before or "buy" in order
    if not order.keys() & {*OPEN, "rename"}:
        assert [saga.game.view(it).warbands[seat] for it in others] == seen
        assert not any(sees(it, event) for it in others for event in saga.events[told:])


@pytest.mark.slow
@settings(max_examples=12, deadline=None)
@given(st.sampled_from(CAMPAIGNS), st.integers(0, 2**32))
def test_h1_h4_every_piece_is_in_one_place_and_nothing_comes_from_nothing(fields, seed):
    saga, rng = LongSaga(seed=seed, max_battles=5, **fields), Random(seed)
    saves = []
    while not saga.game.is_over:
        check_books(saga)
        check_pieces(saga)
        if rng.random() < 0.05:
            saves.append(
                (json.dumps(dump_position(saga.rules, saga.game.position)), saga.events[:])
            )
        if saves and rng.random() < 0.02:
            saved, saga.events = saves.pop()
            saga.game = Game(saga.rules, load_position(saga.rules, json.loads(saved)))
        if saga.state.phase == "battle":
            check_effects(saga)
            saga.end(**eventful(saga, rng)).settle()
        else:
            camp_order(saga, rng)
    assert all(narrate(saga.rules, saga.state, it) for it in saga.events if it["type"] != "roll")
