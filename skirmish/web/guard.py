"""What keeps other websites out.

A page elsewhere can send requests to the loopback address, or point a name of its own at it. So
the Host must be ours, any Origin must match it, and a body must be JSON, which no plain form is.

A server that asks for no link takes every caller for the host, so it refuses what a proxy sends.
"""

from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

MOST_BODY = 4_000_000
LOCAL_NAMES = ("127.0.0.1", "localhost", "::1")

_PROXY_HEADERS = ("forwarded", "x-forwarded-", "x-real-ip", "via")
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
        "form-action 'self'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}


class Guard:
    def __init__(self, app: ASGIApp, shared: bool = False, public: str | None = None) -> None:
        self.app = app
        self.shared = shared
        self.public = public

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self.app(scope, receive, send)
            return

        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        # Route on the path as it was sent, since a game's name may hold a slash.
        scope["path"] = scope["raw_path"].decode("latin-1").partition("?")[0]
        if objection := _objection(scope, self.shared, self.public):
            status, reason = objection
            await JSONResponse({"error": reason}, status)(scope, receive, with_headers)
        else:
            await self.app(scope, receive, with_headers)


def _objection(scope: Scope, shared: bool, public: str | None) -> tuple[int, str] | None:
    headers = Headers(scope=scope)
    if not shared and _is_forwarded(scope, headers):
        return 403, "behind a proxy, start Skirmish with: skirmish serve --public-url URL"
    host = headers.get("host", "")
    if public and not _is_host_of(public, host):
        return 403, f"this game answers only at {public}; a proxy must pass the Host header on"
    name = _name_in(host)
    if not (public or name in LOCAL_NAMES or (shared and _is_numeric(name))):
        return 403, "this game answers only to its own address"
    ours = public or f"http://{host}"
    foreign = headers.get("sec-fetch-site") in ("cross-site", "same-site")
    if headers.get("origin", ours) != ours or (foreign and scope["path"].startswith("/api/")):
        return 403, "another website cannot use this game"
    if scope["method"] == "POST":
        if headers.get("content-type", "").partition(";")[0].strip() != "application/json":
            return 415, "send JSON, with the content type application/json"
        length = headers.get("content-length", "")
        if not length.isdecimal() or "transfer-encoding" in headers:
            return 411, "give the body's length"
        if len(length) > 12 or int(length) > MOST_BODY:
            return 413, f"the body may have at most {MOST_BODY} bytes"
    return None


def _is_forwarded(scope: Scope, headers: Headers) -> bool:
    """A bare nginx adds no header, but speaks HTTP/1.0, as no browser does."""
    return scope["http_version"] == "1.0" or any(it.startswith(_PROXY_HEADERS) for it in headers)


def _is_host_of(origin: str, host: str) -> bool:
    scheme = origin.partition(":")[0]
    usual_port = ":443" if scheme == "https" else ":80"
    return f"{scheme}://{host.lower().removesuffix(usual_port)}" == origin


def _is_numeric(name: str | None) -> bool:
    """A machine may have several addresses, and no website can point a number at it."""
    try:
        ip_address(name or "")
    except ValueError:
        return False
    return True


def _name_in(host: str) -> str | None:
    try:
        return urlsplit(f"//{host}").hostname
    except ValueError:
        return None
