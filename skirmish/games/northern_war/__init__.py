"""Northern War: muskets, guns, forts and panic on square cells."""

from skirmish.registry import GameParts

GAME = GameParts(
    id="northern-war",
    package=__name__,
    ruleset="ruleset:RULESET",
    players="ai",
    terminal="terminal:FACE",
)
