"""The counting games from the command line."""

ALONE = "--seed 1 --player blue=human --option one_player=true"


def test_g19_a_person_rolls_to_the_end(skirmish):
    told = skirmish("battle count-out --seed 1 --player blue=human", typed=["roll"] * 32).stdout
    assert "i" * 32 in told and "Blue rolls" in told and "the last army standing" in told


def test_g19_an_alliance_is_offered_a_victim_chosen_and_the_game_conceded(skirmish):
    line = f"battle count-out {ALONE} --option players=3 --option alliances=lasting"
    told = skirmish(line, typed=["roll", "1", "2", "accept", "concede", "yes"]).stdout
    assert ", and has" in told and "are allies for good" in told and "back in their box" in told


def test_g20_losses_are_shared_by_typing_or_army_by_army(skirmish):
    line = f"battle colours {ALONE} --option players=3 --option colour_die=d20"
    line += " --option common_faces=17"
    keys = ["roll", "red 99", "red 1 red 1", "share", "99", "0", "roll", "hint", "yes"]
    told = skirmish(line, typed=keys)
    assert "(G20)" in told.stderr and "name each army once" in told.stderr
    assert told.stdout.count("loses how many") == 2 and "Hint: Remove" in told.stdout
    assert told.stdout.count(", and has") >= 2
