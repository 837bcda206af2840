"""The organiser's rulings (U4, U6)."""

from typing import Annotated

from fastapi import APIRouter, Response
from pydantic import Field

from skirmish.games.dragon_lairs.routes.leagues.callers import TheCaller
from skirmish.games.dragon_lairs.routes.leagues.players import Accounting, Noting
from skirmish.games.dragon_lairs.routes.leagues.reading import Number
from skirmish.games.dragon_lairs.routes.leagues.served import ServedClub
from skirmish.games.dragon_lairs.routes.leagues.set_up import Joining
from skirmish.packs import Model
from skirmish.web.lobby import refuse_bots
from skirmish.web.seat_routes import Count

router = APIRouter()


class OpeningRound(Model):
    number: Count
    """So that a second click opens no second round."""


class Automating(Model):
    on: bool


class Withdrawing(Noting):
    warband: str


class HandingWarbandOver(Model):
    warband: str
    player: str


class Repairing(Noting):
    one: str
    other: str
    scenario: str | None = None


class Forfeiting(Noting):
    loser: str | None
    """None for both."""


class Overruling(Noting):
    winner: str | None
    scores: dict[str, Annotated[float, Field(ge=-1e6, le=1e6)]] = Field(default_factory=dict)


@router.post("/open-round")
async def open_round(caller: TheCaller, body: OpeningRound) -> Response:
    return await caller.change(lambda it: it.saved.open_round(body.number))


@router.post("/automatic")
async def automatic(caller: TheCaller, body: Automating) -> Response:
    return await caller.change(lambda it: it.saved.set_automatic(body.on))


@router.post("/join")
async def join(caller: TheCaller, body: Joining) -> Response:
    def joined(league: ServedClub) -> None:
        had = set(league.shared.keys.seats if league.shared else ())
        warband = league.saved.join(body.entry())
        if league.sharing and league.shared and warband in had:
            with league.opened(league.name):  # That link was for one whom a restore took back.
                league.sharing.replace(league.shared, warband)

    return await caller.change(joined)


@router.post("/withdraw")
async def withdraw(caller: TheCaller, body: Withdrawing) -> Response:
    return await caller.change(lambda it: it.saved.withdraw(body.warband, body.note))


@router.post("/hand-over")
async def hand_over(caller: TheCaller, body: HandingWarbandOver) -> Response:
    refuse_bots([body.player])
    return await caller.change(lambda it: it.saved.hand_over(body.warband, body.player))


@router.post("/pair")
async def pair(caller: TheCaller, body: Repairing) -> Response:
    return await caller.change(
        lambda it: it.saved.pair(body.one, body.other, body.scenario, body.note)
    )


@router.post("/pair-the-rest")
async def pair_the_rest(caller: TheCaller) -> Response:
    return await caller.change(lambda it: it.saved.pair_the_rest())


@router.post("/fixtures/{number}/forfeit")
async def forfeit(caller: TheCaller, number: Number, body: Forfeiting) -> Response:
    return await caller.change(lambda it: it.saved.forfeit(number, body.loser, body.note))


@router.post("/fixtures/{number}/record")
async def record(caller: TheCaller, number: Number, body: Accounting) -> Response:
    return await caller.change(lambda it: it.saved.record(number, body.account))


@router.post("/fixtures/{number}/correct")
async def correct(caller: TheCaller, number: Number, body: Overruling) -> Response:
    return await caller.change(
        lambda it: it.saved.correct(number, body.winner, body.scores, body.note)
    )
