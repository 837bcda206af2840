"""A person at the terminal, played by standard input."""

import json
from random import Random

import pytest

from skirmish import play
from skirmish.games.dragon_lairs.terminal.board import Board
from skirmish.games.dragon_lairs.terminal.map import Chart

BATTLE = "battle pitched-battle --seed 1 --player south=human --save b"


def figures(name="b", seat="south"):
    with play.open_game(name) as game:
        board = Board(game.scene(seat), seat)
    return {board.labels[key]: figure for key, figure in board.figures.items()}


def test_a_newcomer_reaches_a_battle_and_comes_back_to_it(skirmish):
    first = skirmish("play", typed=["humans", "orcs", "pass", "ready", "1", "quit"]).stdout
    assert "Round 1/" in first and "skirmish resume humans-1" in first
    again = skirmish("play", typed=["1"]).stdout
    assert "Go on with humans-1" in again and "Round 1/" in again


@pytest.mark.slow
def test_threats_are_listed_and_the_end_tells_the_story(skirmish):
    told = skirmish(
        BATTLE, typed=["1", "threats", "auto", "auto", "threats", "finish", "yes"]
    ).stdout
    assert told.index("Has a shot") < told.index("Turning point")
    assert (told.count("The story of the battle"), told.count("Luckier than")) == (1, 2)
    assert "Fell in round" in told


def test_the_camp_by_numbers(camp):
    camp("campaign play c", typed=["1", "1", "buy bandages", "return", "2", "3", "1", "1", "Ada"])
    shop = camp.json("shop c")
    assert [it["id"] for it in shop["items"] if it["in_basket"]] == ["enchanted-blades"]
    assert shop["roster"][0]["name"] == "Ada"


def test_t3_a_figure_is_deployed_by_hand_inside_its_zone(skirmish):
    result = skirmish(BATTLE, typed=["block", "A 40,50", "A 20,5 east", "1"])
    assert "(T3)" in result.stderr
    assert (figures()["A"]["at"], figures()["A"]["facing"]) == ([20, 5], 0)


def test_m1_a_path_after_a_roll_is_undone_and_keeps_the_roll(skirmish):
    skirmish(BATTLE, typed=["1", "roll M"])
    rolled = figures()["M"]
    skirmish("resume b", typed=["move M west"])
    assert figures()["M"]["at"][0] == pytest.approx(rolled["at"][0] - rolled["allowance"], abs=0.01)
    skirmish("resume b", typed=["undo"])
    assert figures()["M"] == rolled


def test_m3_a_formation_advances_by_numbers_and_then_sees_its_odds(skirmish):
    skirmish(BATTLE, typed=["1"])
    before = figures()
    told = skirmish("resume b", typed=["1", "walk", "prize", "J", "shoot", "1"]).stdout
    assert all(figures()[each]["at"][1] > before[each]["at"][1] for each in "ABMP")
    assert told.index("% to hit") < told.index("On the move") < told.index("d20 [")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("attack A a", "(C1)"),
        ("move A 900,900", "(T2)"),
        ("move Z north", "not one of your figures"),
        ("move A yonder", "not a place"),
        ("chrage A a", "did you mean 'charge'"),
        ("shoot A", "shoot WHO ENEMY"),
        ("99", "not a choice"),
        ("undo", "nothing to undo"),
    ],
)
def test_a_bad_order_is_explained_and_changes_nothing(skirmish, line, told):
    skirmish(BATTLE, typed=["1"])
    before = skirmish.saves()
    assert told in " ".join(skirmish("resume b", typed=[line]).stderr.split())
    assert skirmish.saves() == before


def test_l3_a_path_that_wakes_a_dragon_is_confirmed_first(skirmish):
    line = "battle two-lairs --seed 1 --player south=human --save b"
    told = skirmish(line, typed=["M 53,10", "1", "march M 10,35", "no"]).stdout
    assert "Careful: on this path the Red Dragon would be" in told
    assert figures()["M"]["at"] == [53, 10]
    skirmish("resume b", typed=["march M 10,35", "yes"])
    assert figures()["M"]["marched"]


