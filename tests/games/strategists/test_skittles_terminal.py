"""Skittles from the command line."""

from skirmish import play

BATTLE = "battle skittles --seed 1 --save s --player red=human --player blue=easy"


def test_g21_a_person_sets_up_aims_and_shoots(skirmish):
    keys = ["1 20,30", "11 20,7", "1 here", "1 20,10.5", "deploy"]
    keys += ["up 50", "90 500", "aim north 50", "no", "91.5 45"]
    told = skirmish(BATTLE, typed=keys)
    for words in ("outside its zone", "1 to 10", "not a spot", "not a direction", "100"):
        assert words in told.stderr
    assert "A true ball meets blue-" in told.stdout
    with play.open_game("s") as game:
        assert game.scene("red")["sides"]["red"]["shots"] == 1
    assert "Red bowls at 91.5° with force 45" in told.stdout


def test_g21_the_computer_finishes_a_game_with_no_set_up(skirmish):
    told = skirmish(f"{BATTLE} --option together=true --option rounds=20", typed=["finish"])
    assert "Victory for Red and Blue" in told.stdout
