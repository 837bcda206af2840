"""Who may come in while games are shared. An address proves nothing: only a link does.

Every path is the host's unless it is named here, so a new route is private by default.
"""

import re
from dataclasses import dataclass
from secrets import compare_digest

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import RedirectResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from skirmish.web.refusals import refused
from skirmish.web.sharing.games import SharedGame, Sharing
from skirmish.web.sharing.limits import MOST_GUEST_BODY

COOKIE = "skirmish-host"
NO_LINK = "this needs a valid link; ask the host for one"
CALLED_OFF = "this fixture has been forfeited or paired afresh; go back to the league"

_GUESTS = re.compile(r"/(?:join|api/links)/([^/]+)")
_OF_A_FIXTURE = re.compile(r"(.+)\.([0-9]{1,9})")
_COOKIE_LASTS = 30 * 24 * 3600


@dataclass(frozen=True)
class Visit:
    """A request that came with a guest's link."""

    sharing: Sharing
    game: SharedGame
    seat: str | None
    key: str
    address: str
    fixture: int | None = None
    """A league's link with `.N` after it opens that fixture."""

    @property
    def visitor(self) -> tuple[str, str]:
        """Whose allowance it uses. Spectators have one link between them."""
        return self.key, self.address

    @property
    def home(self) -> str:
        return f"/join/{self.key}"

    def check(self) -> None:
        """The link may have been replaced while the request waited."""
        if self.sharing.opened_by(self.key) is not (self.game.league or self.game):
            raise HTTPException(403, NO_LINK)
        if self.sharing.named(self.game.name) is not self.game:
            raise HTTPException(410, CALLED_OFF)


class Gate:
    def __init__(self, app: ASGIApp, sharing: Sharing) -> None:
        self.app = app
        self.sharing = sharing

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self.app(scope, receive, send)
        elif scope["type"] == "http":
            request = Request(scope)
            try:
                onward = self._admit(request)
            except HTTPException as error:
                onward = await refused(request, error)
            await onward(scope, receive, send)

    def _admit(self, request: Request) -> ASGIApp:
        path, limits = request.scope["path"], self.sharing.limits
        address = request.client.host if request.client else ""
        is_host = self._is_hosts(request.cookies.get(COOKIE, ""))
        request.state.home = "/" if is_host else None
        if path.startswith("/static/"):  # The program's own scripts and styles, of no game or mod.
            limits.files.take(address)
            return self.app
        if path.startswith("/host/"):
            if self._is_hosts(path.removeprefix("/host/")):
                return self._welcome()
        elif link := _GUESTS.match(path):
            if visit := self._visit(link[1], address):
                request.state.home = visit.home
                limits.requests.take(visit.visitor)
                if request.method == "POST":
                    _check_size(request)
                request.state.visit = visit
                return self.app
        elif is_host:
            return self.app
        limits.wrong_links.take(address)
        raise HTTPException(403, NO_LINK)

    def _visit(self, key: str, address: str) -> Visit | None:
        fixture = None
        if parts := _OF_A_FIXTURE.fullmatch(key):
            key, fixture = parts[1], int(parts[2])
        game = self.sharing.opened_by(key)
        holders = game.keys.holders() if game else {}
        if game is None or key not in holders or (fixture is not None and not game.keys.of_league):
            return None
        return Visit(self.sharing, game, holders[key], key, address, fixture)

    def _is_hosts(self, key: str) -> bool:
        return compare_digest(key.encode(errors="replace"), self.sharing.host_key.encode())

    def _welcome(self) -> RedirectResponse:
        """The key leaves the address bar, where the whole room could read it."""
        home = RedirectResponse("/", 303)
        key, secure = self.sharing.host_key, self.sharing.origin.startswith("https://")
        home.set_cookie(COOKIE, key, _COOKIE_LASTS, secure=secure, httponly=True, samesite="strict")
        return home


def _check_size(request: Request) -> None:
    """The guard has seen to it that the length is given, and is true."""
    if int(request.headers["content-length"]) > MOST_GUEST_BODY:
        raise HTTPException(413, f"the body may have at most {MOST_GUEST_BODY} bytes")
