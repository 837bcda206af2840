"""Shield Wall: Viking-age units, an omen deck and duels."""

from skirmish.registry import GameParts

GAME = GameParts(
    id="shield-wall",
    package=__name__,
    ruleset="ruleset:RULESET",
    players="ai",
    terminal="terminal:FACE",
)
