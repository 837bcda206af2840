"""The one place where a refusal becomes a response."""

import json

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from skirmish import play
from skirmish.kernel import StaleQuestion
from skirmish.play.options import OptionsRefused
from skirmish.web import pages
from skirmish.web.wire import RefusalReply


async def refused(request: Request, error: Exception) -> Response:
    headers = None
    if isinstance(error, HTTPException):
        status, reason, headers = error.status_code, error.detail, error.headers
    elif isinstance(error, RequestValidationError):
        faults = (f"{'.'.join(map(str, it['loc']))}: {it['msg']}" for it in error.errors()[:5])
        status, reason = 422, "; ".join(faults)
    else:
        status, reason = (
            409 if isinstance(error, StaleQuestion | play.Conflict) else 400,
            str(error),
        )
    if request.scope["path"].startswith("/api/"):
        reply: RefusalReply = {"error": reason}
        if isinstance(error, OptionsRefused):
            reply["options"] = list(error.options)
        return Response(json.dumps(reply), status, headers, "application/json")
    # While games are shared, only the gate knows of a page that this visitor may open.
    home = getattr(request.state, "home", None) if request.app.state.sharing else "/"
    page = pages.render("refusal.html", title="Skirmish", reason=reason, home=home)
    return Response(page, status, headers, "text/html")
