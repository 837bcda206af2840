"""The balance report: what a few hundred battles say about a body of content.

`studies` lists the questions, `budget` shares the battles among them, `figures` turns outcomes into
shares, `judging` says what they support, and `page` writes it all as one HTML file.
A study of one kind of kit or one skill is rough: `appraisal` prices them all from the battles that
`outfitting` draws, on the figures that `suiting` picks.
"""

from collections.abc import Sequence
from pathlib import Path

from skirmish.games.dragon_lairs.balance.budget import schedule
from skirmish.games.dragon_lairs.balance.field import RULESET
from skirmish.games.dragon_lairs.balance.figures import Survey, summarise
from skirmish.games.dragon_lairs.balance.judging import Finding, findings
from skirmish.games.dragon_lairs.balance.page import render
from skirmish.games.dragon_lairs.balance.studies import Planner
from skirmish.lab.running import Progress, run
from skirmish.play import catalogue

BATTLES = 3000
BATTLES_FOR_A_MOD = 500


def survey(
    mods: Sequence[Path] = (),
    *,
    battles: int | None = None,
    seed: int = 1,
    jobs: int | None = None,
    scheduler: str | None = None,
    progress: Progress | None = None,
) -> Survey:
    """Play about so many battles, those about the mods first. Ctrl-C gives what is finished."""
    content = catalogue.load(RULESET, mods)
    planner = Planner(content, catalogue.load(RULESET) if mods else None)
    plan = planner.plan()
    work = schedule(plan.studies, battles or (BATTLES_FOR_A_MOD if mods else BATTLES), seed)
    result = run(planner.content, [trial for _, trial in work], jobs, scheduler, progress)
    return summarise(plan, work, result, seed)


__all__ = ["Finding", "Survey", "findings", "render", "survey"]
