"""Strategists: a family of games on square cells, and three children's games."""

from skirmish.registry import GameParts

GAME = GameParts(
    id="strategists",
    package=__name__,
    ruleset="ruleset:RULESET",
    players="ai",
    terminal="terminal:FACE",
)
