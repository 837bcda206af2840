"""Routes for the referee of a battle on a real table."""

from fastapi import APIRouter
from fastapi.responses import HTMLResponse
from pydantic import Field

from skirmish import play
from skirmish.games.dragon_lairs import referee
from skirmish.games.dragon_lairs.referee.wire import (
    ArmyToFit,
    CallReply,
    ListedBattle,
    Odds,
    Outfit,
    Sheet,
)
from skirmish.packs import Model
from skirmish.web.open_games import TheOpenGames
from skirmish.web.pages import render

router = APIRouter()


class FromCampaign(Model):
    campaign: str
    battle: int | None = None
    """Which of a season's open battles. By default, the next that a person fights."""


class FromScenario(Model):
    scenario: str
    factions: dict[str, str] = Field(default_factory=dict)
    gear: dict[str, tuple[str, ...]] = Field(default_factory=dict)
    options: dict[str, str | int | bool] = Field(default_factory=dict)
    mods: tuple[str, ...] = ()
    outfits: dict[str, Outfit] = Field(default_factory=dict)
    """By figure id."""

    @property
    def request(self) -> play.BattleRequest:
        return play.BattleRequest(self.scenario, self.factions, self.gear, self.options)


class Seen(Model):
    stamp: str


class Made(Seen):
    call: referee.Call
    answers: referee.Answers = referee.Answers()


@router.get("/referee", response_class=HTMLResponse)
def page() -> str:
    return render(
        "page.html", title="Referee · Skirmish", script="games/dragon-lairs/referee/main.js"
    )


@router.get("/api/referee")
def battles() -> list[ListedBattle]:
    return referee.listed()


@router.post("/api/referee/campaign")
def from_campaign(wish: FromCampaign, open_games: TheOpenGames) -> Sheet:
    with open_games.game(wish.campaign, afresh=True) as session:
        return referee.from_campaign(session, wish.battle).view()


@router.post("/api/referee/scenario")
def from_scenario(wish: FromScenario, open_games: TheOpenGames) -> Sheet:
    return referee.from_scenario(wish.request, open_games.mod_paths(wish.mods), wish.outfits).view()


@router.post("/api/referee/armies")
def scenario_armies(wish: FromScenario, open_games: TheOpenGames) -> list[ArmyToFit]:
    return referee.scenario_armies(wish.request, open_games.mod_paths(wish.mods))


@router.get("/api/referee/{id}")
def look(id: str) -> Sheet:
    return referee.Refereed(id).view()


@router.delete("/api/referee/{id}")
def delete(id: str) -> dict[str, str]:
    referee.delete(id)
    return {}


@router.post("/api/referee/{id}/odds")
def odds(id: str, attack: referee.Attack) -> Odds:
    return referee.Refereed(id).odds(attack)


@router.post("/api/referee/{id}/calls")
def make(id: str, made: Made) -> CallReply:
    battle = referee.Refereed(id)
    need = battle.make(made.call, made.answers, made.stamp)
    return {"need": need} if need else battle.view()


@router.post("/api/referee/{id}/undo")
def undo(id: str, seen: Seen) -> Sheet:
    battle = referee.Refereed(id)
    battle.undo(seen.stamp)
    return battle.view()
