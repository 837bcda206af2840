"""A survey as one HTML page that needs no other file, no script and no network."""

from skirmish.games.dragon_lairs.balance.appraisal import Appraisal
from skirmish.games.dragon_lairs.balance.figures import Survey
from skirmish.games.dragon_lairs.balance.judging import (
    MOST_SWEPT,
    MOST_TAKEN,
    coins,
    findings,
    percent,
)
from skirmish.text.templating import templates_of
from skirmish.version import __version__


def render(survey: Survey) -> str:
    pages = templates_of(
        "skirmish.games.dragon_lairs.balance", percent=percent, coins=coins, along=_along
    )
    template = pages.get_template("report.html")
    return template.render(
        survey=survey,
        findings=findings(survey),
        version=__version__,
        most_taken=MOST_TAKEN,
        most_swept=MOST_SWEPT,
    )


def render_appraisal(appraisal: Appraisal) -> str:
    pages = templates_of("skirmish.games.dragon_lairs.balance", coins=coins)
    return pages.get_template("kit.html").render(appraisal=appraisal, version=__version__)


def _along(value: float, start: float = 0, end: float = 1) -> str:
    """Where a value lies on an axis, as an SVG length."""
    return f"{100 * min(1, max(0, (value - start) / (end - start))):.2f}%"
