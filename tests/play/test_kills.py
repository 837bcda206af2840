"""A few of the kills that `tools/kill_campaign.py` makes by the hundred."""

import subprocess
import sys

import pytest

from skirmish import play
from tools import kill_campaign

SHORT = """
name: Short
warbands: [humans]
battles:
  raid: {scenario: lone-raid}
"""


@pytest.mark.slow
def test_a_killed_campaign_keeps_its_orders_and_ends_as_an_unbroken_one(tmp_path):
    (source := tmp_path / "short.yaml").write_text(SHORT, encoding="utf-8")
    command = [sys.executable, kill_campaign.__file__, "--kills=6", "--each=3", f"--from={source}"]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    told = dict(line.split(": ") for line in done.stdout.splitlines())
    assert told["kills"] == "6"
    assert int(told["orders acknowledged to a person"]) > 0


def test_a_lost_or_a_different_order_is_noticed():
    with play.start_battle(play.BattleRequest("count-out"), seed=1, name="game") as session:
        session.play_computers(orders=3)
    orders = kill_campaign.orders_in("game")
    assert kill_campaign.check_kept("game", 3, orders) == 3
    with pytest.raises(kill_campaign.Failure, match="4 orders were acknowledged, but 3 are kept"):
        kill_campaign.check_kept("game", 4, orders)
    with pytest.raises(kill_campaign.Failure, match="not those of the unbroken game"):
        kill_campaign.check_kept("game", 3, orders[::-1])
