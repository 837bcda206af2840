"""A user's bot in the rulesets beside Dragon Lairs."""

import pytest

from skirmish import play

BOT = """
class Follower:
    def answer(self, prompt):
        assert prompt.mine == prompt.enemies == prompt.monsters == []
        return prompt.hint().order
"""


@pytest.mark.parametrize(
    "scenario", ["clash-of-shields", "knights", "count-out", "skittles", "meeting"]
)
def test_a_bot_that_follows_the_hints_is_never_refused(scenario, tmp_path):
    (bot := tmp_path / "follower.py").write_text(BOT, encoding="utf-8")
    request = play.BattleRequest(scenario)
    with play.start_battle(request, seed=1) as plain:
        players = dict.fromkeys(plain.seats(), str(bot))
    with play.start_battle(request, players=players, seed=1) as session:
        session.play_computers(orders=12)
        assert (session.orders, session.fumbles()) == (12, [])
