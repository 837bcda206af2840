"""The computer between battles, on the campaign tests' pack."""

from skirmish.ai import computer
from tests.games.dragon_lairs.campaign.saga import BANNER, BLADES, RIDERS, STAFF, Saga, content_with


def full_warbands():
    """Gear for the whole army is a bargain only for an army of the usual size."""
    return Saga("pitched-battle", warbands=["humans", "cursed-legion"]).camp()


def play_until(saga, done):
    while not done(saga.state):
        played = saga.game.consult(computer("normal"), saga.game.questions()[0])
        assert played.fumble is None
        saga.events += played.events
        saga.settle()
    return saga


def through_camp(saga):
    return play_until(saga, lambda state: state.phase == "battle")


def test_e2_it_buys_the_best_gear_first():
    assert through_camp(full_warbands()).lines("humans", "purchase")[0] == (-100, BLADES)


def test_e11_it_bids_against_a_rival_but_not_without_end():
    saga = play_until(Saga(), lambda state: state.auction is None)
    bids = [event for event in saga.events if event["type"] == "bid"]
    assert {bid["warband"] for bid in bids} == {"yeomen", "bones"}
    assert 50 < bids[-1]["coins"] < 200
    assert RIDERS in saga.state.items_of(bids[-1]["warband"])


def test_it_values_a_modded_item_by_its_effects():
    items = {
        "dull": {"price": 60, "modifiers": [{"rolls": ["damage"], "add": -1}]},
        "keen": {"price": 60, "modifiers": [{"rolls": ["damage"], "add": 3}]},
        "not-for-us": {
            "price": 60,
            "modifiers": [{"rolls": ["damage"], "add": 3, "when": {"tags": ["undead"]}}],
        },
    }
    saga = through_camp(Saga(content=content_with(entries={"items": items})).camp())
    assert set(saga.state.items_of("yeomen")) & set(items) == {"keen"}
    assert set(saga.state.items_of("bones")) & set(items) == {"keen", "not-for-us"}


def test_e9_the_undead_leave_the_banner_in_camp_and_the_living_bear_it():
    assert through_camp(full_warbands().grant("cursed-legion", BANNER)).bearer(BANNER) is None
    assert through_camp(full_warbands().grant("humans", BANNER)).bearer(BANNER).side == "humans"


def test_e8_it_sells_a_staff_that_it_cannot_use():
    saga = through_camp(Saga().camp().grant("yeomen", STAFF))
    assert saga.lines("yeomen", "sale") == [(200, STAFF)]


def test_k6_it_takes_a_good_offer_and_declines_a_poor_one():
    def answer_to(coins):
        saga = Saga().camp().grant("yeomen", STAFF)
        saga["bones"].coins = 500
        saga.order(
            "bones", trade={"to": "yeomen", "give": {"coins": coins}, "take": {"items": [STAFF]}}
        )
        return computer("normal").answer(saga.game.prompt(saga.game.questions()[0]))

    assert answer_to(120) == {"answer": "decline"}
    assert answer_to(300) == {"answer": "accept"}
