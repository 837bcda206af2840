"""`easy`: a beginner who walks at the nearest enemy, knows one order and never refuses a duel."""

from math import dist

from skirmish.ai.choice import Choice
from skirmish.games.shield_wall.ai.manoeuvre import March, best_march, march
from skirmish.games.shield_wall.ai.orders import actions
from skirmish.games.shield_wall.ai.player import BattlePlayer
from skirmish.games.shield_wall.ai.situation import Situation, nearest
from skirmish.games.shield_wall.rules.state import Unit
from skirmish.kernel import Question


class EasyPlayer(BattlePlayer):
    def lead(self, now: Situation) -> Choice | None:
        if any(now.touching(it) for it in now.units):
            return None  # Once the lines have met, it forgets its leaders.
        charges = (
            it for it in actions(now) if it.order.get("command", {}).get("order") == "charge"
        )
        return next(charges, None)

    def march(self, now: Situation, unit: Unit, standing: list[str]) -> March | None:
        if unit.archer:
            return best_march(now, unit)
        foe = nearest(unit.at, now.foes)
        return march(now, unit, foe.at, f"{foe.name} is the nearest enemy")

    def aim(self, now: Situation, unit: Unit, target: Unit) -> float:
        return dist(unit.at, target.at)

    def react(self, now: Situation, question: Question) -> Choice:
        if question.kind == "challenge":
            return Choice({"answer": "accept"}, "A chief does not hide")
        if question.kind == "champion":
            return Choice({"answer": "chief"}, "A chief should meet a chief")
        return super().react(now, question)
