"""The monsters of the bestiary on a real table (V1, V2)."""

from random import Random

import pytest

from skirmish.games.dragon_lairs.referee import Answers, calls
from skirmish.games.dragon_lairs.referee.measured_field import MeasuredField
from skirmish.games.dragon_lairs.referee.monster_prompts import lair_card
from skirmish.games.dragon_lairs.referee.sheet import sheet, told
from skirmish.games.dragon_lairs.rules.content import Codex
from skirmish.kernel import Refusal
from tests.games.dragon_lairs.referee.scripted_step import AskingStep
from tests.games.dragon_lairs.referee.test_calls import CALL, Referee
from tests.games.dragon_lairs.rules.battles import begun, shipped

CODEX = Codex(shipped())


class Agreeable(AskingStep):
    """Every area catches the first figure that it could."""

    def pick(self, text, figures):
        return figures[:1]

    def ask(self, question):
        return question.choices[0]


class Hunt(Referee):
    def __init__(self, monster):
        super().__init__(begun(f"hunt-{monster}"))
        self.id, self.lair = monster, self.state.lairs[monster]
        self.make("begin")
        self.hunters = [it for it in self.state.figures.values() if it.side]

    def field(self):
        return MeasuredField(self.codex, self.top, Agreeable(Answers(roll=True), 1, 0))

    def make(self, call, **facts):
        field = self.field()
        calls.make(field, CALL.validate_python({"call": call} | facts))
        return [told(field, it) for it in field.step.events]

    def card(self):
        return lair_card(self.field(), self.lair)

    def near(self, nearest, at_home=True):
        self.make("sight", lair=self.id, nearest=nearest, at_home=at_home)

    def reports(self, deed, of):
        self.make("monster", lair=self.id, deed=deed, of=of)


def test_v1_the_referee_says_what_is_heard_and_who_straggles():
    hunt = Hunt("wolf-pack")
    hunt.reports("march", hunt.hunters[0].id)
    assert hunt.card()["next_state"] == "circling"
    hunt.make("observe", lair=hunt.id, facts=["straggler"])
    assert hunt.card()["next_state"] == "pouncing"
    assert "fewest friends within 4" in hunt.card()["does"][0]
    with pytest.raises(Refusal, match="cannot do that"):
        hunt.reports("sees", hunt.hunters[0].id)


def test_v2_a_marked_attack_lands_a_turn_later_on_whoever_is_pointed_out():
    hunt = Hunt("hill-giant")
    hunt.near(20)
    hunt.end_turns(1)
    hunt.make("use", figure=hunt.id, ability="hurl-boulder")
    assert any("lands on its marker" in it for it in hunt.card()["notes"])
    hunt.end_turns(1)
    assert not any("Boulder" in it for it in hunt.make("observe", lair=hunt.id, facts=[]))
    assert any("Hurl a Boulder" in it for it in hunt.make("end-turn"))
    assert hunt.lair.mark is None


def test_v1_a_seized_figure_falls_after_its_turns_in_the_lair():
    hunt = Hunt("griffin")
    hunt.near(20)
    hunt.end_turns(3)
    hunt.reports("seizes", hunt.hunters[-1].id)
    hunt.near(20, at_home=True)
    hunt.end_turns(2 * CODEX.monsters["griffin"].states["carrying"].turns - 1)
    assert hunt.hunters[-1].presence == "standing"
    hunt.end_turns(1)
    assert hunt.hunters[-1].presence == "fallen"


def test_v1_a_bribe_is_tracked():
    hunt = Hunt("bridge-troll")
    hunt.make("use", figure=hunt.hunters[0].id, ability="pay-the-toll", target=hunt.id)
    assert hunt.lair.state == "paid"
    assert any("have paid" in it for it in hunt.card()["notes"])


@pytest.mark.parametrize(
    "monster", [it for it in CODEX.monsters if f"hunt-{it}" in CODEX.scenarios]
)
def test_v3_each_monster_is_run_through_whatever_its_card_offers(monster):
    hunt, rng = Hunt(monster), Random(3)
    for _ in range(60):
        if hunt.state.phase == "over":
            break
        card, figures = hunt.card(), sheet(hunt.field())["figures"]
        standing = [it for it in figures if it["presence"] == "standing" and it["enemies"]]
        offers = [
            ("end-turn", {}),
            (
                "observe",
                {"lair": monster, "facts": [it["id"] for it in card["facts"] if not it["on"]]},
            ),
        ]
        offers += [
            (
                "sight",
                {
                    "lair": monster,
                    "nearest": rng.choice(card["bands"])["nearest"],
                    "at_home": rng.random() < 0.5,
                },
            )
        ]
        offers += [
            ("monster", {"lair": monster, "deed": it["deed"], "of": rng.choice([*it["of"]])})
            for it in card["deeds"]
        ]
        for it in [each for each in standing if each["id"] == monster] + standing[:1]:
            offers += [("attack", {"figure": it["id"], "target": rng.choice(it["enemies"])})]
            offers += [
                (
                    "use",
                    {
                        "figure": it["id"],
                        "ability": each["id"],
                        "target": (each["targets"] or [None])[0],
                    },
                )
                for each in it["abilities"]
                if not each["why_not"] and each["targets"] != []
            ]
        call, facts = rng.choice(offers)
        try:
            hunt.make(call, **facts)
        except Refusal:
            assert call in ("attack", "use")
    assert len(hunt.lair.states_seen) > 1
