"""Routes for the pictures that packs bring, as data URIs by kind and id.

No picture has an address of its own, so none can be opened as a document.
"""

from typing import Annotated

from fastapi import APIRouter, Query

from skirmish import play
from skirmish.packs import pack_ruleset
from skirmish.web.open_games import Segment, TheOpenGames
from skirmish.web.wire import Art

router = APIRouter(prefix="/api")


@router.get("/art")
def of_mods(
    open_games: TheOpenGames, mod: Annotated[list[str], Query(default_factory=list)]
) -> Art:
    """For the menus, before there is a game."""
    owners = {path: pack_ruleset(path) for path in open_games.mod_paths(mod)}
    art: Art = {}
    for ruleset in dict.fromkeys(owners.values()):
        content = play.catalogue.load(ruleset, [it for it in owners if owners[it] == ruleset])
        for kind, pictures in content.art.items():
            art.setdefault(kind, {}).update(pictures)
    return art


@router.get("/games/{name}/art")
def of_game(name: Segment, open_games: TheOpenGames) -> Art:
    with open_games.game(name) as session:
        return pictures_of(session)


def pictures_of(session: play.Session) -> Art:
    return {kind: dict(pictures) for kind, pictures in session.content.art.items()}
