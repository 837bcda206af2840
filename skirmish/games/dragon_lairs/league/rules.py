"""A league as a kernel game, so that it is saved, logged and backed up as any other is.

It has one seat, and takes no orders: every change is an intervention.
"""

from dataclasses import replace
from random import Random

from pydantic import TypeAdapter

from skirmish.games.dragon_lairs.campaign import narration
from skirmish.games.dragon_lairs.league import log
from skirmish.games.dragon_lairs.league.state import League
from skirmish.kernel import Event, Format, Json, Question, Refusal, Reply, Step

ORGANISER = "organiser"
FORMAT = Format("this league")

_STATE = TypeAdapter(League)
_NO_ORDERS = "a league takes no orders; its fixtures do. See: skirmish league --help"


class LeagueRules:
    """Implements `Rules[League]`."""

    def seats(self, state: League) -> list[str]:
        return [ORGANISER]

    def questions(self, state: League) -> list[Question]:
        return [] if state.finished else [Question(ORGANISER, "league", "", "Run the league")]

    def is_over(self, state: League) -> bool:
        return state.finished

    def play(self, state: League, seat: str, order: Reply, step: Step) -> None:
        raise Refusal(_NO_ORDERS)

    def advance(self, state: League, step: Step) -> None:
        raise Refusal(_NO_ORDERS)

    def out_of_turn(self, state: League, seat: str, order: Reply) -> bool:
        return False

    def view(self, state: League, seat: str | None) -> League:
        """Not even the organiser, who may play too, sees a bid or a fixture's seed."""
        rounds = tuple(
            replace(it, matches=tuple(replace(match, seed=0) for match in it.matches))
            for it in state.rounds
        )
        return replace(state, rounds=rounds, lots=tuple(replace(it, bids={}) for it in state.lots))

    def guess(self, view: League, rng: Random) -> League:
        return view.copy()

    def sample(self, view: League, question: Question, rng: Random) -> Reply:
        raise Refusal(_NO_ORDERS)

    def fallback(self, view: League, question: Question) -> Reply:
        raise Refusal(_NO_ORDERS)

    def named(self, state: League, event: Event) -> Event:
        """A line of a league's ledger goes by its round."""
        return event | {"battle": len(state.rounds)} if event["type"] == "ledger" else event

    def told(self, event: Event) -> Event:
        return log.told(event) if event["type"] == "league" else narration.told(event)

    def scene(self, view: League) -> None:
        return None

    def copy(self, state: League) -> League:
        return state.copy()

    def dump(self, state: League) -> Json:
        return FORMAT.stamped(_STATE.dump_python(state, mode="json"))

    def load(self, data: Json) -> League:
        return _STATE.validate_python(FORMAT.read(data))
