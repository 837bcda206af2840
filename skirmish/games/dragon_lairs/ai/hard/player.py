"""The player itself. It searches once enemies are close, and marches and raids as `normal` does."""

from dataclasses import replace
from math import dist

from skirmish.games.dragon_lairs.ai import turn_jobs
from skirmish.games.dragon_lairs.ai.arming import arming_jobs
from skirmish.games.dragon_lairs.ai.hard import turn
from skirmish.games.dragon_lairs.ai.hard.last_blow import Unhurried, raced_for, stance_in
from skirmish.games.dragon_lairs.ai.hard.trial_table import KnownOdds
from skirmish.games.dragon_lairs.ai.monster_ways import cutting_point
from skirmish.games.dragon_lairs.ai.monsters import choose_quarry
from skirmish.games.dragon_lairs.ai.omens import heed_omens
from skirmish.games.dragon_lairs.ai.paths import way
from skirmish.games.dragon_lairs.ai.peril import perils
from skirmish.games.dragon_lairs.ai.player import BattlePlayer, battle_memory
from skirmish.games.dragon_lairs.ai.situation import Choice, Situation, centre
from skirmish.games.dragon_lairs.ai.temperament import Temperament
from skirmish.games.dragon_lairs.ai.wary_moves import warily
from skirmish.games.dragon_lairs.rules.battlefield import Battlefield
from skirmish.games.dragon_lairs.ruleset import Battle, DragonLairs
from skirmish.geometry import path_length
from skirmish.kernel import Json, Prompt

_CLOSE = 12
_A_SHOT_AWAY = 18
_DETOUR = 3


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
        field, seat, mission = rules.field(view), question.seat, battle_memory(prompt)
        if choice := heed_omens(field, question):
            return choice
        if prompt.plan.get("search", {}).get("turn") != [view.scenario, view.round]:
            prompt.plan["search"] = self._begin_turn(field, seat, mission)
        memory: Json = prompt.plan["search"]
        stance = memory.get("stance")
        if "agenda" in memory:
            kind = Unhurried if stance in ("duel", "follow") else Situation
            close = kind(field, seat, memory, self.temperament, self._maps)
            return warily(close, lambda: turn.next_order(close, self._tables))
        eager = stance in ("follow", "finish")
        leaning = replace(self.temperament, dragon_odds=0) if eager else self.temperament
        kind = Unhurried if stance == "duel" else Situation
        now = kind(field, seat, mission, leaning, self._maps)
        return warily(now, lambda: turn_jobs.next_order(now))

    def _begin_turn(self, field: Battlefield, seat: str, mission: Json) -> Json:
        """What to remember for a turn. It has an agenda only if the turn is to be searched."""
        memory: Json = {"turn": [field.state.scenario, field.state.round]}
        now = Situation(field, seat, memory, self.temperament, self._maps)
        lair = raced_for(now)
        stance = memory["stance"] = lair and stance_in(now, lair)
        if stance:
            now = Unhurried(field, seat, memory, self.temperament, self._maps)
        is_going_in = stance in ("follow", "finish")
        memory["quarry"] = [lair.id] if lair and is_going_in else choose_quarry(now, now.soldiers)
        if _is_close_fight(now, mission):
            memory["agenda"] = turn.draw_up(now)
        return memory


def _is_close_fight(now: Situation, mission: Json) -> bool:
    """Whether an enemy is at hand, and no hoard, chase or errand matters more."""
    if mission.get("raid") or any(now.objective("escape", it) for it in (now.side, *now.rivals)):
        return False
    if any(lair.hoard in ("carried", "dropped") for lair in now.state.lairs.values()):
        return False
    for monster in now.present(now.state.lairs):
        if monster.side or cutting_point(now, monster, monster.at):
            return False
    if any(it.pack_of for it in now.targets) and perils(now).stalkers:
        return False  # A line that keeps its ranks does better against a pack.
    if now.plan.get("stance") in ("follow", "finish"):
        return True
    if arming_jobs(now, now.soldiers):
        return False
    return any(now.gap_to_target(it) <= _CLOSE for it in now.soldiers) or _is_shooting_match(now)


def _is_shooting_match(now: Situation) -> bool:
    """Whether a rival is a shot away over open ground. The search would not find a way round."""
    if now.hazards or not (now.soldiers and now.rival_figures):
        return False
    gap = min(now.gap_to_nearest(it, now.rival_figures) for it in now.soldiers)
    ours, theirs = centre(now.soldiers), centre(now.rival_figures)
    return (
        gap <= _A_SHOT_AWAY and path_length(way(now, ours, theirs)) <= dist(ours, theirs) + _DETOUR
    )
