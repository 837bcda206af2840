"""The board games of Strategists from the command line."""

import re
from pathlib import Path

import pytest
from rich.console import Console
from rich.text import Text

from skirmish import play as app
from skirmish.geometry.grid import Grid, cell_name
from skirmish.terminal.grid import GridChart

ALONE = "--seed 1 --player south=human --player north=random"


def scene(seat="south"):
    with app.open_game("b") as game:
        return game.scene(seat)


def figures(side="south"):
    """By the cells that they stand on."""
    seen = scene()["figures"].values()
    return {" ".join(it["cells"]): it for it in seen if it["side"] == side}


@pytest.fixture
def tiny(skirmish, tmp_path):
    """Two people on 4x6, South to play. Each has, from the west: horse, foot, foot, archers.

    South's stand on row 3, and North's on row 5.
    """

    def play(*keys, more="", options=""):
        file = tmp_path / "tiny.yaml"
        army = "{horse: {count: 1, move: 4}, foot: {count: 2}, archers: {count: 1}}"
        file.write_text(f"name: Tiny\nruleset: strategists\nboard: [4, 6]\narmy: {army}\n{more}")
        start = f"--seed 2 --player south=human --player north=human --save b {options}".split()
        skirmish("battle", file, *start)
        with app.open_game("b") as game:
            for side, row in (("south", 3), ("north", 5)):
                line = zip(("horse", "foot", "foot", "archers"), "abcd", strict=True)
                places = [{"unit": unit, "at": f"{column}{row}"} for unit, column in line]
                game.answer(side, {"deploy": {"places": places}})
            assert game.scene("south")["first"] == "south"
        return skirmish("resume b", typed=keys)

    return play


def test_g3_figures_are_moved_swapped_and_turned_in_deployment(skirmish):
    keys = ["a4-a5", "a8-a1", "a4", "a4-a1", "b4-d2", "a1 east", "c4-c1", "undo", "deploy"]
    told = skirmish(f"battle knights {ALONE} --save b", typed=keys)
    for words in ("outside your zone", "no figure on a8", "say where it goes"):
        assert words in told.stderr
    with app.open_game("b") as game:
        assert game.scene("south")["sides"]["south"]["deployed"]
    assert re.search(r" 1  F→  :   :", told.stdout) and re.search(r" 4  :   H↑  F↑", told.stdout)


def test_g3_the_second_person_deploys_behind_the_curtain(skirmish):
    both = "--seed 1 --player south=human --player north=human --save b"
    told = skirmish(f"battle classic {both}", typed=["", "shuffle", "deploy", "", "deploy"]).stdout
    second = told.partition("Pass the keyboard to north")[2].partition("North: deployed")[0]
    assert all(f" {row}  {'.   ' * 8}{row}" in second for row in range(1, 5))
    assert len(figures()) == 24 and any(cell.endswith("1") for cell in figures())


def test_g15_a_long_horse_is_placed_by_head_and_tail(skirmish):
    both = "--seed 1 --player south=human --player north=human --save b"
    options = "--option long_horse=all --option army=horse:2,foot:2"
    keys = ["", "d4-a1", "d4-b1-a1", "e4-h2", "h2 west", "h2 east", "c4-b1", "1", "", "1"]
    told = skirmish(f"battle classic {both} {options}", typed=keys)
    assert told.stderr.count("off the board") == 2 and "long horse b1 is in the way" in told.stderr
    assert {"b1 a1", "h2 g2"} < set(figures()) and " 1  →   L   :" in told.stdout


def test_g13_g15_a_long_horse_that_ends_on_a_diagonal_is_drawn(skirmish):
    both = "--seed 2 --player south=human --player north=human --option diagonals=true"
    options = "--option long_horse=all --option army=horse:1,foot:1"
    told = skirmish(f"battle classic {both} {options}", typed=["", "1", "", "1", "d4-c3-b2"])
    assert " 3  .   .   ↙   ." in told.stdout and " 2  .   L'  ." in told.stdout


