"""`hard`: each of a cell's best goes is set out on a copy, and the enemy's reply is worked out."""

from skirmish.games.northern_war.ai.manoeuvre import Manoeuvre, Option, Style
from skirmish.games.northern_war.ai.player import BattlePlayer
from skirmish.games.northern_war.ai.situation import Situation, Troop
from skirmish.games.northern_war.rules import goes, gunnery
from skirmish.games.northern_war.rules.state import Battle, Go
from skirmish.geometry.grid import Cell, king_steps

TRIED = 6


class HardPlayer(BattlePlayer):
    style = Style(caution=0.8, zeal=0.5)

    def pick(self, plan: Manoeuvre) -> Option:
        options = [it for _, it in plan.best(TRIED)]
        if len(options) == 1 or not plan.foes:
            return options[0]
        unhindered: dict[Cell, float] = {}

        def worth(option: Option) -> float:
            # The reply sees screens and better targets; the plain risk, what may come after.
            reply = _reply(plan, option, unhindered) * max(plan.caution, 0.05)
            return option.worth - 0.7 * reply - 0.3 * plan.risk(option)

        return max(options, key=worth)


def _after(plan: Manoeuvre, option: Option) -> Battle:
    state = plan.state.copy()
    units = state.lines(plan.troop.cell)
    for unit in units:
        state.leave_ranks(unit)
    for unit in units:
        unit.facing, unit.loaded = option.course.facing, option.loaded
        unit.formation = "square" if option.square else "line"
        state.enter_ranks(unit, option.at)
    return state


def _reply(plan: Manoeuvre, option: Option, unhindered: dict[Cell, float]) -> float:
    """What the enemies near the cell would win, each by its best go against the whole army.

    `unhindered` keeps the answers of those that cannot reach the cell, for the next option.
    """
    now, total = Situation(_after(plan, option), plan.now.enemy.id), 0.0
    for foe in (now.ours[it.cell] for it in plan.foes):
        if foe.arm == "gun":
            total += _cannonade(now, foe)
        elif king_steps(foe.cell, option.at) <= goes.ALLOWANCE[foe.arm] + 2:
            total += _blows(now, foe)
        else:
            if foe.cell not in unhindered:
                unhindered[foe.cell] = _blows(now, foe)
            total += unhindered[foe.cell]
    return total


def _cannonade(now: Situation, guns: Troop) -> float:
    tolls = [
        it.toll(hits, at)
        for at, it in now.theirs.items()
        if (hits := guns.cannonade(guns.cell, guns.facing, at))
        and gunnery.guns_that_bear(now.state, guns.cell, at)
    ]
    return max(tolls, default=0)


def _blows(now: Situation, troop: Troop) -> float:
    go = Go(tuple(it.id for it in troop.units), troop.cell, goes.ALLOWANCE[troop.arm])
    plan = Manoeuvre(now, troop, go, BattlePlayer.style, True)
    raids = now.prize and king_steps(troop.cell, now.prize) <= go.allowance
    return plan.most_blows() if plan.close or raids else 0
