"""When a battle is past saving (N28)."""

from skirmish.games.northern_war.ai.aims import ALARM, turns_to
from skirmish.games.northern_war.ai.situation import Situation
from skirmish.games.northern_war.rules.state import Battle
from skirmish.games.northern_war.rules.turns import lost

_ALL_BUT_BEATEN = 0.42
_WHOLE = 0.2


def is_hopeless(state: Battle, side: str) -> bool:
    """The enemy's loose men may yet desert, and a raid on his headquarters may yet win."""
    if lost(state.sides[side]) < _ALL_BUT_BEATEN:
        return False
    now = Situation(state, side)
    if sum(it.figures for it in now.theirs.values()) < (1 - _WHOLE) * now.enemy.strength:
        return False
    raiders = (it for it in now.ours.values() if it.arm != "gun")
    return not any(now.prize and turns_to(it, now.prize) < ALARM for it in raiders)
