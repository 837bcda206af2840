"""Starting a refereed battle, making its calls, and taking them back."""

import secrets
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from threading import Lock

from pydantic import TypeAdapter

from skirmish.battle import BattleRequest
from skirmish.games.dragon_lairs.campaign.record_sheet import muster_mark
from skirmish.games.dragon_lairs.campaign.recording import mustered
from skirmish.games.dragon_lairs.play.campaign_type import campaign_rules
from skirmish.games.dragon_lairs.play.recording import marched
from skirmish.games.dragon_lairs.referee import calls
from skirmish.games.dragon_lairs.referee.asking import Answers, AskingStep, Needed
from skirmish.games.dragon_lairs.referee.figure_calls import Attack
from skirmish.games.dragon_lairs.referee.measured_field import MeasuredField, Tabletop
from skirmish.games.dragon_lairs.referee.sheet import sheet, told
from skirmish.games.dragon_lairs.referee.store import RefereeStore
from skirmish.games.dragon_lairs.referee.tallies import tallies
from skirmish.games.dragon_lairs.rules import muster
from skirmish.games.dragon_lairs.rules.attack_modifiers import explain
from skirmish.games.dragon_lairs.ruleset import RULESET, Battle, Codex
from skirmish.kernel import Json, Refusal, StaleQuestion
from skirmish.packs import Content
from skirmish.play import catalogue
from skirmish.play.session import Session
from skirmish.play.starting import as_saved

LOGGED_CALLS = 40
_TABLETOP = TypeAdapter(Tabletop)
_WRITING = Lock()


class Refereed:
    """A battle as its last page has it. `stamp` names that page, so a doubled tap is refused."""

    def __init__(self, id: str) -> None:
        self._book = RefereeStore(id)
        self._cover = self._book.read("cover")
        self._codex = _codex(id)
        self._turn_to(self._book.last())

    @classmethod
    def start(
        cls, content: Content, battle: Battle, campaign: str | None = None, number: int = 1
    ) -> "Refereed":
        heading = {
            "title": battle.ground.name,
            "armies": [side.name for side in battle.sides.values()],
            "campaign": campaign,
            "battle": number,
        }
        cover = {
            "heading": heading,
            "seed": secrets.randbits(48),
            "muster": muster_mark(battle),
            "mustered": list(battle.figures),
        }
        return cls(RefereeStore.create(cover, content.dump(), _page(Tabletop(battle), 0, [])).id)

    def view(self) -> Json:
        page = {key: self._page[key] for key in ("stamp", "log")}
        book = {"id": self._book.id, "can_undo": self._number > 0}
        field, heading = self._field(self._step()), self._cover["heading"]
        record = None
        if result := field.state.result:
            record = {"battle": heading["battle"], "muster": self._cover["muster"]}
            record |= tallies(self._codex, field.state, result, self._cover["mustered"])
        return {**heading, **book, **page, **sheet(field), "record": record}

    def odds(self, attack: Attack) -> Json:
        """An attack's modifiers and chances, or `why_not`."""
        field = self._field(self._step())
        try:
            return explain(field, attack.facts(field))
        except Refusal as refusal:
            return {"why_not": str(refusal)}

    def make(self, call: calls.Call, answers: Answers, stamp: str) -> Json | None:
        """Make a call and keep it; or keep nothing, and give the question that it needs next."""
        with _WRITING:
            self._check(stamp)
            step = self._step(answers)
            field = self._field(step)
            try:
                calls.make(field, call)
            except Needed as needed:
                return needed.need | {"so_far": _lines(field)}
            if step.left:
                raise Refusal("that is more dice or answers than the call needs")
            log = [*self._page["log"], _lines(field)][-LOGGED_CALLS:]
            self._book.add(self._number + 1, _page(field.top, step.rolls, log))
            self._turn_to(self._number + 1)
            return None

    def undo(self, stamp: str) -> None:
        with _WRITING:
            self._check(stamp)
            if not self._number:
                raise Refusal("there is nothing to undo")
            self._book.tear_out(self._number)
            self._turn_to(self._number - 1)

    def _turn_to(self, number: int) -> None:
        self._number, self._page = number, self._book.read(f"page-{number}")

    def _check(self, stamp: str) -> None:
        self._turn_to(self._book.last())
        if stamp != self._page["stamp"]:
            raise StaleQuestion("the battle has moved on since this page saw it; look again")

    def _step(self, answers: Answers | None = None) -> AskingStep:
        return AskingStep(answers or Answers(), self._cover["seed"], self._page["rolls"])

    def _field(self, step: AskingStep) -> MeasuredField:
        """A copy of the battle, to be changed at will."""
        return MeasuredField(self._codex, _TABLETOP.validate_python(self._page["state"]), step)


def from_scenario(request: BattleRequest, mods: Sequence[Path] = ()) -> Refereed:
    content = as_saved(catalogue.load(RULESET.id, mods))
    codex = Codex(content)
    return Refereed.start(content, muster.begin(codex, muster.requested_setup(codex, request)))


def from_campaign(session: Session) -> Refereed:
    """A campaign's next battle, were its warbands to march now. The save is only read."""
    with session.lock:
        campaign_rules(session)  # It refuses a single battle.
        state = marched(session).game.state
        return Refereed.start(session.content, mustered(state), session.name, state.number)


@lru_cache(maxsize=8)
def _codex(id: str) -> Codex:
    return Codex(Content.load(catalogue.schema_of(RULESET.id), RefereeStore(id).read("content")))


def _lines(field: MeasuredField) -> list[str]:
    return [line for event in field.step.events if (line := told(field, event))]


def _page(top: Tabletop, rolls: int, log: list[list[str]]) -> Json:
    state = _TABLETOP.dump_python(top, mode="json")
    return {"stamp": secrets.token_hex(6), "rolls": rolls, "log": log, "state": state}
