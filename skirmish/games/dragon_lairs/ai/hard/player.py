"""The player itself. It searches once enemies are close, and marches and raids as `normal` does."""

from skirmish.games.dragon_lairs.ai.arming import arming_jobs
from skirmish.games.dragon_lairs.ai.hard import turn
from skirmish.games.dragon_lairs.ai.hard.trial_table import KnownOdds
from skirmish.games.dragon_lairs.ai.monster_ways import cutting_point
from skirmish.games.dragon_lairs.ai.monsters import choose_quarry
from skirmish.games.dragon_lairs.ai.omens import heed_omens
from skirmish.games.dragon_lairs.ai.player import BattlePlayer
from skirmish.games.dragon_lairs.ai.situation import Choice, Situation
from skirmish.games.dragon_lairs.ai.temperament import Temperament
from skirmish.games.dragon_lairs.ai.wary_moves import warily
from skirmish.games.dragon_lairs.ruleset import Battle, DragonLairs
from skirmish.kernel import Json, Prompt

_CLOSE = 12


class HardPlayer(BattlePlayer):
    def __init__(self, temperament: Temperament | None = None) -> None:
        super().__init__(temperament)
        self._tables = KnownOdds()

    def choose(self, prompt: Prompt[Battle]) -> Choice:
        rules, question, view = prompt.rules, prompt.question, prompt.view
        assert isinstance(rules, DragonLairs)
        if question.kind == "deploy":
            prompt.plan.pop("search", None)
        if question.kind != "turn":
            return super().choose(prompt)
        if choice := heed_omens(rules.field(view), question):
            return choice
        memory: Json = prompt.plan.get("search", {})
        fresh = memory.get("turn") != [view.scenario, view.round]
        if fresh:
            memory = prompt.plan["search"] = {"turn": [view.scenario, view.round]}
        now = Situation(rules.field(view), question.seat, memory, self.temperament, self._maps)
        if fresh:
            memory["quarry"] = choose_quarry(now, now.soldiers)
            if _is_close_fight(now, prompt.plan.get("battle", {})):
                memory["agenda"] = turn.draw_up(now)
        if "agenda" not in memory:
            return super().choose(prompt)
        return warily(now, lambda: turn.next_order(now, self._tables))


def _is_close_fight(now: Situation, mission: Json) -> bool:
    """Whether an enemy is at hand, and no hoard, chase or errand matters more."""
    if mission.get("raid") or any(now.objective("escape", it) for it in (now.side, *now.rivals)):
        return False
    if any(lair.hoard in ("carried", "dropped") for lair in now.state.lairs.values()):
        return False
    for monster in now.present(now.state.lairs):
        if monster.side or cutting_point(now, monster, monster.at):
            return False
    if arming_jobs(now, now.soldiers):
        return False
    return any(now.gap_to_nearest(each, now.targets) <= _CLOSE for each in now.soldiers)
