import ast
import re
from pathlib import Path

import pytest

import skirmish
from skirmish.battle.ruleset import BattleRequest
from skirmish.games.dragon_lairs.rules.battlefield import Battlefield, lay_table
from skirmish.games.dragon_lairs.rules.content import Codex, Options
from skirmish.games.dragon_lairs.ruleset import RULESET
from skirmish.games.dragon_lairs.views.descriptions import describe_item
from skirmish.kernel import Refusal
from skirmish.packs import Content, Entry
from skirmish.play import catalogue
from skirmish.play.options import switches_of

TONIC = """
switches:
  tonic: {text: How much a tonic heals., values: [off, weak, 3]}
  crowned: {values: [yes, no]}
items:
  tonic:
    unique: true
    prize_option: crowned
    modifiers:
      - {rolls: [attack], add: 3, when: {options: {tonic: weak}}}
"""


def modded(folder, text=TONIC):
    (folder / "pack.yaml").write_text("{id: t, name: T, version: '1', ruleset: dragon-lairs}")
    (folder / "tonic.yaml").write_text(text)
    return catalogue.load("dragon-lairs", [folder])


def in_force(content, **options):
    state = RULESET.rules(content).start(BattleRequest("pitched-battle", options=options))
    codex = Codex(content)
    return Battlefield(codex, state, lay_table(codex, state.ground)).option_text


def test_a_packs_switch_has_its_default_until_it_is_set(tmp_path):
    content = modded(tmp_path)
    assert in_force(content).items() >= {("tonic", "off"), ("crowned", "true")}
    assert in_force(content, tonic=3, crowned="no").items() >= {
        ("tonic", "3"),
        ("crowned", "false"),
    }


def test_a_packs_switch_is_listed_and_changes_descriptions(tmp_path):
    codex = Codex(modded(tmp_path))
    listed = {it.name: it for it in switches_of("pitched-battle", [tmp_path])[1]}
    assert (listed["tonic"].value, listed["tonic"].takes) == ("off", "off, weak, 3")
    assert describe_item(codex, "tonic") == ["Goes to the winner of each battle."]
    (words,) = describe_item(codex, "tonic", codex.options({"tonic": "weak", "crowned": False}))
    assert "+3" in words


@pytest.mark.parametrize("value", ["off", "weak", "3"])
def test_a_scenario_sets_a_packs_switch(tmp_path, value):
    patch = f"scenarios:\n  night: {{extends: pitched-battle, options: {{tonic: {value}}}}}\n"
    codex = Codex(modded(tmp_path, TONIC + patch))
    assert codex.scenarios["night"].options.as_text(codex.switches)["tonic"] == value


@pytest.mark.parametrize(
    ("options", "hint"), [({"tonik": "weak"}, "tonic"), ({"tonic": "x"}, "weak")]
)
def test_a_wrong_choice_is_refused(tmp_path, options, hint):
    with pytest.raises(Refusal, match=hint):
        in_force(modded(tmp_path), **options)


@pytest.mark.parametrize(
    ("text", "hint"),
    [
        ("switches: {omens: {}}", "is taken"),
        ("switches: {Night-Fight: {}}", "lower case"),
        ("switches: {fog: {values: [a, a]}}", "once"),
        ("items: {cup: {unique: true, prize_option: nothing}}", "unknown switch '"),
        ("items: {cup: {unique: true, prize_option: bandage_heal}}", "false or true"),
        ("scenarios: {x: {extends: pitched-battle, options: {mov_die: d6}}}", "move_die"),
        ("scenarios: {x: {extends: pitched-battle, options: {bandage_heal: 9}}}", "2d4"),
    ],
)
def test_a_faulty_pack_is_refused(tmp_path, text, hint):
    with pytest.raises(Refusal, match=hint):
        modded(tmp_path, text)


def test_e6_e12_the_first_switches_read_as_attributes():
    assert (Options().pipe_is_prize, Options().bandage_heal) == (False, "2d4")
    assert Options(pipe_is_prize="yes").pipe_is_prize is True
    assert Options(pipe_is_prize="no").model_dump() == {"pipe_is_prize": False}


def test_content_of_the_first_format_gains_its_switches():
    content = catalogue.load("dragon-lairs")
    dump = content.dump() | {"version": 1}
    del dump["entries"]["switches"]
    old = Content.load(content.schema, dump)
    assert in_force(old) == in_force(content)
    assert in_force(old, bandage_heal="1d6")["bandage_heal"] == "1d6"


def test_no_id_of_shipped_content_is_written_in_python():
    content = catalogue.load("dragon-lairs")
    kinds = ("items", "spells", "factions", "monsters", "switches")
    ids = {id for kind in kinds for id in content.entries(kind, Entry)}
    package = Path(skirmish.__file__).parent
    found = set()
    for file in package.rglob("*.py"):
        source = file.read_text(encoding="utf-8")
        if file.parts[len(package.parts)] != "games" or "dragon_lairs" in file.parts:
            texts = {it.value for it in ast.walk(ast.parse(source)) if isinstance(it, ast.Constant)}
            names = {it for it in re.findall(r"\w+", source) if "_" in it}
            found |= {(file.name, id) for id in ids & (texts | names)}
    assert not found
