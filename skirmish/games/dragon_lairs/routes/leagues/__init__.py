"""Routes for leagues. What anyone may read, and what a player does, is mounted for each caller."""

from fastapi import APIRouter, Depends

from skirmish.games.dragon_lairs.routes.leagues import (
    callers,
    keeping,
    organiser,
    pages,
    players,
    reading,
    set_up,
)

_LEAGUE = "/api/leagues/{name}"

router = APIRouter()
router.include_router(pages.router)
router.include_router(set_up.router)
router.include_router(keeping.router, prefix=_LEAGUE)
for _prefix, _admit, _parts in (
    (_LEAGUE, callers.admit_organiser, (reading, organiser)),
    (_LEAGUE + "/as/{warband}", callers.admit_stand_in, (reading, players)),
    ("/api/links/{key}/league", callers.admit_guest, (reading, players)),
):
    for _part in _parts:
        router.include_router(_part.router, prefix=_prefix, dependencies=[Depends(_admit)])
