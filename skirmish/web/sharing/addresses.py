"""The address by which other screens reach this machine."""

import socket
import sys
from contextlib import suppress
from ipaddress import ip_address

from skirmish.kernel import Refusal

_GET_ADDRESS = 0x8915  # Linux's SIOCGIFADDR.
_ELSEWHERE = ("192.0.2.1", 9)  # Kept for documentation, so it lies on no real network.


def origin(address: str, port: int) -> str:
    """Where links point, for a server that listens on this numeric address."""
    if ip_address(address).is_unspecified:
        address = lan_address()
    return f"http://[{address}]:{port}" if ":" in address else f"http://{address}:{port}"


def lan_address() -> str:
    """The private address by which the system would send, since a virtual adapter's is not that.

    Failing it: home and club networks are mostly 192.168, and containers' bridges mostly 172.
    """
    routed = routed_address()
    usable = [
        each
        for each in [*own_addresses(), *filter(None, [routed])]
        if not (ip_address(each).is_loopback or ip_address(each).is_link_local)
    ]
    if not usable:
        raise Refusal("this computer seems to be on no network; give its address to --host")
    return min(
        usable,
        key=lambda it: (
            not ip_address(it).is_private,
            it != routed,
            not it.startswith("192.168."),
            it.startswith("172."),
        ),
    )


def routed_address() -> str | None:
    """Aiming a datagram socket only consults the routing table. Nothing is sent."""
    with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as asker:
        asker.connect(_ELSEWHERE)
        return str(asker.getsockname()[0])
    return None


def own_addresses() -> list[str]:
    found = []
    if sys.platform == "linux":  # There the machine's name often stands for the loopback address.
        import fcntl

        with socket.socket() as asker:
            for _, interface in socket.if_nameindex():
                with suppress(OSError):
                    reply = fcntl.ioctl(asker, _GET_ADDRESS, interface.encode().ljust(40, b"\0"))
                    found.append(socket.inet_ntoa(reply[20:24]))
    else:
        with suppress(OSError):
            found = socket.gethostbyname_ex(socket.gethostname())[2]
    return found
