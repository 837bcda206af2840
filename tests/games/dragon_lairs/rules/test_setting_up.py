"""Setting a battle up: ready formations, gear, hidden sides, and what is refused first."""

from random import Random

import pytest

from skirmish.games.dragon_lairs.cases import CaseStep
from skirmish.games.dragon_lairs.rules.content import Scenario
from skirmish.games.dragon_lairs.rules.content.scenarios import Terrain
from skirmish.games.dragon_lairs.rules.deployment import ready_formation
from skirmish.games.dragon_lairs.rules.muster import facing_middle
from skirmish.kernel import Refusal
from skirmish.packs import ContentError, validate
from tests.games.dragon_lairs.rules.battles import begun, figure, modded, preview, staged
from tests.games.dragon_lairs.rules.test_checks import DEAD, monster, scenario


def ranks(formation, without=()):
    """South's ranks from the front, each from west to east, as roles and centres."""
    game = begun()
    for key, each in list(game.state.figures.items()):
        if game.rules.codex.units[each.unit].role in without:
            del game.state.figures[key]
    field, rows = game.rules.field(game.state), {}
    for key, place in preview(game, "south", deploy={"formation": formation})["places"].items():
        unit, (x, y) = field.profile(field.figures[key]), place["at"]
        rows.setdefault(round(y + unit.radius, 3), []).append((x, unit.role))
    return {edge: sorted(rows[edge]) for edge in sorted(rows, reverse=True)}


def test_t3_f1_a_line_stands_in_contact_in_the_middle_of_its_zones_front():
    rows = ranks("line")
    assert list(rows) == [10, 7.8]
    assert rows[10] == [
        (30.7, "cavalry"),
        *((x, "foot") for x in (33.4, 35.6, 37.8)),
        (40, "hero"),
        *((x, "foot") for x in (42.2, 44.4, 46.6)),
        (49.3, "cavalry"),
    ]


def test_t3_f1_the_second_rank_closes_up_behind_riders():
    assert list(ranks("line", without=("foot", "hero"))) == [10, 6.8]


def test_t3_a_block_has_its_hero_in_the_second_rank():
    first, second, _ = ([role for _, role in row] for row in ranks("block").values())
    assert (first, second) == (["cavalry", *["foot"] * 4, "cavalry"], ["foot", "hero", "foot"])


def test_t2_a_slanted_formation_is_rounded_to_a_thousandth():
    game = begun()
    side = game.state.sides["south"]
    side.post = side.post.model_copy(update={"zone": ((0, 0), (80, 60)), "facing": 80})
    game.state.ground = game.state.ground.model_copy(update={"terrain": ()})
    field = game.rules.field(game.state.copy())
    (hero,) = (it for key, it in ready_formation(field, side, "line").items() if key == "south-1")
    assert hero.at == (45.036, 58.559)  # 29 from the middle, at 80 degrees.


@pytest.mark.parametrize(("at", "facing"), [((5, 30), 0), ((75, 30), 180), ((40, 25), 90)])
def test_t1_facing_the_middle_is_by_the_compass(at, facing):
    assert facing_middle(begun().state.ground, at) == facing


def test_l1_dragons_sleep_facing_the_middle():
    state = begun("two-lairs").state
    assert {state.figures[key].facing for key in state.lairs} == {0, 180}


def test_e13_only_one_side_can_have_an_artifact():
    boots = ["light-step-boots"]
    assert begun(gear={"south": boots}).state.sides["south"].gear == (*boots,)
    with pytest.raises(Refusal, match="only one light-step-boots"):
        begun(gear={"south": boots, "north": boots})


def test_e8_the_staff_is_named_for_its_bearers_people():
    staff = begun().rules.codex.items["hero-staff"]
    names = [staff.name_for(faction) for faction in ("cursed-legion", "elves")]
    assert names == ["Staff of Swift Death", "Branch of the Eternal Tree"]


def test_gear_for_an_unknown_side_is_refused():
    with pytest.raises(Refusal, match="south"):
        begun(gear={"suoth": ["bandages"]})


def test_t3_a_hidden_side_is_guessed_to_be_a_starting_warband_yet_to_deploy():
    game = begun()
    game.answer("north", {"deploy": {}})
    guess = game.rules.guess(game.view("south"), Random(1))
    assert [it.side for it in guess.figures.values()] == ["south"] * 13 + ["north"] * 13
    assert not guess.sides["north"].deployed


def test_a_copy_has_lairs_of_its_own():
    state = begun("two-lairs").state
    for lair in state.copy().lairs.values():
        lair.state = "hunting"
    assert {lair.state for lair in state.lairs.values()} == {"asleep"}


DEN = "den: {monster: red-dragon, at: [40, 50]}"
LAKE = "terrain: [{kind: water, outline: [[0, 32.5], [80, 32.5], [80, 60], [0, 60]]}]"
FAULTS = {
    "unknown state 'slian'": monster(row="{from: [idle], event: slain, to: slian}"),
    "goes with `behaviour: patrol`": monster(f"{DEAD}, calm: {{behaviour: rest, radius: 3}}"),
    "would overlap den": scenario(more=f"lairs: {{{DEN}, {DEN.replace('den', 'pit')}}}"),
    "do not fit": scenario(more=LAKE, zone="[0, 30], [40, 50]"),
    "is off the table": scenario(more="prize_ground: {at: [-1, 30]}"),
}


@pytest.mark.parametrize("words", FAULTS)
def test_a_fault_is_named(words, tmp_path):
    with pytest.raises(ContentError, match=words):
        modded(tmp_path / "mod", FAULTS[words])


def test_t2_a_zone_may_touch_a_lair_and_the_prize_ground_the_edge(tmp_path):
    more = "lairs: {den: {monster: red-dragon, at: [20, 16]}}, prize_ground: {at: [0, 30]}"
    content = modded(tmp_path / "mod", scenario(more=more))
    assert content.get("scenarios", "trial", Scenario).prize_ground.at == (0, 30)


def test_t5_terrain_that_crosses_itself_is_refused():
    with pytest.raises(Refusal, match="outline"):
        validate(Terrain, {"kind": "rock", "outline": [[0, 0], [9, 9], [9, 0], [0, 9]]}, "terrain")


def test_a_case_with_one_id_twice_is_refused():
    with pytest.raises(Refusal, match="'a' is used twice"):
        staged([figure("a", 10, 10), figure("a", 20, 10)])


def test_a_case_that_expects_the_odds_of_an_impossible_attack_fails():
    game = staged([figure("a", 10, 10)])
    step = validate(CaseStep, {"expect": {"odds": {"figure": "a", "target": "z"}}}, "step")
    assert [it.path for it in game.rules.compare(game.state, step)] == [("odds", "possible")]
