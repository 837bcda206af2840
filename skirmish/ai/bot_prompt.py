"""All that a user's bot is given. It is plain JSON, made afresh, so a bot cannot alter the game."""

import json
from copy import deepcopy
from functools import cached_property
from random import Random
from typing import Any

from skirmish.ai.hints import Hint, hint
from skirmish.ai.levels import camp_players_of, in_battle
from skirmish.battle import ruleset
from skirmish.kernel import Game, Json, Position, Prompt, Refusal, Reply, passive_reply
from skirmish.kernel.players import RandomPlayer
from skirmish.kernel.questions import chosen


def plain(value: Any) -> Any:
    """A copy in JSON's own types. Raises TypeError or ValueError for what JSON cannot hold."""
    return json.loads(json.dumps(value, allow_nan=False))


class BotPrompt:
    def __init__(self, prompt: Prompt[Any], plan: Json) -> None:
        self._prompt = prompt
        self._battle = in_battle(prompt)
        self.seat = prompt.question.seat
        self.question = deepcopy(prompt.question)
        self.plan = plan
        self.rng = prompt.rng

    @cached_property
    def scene(self) -> Json | None:
        """The table as a board draws it. None between battles."""
        scene: Json | None = plain(self._prompt.rules.scene(self._prompt.view))
        return scene

    @cached_property
    def camp(self) -> Json | None:
        """The shop, the purse and the roster. None in a battle."""
        if self._battle:
            return None
        camp: Json = plain(camp_players_of(self._prompt).camp(self._prompt))
        return camp

    @property
    def mine(self) -> list[Json]:
        return [each for each in self._standing if each["side"] == self.seat]

    @property
    def enemies(self) -> list[Json]:
        """The standing figures of hostile sides."""
        sides = self.scene["sides"] if self.scene else {}
        return [
            each
            for each in self._standing
            if each["side"] and sides[each["side"]]["team"] != sides[self.seat]["team"]
        ]

    @property
    def monsters(self) -> list[Json]:
        """The standing figures of no side."""
        return [each for each in self._standing if not each["side"]]

    @cached_property
    def _standing(self) -> list[Json]:
        scene = self.scene
        return ruleset(scene["ruleset"]).standing_figures(scene) if scene else []

    def preview(self, query: Json) -> Json:
        """Odds, paths, or what a figure or side can still do."""
        if self._battle is None:
            raise Refusal("no battle is on")
        rules: Any = self._battle.rules
        found: Json = plain(rules.preview(self._battle.view, self.seat, query))
        return found

    def why_not(self, order: Reply) -> str | None:
        """Why an order would be refused, or None. It is tried on a copy, with other dice."""
        prompt = self._battle or self._prompt
        try:
            if prompt.question.choices:
                chosen(prompt.question, order)
            else:
                trial = Position(prompt.rules.guess(prompt.view, Random(0)), 0)
                Game(prompt.rules, trial).answer(self.seat, order)
        except Refusal as refusal:
            return str(refusal)
        return None

    def random_order(self) -> Reply:
        return RandomPlayer().answer(self._prompt)

    def passive_order(self) -> Reply:
        """End the turn, pass, march or decline: whatever moves the game on."""
        return passive_reply(self._prompt)

    def hint(self) -> Hint:
        """What `normal` would do now."""
        found = hint(self._prompt)
        return found._replace(order=plain(found.order))
