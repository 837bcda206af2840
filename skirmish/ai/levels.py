"""The built-in players. A game's own player is imported when that game first asks a question."""

from importlib import import_module
from typing import Any

from skirmish.ai.choice import Adviser, Choice
from skirmish.ai.names import temperament_in
from skirmish.kernel import Prompt


class Computer(Adviser):
    """Plays any battle or campaign at one level, passing each question to that game's player."""

    def __init__(self, level: str, temperament: str | None = None) -> None:
        self.level, self.temperament = level, temperament
        self._rules: object = None
        self._battles: Adviser | None = None

    def choose(self, prompt: Prompt[Any]) -> Choice:
        """The reply, with its reason."""
        battle = in_battle(prompt)
        if battle is None:
            from skirmish.games.dragon_lairs.ai.campaign import between_battles

            return between_battles(prompt)
        if prompt.question.kind == "deploy":
            prompt.plan.clear()  # The last battle's plan means nothing in this one.
        if self._battles is None or self._rules is not battle.rules:
            rules: Any = battle.rules
            temperament = temperament_in(rules.content, self.temperament)
            self._rules, self._battles = (
                rules,
                package_for(battle).battle_player(self.level, temperament),
            )
        assert self._battles
        return self._battles.choose(battle)


def package_for(battle: Prompt[Any]) -> Any:
    """The package that plays a ruleset. It has `battle_player` and `describe_order`."""
    rules: Any = battle.rules
    return import_module(f"skirmish.ai.{rules.content.ruleset.replace('-', '_')}")


def in_battle(prompt: Prompt[Any]) -> Prompt[Any] | None:
    """The prompt as the battle's own rules would put it, or None between battles."""
    battle_rules = getattr(prompt.rules, "battle_rules", None)
    if battle_rules is None:
        return prompt
    from skirmish.games.dragon_lairs.campaign.orders import AUCTION, CAMP, TRADE

    if prompt.question.kind in (AUCTION, CAMP, TRADE):
        return None
    return prompt.narrowed(battle_rules, prompt.view.battle)
