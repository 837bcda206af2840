"""The league's log, which everyone can read (U6)."""

from typing import Literal, NotRequired, TypeAlias

from skirmish.games.dragon_lairs.league.club import Club
from skirmish.kernel import BaseEvent, Event, Step, worded

Happening: TypeAlias = Literal[
    "joined",
    "rebuilt",
    "withdrew",
    "round",
    "knock-out",
    "paired",
    "bye",
    "re-paired",
    "challenge",
    "declined",
    "claim",
    "disputed",
    "confirmed",
    "ruled",
    "won",
    "drawn",
    "forfeit",
    "both-forfeit",
    "corrected",
    "lot",
    "sold",
    "unsold",
    "prize",
    "to-computer",
    "to-person",
    "stand-in",
    "new-link",
    "restored",
    "closed",
    "over",
]
_WORDS: dict[Happening, str] = {
    "joined": "{warband} joins the league.",
    "rebuilt": "{thing} is built afresh, as {warband}.",
    "withdrew": "{warband} withdraws.",
    "round": "Round {round} opens.",
    "knock-out": "Round {round} opens, and whoever loses is out.",
    "paired": "{warband} meets {other} in {thing}.",
    "bye": "{warband} has a bye.",
    "re-paired": "The organiser pairs {warband} with {other}.",
    "challenge": "{warband} challenges {other}.",
    "declined": "{warband} declines the challenge of {other}.",
    "claim": "{warband} enters the result against {other}: {thing}.",
    "disputed": "{warband} disputes the result that {other} entered.",
    "confirmed": "{warband} confirms the result that {other} entered.",
    "ruled": "The organiser enters the result of {warband} against {other}.",
    "won": "{warband} beats {other}, {thing}.",
    "drawn": "{warband} draws with {other}, {thing}.",
    "forfeit": "{other} forfeits to {warband}.",
    "both-forfeit": "{warband} and {other} both forfeit.",
    "corrected": "The organiser corrects {warband} against {other}: {thing}.",
    "lot": "Sealed bids are open for {thing}, from {coins} coins.",
    "sold": "{warband} wins {thing} for {coins} coins.",
    "unsold": "Nobody buys {thing}.",
    "prize": "{warband} takes {thing}, for the round's best score.",
    "to-computer": "The organiser hands {warband} to the computer.",
    "to-person": "The organiser hands {warband} back to a person.",
    "stand-in": "The organiser acts for {warband}.",
    "new-link": "The organiser replaces the link of {warband}.",
    "restored": "The organiser restores the league from {thing}.",
    "closed": "Round {round} is over.",
    "over": "The league goes to {warband}.",
}


class LeagueEvent(BaseEvent):
    type: Literal["league"]
    what: Happening
    round: int
    warband: NotRequired[str]
    other: NotRequired[str]
    thing: NotRequired[str]
    coins: NotRequired[int]
    note: NotRequired[str]
    """The reason that a person gave."""


def log(
    club: Club,
    step: Step,
    what: Happening,
    *warbands: str,
    thing: str = "",
    coins: int = 0,
    note: str = "",
) -> None:
    event = LeagueEvent(type="league", what=what, round=len(club.league.rounds), names={})
    roles: tuple[Literal["warband", "other"], ...] = ("warband", "other")
    for role, id in zip(roles, warbands, strict=False):
        event[role], event["names"][role] = id, club.warband(id).name
    if thing:
        event["thing"], event["coins"] = thing, coins
    if note:
        event["note"] = note
    step.emit(event)


def told(event: Event) -> Event:
    words = _WORDS[event["what"]].format_map(event | event["names"])
    return worded(event, f"{words} “{event['note']}”" if "note" in event else words)
