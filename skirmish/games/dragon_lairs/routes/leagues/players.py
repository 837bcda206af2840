"""What a player does in a league. The warband comes from the caller, and from nothing else."""

from fastapi import APIRouter, Response

from skirmish.games.dragon_lairs.builder import files, reports
from skirmish.games.dragon_lairs.builder.plan import Plan
from skirmish.games.dragon_lairs.builder.wire import Offer, Review
from skirmish.games.dragon_lairs.campaign.export import export_warband, parse_warband
from skirmish.games.dragon_lairs.routes.leagues.callers import TheCaller
from skirmish.games.dragon_lairs.routes.leagues.reading import Number
from skirmish.games.dragon_lairs.routes.leagues.served import ServedClub
from skirmish.kernel import Json, Refusal
from skirmish.packs import Model
from skirmish.web.seat_routes import Count

router = APIRouter()


class Bidding(Model):
    item: str
    coins: Count


class Rival(Model):
    warband: str


class Accounting(Model):
    account: Json


class Noting(Model):
    note: str = ""


class Building(Model):
    plan: Plan


class Opening(Model):
    name: str
    text: str


@router.post("/bid")
async def bid(caller: TheCaller, body: Bidding) -> Response:
    return await caller.act(lambda league, own: league.bid(own, body.item, body.coins))


@router.post("/challenge")
async def challenge(caller: TheCaller, body: Rival) -> Response:
    return await caller.act(lambda league, own: league.challenge(own, body.warband))


@router.post("/decline")
async def decline(caller: TheCaller, body: Rival) -> Response:
    return await caller.act(lambda league, own: league.decline(own, body.warband))


@router.post("/fixtures/{number}/claim")
async def claim(caller: TheCaller, number: Number, body: Accounting) -> Response:
    def claimed(league: ServedClub) -> None:
        own = caller.player(league, acts=True)
        if own not in league.club.unsettled(number).warbands:
            # Checking the account first would tell an outsider who is in the armies.
            raise Refusal(f"fixture {number} is between other warbands", "U6")
        league.game_of(number)
        league.saved.claim(number, own, body.account)

    return await caller.change(claimed)


@router.post("/fixtures/{number}/confirm")
async def confirm(caller: TheCaller, number: Number, body: Accounting) -> Response:
    return await caller.act(lambda league, own: league.confirm(number, own, body.account))


@router.post("/fixtures/{number}/dispute")
async def dispute(caller: TheCaller, number: Number, body: Noting) -> Response:
    return await caller.act(lambda league, own: league.dispute(number, own, body.note))


@router.post("/rebuild")
async def rebuild(caller: TheCaller, body: Building) -> Response:
    def built(league: ServedClub) -> None:
        own = caller.player(league, acts=True)
        league.saved.rebuild(own, files.file_of(league.club.codex, _fair(league, own, body.plan)))

    return await caller.change(built)


@router.get("/builder/offer")
async def offer(caller: TheCaller) -> Offer:
    def offered(league: ServedClub) -> Offer:
        codex = league.club.codex
        slots = {key: it.name for key, it in codex.slots.items()}
        return {"factions": reports.offered_factions(codex), "slots": slots, "mods": {}}

    return await caller.attend(offered)


@router.get("/builder/plan")
async def present_plan(caller: TheCaller) -> Plan:
    def planned(league: ServedClub) -> Plan:
        own, club = caller.player(league), league.club
        file = export_warband(club.codex.content, club.league.campaign, own)
        return _fair(league, own, files.plan_of(club.codex, file))

    return await caller.attend(planned)


@router.post("/builder/review")
async def review(caller: TheCaller, body: Building) -> Review:
    return await caller.attend(
        lambda it: reports.review(it.club.codex, _fair(it, caller.player(it), body.plan))
    )


@router.post("/builder/open")
async def open_file(caller: TheCaller, body: Opening) -> Plan:
    """A file gives only a plan, which is then checked as any other is."""

    def planned(league: ServedClub) -> Plan:
        own, file = caller.player(league), parse_warband(body.text, body.name)
        return _fair(league, own, files.plan_of(league.club.codex, file))

    return await caller.attend(planned)


def _fair(league: ServedClub, warband: str, plan: Plan) -> Plan:
    """With the standard budget, whatever was asked for."""
    return plan.model_copy(update={"budget": None, "name": plan.name or league.seats[warband].name})
