"""What a warband has learned of a monster is its own."""

from tests.games.dragon_lairs.marches.valley import Valley


def test_a_report_gives_only_the_states_that_its_viewer_has_seen():
    valley = Valley()
    valley.state.warbands["yeomen"].lore = {"red-dragon": ("hunting",)}

    def seen(seat):
        return [state for it in valley.standing(seat)["lairs"] for state in it["states_seen"]]

    assert (seen("yeomen"), seen("bones"), seen(None)) == (["hunting"], [], [])
