"""Playing any game in the terminal: computers play until a person is needed, who is then asked.

It knows no ruleset. A question with choices is a reaction, and one for dice has its own prompt; any
other goes to the game's face.
"""

from collections import Counter
from contextlib import suppress

from skirmish import play
from skirmish.kernel import DICE, Question, Refusal
from skirmish.terminal import dice, standing
from skirmish.terminal.faces import face_of
from skirmish.terminal.log import DETAIL, HIGHLIGHT, STORY, Log
from skirmish.terminal.prompts import Choice, Quit, Terminal
from skirmish.terminal.screen import Screen, command
from skirmish.terminal.seat_menu import SeatMenu

_SECRET_KINDS = ("camp", "deploy", "trade")
_FUMBLES_TOLD = 10


def play_on(
    game: play.Session, *, battles: int | None = None, full_log: bool = False, as_json: bool = False
) -> None:
    """Play until the game ends, so many battles are settled, or the person quits."""
    if game.header.kind == play.LEAGUE:
        raise Refusal(f"it is a league; go on with: {command('league play', game.name or '')}")
    terminal = Terminal(aside=as_json)
    is_campaign = not play.is_one_battle(game)
    least = DETAIL if full_log or game.people else STORY if is_campaign else HIGHLIGHT
    if as_json and least != DETAIL:
        least = STORY + 1
    log = Log(game, terminal, face_of(game.header.ruleset), least, brisk=not full_log)
    if game.settled == 0 and (game.orders == 0 or game.battle(None) is None):
        log.rewind()
    if not is_campaign:
        standing.warn_of_content(game)
    if game.people and game.name is None:
        terminal.say("This battle is not saved. To keep one, start it with --save NAME.", "dim")
        terminal.quit_warning = "Quit, and lose this battle? yes or no >"
    has_quit, since = False, game.sequence
    try:
        _play(game, terminal, log, None if battles is None else game.settled + battles)
    except Quit:
        has_quit = True
    finally:
        _report_fumbles(game, since)
    if as_json:
        standing.print_report(game)
    elif is_campaign and not has_quit:
        face_of(game.header.ruleset).show_campaign(terminal, game)
    elif game.is_over:
        standing.show_verdict(terminal, game)
    if not game.is_over:
        way = game.name and f"Saved. Go on with: {command('resume', game.name)}"
        terminal.line(way or "You leave the battle unfinished.")


def _report_fumbles(game: play.Session, since: int) -> None:
    """Tell a bot's author of its illegal replies. Not during play, since they may hold secrets."""
    fumbles = Counter(game.fumbles(since) if game.bots else ())
    screen = Screen(aside=True)
    for reason, times in fumbles.most_common(_FUMBLES_TOLD):
        screen.line(reason + f" ({times} times)" * (times > 1))
    if fumbles:
        screen.line(f"Replies that gave way to the passive order: {fumbles.total()}.")


def _play(game: play.Session, terminal: Terminal, log: Log, last: int | None) -> None:
    def fought() -> set[int]:
        return {game.fought_by(seat) for seat in game.people} or {game.settled}

    told = fought()

    def tell() -> None:
        log.catch_up(standing.onlooker(game))
        if log.least < STORY:
            for battle in sorted(fought() - told):
                told.add(battle)
                face_of(game.header.ruleset).show_story(terminal, game, battle)

    seated: str | None = None
    private: str | None = None  # Whose secrets are on the screen.
    before: object = None
    while True:
        tell()
        left = None if last is None else last - game.settled
        stop = game.play_computers(battles=left, saved=tell)
        tell()
        if stop != "person":
            return
        questions = game.questions()
        question = next((each for each in questions if each.seat == seated), questions[0])
        seated = question.seat
        owner = seated if question.kind in _SECRET_KINDS else None
        if len(game.people) > 1 and owner != private:
            terminal.hand_over(owner)
        private = owner
        log.catch_up(seated)
        now = (seated, question.kind, question.subject, game.chapter)
        with suppress(dice.Interrupted):
            _ask(SeatMenu(game, seated, terminal, log, now != before, dice.ask), question)
        before = before if question.kind == DICE else now


def _ask(seat_menu: SeatMenu, question: Question) -> None:
    scene = seat_menu.game.scene(seat_menu.seat)
    seat_menu.terminal.unlisted["hint"] = seat_menu.hint
    seat_menu.terminal.unlisted["dice"] = seat_menu.dice_choice().do
    if question.kind == DICE:
        dice.ask(seat_menu)
    elif question.choices:
        _react(seat_menu, question, scene["ruleset"] if scene else None)
    else:
        face_of(seat_menu.game.header.ruleset).ask(seat_menu, question)


def _react(seat_menu: SeatMenu, question: Question, ruleset: str | None) -> None:
    labels = (question.detail or {}).get("labels", {})
    choices = [
        seat_menu.choice(labels.get(it, it.capitalize()), {"answer": it}, it)
        for it in question.choices
    ]
    if ruleset:
        choices += [
            Choice("Look at the map first", lambda: face_of(ruleset).draw(seat_menu), "map"),
            Choice(
                "Let the computer finish this battle", lambda: seat_menu.lend("battle"), "finish"
            ),
        ]
    who = f"{seat_menu.seat}: " * (len(seat_menu.game.people) > 1)
    seat_menu.terminal.menu(who + question.text, choices, back=False)
