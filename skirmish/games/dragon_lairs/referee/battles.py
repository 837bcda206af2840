"""Starting a refereed battle, making its calls, and taking them back."""

import json
from collections import deque
from collections.abc import Mapping, Sequence
from hashlib import sha256
from pathlib import Path
from typing import cast

from skirmish.battle import BattleRequest
from skirmish.games.dragon_lairs.campaign.record_sheet import muster_mark
from skirmish.games.dragon_lairs.campaign.recording import mustered
from skirmish.games.dragon_lairs.play.campaign_type import campaign_rules
from skirmish.games.dragon_lairs.play.recording import lined_up
from skirmish.games.dragon_lairs.referee import calls, saves
from skirmish.games.dragon_lairs.referee.figure_calls import Attack
from skirmish.games.dragon_lairs.referee.measured_field import Tabletop
from skirmish.games.dragon_lairs.referee.outfits import armies_to_fit, fitted_out
from skirmish.games.dragon_lairs.referee.rules import (
    CALL,
    POINT_OUT,
    REFEREE,
    Heading,
    RefereedBattle,
    RefereedGame,
)
from skirmish.games.dragon_lairs.referee.sheet import sheet
from skirmish.games.dragon_lairs.referee.tallies import tallies
from skirmish.games.dragon_lairs.referee.wire import (
    Answers,
    ArmyToFit,
    BattleRecord,
    Need,
    Odds,
    Outfit,
    Sheet,
    Tallies,
)
from skirmish.games.dragon_lairs.rules import muster
from skirmish.games.dragon_lairs.rules.attack_modifiers import explain
from skirmish.games.dragon_lairs.ruleset import RULESET, Battle, Codex
from skirmish.kernel import (
    DICE,
    ROLL_FOR_ME,
    Event,
    Question,
    Refusal,
    Reply,
    StaleQuestion,
    unknown,
)
from skirmish.kernel.questions import ROLL_THE_REST
from skirmish.packs import Content
from skirmish.play import catalogue
from skirmish.play.session import Session
from skirmish.play.starting import as_saved

LOGGED_CALLS = 40


class Refereed:
    """A battle as it was last saved. Its `stamp` names that, so a doubled tap is refused."""

    def __init__(self, id: str) -> None:
        self._id = id
        self._session = saves.session_of(id)
        assert isinstance(self._session.kind, RefereedGame)
        self._rules = self._session.kind.rules

    @classmethod
    def start(
        cls, content: Content, battle: Battle, campaign: str | None = None, number: int = 1
    ) -> "Refereed":
        armies = [side.name for side in battle.sides.values()]
        heading = Heading(battle.ground.name, armies, campaign, number)
        state = RefereedBattle(Tabletop(battle), heading, muster_mark(battle), (*battle.figures,))
        return cls(saves.create(content, state))

    def view(self) -> Sheet:
        state: RefereedBattle = self._session.view(REFEREE)
        field, heading = self._rules.field(state), state.heading
        record: BattleRecord | None = None
        if result := field.state.result:
            counted = cast(Tallies, tallies(field.codex, field.state, result, state.mustered))
            record = {"battle": heading.battle, "muster": state.muster, **counted}
        return {
            "title": heading.title,
            "armies": heading.armies,
            "campaign": heading.campaign,
            "battle": heading.battle,
            **sheet(field),
            "id": self._id,
            "can_undo": self._session.can_undo(REFEREE),
            "stamp": self._stamp(),
            "log": _by_call(self._session.events(REFEREE))[-LOGGED_CALLS:],
            "record": record,
        }

    def odds(self, attack: Attack) -> Odds:
        """An attack's modifiers and chances, or `why_not`."""
        field = self._rules.field(self._session.view(REFEREE))
        try:
            return explain(field, attack.facts(field))
        except Refusal as refusal:
            return {"why_not": str(refusal)}

    def make(self, call: calls.Call, answers: Answers, stamp: str) -> Need | None:
        """Make a call and keep it; or keep nothing, and give the question that it needs next."""
        self._check(stamp)
        if self._session.is_over:
            raise Refusal("the battle is over; undo to go back into it")
        transaction, left = self._session.transaction(), deque(answers.given)
        transaction.answer(REFEREE, {CALL: call.model_dump(mode="json")}, None)
        while transaction.game.position.progress:
            (question,) = transaction.game.questions()
            if question.kind == DICE and answers.roll:
                replies = [ROLL_THE_REST]
            elif left:
                replies = _replies(question, left.popleft())
            else:
                return _need(question, _by_call(transaction.events)[-1])
            for reply in replies:
                transaction.answer(REFEREE, reply, None)
        if left:
            raise Refusal("that is more dice or answers than the call needs")
        self._session.keep(transaction)
        return None

    def undo(self, stamp: str) -> None:
        self._check(stamp)
        if not self._session.can_undo(REFEREE):
            raise Refusal("there is nothing to undo")
        self._session.undo(REFEREE)

    def _check(self, stamp: str) -> None:
        if stamp != self._stamp():
            raise StaleQuestion("the battle has moved on since this page saw it; look again")

    def _stamp(self) -> str:
        state = json.dumps(self._rules.dump(self._session.view(REFEREE)), sort_keys=True)
        return sha256(state.encode()).hexdigest()[:12]


def from_scenario(
    request: BattleRequest, mods: Sequence[Path] = (), outfits: Mapping[str, Outfit] | None = None
) -> Refereed:
    content = as_saved(catalogue.load(RULESET.id, mods))
    codex = Codex(content)
    setup = fitted_out(codex, muster.requested_setup(codex, request), outfits or {})
    return Refereed.start(content, muster.begin(codex, setup))


def scenario_armies(request: BattleRequest, mods: Sequence[Path] = ()) -> list[ArmyToFit]:
    """A scenario's figures, and what each could be given."""
    codex = Codex(catalogue.load(RULESET.id, mods))
    return armies_to_fit(codex, muster.requested_setup(codex, request))


def from_campaign(session: Session, battle: int | None = None) -> Refereed:
    """An open battle of a campaign, were its warbands to march now. The save is only read."""
    with session.lock:
        campaign_rules(session)  # It refuses a single battle.
        state = lined_up(session, battle)
        return Refereed.start(session.content, mustered(state), session.name, state.number)


def _need(question: Question, so_far: list[str]) -> Need:
    """The page asks about a whole group of figures at once."""
    text, detail = question.text, question.detail or {}
    if question.kind == DICE:
        text = text.removeprefix("Roll ")
        return {
            "text": text,
            "so_far": so_far,
            "number": detail["number"],
            "sides": detail["sides"],
        }
    if question.kind == POINT_OUT:
        return {"text": text, "so_far": so_far, "figures": detail["figures"]}
    return {"text": text, "so_far": so_far, "choices": list(question.choices)}


def _replies(question: Question, given: object) -> list[Reply]:
    if question.kind == DICE:
        return [ROLL_FOR_ME if given is None else {DICE: given}]
    if question.kind != POINT_OUT:
        if given not in question.choices:
            raise unknown("choice", str(given), question.choices)
        return [{"answer": given}]
    group = (question.detail or {})["figures"]
    if not isinstance(given, list) or any(each not in group for each in given):
        raise Refusal(f"{question.text} Pick among {', '.join(group)}")
    return [{"answer": "yes" if each in given else "no"} for each in group]


def _by_call(events: Sequence[Event]) -> list[list[str]]:
    lines: list[list[str]] = []
    for event in events:
        if event["type"] == CALL:
            lines.append([])
        elif event["text"] and event["type"] != "undo":
            lines[-1].append(event["text"])
    return lines
