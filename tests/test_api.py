"""The public API. A change that fails a test here breaks users' scripts."""

import inspect
import json
import re
import subprocess
import sys
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules

import pytest
from typer.testing import CliRunner

import skirmish
from skirmish.cli.application import cli

PAGE = (Path(__file__).parents[1] / "docs" / "api.md").read_text(encoding="utf-8")

BATTLE = "players=None, factions=None, gear=None, options=None, mods=(), seed=None"
CAMPAIGN = "warbands=(), options=None, mods=(), seed=None"
FILES = "warbands=None, keep=None"
FUNCTIONS = {
    "delete_game": "(name)",
    "open_game": "(name)",
    "saved_games": "()",
    "simulate_battles": f"(scenario, count, *, {BATTLE}, swap=True, jobs=1, {FILES})",
    "simulate_campaigns": f"(campaign, count, *, {CAMPAIGN}, swap=True, jobs=1)",
    "start_battle": f"(scenario, *, {BATTLE}, name=None, shop=False, {FILES})",
    "start_campaign": f"(campaign, *, {CAMPAIGN}, name=None)",
}
GAME = {
    "answer": "(seat, order)",
    "camp": "(seat)",
    "close": "()",
    "hint": "(seat)",
    "is_over": "",
    "name": "",
    "play": "(*, battles=None)",
    "players": "",
    "preview": "(seat, query)",
    "questions": "()",
    "report": "(seat=None)",
    "scene": "(seat=None)",
}
BOT_PROMPT = {
    **dict.fromkeys(("camp", "enemies", "mine", "monsters", "scene"), ""),
    **dict.fromkeys(("hint", "passive_order", "random_order"), "()"),
    "preview": "(query)",
    "why_not": "(order)",
}
OTHERS = ["BotPrompt", "Game", "Hint", "Question", "Refusal", "__version__"]


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("SKIRMISH_HOME", str(tmp_path))


def signature(thing):
    if not inspect.isfunction(thing):
        return ""
    parameters = inspect.signature(thing).parameters.values()
    bare = [it.replace(annotation=it.empty) for it in parameters if it.name != "self"]
    return str(inspect.Signature(bare))


def members(kind):
    return {name: signature(it) for name, it in vars(kind).items() if not name.startswith("_")}


def printed(line):
    return json.loads(CliRunner().invoke(cli, [*line.split(), "--json"]).stdout)


def test_the_names_and_signatures_are_those_released():
    assert skirmish.__all__ == dir(skirmish) == [*OTHERS, *FUNCTIONS]
    assert {name: signature(getattr(skirmish, name)) for name in FUNCTIONS} == FUNCTIONS
    assert members(skirmish.Game) == GAME
    assert members(skirmish.BotPrompt) == BOT_PROMPT
    assert skirmish.BotPrompt is import_module("skirmish.ai").BotPrompt
    assert skirmish.Hint._fields == ("order", "words", "reason")
    assert " ".join(skirmish.Question.__slots__) == "seat kind subject text choices detail"
    assert vars(skirmish.Refusal("no", "T1")) == {"message": "no", "rule": "T1"}
    assert not hasattr(skirmish, "resolve")


def test_the_manual_lists_exactly_those():
    rows = set(re.findall(r"^\| `([^`]+)`", PAGE, re.M))
    listed = {name + it for name, it in (FUNCTIONS | GAME).items()}
    assert rows >= listed | set(OTHERS) - {"Game"}
    assert {it for it in rows if "(" in it} <= listed


def test_every_subpackage_says_that_it_is_internal():
    names = [it.name for it in iter_modules(skirmish.__path__, "skirmish.") if it.ispkg]
    assert "skirmish.kernel" in names
    assert [it for it in names if "\nInternal" not in import_module(it).__doc__] == []


def test_importing_loads_nothing_else():
    probe = "import sys, skirmish; print(*(it for it in sys.modules if 'skirmish.' in it))"
    assert subprocess.check_output([sys.executable, "-c", probe]).split() == [b"skirmish.version"]


@pytest.mark.slow
def test_the_manuals_example_runs(capsys):
    exec(re.search(r"```python\n(.*?)```", PAGE, re.S)[1], names := {})
    refused, winner, fought, harm, pieces, event, story, _ = capsys.readouterr().out.splitlines()
    assert event.startswith("Event: ") and story.startswith("Story: ")
    assert story.removeprefix("Story: ").split(".")[0] in event  # It tells of the first choice.
    assert refused.startswith("Refused: ")
    assert names["battle"].is_over and winner in ("Winner: south", "Winner: north")
    assert fought == "Battles fought: 1"
    before, after = json.loads(harm.removeprefix("Harm taken: "))
    assert after < before
    assert pieces == "Pieces: 6"
    assert sum(names["odds"]["wins"].values()) + names["odds"]["draws"] == 4
    assert skirmish.saved_games() == []


def test_a_battle_is_the_commands():
    with skirmish.start_battle(
        "pitched-battle", players={"north": "easy"}, factions={"south": "orcs"}, seed=3
    ) as game:
        game.play()
        line = "battle pitched-battle --player north=easy --faction south=orcs --seed 3"
        assert game.report() == printed(line)


@pytest.mark.slow
def test_a_simulation_is_the_commands():
    warbands = [("dwarves", "easy"), ("orcs", "easy")]
    ours = skirmish.simulate_campaigns(
        "dragon-lairs", 1, warbands=warbands, mods=["dwarves"], seed=2
    )
    seats = "--warband dwarves:easy --warband orcs:easy"
    theirs = printed(f"simulate dragon-lairs -n 1 {seats} --mod dwarves --seed 2")
    assert ours | {"seconds": 0} == theirs | {"seconds": 0}


def test_a_script_shops_and_marches_and_is_given_only_copies():
    with skirmish.start_campaign("dragon-lairs", options={"income": 200}, seed=1, name="c") as game:
        assert (game.name, game.players["humans"], game.scene()) == ("c", "human", None)
        assert skirmish.saved_games() == ["c"]
        assert game.report() == printed("campaign show c")
        assert game.camp("humans")["coins_left"] == 200
        game.play()
        while game.questions()[0].kind != "turn":
            game.answer("humans", game.hint("humans").order)
            game.play()
        assert game.preview("humans", {"side": "humans"})
        game.scene("humans")["figures"].clear()
        assert game.scene("humans")["figures"]


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: skirmish.start_battle("pitched"), "did you mean 'pitched-battle'"),
        (lambda: skirmish.start_campaign("dragon-lairs", warbands=["orcs"]), "is a pair"),
        (lambda: skirmish.start_battle("pitched-battle").play(battles=0), "battles must be 1"),
        (lambda: skirmish.start_battle("pitched-battle").camp("south"), "not a campaign"),
        (lambda: skirmish.start_battle("pitched-battle").report("west"), "unknown seat"),
        (lambda: skirmish.simulate_battles("pitched-battle", 0), "count must be 1"),
        (lambda: skirmish.simulate_battles("pitched-battle", 1, jobs=0), "jobs must be 1"),
        (lambda: skirmish.open_game("lost"), "unknown saved game"),
    ],
)
def test_bad_input_is_refused(call, words):
    with pytest.raises(skirmish.Refusal, match=words):
        call()


def test_ctrl_c_stops_a_script(monkeypatch):
    def interrupted(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr("skirmish.lab.arena.Arena.play", interrupted)
    with pytest.raises(KeyboardInterrupt):
        skirmish.simulate_battles("pitched-battle", 2)
