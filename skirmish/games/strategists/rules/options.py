"""Every switch of the ruleset. A game heeds those of its own family."""

from skirmish.games.strategists.rules.counting.options import CountingOptions
from skirmish.games.strategists.rules.skittles.options import SkittlesOptions
from skirmish.games.strategists.rules.switches import BoardOptions


class Options(SkittlesOptions, CountingOptions, BoardOptions):
    """The switches of Strategists."""