def test_g11_a_shift_is_arranged_in_the_open_and_keeps_to_its_number(tiny):
    options = "--option shift=each --option shift_figures=2"
    told = tiny("a3-b3", "d3-d1", "done", "1", options=options)
    assert "at most 2" in told.stderr
    assert [figures()[it]["unit"] for it in ("a3", "b3", "d3")] == ["foot", "horse", "archers"]


def test_g1_g2_a_typed_path_removes_and_the_quota_runs_down(tiny):
    told = tiny("a3-a5-b5", "b3 b2", "undo", "c3-b3", "b3-b9", "b3 east", more="turn: {each: 1}")
    assert set(figures()) == {"b5", "b3", "c3", "d3"} and set(figures("north")) == {"c5", "d5"}
    assert "Left this turn: horse 0, foot 1, archers 1." in told.stdout and "H'" in told.stdout
    for words in ("a friend stands on b3 (G2)", "off the board", "(G9)"):
        assert words in told.stderr


def test_g2_a_cell_alone_lists_paths_with_what_they_remove(tiny):
    told = tiny("a3", "1", "end")
    assert "1 a3-a4-a5-b5-c5, removing horse a5, foot b5, foot c5" in told.stdout
    assert re.search(r" 5  h!  f!  f!  a ", told.stdout) and " 3  H@  F " in told.stdout
    assert "You lost: horse a5, foot b5, foot c5." in told.stdout
    assert set(figures("north")) == {"d5"}


def test_g1_a_path_that_is_not_spelled_out_is_proposed_first(tiny):
    told = tiny("b3-c5", "no", "b3-d6", "c3-d5", "yes", "move", "a3", "a1")
    assert "Go b3-b4-b5-c5, removing foot b5, foot c5?" in told.stdout
    assert "no legal path goes on from b3 to d6" in told.stderr
    assert set(figures()) == {"a1", "b3", "d5", "d3"}


def test_g13_naming_another_figure_does_not_trample_it(tiny):
    tiny("a3", "b3-b4", options="--option trample=true")
    assert set(figures()) == {"a3", "b4", "c3", "d3"}


@pytest.mark.slow
@pytest.mark.parametrize("keys", [["d3xd5"], ["SHOOT d3 d5"], ["d3", "d3 x d5"]])
def test_g7_a_shot_is_typed(tiny, keys):
    told = tiny("shoot", "d3xa5", *keys)
    assert "type a shot as" in told.stderr and "(G7)" in told.stderr
    assert "d5" not in figures("north") and "d3" in figures()


def test_g9_a_figure_turns_after_a_move_on_the_spot_or_backs(tiny):
    told = tiny("a3-a4 east", "b3 back", "c3", "west", more="fronts: {facing: true}")
    facings = {cell: it["facing"] for cell, it in figures().items()}
    assert facings == {"a4": "east", "b2": "north", "c3": "west", "d3": "north"}
    assert "H→'" in told.stdout and "f↓" in told.stdout


def test_g13_a_skipped_turn_is_saved_and_played(tiny):
    keys = ["saved", "end", "end", "a3-a2", "saved", "a2-a1"]
    told = tiny(*keys, options="--option save_turns=true")
    assert "no saved turn" in told.stderr and "1 saved turn" in told.stdout
    assert "a1" in figures()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("keys", "options", "winner", "reason"),
    [
        (["draw", "accept"], "", None, "agreed"),
        (["draw", "decline", "withdraw", "concede", "yes"], "", "north", "concession"),
        (["withdraw", "yes"], "--option withdrawal=true", "north", "withdrawal"),
    ],
)
def test_g4_g18_the_ways_to_leave_a_game(tiny, keys, options, winner, reason):
    tiny(*keys, options=options)
    assert (scene()["result"]["winner"], scene()["result"]["reason"]) == (winner, reason)


