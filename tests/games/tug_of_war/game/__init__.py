"""Tug of War: the smallest whole game. docs/adding-a-game.md walks through it."""

from pathlib import Path

from skirmish.registry import GameParts

GAME = GameParts(
    id="tug-of-war",
    package=__name__,
    ruleset="ruleset:RULESET",
    players="ai",
    terminal="terminal:FACE",
    rulebook=Path(__file__).parent / "rulebook.md",
)
