"""`normal`, and the course of a turn that the other levels share."""

from math import dist

from skirmish.ai.choice import Adviser, Choice
from skirmish.ai.omens import answer_omen, duel_worth
from skirmish.games.shield_wall.ai.manoeuvre import March, best_march, line
from skirmish.games.shield_wall.ai.orders import actions
from skirmish.games.shield_wall.ai.situation import Situation, nearest
from skirmish.games.shield_wall.rules.fighting import BOW_RANGE, SPEAR_RANGE, why_not_shoot
from skirmish.games.shield_wall.rules.state import Unit
from skirmish.games.shield_wall.rules.turns import share_lost
from skirmish.games.shield_wall.ruleset import Battle, ShieldWall
from skirmish.kernel import Prompt, Question

_CORNERS = 4.5
"""The most by which two centres are farther apart than their bases."""
_BREAKING = 0.42
_WHOLE = 0.12


class BattlePlayer(Adviser):
    def choose(self, prompt: Prompt[Battle]) -> Choice:
        """The reply, with its reason."""
        rules, question, state = prompt.rules, prompt.question, prompt.view
        assert isinstance(rules, ShieldWall)
        if question.kind == "deploy":
            return Choice({"deploy": {}}, "A close line guards its flanks, with archers behind")
        now = Situation(rules.codex, state, question.seat)
        if question.choices:
            return self.react(now, question)
        if prompt.plan.get("round") != state.round:
            if prompt.may_concede and is_hopeless(state, now.side):
                return Choice(
                    {"concede": now.side}, "The host is breaking, and the enemy's is whole"
                )
            prompt.plan.update(round=state.round, standing=[])
        if state.phase == "leader" and not prompt.plan["standing"] and (action := self.lead(now)):
            return action
        return (
            self._move(now, prompt.plan["standing"])
            or self._volley(now)
            or Choice({"end_turn": now.side}, "Nothing more is worth doing this turn")
        )

    def lead(self, now: Situation) -> Choice | None:
        return next(actions(now), None)

    def march(self, now: Situation, unit: Unit, standing: list[str]) -> March | None:
        return best_march(now, unit)

    def aim(self, now: Situation, unit: Unit, target: Unit) -> float:
        """Targets are tried from the lowest of these."""
        return now.codex.units[target.kind].defence

    def react(self, now: Situation, question: Question) -> Choice:
        detail = question.detail or {}
        if question.kind == "favour":
            return _favour(now)
        if question.kind == "champion":
            odds = detail["odds"]
            rank = max(odds, key=lambda it: duel_worth(odds[it], it == "chief"))
            return Choice(
                {"answer": rank}, "His chances are the best for what his death would cost"
            )
        if question.kind == "melee":
            target = max(detail["gains"], key=detail["gains"].get)
            return Choice({"answer": target}, "It should lose the most figures")
        answer = answer_omen(question)
        assert answer, f"Shield Wall asks no question called {question.kind}"
        return answer

    def _move(self, now: Situation, standing: list[str]) -> Choice | None:
        """`standing` are those who have chosen to stay where they are this turn."""
        if now.state.phase == "shooting":
            return None
        if abreast := line(now):
            order = {"advance": {"units": [it.id for it in abreast]}}
            return Choice(order, "The enemy is far off, and a line that keeps step has no gaps")
        for unit in waiting(now, standing):
            if found := self.march(now, unit, standing):
                move = found.move.model_dump(mode="json", exclude_none=True)
                return Choice({"move": move}, found.reason)
            standing.append(unit.id)
        return None

    def _volley(self, now: Situation) -> Choice | None:
        if now.state.phase == "shooting":
            return None
        shots = []
        for unit in now.ours:
            reach = (BOW_RANGE if unit.archer else SPEAR_RANGE) + _CORNERS
            targets = [it for it in now.theirs if dist(unit.at, it.at) <= reach]
            if not targets or now.touching(unit):
                continue
            for target in sorted(targets, key=lambda it: self.aim(now, unit, it)):
                if not why_not_shoot(now.state, unit, target):
                    shots.append({"unit": unit.id, "target": target.id})
                    break
        return Choice({"shoot": shots}, "A shot costs nothing") if shots else None


def is_hopeless(state: Battle, side: str) -> bool:
    """An enemy with no chief breaks at a third (W12), so against him there is always hope."""
    enemy = state.enemy_of(side)
    whole = share_lost(state, enemy) <= _WHOLE and "chief" in state.living(enemy)
    return whole and share_lost(state, side) >= _BREAKING


def waiting(now: Situation, standing: list[str]) -> list[Unit]:
    """Those yet to move: any charge first, then from the front, so as to make room."""
    return sorted(
        (it for it in now.ours if not it.moved and it.id not in standing),
        key=lambda it: (it.command != "charge", it.archer, _distance(now, it)),
    )


def _distance(now: Situation, unit: Unit) -> float:
    return dist(unit.at, nearest(unit.at, now.foes).at)


def _favour(now: Situation) -> Choice:
    def use_of_favour(unit: Unit) -> float:
        distance = _distance(now, unit)
        if unit.archer:
            return 1 / max(1, distance - BOW_RANGE)
        return 1.5 if now.touching(unit) else 1.2 * (distance < 8)

    return Choice(
        {"answer": max(now.ours, key=use_of_favour).id},
        "It is the likeliest to strike in this turn",
    )
