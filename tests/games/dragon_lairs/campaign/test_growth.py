"""Figures between battles (P1 to P7, P9, P10)."""

import pytest

from skirmish.games.dragon_lairs.campaign import shop
from skirmish.games.dragon_lairs.campaign.story import story_of
from tests.games.dragon_lairs.campaign.long_saga import PIPER, REEVE, SECOND, SPEAR, THIRD, LongSaga
from tests.games.dragon_lairs.campaign.saga import BANNER


def kinds(saga, figure):
    return [saga.rules.codex.injuries[it].kind for it in saga.member(figure).injuries]


def test_p1_experience_comes_from_the_battle_the_victory_and_each_deed():
    deeds = {
        SPEAR: {"felled": 2, "heroes": 1},
        SECOND: {"hoards": 1, "monsters": 1},
        PIPER: {"aided": True},
    }
    saga = LongSaga().order("yeomen", rest={"figure": THIRD})
    saga.fight("yeomen", {"yeomen": {"deeds": deeds}, "bones": {"fought": False}})
    assert [it.xp for it in saga["yeomen"].roster] == [2, 6, 6, 0, 3]
    assert {it.xp for it in saga["bones"].roster} == {0}


def test_p2_each_rank_offers_three_skills_and_ranks_replace_the_veteran():
    saga = LongSaga().change(SPEAR, xp=8).fight(sides={"yeomen": {"kills": {SPEAR: 3}}})
    first = saga.member(SPEAR).offer
    assert len(set(first)) == 3 and saga.member(SECOND).offer == ()
    assert saga.fight().member(SPEAR).offer == first
    other = next(it for it in saga.rules.codex.skills if it not in first)
    saga.refuses("yeomen", "is offered", skill={"figure": SPEAR, "skill": other})
    saga.order("yeomen", skill={"figure": SPEAR, "skill": first[0]})
    second = saga.member(SPEAR).offer
    assert len(second) == 3 and first[0] not in second
    saga.order("yeomen", skill={"figure": SPEAR, "skill": second[1]})
    saga.refuses("yeomen", "no skill to pick", skill={"figure": SPEAR, "skill": second[0]})
    figure = saga.march().state.battle.figures[SPEAR]
    assert (figure.skills, figure.rank, figure.veteran) == ((first[0], second[1]), 2, False)


def test_p3_a_promotion_at_rank_three_keeps_all_but_the_kit_that_no_longer_fits():
    saga = LongSaga().buy("club", SPEAR).buy("lid", SPEAR)
    skill, injury = next(iter(saga.rules.codex.skills)), next(iter(saga.rules.codex.injuries))
    before = saga.change(SPEAR, xp=14, skills=(skill,), injuries=(injury,)).member(SPEAR)
    order = {"figure": SPEAR, "unit": "sergeant"}
    saga.refuses("yeomen", "has rank 2", promote=order)
    saga.refuses("yeomen", "cannot recruit", recruit="sergeant")
    after = saga.change(SPEAR, xp=15).order("yeomen", promote=order).member(SPEAR)
    assert (after.unit, after.name) == ("sergeant", before.name)
    assert (after.skills, after.injuries) == (before.skills, before.injuries)
    assert (saga.kit(SPEAR), saga.stash()) == (["club"], ["lid"])
    assert saga.lines("yeomen", "promotion") == [(-25, None)]


@pytest.mark.parametrize(
    ("roll", "fate", "injuries"),
    [
        (4, "injured", ["lasting"]),
        (6, "injured", ["lasting"]),
        (7, "hurt", ["wound"]),
        (10, "hurt", ["wound"]),
        (11, "recovered", []),
        (12, "recovered", []),
        (19, "recovered", []),
        (20, "scarred", ["scar"]),
    ],
)
def test_p4_the_fallen_roll_a_d20(roll, fate, injuries):
    saga = LongSaga().fell(SPEAR, roll)
    assert (saga.state.battles[0].sides[0].casualties[0].fate, kinds(saga, SPEAR)) == (
        fate,
        injuries,
    )


def test_p4_p5_a_hero_dies_at_the_third_and_the_best_figure_is_raised():
    saga = LongSaga().change(SECOND, xp=2).fell(REEVE, 3).fell(REEVE, 1)
    assert kinds(saga, REEVE) == ["lasting", "lasting"]
    assert [it.id for it in saga.fell(REEVE, 2)["yeomen"].dead] == [REEVE]
    saga.refuses("yeomen", "only the best figure", promote={"figure": SPEAR, "unit": "reeve"})
    assert "reeve" in shop.recruitable(saga.context, saga["yeomen"])
    assert saga.march().member(SECOND).unit == "reeve"


def test_p5_a_hired_hero_takes_the_place_of_a_raised_one():
    saga = LongSaga(growth={"hero_dies_at": 1}).fell(REEVE, 1).order("yeomen", recruit="reeve")
    saga.refuses("yeomen", "cannot recruit", recruit="reeve")
    assert [it.unit for it in saga.march()["yeomen"].roster].count("reeve") == 1


@pytest.mark.parametrize("rests", [False, True])
def test_p4_a_wounded_figure_fights_with_its_wound_or_sits_out_and_then_mends(rests):
    saga = LongSaga().fell(SPEAR, 7)
    wound = saga.member(SPEAR).injuries
    if rests:
        saga.order("yeomen", rest={"figure": SPEAR})
    figure = saga.march().state.battle.figures.get(SPEAR)
    assert (figure and figure.injuries) == (None if rests else wound)
    assert saga.fight().member(SPEAR).injuries == ()


