"""`normal`, the course of a turn that the other levels share, and `easy`."""

from skirmish.ai.choice import Adviser, Choice
from skirmish.games.northern_war.ai import guns, supply_train
from skirmish.games.northern_war.ai.conceding import is_hopeless
from skirmish.games.northern_war.ai.courses import HERE
from skirmish.games.northern_war.ai.deployment import deploy
from skirmish.games.northern_war.ai.goes import begin, finish
from skirmish.games.northern_war.ai.manoeuvre import Manoeuvre, Option, Style
from skirmish.games.northern_war.ai.reactions import react
from skirmish.games.northern_war.ai.regrouping import regroup
from skirmish.games.northern_war.ai.situation import Situation
from skirmish.games.northern_war.rules import goes, markers
from skirmish.games.northern_war.rules.state import FAR_LEFT, Battle
from skirmish.geometry.grid import Cell, cell_name
from skirmish.kernel import Prompt

_PREPARATIONS = {"send", "command", "reload"}
"""These roll no dice, so the go that they prepare need not be sought again."""


class BattlePlayer(Adviser):
    style = Style(caution=0.5, zeal=0.6)
    regroups = True

    def choose(self, prompt: Prompt[Battle]) -> Choice:
        """The reply, with its reason."""
        state, question, side = prompt.view, prompt.question, prompt.question.seat
        if question.kind == "deploy":
            return deploy(state, side)
        if question.choices:
            return react(state, question)
        if prompt.may_concede and state.column == FAR_LEFT and is_hopeless(state, side):
            return Choice({"concede": side}, "The army is all but beaten, and the enemy's is whole")
        cell = goes.next_cell(state)
        if cell and state.phase == "artillery":
            return guns.fire(Situation(state, side), cell)
        if cell is None:
            done = Choice({"end_turn": side}, "Nothing more is worth doing this turn")
            return next(filter(None, supply_train.after_the_march(state, side)), done)
        errands = supply_train.before_the_march(state, side) if state.column == FAR_LEFT else ()
        return next(filter(None, errands), None) or self._go(prompt, cell)

    def pick(self, plan: Manoeuvre) -> Option:
        return plan.best()[0][1]

    def _go(self, prompt: Prompt[Battle], cell: Cell) -> Choice:
        state, side, name = prompt.view, prompt.question.seat, cell_name(cell)
        now = Situation(state, side)
        troop, go = now.ours[cell], goes.go_of(state, side, cell)[1]
        free = markers.can_change(state, side, cell) or supply_train.courier_in_reach(state, troop)
        plan = Manoeuvre(now, troop, go, self.style, free)
        intent = prompt.plan.pop("intent", None)
        if cell == go.start and go.spent < go.allowance:
            if intent and intent["go"] == [state.round, name]:
                plan.ends = [(HERE, troop.facing), (tuple(intent["at"]), intent["facing"])]
            option = self.pick(plan)
            fresh = self.regroups and not intent and not troop.front.acted
            if fresh and (choice := regroup(plan, option)):
                return choice
            if choice := begin(plan, option):
                if choice.order.keys() & _PREPARATIONS:
                    end = {"at": list(option.course.at), "facing": option.course.facing}
                    prompt.plan["intent"] = {"go": [state.round, name], **end}
                return choice
        return finish(plan) or Choice({"skip": name}, "It stands well where it is")


class EasyPlayer(BattlePlayer):
    """Makes straight for the enemy, with no thought for his flanks or his fire."""

    style = Style(caution=0, zeal=2, flanks=False)
    regroups = False
