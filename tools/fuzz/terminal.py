"""Typing at every face of the terminal.

The samples are the examples in the face's own help, with words from the game at hand put in.
"""

import io
import re
from contextlib import redirect_stderr, redirect_stdout
from unittest.mock import patch

from skirmish import play
from skirmish.terminal.faces import face_of
from skirmish.terminal.loop import play_on
from tools.fuzz.mutation import FRACTIONS, NUMBERS, mistyped, texts
from tools.fuzz.play import game_for, play_a_little, sound_reply
from tools.fuzz.running import Round

_LINES = 30
_LEAVING = ("quit", "q", "exit", "finish")
_PIECE = re.compile(r"\b([A-Z]{3,}|[A-Za-z]|[a-z][0-9]+)\b")
_NUMBER = re.compile(r"\b[0-9]+\b")


class _Typist(io.StringIO):
    def __init__(self, round: Round, game: play.Session, screen: io.StringIO) -> None:
        super().__init__()
        self.round, self.screen, self.left = round, screen, _LINES
        self.samples = ["1", "undo"]
        seat, reply = sound_reply(game)
        self.names = texts(reply) or [seat]
        if scene := game.scene(seat):
            self.names += face_of(scene["ruleset"]).labels(scene, seat).values()
        self.opening = ["", "help"]  # The first line takes the keyboard, if it is being passed.

    def readline(self, _: int = -1) -> str:
        shown = self.screen.getvalue()
        self.screen.seek(0)
        self.screen.truncate()
        if "No: " in shown:
            self.round.refused()
        if self.opening:
            return self.opening.pop(0) + "\n"
        if self.left == _LINES:
            self.samples += [it for it in re.split(r"\s{2,}|\n|[:;,] ", shown) if 0 < len(it) < 30]
        if not self.left:
            return ""
        self.left -= 1
        line = self._line()
        self.round.feeding(line)
        return ("back" if line.strip().lower() in _LEAVING else line) + "\n"

    def _line(self) -> str:
        rng = self.round.rng
        if rng.random() < 0.2:
            return str(rng.randint(0, 4))
        line = _PIECE.sub(lambda _: rng.choice(self.names), rng.choice(self.samples))
        if rng.random() < 0.4:
            line = _NUMBER.sub(lambda _: str(rng.choice(NUMBERS + FRACTIONS)), line, count=1)
        return mistyped(rng, line) if rng.random() < 0.6 else line


def typing(round: Round) -> None:
    game = game_for(round)
    for orders in (0, len(game.people) + round.rng.randrange(8)):
        play_a_little(game, orders)
        if game.is_over:
            return
        screen = io.StringIO()
        typist = _Typist(round, game, screen)
        with redirect_stdout(screen), redirect_stderr(screen), patch("sys.stdin", typist):
            play_on(game)