def test_k3_a_figure_that_must_miss_a_battle_cannot_be_called_back():
    saga = LongSaga(options={"ranks": True}).fell(SPEAR, 3)
    saga.refuses("yeomen", "must miss", rest={"figure": SPEAR, "rests": False})


@pytest.mark.parametrize(("roll", "fee"), [(7, 15), (4, 60)])
def test_p5_a_surgeon_mends_wounds_and_lasting_injuries(roll, fee):
    saga = LongSaga().fell(SPEAR, roll).order("yeomen", treat={"figure": SPEAR})
    assert (saga.lines("yeomen", "surgeon"), kinds(saga, SPEAR)) == ([(-fee, None)], [])
    saga.fell(SPEAR, 20).refuses("yeomen", "nothing for a surgeon", treat={"figure": SPEAR})


@pytest.mark.parametrize("way", ["ransom", "trade", "victory"])
def test_p5_a_captive_comes_home_with_its_kit(way):
    saga = LongSaga().buy("club", SPEAR).fell(SPEAR, 11, routed=True).fight("bones")
    assert [(it.member.id, it.captor) for it in saga["yeomen"].captives] == [(SPEAR, "bones")]
    assert (len(saga["yeomen"].roster), saga.pieces()) == (4, [])
    if way == "ransom":
        saga.order("yeomen", ransom=SPEAR)
        assert (saga.lines("yeomen", "ransom"), saga.lines("bones", "ransom")) == (
            [(-20, None)],
            [(20, None)],
        )
    elif way == "trade":
        saga.order(
            "yeomen", trade={"to": "bones", "give": {"coins": 7}, "take": {"captives": [SPEAR]}}
        )
        saga.order("bones", answer="accept")
    else:
        saga.fight("yeomen")
    assert (saga.kit(SPEAR), saga["yeomen"].captives) == (["club"], ())


def test_p6_wages_are_kept_back_from_purchases_and_paid_before_the_battle():
    saga = LongSaga().change(SPEAR, xp=30).change(SECOND, xp=4)
    assert shop.coins_left(saga.context, saga["yeomen"]) == 188
    assert saga.march().lines("yeomen", "wages") == [(-12, None)]


def test_p6_a_figure_left_unpaid_sits_out_and_hands_its_artifact_on():
    saga = LongSaga(growth={"wage": 150}).change(SPEAR, xp=5).change(SECOND, xp=4)
    saga.grant("yeomen", "charm").order("yeomen", equip={"item": "charm", "figure": SECOND}).march()
    assert [it.id for it in saga.figures("yeomen")] == [REEVE, SPEAR, THIRD, PIPER]
    assert (saga["yeomen"].coins, saga.bearer("charm").id) == (50, REEVE)


def test_p7_aid_is_three_quarters_of_the_gap_and_buys_for_one_battle_alone():
    saga = LongSaga().buy("log", "spear").fight()
    assert [it.aid for it in saga.state.baskets.values()] == [0, (240 - 140) * 3 // 4]
    saga.refuses("yeomen", "only the weaker side", hire="bravo")
    saga.refuses("bones", "only hired swords and consumables", buy={"item": "club", "aid": True})
    coins, xp = saga["bones"].coins, saga.member("bones-2").xp
    saga.order("bones", hire="bravo").buy("tonic", "skeleton", "bones", aid=True)
    saga.refuses("bones", "6 of aid", hire="bravo")
    saga.refuses("bones", "only lent", sell=saga.pieces("bones")[0].id)
    assert [it.lent for it in saga.march().figures("bones")] == [False] * 4 + [True]
    assert saga["bones"].coins == coins
    saga.fight()
    assert (len(saga["bones"].roster), saga.pieces("bones")) == (4, [])
    assert saga.member("bones-2").xp == xp + 2


def test_p7_aid_replaces_the_purse_and_the_foot_against_the_banner():
    saga = LongSaga().fight("yeomen").march()
    assert saga.bearer(BANNER).side == "yeomen"
    assert (saga.lines("bones", "purse"), len(saga.figures("bones"))) == ([], 4)


def test_p7_the_levy_makes_good_the_dead_and_never_the_dismissed():
    saga = LongSaga().order("yeomen", dismiss=SECOND).fight()
    assert len(saga["yeomen"].roster) == 4
    assert len(saga.fell(SPEAR, 1).fight()["yeomen"].roster) == 4


def test_p9_a_custom_changes_a_factions_campaign():
    custom = {
        "faction": "bones",
        "raises": {"unit": "skeleton", "per_felled": 2},
        "coins_per_felled": 3,
        "experience": 2,
        "market_pieces": -4,
        "skills_offered": 1,
        "wages": 0,
        "recruits": 1.5,
    }
    saga = LongSaga(entries={"customs": {"ways": custom}}, market={"rare_chance": 0})
    saga.fight(sides={"bones": {"deeds": {"bones-1": {"felled": 5}}}})
    bones = saga["bones"]
    assert [it.xp for it in bones.roster] == [9, 4, 4, 4, 0, 0]
    assert saga.lines("bones", "custom") == [(15, None)]
    assert (saga.state.baskets["bones"].market, len(bones.roster[1].offer)) == ((), 4)
    assert shop.recruit_price(saga.context, "skeleton", bones) == 60
    assert saga.march().lines("bones", "wages") == []


def test_p10_a_figure_keeps_its_story_into_the_roll_of_the_dead():
    saga = LongSaga().fight("yeomen", {"yeomen": {"deeds": {SPEAR: {"felled": 1, "hoards": 1}}}})
    assert story_of(saga.fell(SPEAR, 1)["yeomen"].dead[0]) == [
        (1, "At Meadow, felled an enemy, and carried off a hoard."),
        (1, "Rose to rank 1."),
        (2, "Died at Meadow."),
    ]
