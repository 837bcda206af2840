"""A shared game's links, as the host is shown them."""

import io
from dataclasses import dataclass

import segno

from skirmish import play
from skirmish.web.sharing.games import SharedGame, holders_of
from skirmish.web.wire import SharedLink


@dataclass(frozen=True)
class Link:
    seat: str | None
    name: str
    player: str | None
    url: str | None
    """None while the computer plays the seat."""

    def picture(self) -> str | None:
        """Its QR code, as a data URI."""
        return self.url and segno.make_qr(self.url).svg_data_uri(scale=6, light="white")

    def as_sent(self) -> SharedLink:
        return {
            "seat": self.seat,
            "name": self.name,
            "player": self.player,
            "url": self.url,
            "qr": self.picture(),
        }

    def blocks(self) -> str:
        """Its QR code, for a terminal."""
        out = io.StringIO()
        segno.make_qr(self.url or "").terminal(out, compact=True, border=2)
        return out.getvalue()


def links_to(game: SharedGame, session: play.Session, origin: str) -> list[Link]:
    keys = (game.league or game).keys
    urls = {seat: f"{origin}/join/{key}" for key, seat in keys.holders().items()}
    seats = [
        Link(seat, name, player, urls.get(seat) if player == play.HUMAN else None)
        for seat, (name, player) in holders_of(session).items()
    ]
    return [*seats, Link(None, "Spectators", None, urls[None])]
