"""Telling what has happened, once, in as much detail as is wanted."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import groupby
from typing import Protocol

from rich.padding import Padding

from skirmish import play
from skirmish.kernel import Event, Json
from skirmish.terminal.screen import Screen, text

DETAIL, HIGHLIGHT, STORY = range(3)

_STYLES = {DETAIL: "", HIGHLIGHT: "yellow", STORY: "bold yellow"}


class LogStyle(Protocol):
    """What the log needs of a game's face."""

    @property
    def weight(self) -> Callable[[Event], int]: ...
    @property
    def labels(self) -> Callable[[Json, str], Mapping[str, str]]: ...
    @property
    def piece(self) -> str | None: ...
    @property
    def follows_suit(self) -> Callable[[Event], bool]: ...
    @property
    def chapter(self) -> Callable[[Event], tuple[str, str] | None]: ...


class Log:
    def __init__(
        self, game: play.Session, screen: Screen, face: LogStyle, least: int, *, brisk: bool
    ) -> None:
        self.least = least
        """The weight below which an event is not told."""
        self._game, self._screen, self._brisk = game, screen, brisk
        self._face = face
        self._start = self._told = game.sequence
        self._secrets_told: dict[str | None, int] = {}
        self._turn: Event | None = None
        self._labels: Mapping[str, str] = {}

    def rewind(self) -> None:
        """Count nothing as told yet."""
        self._start = self._told = 0

    def catch_up(self, seat: str | None) -> None:
        """Tell the public news, and the seat's own secrets."""
        since = self._secrets_told.get(seat, self._start)
        news = [
            each
            for each in self._game.events(seat, since)
            if "seen_by" in each or each["sequence"] > self._told
        ]
        self._told = self._secrets_told[seat] = self._game.sequence
        if news and seat and (scene := self._game.scene(seat)):
            self._labels = self._face.labels(scene, seat)
        news = list(self._worth_telling(news))
        self.tell(_without_marching(news, self._face.follows_suit) if self._brisk else news)

    def tell(self, events: Sequence[Event]) -> None:
        for event in events:
            if chapter := self._face.chapter(event):
                self._labels = {}
                heading, story = chapter
                self._screen.heading(heading)
                self._screen.say(story, "italic")
            elif event["type"] == "turn":
                self._screen.heading(event["text"].removesuffix("."))
            elif event["text"]:
                first, *dice = event["text"].split("\n")
                style = _STYLES[self._weight(event)] if self.least == DETAIL else ""
                is_of_a_piece = self._face.piece in event
                self._screen.say(self._labelled(first) if is_of_a_piece else first, style)
                if dice and self.least == DETAIL:
                    self._screen.show(Padding(text("\n".join(dice), "dim"), (0, 0, 0, 4)))

    def _worth_telling(self, events: Sequence[Event]) -> Iterator[Event]:
        """Among highlights, a turn is announced only if something happens in it."""
        for event in events:
            if event["text"] and self._weight(event) >= self.least:
                if self._turn and self.least == HIGHLIGHT:
                    yield self._turn
                self._turn = None
                yield event
            elif event["type"] == "turn":
                self._turn = event

    def _weight(self, event: Event) -> int:
        return STORY if event["type"] in ("notice", "battle-ended") else self._face.weight(event)

    def _labelled(self, line: str) -> str:
        if not self._labels:
            return line
        names = "|".join(map(re.escape, sorted(self._labels, key=len, reverse=True)))
        return re.sub(
            rf"(?<!\w)({names})(?![\w'])", lambda it: f"{it[0]} ({self._labels[it[0]]})", line
        )


def _without_marching(
    events: Sequence[Event], follows_suit: Callable[[Event], bool]
) -> list[Event]:
    """A formation's moves in one line, since the map shows where each figure went."""
    kept: list[Event] = []
    for _, run in groupby(events, key=lambda each: each["type"]):
        first, *rest = run
        if rest[1:] and all(map(follows_suit, rest)):
            kept.append(first | {"text": f"{first['text']} {len(rest)} more follow suit."})
        else:
            kept += [first, *rest]
    return kept
