"""The limits of what an account of a battle may claim."""

import pytest

from skirmish.games.dragon_lairs.campaign.table_result import Impossible
from tests.games.dragon_lairs.campaign.saga import Saga
from tests.games.dragon_lairs.campaign.test_recording import enter, fell, refuses


def with_objective(**objective):
    sides = {
        "south": {"faction": "yeomen", "zone": [[55, 0], [105, 14]], "objectives": [objective]},
        "north": {"faction": "bones", "zone": [[55, 36], [105, 50]]},
    }
    lairs = {"red": {"monster": "red-dragon", "at": [10, 25]}}
    raid = {"table": [160, 50], "lairs": lairs, "sides": sides}
    return Saga("raid", entries={"scenarios": {"raid": raid}}).march()


@pytest.mark.parametrize(("hero", "foot"), [(120, 20), (1, 0)])
def test_a3_losing_just_two_thirds_is_a_rout(hero, foot):
    units = Saga().rules.codex.units
    costs = {"lich": hero, "skeleton": foot}
    priced = {key: units[key].model_copy(update={"cost": cost}) for key, cost in costs.items()}
    saga = enter(Saga(entries={"units": priced}).march(), sides={"bones": fell("bones-1")})
    assert [it.routed for it in saga.state.battles[0].sides] == [False, True]


def test_a3_a_routed_side_wins_only_by_its_own_plunder():
    saga, claim = with_objective(goal="plunder"), {"sides": {"yeomen": {"routed": True}}}
    refuses(
        saga, "no objective", winner="yeomen", lairs={"red": {"plundered_by": "bones"}}, **claim
    )
    enter(saga, winner="yeomen", lairs={"red": {"plundered_by": "yeomen"}}, **claim)
    assert saga["yeomen"].victories == 1


def test_a3_a_side_alone_wins_by_lasting_just_its_rounds():
    post = {"faction": "yeomen", "zone": [[0, 0], [40, 14]]}
    vigil = {"sides": {"south": post | {"objectives": [{"goal": "survive", "rounds": 3}]}}}
    saga = Saga("vigil", entries={"scenarios": {"vigil": vigil}}, warbands=["yeomen"]).march()
    refuses(saga, "no objective", winner="yeomen", rounds=2)
    assert enter(saga, winner="yeomen", rounds=3)["yeomen"].victories == 1


def test_e11_the_unsold_riders_joined_one_plunderer_only():
    lairs = {"red": {"plundered_by": "yeomen"}, "blue": {"plundered_by": "bones"}}
    sides = {"yeomen": {"hired_fallen": 1}, "bones": {"hired_fallen": 1}}
    refuses(Saga().march(), "no unsold troops joined", lairs=lairs, sides=sides)


def test_k1_a_warband_that_sat_out_has_no_part_in_the_account():
    saga = Saga(chapter={"sides": {"south": 1}}).march()
    refuses(saga, "sat this battle out", sides={"bones": {"routed": True}})


@pytest.mark.parametrize(
    ("claim", "path"),
    [
        ({"sides": {"bones": {"kills": {"nobody": 1}}}}, ("sides", "bones", "kills", "nobody")),
        ({"dropped": {"nobody": {}}}, ("dropped", "nobody")),
    ],
)
def test_an_unknown_name_is_marked_at_its_key(claim, path):
    with pytest.raises(Impossible) as refused:
        enter(Saga().march(), **claim)
    assert [(it.path, it.on_key) for it in refused.value.flaws] == [(path, True)]
