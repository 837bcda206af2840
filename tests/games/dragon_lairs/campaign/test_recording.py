"""A battle fought off screen: what its account settles, and what no account may claim."""

from random import Random

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from skirmish.games.dragon_lairs.campaign.record_sheet import sheet, template
from skirmish.games.dragon_lairs.campaign.recording import record
from skirmish.games.dragon_lairs.campaign.table_result import Account, Impossible
from skirmish.kernel import RandomPlayer, Refusal
from tests.games.dragon_lairs.campaign.saga import BANNER, BOOTS, STAFF, Saga, _Silent
from tests.games.dragon_lairs.campaign.test_properties import CAMPAIGNS, check_books

YEOMEN = [f"yeomen-{n}" for n in range(1, 6)] + ["yeomen-ally-1", "yeomen-ally-2"]
BONES = [f"bones-{n}" for n in range(1, 5)]


def enter(saga, **fields):
    account = Account.model_validate({"battle": saga.state.number, "winner": "draw"} | fields)
    played = saga.game.intervene(lambda state, step: record(saga.rules, state, account, step))
    saga.events += played.events
    return saga.settle()


def refuses(saga, match, **fields):
    """Tried on the state itself, so that a change before the refusal would show."""
    account = Account.model_validate({"battle": saga.state.number, "winner": "draw"} | fields)
    before, step = saga.rules.dump(saga.state), _Silent()
    with pytest.raises(Refusal, match=match):
        record(saga.rules, saga.state, account, step)
    assert (saga.rules.dump(saga.state), step.events) == (before, [])


def charmed():
    saga = Saga().camp().order("yeomen", buy="charm")
    return saga.order("yeomen", equip={"item": "charm", "figure": "yeomen-2"}).march()


def fell(*figures, **more):
    return {"fallen": list(figures), **more}


def test_k3_l7_l9_a4_an_account_is_settled_like_a_played_battle():
    saga = Saga().march()
    saga.dice += [1, 3]
    kills = {"yeomen-1": 3}
    enter(
        saga,
        winner="yeomen",
        sides={"yeomen": {"kills": kills}, "bones": fell("bones-2", saga["bones"].roster[2].name)},
        lairs={"red": {"slain_by": "yeomen"}, "blue": {"plundered_by": "bones"}},
    )
    (battle,) = saga.state.battles
    dragon = saga.rules.codex.units[saga.rules.codex.monsters["red-dragon"].unit].cost
    assert [it.score for it in battle.sides] == [40 + dragon + 300 / 4, 500 / 4]
    assert [it.fate for it in battle.sides[1].casualties] == ["dead", "resting"]
    assert (battle.winner, battle.reason, battle.slain) == ("yeomen", "recorded", ("red",))
    assert (saga["yeomen"].level, saga["yeomen"].roster[0].veteran) == (1, True)
    assert (saga.place(STAFF), saga.place(BOOTS)) == (("warband", "yeomen"), ("warband", "bones"))
    assert saga.place(BANNER) == ("warband", "yeomen")


@pytest.mark.parametrize(
    ("winner", "taker", "holder"),
    [
        ("bones", None, "bones"),
        ("draw", None, "yeomen"),
        ("yeomen", None, "yeomen"),
        ("yeomen", "bones", "bones"),
        ("bones", "yeomen", "yeomen"),
    ],
)
def test_e13_a_dropped_artifact_goes_to_its_taker_or_else_the_winner(winner, taker, holder):
    dropped = {"yeomen": {"charm": taker}}
    saga = enter(charmed(), winner=winner, sides={"yeomen": fell("yeomen-2")}, dropped=dropped)
    assert saga.place("charm") == ("warband", holder)


def test_e13_an_artifact_can_be_won_and_dropped_in_one_battle():
    lairs, dropped = {"red": {"plundered_by": "bones"}}, {"bones": {STAFF: "yeomen"}}
    saga = enter(Saga().march(), sides={"bones": fell("bones-1")}, lairs=lairs, dropped=dropped)
    assert saga.place(STAFF) == ("warband", "yeomen")


def test_l9_slayers_who_rout_leave_the_hoard():
    sides, lairs = {"bones": fell(*BONES[:3])}, {"red": {"slain_by": "bones"}}
    saga = enter(Saga().march(), sides=sides, lairs=lairs)
    assert (saga.place(STAFF), saga["bones"].level) == (("hoard", "red"), 1)


def test_a4_e9_allies_win_together_and_the_prize_goes_to_the_higher_score():
    saga = Saga(**CAMPAIGNS[2]).march()
    south, north, east = saga.state.posts.values()
    sides = {north: fell("bones-2"), east: {"kills": {saga.figures(east)[0].id: 1}}}
    refuses(saga, "than enemy fallen", sides={south: fell("yeomen-2"), east: sides[east]})
    (battle,) = enter(saga, winner=south, sides=sides).state.battles
    assert (battle.winner, battle.winners) == (east, (south, east))
    assert saga.place(BANNER) == ("warband", east)


