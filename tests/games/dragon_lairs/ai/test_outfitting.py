"""The computer in a camp with kit and ranks, among things whose ids it has never met."""

from dataclasses import replace

import pytest

from skirmish.ai import Computer
from skirmish.games.dragon_lairs.ai.campaign.figures import Outlook, Shape, gain_from
from skirmish.games.dragon_lairs.ai.campaign.wording import describe_order
from skirmish.games.dragon_lairs.campaign import pieces
from skirmish.kernel import Prompt
from tests.games.dragon_lairs.campaign.saga import Saga, content_with

BLAST = {"target": "enemy", "reach": 9, "do": [{"damage": 9, "who": "everyone", "within": 2}]}
PARRY = {"rolls": ["evasion"], "add": 5, "when": {"weapon": ["bow"]}}
KIT = {
    "zig": {"slots": ["armour"], "price": 20, "profile": {"health": 60}},
    "zag": {"slots": ["armour"], "price": 20, "profile": {"health": -2}},
    "zog": {"slots": ["pack"], "price": 900, "abilities": {"burst": BLAST}},
    "zug": {"slots": ["shield"], "price": 900, "modifiers": [PARRY]},
}
SKILLS = {"yin": {"profile": {"attack": -2}}, "yon": {"profile": {"attack": 5}}}


def camp(stock=tuple(KIT), seed=1):
    content = content_with(
        "pitched-battle",
        chapter={"shop": {"stock": list(stock)}} if stock else None,
        entries={"items": KIT, "skills": SKILLS} if stock else None,
        warbands=["humans", "orcs"],
        options={"income": "200", "kit": True, "ranks": True},
    )
    return Saga(content=content, seed=seed).camp()


def shop(saga, temperament=None):
    """The humans' orders in this camp, in the words of a hint."""
    said, mind = [], Computer("normal", temperament)
    while question := next((it for it in saga.game.questions() if it.seat == "humans"), None):
        if saga.state.phase != "camp" or said[-1:] == ["March to battle"]:
            break
        prompt = Prompt(saga.rules, saga.game.view("humans"), question, {}, 0)
        played = saga.game.consult(mind, question)
        assert played.fumble is None
        said.append(describe_order(prompt, played.answer.reply))
        saga.events += played.events
        saga.settle()
    return said


def worn(saga):
    return [piece.item for it in saga["humans"].roster for piece in it.kit]


def test_h3_it_buys_kit_that_helps_and_none_that_harms():
    saga = camp()
    said = shop(saga)
    assert set(worn(saga)) == {"zig"}
    assert said[0] == f"Buy Zig for {saga['humans'].roster[0].name}"


def test_h4_it_hands_out_what_helps_from_the_stash_and_sells_the_rest():
    saga = camp()
    warband = saga["humans"]
    warband.stash = (pieces.make(warband, "zig"), pieces.make(warband, "zag"))
    assert shop(saga)[:2] == [f"Give Zig to {warband.roster[0].name}", "Sell Zag"]
    assert saga.lines("humans", "sale") == [(10, "zag")]


def test_p2_it_picks_the_skill_that_does_most():
    saga = camp()
    first, *rest = saga["humans"].roster
    saga["humans"].roster = (replace(first, xp=4, offer=("yin", "yon")), *rest)
    assert shop(saga)[0] == f"Teach {first.name} Yon"
    assert saga["humans"].roster[0].skills == ("yon",)


@pytest.mark.parametrize("item", ["zog", "zug"])
def test_it_values_a_blast_and_a_guard_against_weapons_that_the_wearer_lacks(item):
    outlook = Outlook(camp().rules.codex, "humans", "orcs")
    assert gain_from(outlook, Shape("spearman"), item) > 0


def test_temperaments_shop_differently():
    def spent(temperament):
        sagas = [camp(stock=(), seed=seed) for seed in range(3)]
        said = [it for saga in sagas for it in shop(saga, temperament)]
        archers = sum(
            len(it.kit) for saga in sagas for it in saga["humans"].roster if it.unit == "yeoman"
        )
        return sum(it.startswith("Recruit") for it in said), archers

    recruiter, armourer, bowyer = map(spent, ("recruiter", "armourer", "bowyer"))
    assert recruiter[0] > armourer[0]
    assert bowyer[1] > armourer[1]
