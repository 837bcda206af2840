"""A referee's calls, made straight on the rules."""

import pytest
from pydantic import TypeAdapter

from skirmish.games.dragon_lairs.referee import Answers, calls
from skirmish.games.dragon_lairs.referee.checkboxes import ticks_of
from skirmish.games.dragon_lairs.referee.measured_field import MeasuredField, Tabletop
from skirmish.games.dragon_lairs.referee.monster_prompts import lair_card
from skirmish.games.dragon_lairs.rules import lairs
from skirmish.kernel import Refusal
from tests.games.dragon_lairs.referee.scripted_step import AskingStep
from tests.games.dragon_lairs.rules.battles import LAIR, PAWN, begun, figure, staged

CALL = TypeAdapter(calls.Call)
MISS = ([1], [20])


class Referee:
    def __init__(self, game):
        self.codex, self.top, self.state = game.rules.codex, Tabletop(game.state), game.state

    def field(self, *given):
        return MeasuredField(self.codex, self.top, AskingStep(Answers(given=given), 1, 0))

    def make(self, call, *given, **facts):
        field = self.field(*given)
        calls.make(field, CALL.validate_python({"call": call} | facts))
        return field.step.events

    def sees(self, nearest, at_home=True):
        return self.make("sight", lair="wyrm", nearest=nearest, at_home=at_home)

    def end_turns(self, number):
        for _ in range(number):
            self.make("end-turn")

    def card(self):
        return lair_card(self.field(), self.state.lairs["wyrm"])

    def ticked(self, key):
        return [it.id for it in ticks_of(self.field(), self.state.figures[key]) if it.on]


def refereed(unit="pawn", carries=(), **case):
    west = [figure("a", 100, 10, unit, carries=carries), figure("b", 100, 20)]
    return Referee(staged(west, **{"lairs": [LAIR]} | case))


@pytest.mark.parametrize("first", ["south", "north"])
def test_t3_the_referee_may_name_the_first_side(first):
    referee = Referee(begun())
    referee.make("begin", first=first)
    assert referee.state.turn == first
    assert len({it.at for it in referee.state.figures.values()}) == len(referee.state.figures)


def test_m6_only_those_that_held_their_ground_are_braced():
    referee = refereed()
    referee.make("end-turn", held=["a"])
    assert [referee.ticked(key) for key in "ab"] == [["braced"], []]


@pytest.mark.parametrize("ticks", [[], ["formation"], ["braced"]])
def test_f1_m6_what_is_ticked_stays_ticked_and_nothing_else(ticks):
    referee = refereed()
    referee.make("ticks", figure="a", ticks=ticks)
    assert (referee.ticked("a"), referee.state.figures["a"].airborne) == (ticks, False)


def test_an_aura_reaches_only_those_ticked_as_within_it():
    aura = {"rolls": ["attack"], "add": 1, "who": "friends", "within": 5}
    referee = refereed("chief", units={"chief": PAWN | {"modifiers": [aura]}})
    assert referee.ticked("b") == []
    events = referee.make("attack", *MISS, figure="b", target="z")
    assert events[0]["attack"]["added"] == []
    events = referee.make("attack", *MISS, figure="b", target="z", figure_ticks=["aura a 5"])
    assert [it["add"] for it in events[0]["attack"]["added"]] == [1]


def test_t4_a_blow_takes_the_action_only_in_the_figures_own_turn():
    referee = refereed()
    assert referee.field().enemies_touching(referee.state.figures["a"]) == []
    referee.make("attack", *MISS, figure="a", target="z")
    referee.make("attack", *MISS, figure="z", target="b")
    assert [referee.state.figures[key].acted for key in "az"] == [True, False]


def test_m7_a_figure_disengages_only_from_a_melee():
    referee = refereed("bowman")
    with pytest.raises(Refusal, match="only from a melee"):
        referee.make("disengage", figure="a", target="z", weapon="bow", distance=10)


def test_b7_a_spell_needs_a_fit_target():
    with pytest.raises(Refusal, match="not a friend"):
        refereed("mage").make("use", figure="a", ability="mend", target="z")


def test_b7_a_status_is_given_and_cleared_in_the_log():
    referee, status = refereed(), {"holder": "west", "army": True, "status": "warded"}
    events = referee.make("status", **status) + referee.make("status", clear=True, **status)
    assert [it["type"] for it in events] == ["status", "status-ended"]
    assert referee.state.sides["west"].statuses == ()


def test_c4_e9_health_set_to_0_is_a_fall_with_all_that_follows():
    referee = refereed(carries=["victory-banner"])
    with pytest.raises(Refusal, match="from 0 to 20"):
        referee.make("health", figure="a", health=21)
    referee.make("health", figure="a", health=0)
    assert [it.status for it in referee.state.sides["west"].statuses] == ["banner-fallen"]
    with pytest.raises(Refusal, match="to be picked up"):
        referee.make("pick-up", figure="b", item="victory-banner")


def test_l2_a_monster_picks_nothing_up():
    referee = refereed(carries=["hero-staff"])
    referee.make("health", figure="a", health=0)
    with pytest.raises(Refusal, match="is a monster"):
        referee.make("pick-up", figure="wyrm", item="hero-staff")
    with pytest.raises(Refusal, match="is a monster"):
        referee.make("hoard", lair="wyrm", to="carried", figure="wyrm")


def test_l5_a_dragon_is_home_or_away_as_the_referee_sees_it():
    referee = refereed()
    for at_home in (False, True):
        referee.sees(None, at_home)
        assert lairs.at_home(referee.field(), referee.state.lairs["wyrm"]) == at_home


def test_l4_a_hunting_dragon_leaves_home_and_keeps_its_prey_for_the_turn():
    referee = refereed()
    referee.sees(20)
    referee.end_turns(2)
    card = referee.card()
    assert (card["state"], card["nearest"], card["at_home"]) == ("hunting", 20, False)
    referee.sees(None, at_home=False)
    assert referee.card()["next_state"] == "hunting"


@pytest.mark.parametrize("nearest", [None, 31])
def test_l5_with_nobody_within_30_it_turns_for_home(nearest):
    referee = refereed()
    referee.sees(20)
    referee.sees(nearest)
    card = referee.card()
    assert [it["label"] for it in card["bands"]] == ["30", "20", "10", "Inside"]
    assert "its turn begins and it has no prey" in [it["when"] for it in card["exits"]]
    referee.end_turns(2)
    assert referee.card()["state"] == card["next_state"] == "returning"


def test_l6_a_figure_that_stays_in_the_lair_does_not_enter_it_again():
    referee = refereed()
    assert "top speed" in referee.sees(0.5)[-1]["note"]
    referee.end_turns(3)
    events = referee.make("hoard", lair="wyrm", to="carried", figure="a")
    assert [it["type"] for it in events] == ["hoard-taken"]


def test_a4_a_battle_stopped_early_goes_to_the_holder_of_the_prize_ground():
    referee = refereed(lairs=[], prize_ground={"at": [100, 50]})
    referee.make("end-turn")
    referee.make("end-turn", "east")
    referee.make("stop")
    assert (referee.state.result.winner, referee.state.sides["east"].rounds_held) == ("east", 1)