def test_b5_a_reaction_is_asked_again_after_quitting(skirmish):
    skirmish(f"{BATTLE} --player north=human", typed=["", "1", "", "1"])
    with play.open_game("b") as game:
        heroes = {it["side"]: key for key, it in game.scene(None)["figures"].items() if it["mana"]}
        while not (asked := game.questions()[0]).choices:
            if asked.seat == "north":
                game.answer(
                    "north", {"charge": {"figure": heroes["north"], "target": heroes["south"]}}
                )
            if not game.questions()[0].choices:
                game.answer(asked.seat, {"end_turn": asked.seat})
    assert asked.kind == "second-rank"
    assert asked.text in " ".join(skirmish("resume b", typed=["quit"]).stdout.split())
    assert "from the second rank" in skirmish("resume b", typed=["map", "shoot"]).stdout


def test_k6_an_imported_artifact_is_borne_and_offered_in_a_trade(camp, tmp_path):
    file = tmp_path / "band.json"
    camp("campaign export-warband c", file)
    band = json.loads(file.read_text(encoding="utf-8"))
    band["items"] = ["blackmore-pipe"]
    file.write_text(json.dumps(band), encoding="utf-8")
    camp("campaign new d --seed 1 --option income=200 --warband orcs:human --import", file)
    keys = ["pass", "pass", "", "bearers", "1", "2", "trade", "1", "1", "", "50", "", "accept"]
    assert "will stay in camp" in camp("campaign play d", typed=keys).stdout
    assert camp.json("campaign show d")["warbands"][1]["items"] == ["blackmore-pipe"]


def test_a3_conceding_is_confirmed(skirmish):
    assert not skirmish.json(BATTLE, typed=["1", "concede", "no"])["finished"]
    assert skirmish.json("resume b", typed=["concede", "yes"])["winner"] == "north"


@pytest.mark.slow
def test_the_computer_finishes_a_turn_and_then_the_battle(camp):
    told = camp("campaign play c --battles 1", typed=["auto", "1", "auto", "finish"]).stdout
    assert "Round 2/" in told
    assert len(camp.json("campaign show c")["battles"]) == 1


def test_e2_two_people_hand_over_before_each_secret(skirmish):
    skirmish("campaign new c --option income=200 --warband humans:human --warband orcs:human")
    keys = ["pass", "pass", "", "buy bandages", "ready", "", "standing"]
    _, first, second = skirmish("campaign play c", typed=keys).stdout.split("Pass the keyboard")
    assert "Bandages" in first and "Camp before" in second and "Bandages" not in second


@pytest.mark.slow
@pytest.mark.parametrize("scenario", ["pitched-battle", "two-lairs"])
def test_any_numbers_typed_in_a_melee_are_safe(skirmish, scenario):
    rng = Random(1)
    keys = ["1", *["auto"] * 3]
    for _ in range(25):
        keys += [rng.choice("ABCHM1"), *(str(rng.randint(1, 3)) for _ in range(3)), "0", "0"]
    line = f"battle {scenario} --seed 2 --player south=human --gear south=bandages"
    assert "d20 [" in skirmish(line, typed=keys).stdout


@pytest.mark.parametrize(("columns", "rows"), [(54, 12), (54, 28), (150, 50)])
def test_the_map_fits_and_hides_no_figure(skirmish, columns, rows):
    with play.start_battle(play.BattleRequest("two-lairs"), seed=1) as game:
        game.play_computers(orders=2)
        board = Board(game.scene("south"), "south")
    drawn = Chart(board, columns, rows).drawn().plain
    assert len(drawn.splitlines()) <= rows + 2 and max(map(len, drawn.splitlines())) <= columns
    assert all(board.labels[key] in drawn for key in board.standing)
    assert drawn.isascii()
