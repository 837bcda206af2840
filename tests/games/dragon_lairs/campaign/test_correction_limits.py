"""The edges of a referee's corrections, made straight on the rules."""

import pytest

from skirmish.games.dragon_lairs.campaign.corrections import Correction, correct
from skirmish.games.dragon_lairs.campaign.corrections.request import MOST_COINS
from skirmish.games.dragon_lairs.campaign.narration import told
from skirmish.kernel import Refusal
from tests.games.dragon_lairs.campaign.saga import Saga, _Silent


def corrected(saga, **asked):
    step = _Silent()
    correct(saga.rules.context(saga.state), step, Correction(**asked))
    return step.events


def yeomen(saga, **asked):
    return corrected(saga, warband="yeomen", **asked)


def test_k2_coins_can_be_given_up_to_the_most_that_a_warband_holds():
    saga = Saga().camp()
    yeomen(saga, coins=MOST_COINS - 200)
    with pytest.raises(Refusal, match="in all"):
        yeomen(saga, coins=1)
    assert saga["yeomen"].coins == MOST_COINS


def test_k2_k6_removing_a_bearer_frees_its_item_and_moves_no_coins():
    saga = Saga().camp().order("yeomen", buy="charm")
    saga.order("yeomen", equip={"item": "charm", "figure": "yeomen-2"}).fight()
    assert [it["coins"] for it in yeomen(saga, remove="yeomen-2")] == [0]
    assert saga["yeomen"].bearers == {}


def test_k2_a_name_that_a_dead_figure_shares_must_be_told_apart():
    saga = Saga().camp()
    yeomen(saga, figure="yeomen-2", name="Tom", condition="dead")
    yeomen(saga, figure="yeomen-3", name="Tom")
    with pytest.raises(Refusal, match="several are called Tom; say yeomen-3 or yeomen-2"):
        yeomen(saga, remove="Tom")
    with pytest.raises(Refusal, match="already in use"):
        yeomen(saga, bring_back="yeomen-2")


def test_e11_an_auction_that_is_called_off_is_told():
    horn = {"name": "Horn", "unique": True, "auction": {"opening": 50, "raise_by": 10}}
    saga = Saga(entries={"items": {"horn": horn}}, chapter={"shop": {"stock": ["horn"]}})
    events = corrected(saga, artifact="horn", to="yeomen")
    assert told(events[-1])["text"] == "The auction for Horn is called off."
