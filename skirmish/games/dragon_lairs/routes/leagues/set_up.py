"""Routes for founding a league."""

from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import Field

from skirmish import play
from skirmish.battle import ruleset
from skirmish.games.dragon_lairs.builder.files import codex_with
from skirmish.games.dragon_lairs.campaign import WarbandFile
from skirmish.games.dragon_lairs.campaign.league_plan import MOST_WARBANDS, LeaguePlan, Pairing
from skirmish.games.dragon_lairs.league.members import Entry
from skirmish.games.dragon_lairs.play.league_type import start_league
from skirmish.games.dragon_lairs.routes.leagues.wire import LeagueChoices
from skirmish.kernel import Json, Refusal
from skirmish.packs import Model, validate
from skirmish.play.options import described
from skirmish.web.leagues import TheLeagues
from skirmish.web.lobby import EntryId, NewGame, refuse_bots, save_name
from skirmish.web.lobby_wire import Started
from skirmish.web.open_games import TheOpenGames

router = APIRouter(prefix="/api")


class Joining(Model):
    faction: EntryId | None = None
    file: Json | None = None
    player: str = play.HUMAN
    name: str = ""

    def entry(self) -> Entry:
        refuse_bots([self.player])
        if self.file is not None:
            return Entry(
                validate(WarbandFile, self.file, "the warband file"), self.player, self.name
            )
        if self.faction is None:
            raise Refusal("each warband needs a faction or a file")
        return Entry(self.faction, self.player, self.name)


class NewLeague(NewGame):
    """What is left out is as its plan has it."""

    plan: EntryId | None = None
    pairing: Pairing | None = None
    rounds: int | None = None
    knock_out: int | None = None
    scenarios: tuple[str, ...] | None = None
    automatic: bool = True
    warbands: Annotated[tuple[Joining, ...], Field(max_length=10 * MOST_WARBANDS)]


@router.get("/league-choices")
def choices(
    open_games: TheOpenGames, mod: Annotated[list[str], Query(default_factory=list)]
) -> LeagueChoices:
    codex = codex_with(open_games.mod_paths(mod))
    content = codex.content
    return {
        "plans": [
            {
                "id": key,
                "name": it.name,
                "text": it.text,
                "pairing": it.pairing,
                "rounds": it.rounds,
                "knock_out": it.knock_out,
                "scenarios": list(it.scenarios),
                "options": it.options.model_dump(mode="json"),
            }
            for key, it in content.entries("leagues", LeaguePlan).items()
        ],
        "scenarios": [
            {"id": key, "name": it.name, "text": it.text, "has_lair": bool(it.lairs)}
            for key, it in codex.scenarios.items()
            if len(it.sides) == 2 and not it.lessons
        ],
        "factions": [
            {"id": key, "name": it.name, "text": it.text} for key, it in codex.factions.items()
        ],
        "options": described(ruleset(content.ruleset).options_of(content)),
        "players": play.player_names(),
        "mods": [
            {"id": key, "name": it.name, "text": it.text}
            for key, it in open_games.mods().items()
            if it.ruleset == content.ruleset
        ],
    }


@router.post("/leagues")
def new_league(wish: NewLeague, leagues: TheLeagues) -> Started:
    """On a server that shares games, it has its links from the start."""
    mods = leagues.open_games.mod_paths(wish.mods)
    plan_fields = {"pairing", "rounds", "knock_out", "scenarios"}
    with start_league(
        save_name(wish, "league"),
        [it.entry() for it in wish.warbands],
        source=wish.plan and play.catalogue.checked_id("leagues", wish.plan, mods),
        changes=wish.model_dump(mode="json", include=plan_fields, exclude_none=True),
        options=wish.options,
        seed=wish.seed,
        mods=mods,
        automatic=wish.automatic,
    ) as session:
        name = session.name or ""
    league = leagues.named(name)
    if leagues.sharing:
        # With too many games shared it is founded all the same, and its page says so when asked.
        with league.opened(name) as session, suppress(Refusal):
            leagues.sharing.start(session)
    return {"name": name}
