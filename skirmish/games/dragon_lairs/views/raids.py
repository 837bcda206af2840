"""What became of each lair in a battle."""

from collections.abc import Sequence

from skirmish.battle.ruleset import Raid
from skirmish.games.dragon_lairs.rules.state import Battle
from skirmish.kernel import Event


def raids(state: Battle, events: Sequence[Event]) -> dict[str, Raid]:
    """A raid `failed` if the monster was attacked or the hoard lifted, and neither was won."""
    woken = {each["figure"] for each in events if each["type"] == "monster-state"}
    lifted = {each["lair"] for each in events if each["type"] == "hoard-taken"}
    ends: dict[str, Raid] = {}
    for id, lair in state.lairs.items():
        if state.figures[id].presence == "fallen":
            ends[id] = "slain"
        elif lair.plundered_by:
            ends[id] = "plundered"
        elif lair.attackers or id in lifted:
            ends[id] = "failed"
        else:
            ends[id] = "woken" if id in woken else "untouched"
    return ends