LOST_CHARM = {"sides": {"yeomen": fell("yeomen-2"), "bones": fell(*BONES)}}
IMPOSSIBLE = {
    "battle 1 comes next": {"battle": 2},
    "the battle is 'caves'": {"scenario": "meadow"},
    "other armies": {"muster": "0"},
    "name the winner": {"winner": None},
    "did you mean 'bones'": {"winner": "bone"},
    "unknown side 'elves'": {"sides": {"elves": {}}},
    "unknown figure 'bones-9'": {"sides": {"bones": fell("bones-9")}},
    "unknown figure 'zed'": {"sides": {"bones": {"kills": {"zed": 1}}}},
    "did not fight for": {"sides": {"bones": fell("yeomen-1")}},
    "fallen twice": {"sides": {"bones": fell("bones-1", "bones-1")}},
    r"more kills \(2.*fallen \(1": {
        "sides": {"bones": fell("bones-2"), "yeomen": {"kills": {"yeomen-1": 1, "yeomen-2": 1}}}
    },
    "nobody left": {"winner": "yeomen", "sides": {"yeomen": fell(*YEOMEN)}},
    "routed and met no objective": {"winner": "bones", "sides": {"bones": fell(*BONES[:3])}},
    "at most 1 rounds": {"rounds": 2},
    "no prize ground": {"sides": {"bones": {"rounds_held": 1}}},
    "no unsold troops joined": {"sides": {"bones": {"hired_fallen": 1}}},
    "unknown lair 'green'": {"lairs": {"green": {}}},
    "unknown side 'orcs'": {"lairs": {"red": {"slain_by": "orcs"}}},
    "carried 'hero-staff'": {"dropped": {"yeomen": {STAFF: "bones"}}},
    "carried 'charm'": {"dropped": {"bones": {"charm": "yeomen"}}},
    "did not fall": {"dropped": {"yeomen": {"charm": "bones"}}},
    "nobody left to carry": LOST_CHARM | {"dropped": {"yeomen": {"charm": "bones"}}},
    "so nobody dropped": {
        "lairs": {"red": {"plundered_by": "bones"}},
        "dropped": {"bones": {STAFF: "yeomen"}},
    },
}


@pytest.mark.parametrize("reason", IMPOSSIBLE)
def test_a3_e13_an_impossible_account_changes_nothing(reason):
    refuses(charmed(), reason, **IMPOSSIBLE[reason])


def test_k3_k5_the_last_battle_limits_the_next():
    saga = Saga().march()
    saga.dice += [3]
    enter(saga, sides={"bones": fell("bones-2")}, lairs={"red": {"slain_by": "yeomen"}}).march()
    refuses(saga, "settled already", battle=1)
    refuses(saga, "empty already", lairs={"red": {"plundered_by": "bones"}})
    refuses(saga, "dead already", lairs={"red": {"slain_by": "bones"}})
    refuses(saga, "did not take the field", sides={"bones": fell("bones-2")})


def test_e11_unsold_troops_who_fell_count_as_kills():
    sides = {"bones": {"hired_fallen": 2}, "yeomen": {"kills": {"yeomen-1": 2}}}
    saga = enter(Saga().march(), sides=sides, lairs={"red": {"plundered_by": "bones"}})
    assert saga["yeomen"].roster[0].kills == 2


def test_a4_a_side_alone_wins_only_by_an_objective():
    south = {"faction": "yeomen", "zone": [[55, 0], [105, 14]], "objectives": [{"goal": "slay"}]}
    lairs = {"red": {"monster": "red-dragon", "at": [10, 25]}}
    alone = {"table": [160, 50], "lairs": lairs, "sides": {"south": south}}
    saga = Saga("alone", entries={"scenarios": {"alone": alone}}, warbands=["yeomen"]).march()
    refuses(saga, "met no objective", winner="yeomen")
    enter(saga, winner="yeomen", lairs={"red": {"slain_by": "yeomen"}})
    assert saga["yeomen"].victories == 1


def test_a_battle_can_be_recorded_until_deployment_ends():
    refuses(Saga().deploy(), "has begun on screen")
    saga = Saga(max_battles=1).march().order("yeomen", deploy={})
    refuses(enter(saga), "the campaign is over", battle=2)


def random_account(muster, rng):
    """The template, filled in at random. It may well be impossible."""
    account = yaml.safe_load(template(muster))
    ids = list(account["sides"])
    account["winner"] = rng.choice([*ids, "draw"])
    for side in account["sides"].values():
        side["fallen"] = [it for it in side["kills"] if rng.random() < 0.5]
        side["kills"][rng.choice(list(side["kills"]))] = rng.randrange(3)
    for part in (*account.get("lairs", {}).values(), *account.get("dropped", {}).values()):
        part.update({key: rng.choice(ids) for key in part if rng.random() < 0.3})
    return account


def record_at_random(saga, rng):
    muster = sheet(saga.rules.context(saga.state), saga.state.battle)
    before = saga.rules.dump(saga.state)
    for _ in range(200):
        try:
            return enter(saga, **random_account(muster, rng))
        except Impossible:
            assert saga.rules.dump(saga.state) == before
    raise AssertionError("no account was accepted")


@settings(max_examples=12, deadline=None)
@given(st.sampled_from(CAMPAIGNS), st.integers(0, 2**32), st.permutations([True, True, False]))
def test_k2_e13_recorded_and_played_battles_together_keep_the_books(fields, seed, off_screen):
    saga, rng = Saga(seed=seed, max_battles=3, **fields), Random(seed)
    while not saga.game.is_over:
        if saga.state.phase == "battle" and off_screen[len(saga.state.battles)]:
            record_at_random(saga, rng)
        else:
            saga.events += saga.game.consult(RandomPlayer(), saga.game.questions()[0]).events
        check_books(saga.settle())
    assert [it["reason"] == "recorded" for it in saga.standing()["battles"]] == off_screen
