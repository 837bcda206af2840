"""`skirmish play`: from nothing to a campaign in a few numbered choices."""

from functools import partial
from itertools import count

from skirmish import play
from skirmish.play import catalogue
from skirmish.terminal.loop import play_on
from skirmish.terminal.prompts import Choice, Quit, Terminal
from skirmish.terminal.standing import progress


def choose_and_play() -> None:
    terminal = Terminal()
    terminal.heading("Skirmish")
    terminal.say("Type a number and press Enter. At any prompt you can also type help or quit.\n")
    try:
        game = _Welcome(terminal).choose()
    except Quit:
        terminal.line("Until next time. Come back with: skirmish play")
        return
    with game:
        play_on(game)


class _Welcome:
    def __init__(self, terminal: Terminal) -> None:
        self._terminal = terminal
        self._saves = play.saved_games()
        self._game: play.Session | None = None

    def choose(self) -> play.Session:
        waiting = [
            it
            for it in self._saves
            if play.HUMAN in it.players.values() and not it.finished and it.kind != play.LEAGUE
        ]
        waiting.sort(key=lambda it: str(it.played_at), reverse=True)
        choices = [
            Choice(f"Go on with {it.name}: {it.title}, {progress(it)}", partial(self._open, it))
            for it in waiting
        ]
        if choices:
            choices.append(Choice("Start a new campaign", self._choose_faction, "new"))
            self._terminal.menu("Welcome back.", choices, back=False)
        else:
            self._choose_faction(back=False)
        assert self._game
        return self._game

    def _open(self, save: play.Listing) -> None:
        self._game = play.open_game(save.name)

    def _choose_faction(self, back: bool = True) -> None:
        rulesets = [each.ruleset for each in catalogue.entries("campaigns")]
        factions = [each for each in catalogue.entries("factions") if each.ruleset in rulesets]
        choices = [
            Choice(it.name, partial(self._choose_rival, it.id, factions), it.id, it.text)
            for it in factions
        ]
        self._terminal.menu("Whom will you lead?", choices, back=back)

    def _choose_rival(self, faction: str, factions: list[catalogue.Listed]) -> None:
        choices = [
            Choice(it.name, partial(self._start, faction, it.id), it.id)
            for it in factions
            if it.id != faction
        ]
        self._terminal.menu("And against whom? The computer leads them.", choices)

    def _start(self, faction: str, rival: str) -> None:
        taken = [each.name.casefold() for each in self._saves]
        names = (f"{faction}-{number}" for number in count(1))
        name = next(each for each in names if each.casefold() not in taken)
        entrants = [play.Entrant(faction, play.HUMAN), play.Entrant(rival, play.COMPUTER)]
        self._game = play.start_campaign(name, entrants)
        self._terminal.say(f"\n{play.campaign_report(self._game, faction)['text']}", "italic")
        self._terminal.say(f"Every order is saved as you give it, under the name {name}.\n")