def test_looking_and_mistyping_change_nothing_and_a_hint_can_be_taken(tiny):
    told = tiny("rules", "help", "save", "hitn", "wibble", "end", "no", "hint", "no")
    assert "did you mean 'hint'" in told.stderr and "type a path like" in told.stderr
    for words in ("every figure may go", "c4xc6", "skirmish resume b", "anyway?", "Hint: "):
        assert words in told.stdout
    assert scene()["turns"] == 1 and not scene()["quota"]["gone"]


def test_four_sides_are_told_apart_without_colour(skirmish):
    others = (f"--player {it}=random" for it in ("north-west", "north-east", "south-east"))
    line = f"battle four-armies --seed 2 --player south-west=human {' '.join(others)}"
    rows = re.findall(r"^ ?\d+  .*", skirmish(line, typed=["1"]).stdout, re.M)[-10:]
    assert {"F", "f2", "f3", "f4"} < set(" ".join(rows).split())


def test_the_great_field_fits_eighty_columns_in_one_piece(skirmish):
    told = skirmish(f"battle great-field {ALONE}").stdout
    rows = [it.split() for it in told.splitlines() if re.fullmatch(r" ?(\d+) .* \1", it)]
    assert [len(it) for it in rows] == [32] * 30


def test_a_grid_takes_several_lines_a_cell_and_is_split_if_too_wide():
    console = Console(width=15)
    chart = GridChart(Grid(3, 1), lambda it: [Text(cell_name(it)), Text("long")], 3, 2, ruled=True)
    with console.capture() as drawn:
        console.print(chart)
    lines = drawn.get().splitlines()
    assert lines[:4] == ["     a   b", "   ┼───┼───┼", " 1 │a1 │b1 │ 1", "   │lon│lon│"]
    assert " 1 │c1 │ 1" in lines


def test_games_and_their_options_are_explained(skirmish):
    listed = skirmish("list scenarios --ruleset strategists").stdout
    assert re.search(r"^wall  The Wall\n    Eight horse.*\n    .*\n\S", listed, re.M)
    assert "pitched-battle" not in listed
    assert "equals_fall=true  (true, false)\n    A frontal" in skirmish("options wall").stdout
    classic = {it["name"]: it for it in skirmish.json("options classic")}
    assert classic["cap"]["takes"] == "0 to 99" and not {"equals_fall", "players"} & set(classic)
    assert "flank_bonus=2" in skirmish("options pitched-battle").stdout
    assert "did you mean 'wall'" in skirmish("options wal", status=1).stderr


@pytest.mark.slow
def test_a_new_pack_checks_passes_its_case_and_is_played(skirmish, tmp_path):
    pack = tmp_path / "mine"
    skirmish("mod new --ruleset strategists", pack)
    assert skirmish.json("mod check", pack)["ok"] and skirmish.json("test", pack)["passed"] == 1
    line = "battle hedgehog --seed 1 --player south=random --player north=random --mod"
    assert "Hedgehog: " in skirmish(line, pack).stdout
    game = pack / "game.yaml"
    game.write_text(game.read_text("utf-8").replace("count: 10", "count: 40"), "utf-8")
    assert re.search(r"game.yaml:\d+:\d+: .*G14", skirmish("mod check", pack, status=1).stderr)


def test_the_manuals_case_passes(skirmish, tmp_path):
    page = (Path(__file__).parents[3] / "docs" / "rule-cases.md").read_text(encoding="utf-8")
    case = re.search(r"```yaml\n(ruleset: strategists.*?)```", page, re.S)[1]
    (tmp_path / "case.yaml").write_text(case, encoding="utf-8")
    assert skirmish.json("test", tmp_path / "case.yaml")["passed"] == 1


@pytest.mark.parametrize(
    ("game", "seats"),
    [("four-armies --option army=foot:2", 4), ("count-out --option players=4", 4)],
)
def test_a_simulation_seats_the_sides_of_the_started_battle(skirmish, game, seats):
    report = skirmish.json(f"simulate {game} -n 2 --seed 1 -j 1")
    assert len(report["players"]) == seats and sum(report["wins"].values()) + report["draws"] == 2
