"""The routes put together."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, nullcontext
from pathlib import Path

from fastapi import Depends, FastAPI
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from skirmish import registry
from skirmish.kernel import Refusal
from skirmish.web import art, host_seat, lobby, pages
from skirmish.web.assets import Assets
from skirmish.web.guard import Guard
from skirmish.web.leagues import Leagues, guard_fixtures
from skirmish.web.open_games import OpenGames
from skirmish.web.refusals import refused
from skirmish.web.request_bodies import check_body
from skirmish.web.sharing import guests, hosts
from skirmish.web.sharing.ai_worker import playing_computers
from skirmish.web.sharing.games import Sharing
from skirmish.web.sharing.gate import Gate


def application(
    mods: Sequence[Path] = (), shared_at: str | None = None, proxied: bool = False
) -> FastAPI:
    """With `shared_at`, the origin of its links, nothing is served without a link.

    If it is `proxied`, that origin is a reverse proxy's, which says where each request came from.
    """
    open_games = OpenGames(mods)
    open_games.mods()  # A path that is no pack is refused now, and not at the first page.
    sharing = Sharing(open_games, shared_at) if shared_at else None
    leagues = Leagues(open_games, sharing)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        with playing_computers(sharing) if sharing else nullcontext(), leagues.running():
            yield
        open_games.close()

    checks = [Depends(check_body), Depends(guard_fixtures)]
    site = FastAPI(lifespan=lifespan, openapi_url=None, dependencies=checks)
    site.state.leagues = leagues
    site.state.open_games, site.state.sharing = open_games, sharing
    site.mount("/static", Assets())  # First, since most requests are for it.
    for routes in (guests, pages, lobby, host_seat, art, hosts):  # Likewise the busiest first.
        site.include_router(routes.router)
    for game in registry.games():
        if router := game.load("routes"):
            site.include_router(router)
    for kind in (Refusal, RequestValidationError, HTTPException):
        site.add_exception_handler(kind, refused)
    if sharing:
        site.add_middleware(Gate, sharing=sharing)
    public = shared_at if proxied else None
    site.add_middleware(Guard, shared=sharing is not None, public=public)
    if public:
        site.add_middleware(ProxyHeadersMiddleware, trusted_hosts=["127.0.0.1", "::1"])
    return site
