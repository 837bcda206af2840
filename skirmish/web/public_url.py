"""The address by which the world reaches a server that stands behind a reverse proxy."""

import re
from ipaddress import IPv6Address
from urllib.parse import urlsplit

from skirmish.kernel import Refusal

_USUAL_PORTS = {"http": 80, "https": 443}
_NAME = re.compile(r"[a-z0-9_-]+(\.[a-z0-9_-]+)*")


def public_origin(url: str) -> str:
    """The URL as a browser writes it in `Origin`."""
    try:
        parts = urlsplit(url.strip())
        name, port = parts.hostname or "", parts.port
        name = f"[{IPv6Address(name)}]" if ":" in name else name
    except ValueError:
        raise _unfit(url, "has a name or a port that cannot be read") from None
    if parts.scheme not in _USUAL_PORTS:
        raise _unfit(url, "must begin with https:// or http://")
    if "@" in parts.netloc:
        raise Refusal("--public-url cannot hold a user name or a password")
    if parts.path.strip("/") or parts.query or parts.fragment:
        raise _unfit(url, "cannot have a path, since Skirmish needs a whole name to itself")
    if not name.isascii():
        raise _unfit(url, "must have its name in the xn-- form")
    if not (name.startswith("[") or _NAME.fullmatch(name)) or port == 0:
        raise _unfit(url, "has a name or a port that cannot be read")
    ending = "" if port in (None, _USUAL_PORTS[parts.scheme]) else f":{port}"
    return f"{parts.scheme}://{name}{ending}"


def _unfit(url: str, why: str) -> Refusal:
    return Refusal(f"--public-url {url!r} {why}; write it like https://league.example.org")
