"""The manual's bot and the scripted ones are legal, and play as they say."""

import re
from pathlib import Path

import pytest

from tests.ai.matches import match

ROOT = Path(__file__).parents[4]
BOTS = ROOT / "tools" / "bots"


def south(state):
    return [it for it in state.figures.values() if it.side == "south"]


@pytest.mark.slow
def test_the_manuals_bot_beats_random_play(tmp_path):
    manual = (ROOT / "docs" / "players.md").read_text(encoding="utf-8")
    bot = tmp_path / "brawler.py"
    bot.write_text(re.search(r"```python\n(.*?)```", manual, re.DOTALL)[1], encoding="utf-8")
    state, playout = match("pitched-battle", 1, bot, "random")
    assert (state.result.winner, playout.fumbles) == ("south", [])


def test_the_turtle_stays_at_home_and_fights_the_rusher_there():
    state, playout = match("pitched-battle", 1, BOTS / "turtle.py", BOTS / "rusher.py", rounds=9)
    assert playout.fumbles == []
    assert all(it.at[1] < 20 for it in south(state))
    assert 0 < sum(it.kills for it in south(state)) < sum(it.kills for it in state.figures.values())


def test_the_sniper_opens_fire_from_outside_the_rings():
    state, playout = match("lone-hunt", 1, BOTS / "sniper.py", rounds=10)
    assert playout.fumbles == []
    (lair,) = state.lairs.values()
    assert lair.attackers
    assert not any(it.get("rule") == "L3" or it.get("to") == "awake" for it in playout.events)
