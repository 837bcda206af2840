"""The player itself: deployment, reactions, and its memory between questions."""

from typing import Any

from skirmish.ai.choice import Adviser
from skirmish.games.dragon_lairs.ai.omens import heed_omens
from skirmish.games.dragon_lairs.ai.situation import Choice, Situation
from skirmish.games.dragon_lairs.ai.temperament import Temperament
from skirmish.games.dragon_lairs.ai.turn_jobs import next_order
from skirmish.games.dragon_lairs.ai.wary_moves import warily
from skirmish.games.dragon_lairs.rules.attack_modifiers import measure, modifiers_of
from skirmish.games.dragon_lairs.ruleset import Battle, DragonLairs
from skirmish.geometry import Table
from skirmish.kernel import Json, Prompt, Question

_FAIR_CHANCE = 0.15


class BattlePlayer(Adviser):
    def __init__(self, temperament: Temperament | None = None) -> None:
        self.temperament = temperament or Temperament()
        self._maps: dict[Any, Table] = {}

    def choose(self, prompt: Prompt[Battle]) -> Choice:
        """The reply, with its reason."""
        rules, question = prompt.rules, prompt.question
        assert isinstance(rules, DragonLairs)
        if question.kind == "deploy":
            prompt.plan.pop("battle", None)
            reason = "A line keeps archers and bearers behind, and riders on the wings"
            return Choice({"deploy": {"formation": "line"}}, reason)
        field = rules.field(prompt.view)
        if choice := heed_omens(field, question):
            return choice
        now = Situation(field, question.seat, battle_memory(prompt), self.temperament, self._maps)
        return _react(now, question) if question.choices else warily(now, lambda: next_order(now))


def battle_memory(prompt: Prompt[Battle]) -> Json:
    """This battle's part of the plan. What is left from an earlier battle is thrown away."""
    battle = prompt.view
    memory: Json = prompt.plan.get("battle", {})
    if memory.get("scenario") != battle.scenario or memory.get("round", 0) > battle.round:
        memory = prompt.plan["battle"] = {"scenario": battle.scenario}
    return memory


def _react(now: Situation, question: Question) -> Choice:
    if question.kind == "second-rank":
        return Choice({"answer": "shoot"}, "The shot is free (B5)")
    if question.kind != "caught" or not question.detail:
        return Choice({"answer": question.choices[-1]}, "There is nothing to gain")
    field = now.field
    figure, leaver = (field.figures[question.detail[key]] for key in ("figure", "target"))
    if leaver.neutral:
        return Choice({"answer": question.choices[-1]}, f"{leaver.name} is no enemy")
    kill = modifiers_of(field, measure(field, figure, leaver, "melee")).odds.kill(leaver.health)
    if leaver.carries and kill < _FAIR_CHANCE and len(field.enemies_touching(figure)) == 1:
        return Choice({"answer": "follow"}, f"One blow would hardly fell {leaver.name}")
    return Choice({"answer": "attack"}, "The blow is free (M7)")
