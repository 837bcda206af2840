"""The built-in players. A game's own player is imported when that game first asks a question."""

from typing import Any, Protocol

from skirmish import registry
from skirmish.ai.choice import LASTING, Adviser, Choice
from skirmish.ai.names import temperament_in
from skirmish.kernel import Json, Prompt, Reply
from skirmish.packs import Entry


class Players(Protocol):
    """A game's computer players."""

    def battle_player(self, level: str, temperament: Entry | None) -> Adviser: ...

    def describe_order(self, prompt: Prompt[Any], order: Reply) -> str: ...


class CampPlayers(Protocol):
    """The computer between a campaign's battles."""

    def between_battles(
        self, prompt: Prompt[Any], temperament: Entry | None = None, level: str = "normal"
    ) -> Choice: ...

    def describe_order(self, prompt: Prompt[Any], order: Reply) -> str: ...

    def camp(self, prompt: Prompt[Any]) -> Json:
        """What a bot is shown of it."""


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
            campaign: Any = prompt.rules
            leaning = temperament_in(campaign.content, self.temperament)
            return camp_players_of(prompt).between_battles(prompt, leaning, self.level)
        if prompt.question.kind == "deploy":
            for key in prompt.plan.keys() - {LASTING}:
                del prompt.plan[key]  # The last battle's plan means nothing in this one.
        if self._battles is None or self._rules is not battle.rules:
            rules: Any = battle.rules
            temperament = temperament_in(rules.content, self.temperament)
            self._rules, self._battles = (
                rules,
                players_of(battle).battle_player(self.level, temperament),
            )
        assert self._battles
        return self._battles.choose(battle)


def players_of(prompt: Prompt[Any]) -> Players:
    found: Players = _game_of(prompt).load("players")
    return found


def camp_players_of(prompt: Prompt[Any]) -> CampPlayers:
    found: CampPlayers = _game_of(prompt).load("camp_players")
    return found


def in_battle(prompt: Prompt[Any]) -> Prompt[Any] | None:
    """The prompt as the battle's own rules would put it, or None between battles."""
    battle_rules = getattr(prompt.rules, "battle_rules", None)
    if battle_rules is None:
        return prompt
    return prompt.narrowed(battle_rules, prompt.view.battle) if prompt.view.battle else None


def _game_of(prompt: Prompt[Any]) -> registry.GameParts:
    rules: Any = prompt.rules
    return registry.game(rules.content.ruleset)
