"""Every switch of the ruleset. A game heeds those of its own family."""

from skirmish.rulesets.strategists.counting.options import CountingOptions
from skirmish.rulesets.strategists.skittles.options import SkittlesOptions
from skirmish.rulesets.strategists.switches import BoardOptions


class Options(SkittlesOptions, CountingOptions, BoardOptions):
    """The switches of Strategists."""
