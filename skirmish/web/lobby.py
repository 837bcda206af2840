"""Routes for what comes before play: menus, and starting, listing and deleting games."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import count
from typing import Annotated

from fastapi import APIRouter, Query, Request
from pydantic import Field

from skirmish import play
from skirmish.kernel import Json, Refusal
from skirmish.packs import Model
from skirmish.play import link_keys, save_names
from skirmish.play.computers import bots_among
from skirmish.play.menus import menus
from skirmish.play.options import OptionsRefused, to_blame
from skirmish.web.lobby_wire import Catalogue, ModEntry, Started
from skirmish.web.open_games import Segment, TheOpenGames

router = APIRouter(prefix="/api")

EntryId = Annotated[str, Field(pattern=r"^[^/\\]{1,100}$")]


class NewGame(Model):
    name: str | None = None
    seed: Annotated[int, Field(ge=-(2**63), lt=2**63)] | None = None
    options: dict[str, str | int | bool] = Field(default_factory=dict)
    mods: tuple[str, ...] = ()


class NewWarband(Model):
    faction: EntryId | None = None
    hero: EntryId | None = None
    file: Json | None = None
    player: str
    real_dice: bool = False


class NewCampaign(NewGame):
    campaign: EntryId | None = None
    warbands: tuple[NewWarband, ...] = ()
    keep: dict[str, str] = Field(default_factory=dict)


class NewBattle(NewGame):
    scenario: EntryId
    players: dict[str, str] = Field(default_factory=dict)
    factions: dict[str, str] = Field(default_factory=dict)
    gear: dict[str, tuple[str, ...]] = Field(default_factory=dict)
    real_dice: tuple[str, ...] = ()
    shop: bool = False
    warbands: dict[str, Json] = Field(default_factory=dict)
    keep: dict[str, str] = Field(default_factory=dict)


@router.get("/catalogue")
def catalogue(
    open_games: TheOpenGames, mod: Annotated[list[str], Query(default_factory=list)]
) -> Catalogue:
    mods = [
        ModEntry(
            id=it.id,
            name=it.name,
            version=it.version,
            ruleset=it.ruleset,
            text=it.text,
            requires=list(it.requires),
        )
        for it in open_games.mods().values()
    ]
    return {**menus(open_games.mod_paths(mod)), "mods": mods}


@router.get("/games")
def games() -> list[play.Listing]:
    return play.saved_games()


@router.delete("/games/{name}")
def delete(name: Segment, open_games: TheOpenGames, request: Request) -> Json:
    save = link_keys.save_of(name)
    open_games.delete(name)
    if (sharing := request.app.state.sharing) and (game := sharing.named(link_keys.name_of(save))):
        sharing.stop(game)
    link_keys.discard(save)
    return {}


@router.post("/campaigns")
def new_campaign(wish: NewCampaign, open_games: TheOpenGames) -> Started:
    mods = open_games.mod_paths(wish.mods)
    source = wish.campaign and play.catalogue.checked_id("campaigns", wish.campaign, mods)
    refuse_bots(each.player for each in wish.warbands)
    entrants = []
    for each in wish.warbands:
        if each.file is not None:
            entrants.append(play.Entrant(each.file, each.player, each.real_dice))
        elif each.faction:
            faction = play.catalogue.checked_id("factions", each.faction, mods)
            if each.hero:
                faction += f"/{play.catalogue.checked_id('units', each.hero, mods)}"
            entrants.append(play.Entrant(faction, each.player, each.real_dice))
        else:
            raise Refusal("each warband needs a faction or a file")
    start = partial(
        play.start_campaign, entrants=entrants, source=source, mods=mods, keep=wish.keep
    )
    return _started(
        wish,
        source or "campaign",
        lambda name, options: start(name, options=options, seed=wish.seed),
    )


@router.post("/battles")
def new_battle(wish: NewBattle, open_games: TheOpenGames) -> Started:
    mods = open_games.mod_paths(wish.mods)
    scenario = play.catalogue.checked_id("scenarios", wish.scenario, mods)
    refuse_bots(wish.players.values())

    def start(name: str | None, options: Json) -> play.Session:
        return play.start_battle(
            play.BattleRequest(scenario, wish.factions, wish.gear, options),
            players=wish.players,
            seed=wish.seed,
            mods=mods,
            name=name,
            real_dice=wish.real_dice,
            shop=wish.shop,
            warbands=wish.warbands,
            keep=wish.keep,
        )

    return _started(wish, scenario, start)


def _started(
    wish: NewGame, stem: str, start: Callable[[str | None, Json], play.Session]
) -> Started:
    """A refusal names the options that are to blame, found by trying the game without each."""
    name = save_name(wish, stem)
    try:
        start(None, wish.options)
    except Refusal as refusal:
        blamed = to_blame(refusal, wish.options, partial(start, None))
        raise OptionsRefused(refusal, blamed) from None
    with start(name, wish.options) as session:
        return {"name": session.name or name}


def refuse_bots(players: Iterable[str]) -> None:
    """A bot is a program, and no request may choose one to run."""
    if bots_among(players):
        raise Refusal("a bot's file can be named only on the command line")


def save_name(wish: NewGame, stem: str) -> str:
    """The name asked for, or the first free one with that stem."""
    if wish.name and not wish.name.strip(". "):
        raise Refusal("a name needs more than dots")  # A browser would read it as a folder.
    taken = [each.casefold() for each in save_names()]
    free = (
        name for number in count(1) if (name := f"{stem[:30]}-{number}").casefold() not in taken
    )
    return wish.name or next(free)
