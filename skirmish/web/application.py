"""The routes put together, and the one place where a refusal becomes a response."""

import json
import mimetypes
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

from skirmish import app
from skirmish.kernel import Refusal, StaleQuestion
from skirmish.web import art, corrections, editor, lobby, pages, play, printing, recording, referee
from skirmish.web.guard import Guard
from skirmish.web.shelf import Shelf


def application(mods: Sequence[Path] = ()) -> FastAPI:
    shelf = Shelf(mods)
    shelf.mods()  # A path that is no pack is refused now, and not at the first page.

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        yield
        shelf.close()

    site = FastAPI(lifespan=lifespan, openapi_url=None)
    site.state.shelf = shelf
    for routes in (pages, lobby, play, editor, art, referee, recording, corrections, printing):
        site.include_router(routes.router)
    mimetypes.add_type("text/javascript", ".js")  # Windows may say otherwise.
    site.mount("/static", StaticFiles(directory=pages.STATIC))
    for kind in (Refusal, RequestValidationError, HTTPException):
        site.add_exception_handler(kind, _refused)
    site.add_middleware(Guard)
    return site


async def _refused(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        status, reason = error.status_code, error.detail
    elif isinstance(error, RequestValidationError):
        faults = (f"{'.'.join(map(str, it['loc']))}: {it['msg']}" for it in error.errors()[:5])
        status, reason = 422, "; ".join(faults)
    else:
        status, reason = 409 if isinstance(error, StaleQuestion | app.Conflict) else 400, str(error)
    if request.url.path.startswith("/api/"):
        return Response(json.dumps({"error": reason}), status, media_type="application/json")
    page = pages.render("refusal.html", title="Skirmish", reason=reason)
    return Response(page, status, media_type="text/html")
