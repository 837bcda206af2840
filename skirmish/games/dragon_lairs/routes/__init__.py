"""The routes that only this game has."""

from fastapi import APIRouter

from skirmish.games.dragon_lairs.routes import (
    bestiary,
    builder,
    corrections,
    editor,
    leagues,
    printing,
    recording,
    referee,
)

router = APIRouter()
for _routes in (bestiary, builder, editor, referee, recording, corrections, printing, leagues):
    router.include_router(_routes.router)
