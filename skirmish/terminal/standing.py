"""Where a game stands, in words and as JSON."""

from skirmish import play
from skirmish.terminal.screen import Screen, counted, print_json
from skirmish.text.words import listed


def onlooker(game: play.Session) -> str | None:
    """Whose secrets a report may show: a lone person's, and otherwise nobody's."""
    return game.people[0] if len(game.people) == 1 else None


def warn_of_content(game: play.Session) -> None:
    for warning in game.content.warnings:
        Screen(aside=True).line(f"warning: {warning}", "yellow")


def progress(save: play.Listing) -> str:
    if save.problem:
        return save.problem
    if save.finished:
        return f"won by {listed(save.winner_names)}" if save.winner else "drawn"
    if save.kind == play.LEAGUE:
        return f"at round {save.chapter}"
    return f"at battle {save.chapter}" if save.kind == play.CAMPAIGN else "under way"


def print_report(game: play.Session) -> None:
    print_json(play.game_report(game, onlooker(game)))


def show_verdict(screen: Screen, game: play.Session) -> None:
    report = play.battle_report(game, None)
    outcome = f"won by {' and '.join(report['winners'])}" if report["winner"] else "drawn"
    screen.say(f"{report['title']}: {outcome} in {counted(report['rounds'], 'round')}.", "bold")
