"""The computer's shopping for a person, who may then look it over before marching."""

from skirmish.kernel import Refusal
from skirmish.play.session import Session


def fill_basket(session: Session, seat: str) -> None:
    """Bid, trade and buy as a hint would, until only marching is left or another must answer."""
    with session.lock:
        if session.battle(seat) is not None:
            raise Refusal("the warbands are not in camp; a battle is on")
        while "ready" not in (order := session.hint(seat).order):
            session.answer(seat, order)
            session.play_computers(battles=1)
            if session.question(seat) is None:
                break
