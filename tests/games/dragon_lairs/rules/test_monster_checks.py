"""What a modder is told of a monster's state table (V1)."""

import json

import pytest

from skirmish import mods
from skirmish.games.dragon_lairs.rules.monster_checks import dead_ends
from skirmish.games.dragon_lairs.terminal.state_diagram import diagram
from skirmish.terminal.screen import Screen
from tests.games.dragon_lairs.rules.battles import shipped
from tests.packs.toy import write_pack


def checked(folder, out=None, row=None, back=True, **monster):
    states = {"in": {"behaviour": "rest"}, "out": out or {"behaviour": "hunt"}}
    rows = [{"from": ["in"], "to": "out", "event": "attacked"} | (row or {})]
    rows += [{"from": ["out"], "to": "in", "event": "turn-end"}] * back
    entry = {"name": "Beast", "unit": "hill-giant", "hoard": "red-hoard", "start": "in"}
    entry |= {"states": states | {"dead": {"behaviour": "dead"}}, "transitions": rows} | monster
    text = json.dumps({"monsters": {"beast": entry}}, indent=1)
    return mods.check([write_pack(folder / "mod", text, ruleset="dragon-lairs")], ())


@pytest.mark.parametrize(
    ("flaw", "words"),
    [
        ({"row": {"to": "in"}}, "nothing leads to the state 'out'"),
        ({"row": {"event": "seen"}}, "give the monster `sight`"),
        ({"row": {"event": "heard"}}, "give the monster `hearing`"),
        ({"row": {"event": "bribed", "coins": 9000}}, "nothing can pay it"),
        ({"out": {"behaviour": "hunt", "uses": ["hurl-bolder"]}}, "hurl-boulder"),
        ({"heavy": ["sneeze"]}, "unknown ability 'sneeze'"),
        ({"heavy": ["fling-gravel"]}, "give it `target: point`"),
        ({"out": {"behaviour": "leave"}}, "nowhere to go"),
        ({"out": {"behaviour": "carry-off"}}, "never holds anybody"),
        ({"lore": [{"text": "Hm.", "after": "oot"}]}, "unknown state 'oot'"),
    ],
)
def test_v1_a_part_that_can_never_work_is_a_located_problem(tmp_path, flaw, words):
    (problem,) = checked(tmp_path, **flaw).problems
    assert words in problem.message
    assert problem.place.line > 3


def test_v1_a_state_that_cannot_be_left_is_only_warned_of(tmp_path):
    report = checked(tmp_path, back=False)
    assert not report.problems
    assert [it.message.split(";")[0] for it in report.warnings] == [
        "nothing leads out of the state 'out'"
    ]
    assert not list(dead_ends(shipped()))


def test_v1_the_diagram_draws_each_way_out_of_a_state(capsys):
    Screen().show(diagram(shipped(), "monsters", "goblin-band"))
    drawn = " ".join(capsys.readouterr().out.split())
    assert "[bolting] leave" in drawn
    assert "`--> away when it reaches the table's edge" in drawn
