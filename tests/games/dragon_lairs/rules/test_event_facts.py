"""An event's facts are what then stands on the table."""

import pytest

from tests.games.dragon_lairs.rules.battles import figure, staged
from tests.games.dragon_lairs.rules.playing import play


@pytest.mark.parametrize(
    ("health", "faces", "facts"),
    [
        (20, [15, 1, 6, 1], {"hit": True, "dealt": 6, "health": 14, "halved": False}),
        (4, [15, 1, 6, 1], {"hit": True, "dealt": 6, "health": 0, "critical": False}),
        (20, [15, 1, 6, 20], {"hit": True, "dealt": 3, "health": 17, "halved": True}),
        (20, [2, 19], {"hit": False, "dealt": 0, "health": 20, "critical": False}),
    ],
)
def test_c1_an_attack_tells_what_it_dealt_and_what_is_left(health, faces, facts):
    target = figure("z", 52, 50, facing=180, health=health)
    game = staged([figure("a", 50, 50)], [target, figure("y", 190, 90)], faces=faces)
    events = play(game, {"attack": {"figure": "a", "target": "z"}})
    attack = next(it for it in events if it["type"] == "attack")
    assert {key: attack[key] for key in facts} == facts
    assert max(0, game.state.figures["z"].health) == facts["health"]
