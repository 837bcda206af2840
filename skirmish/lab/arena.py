"""Setting up a trial and playing it, for its outcome or as a saved game.

Both ways start from the same `Seating`, so a replay is the game that was counted.
"""

import json
import sys
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from contextlib import redirect_stdout
from dataclasses import dataclass, replace
from functools import cache, cached_property, lru_cache
from typing import Any, TypeVar

from skirmish.ai import BotFailure, bot_name, computer, level_of, temperament_in
from skirmish.battle import ruleset
from skirmish.kernel import Json, Playout, Position, Refusal, play_out, unknown
from skirmish.lab.trials import (
    BattleOutcome,
    BattleTrial,
    CampaignOutcome,
    CampaignTrial,
    Outcome,
    Trial,
    player_names,
)
from skirmish.packs import Content, Entry
from skirmish.play import BATTLE, CAMPAIGN, COMPUTER, BattleRequest, Header, Session
from skirmish.play.game_types import CampaignType, GameType, campaign_type, game_type_of
from skirmish.play.starting import begin, checked_player

T = TypeVar("T")

_WARBAND = ("name", "faction", "army", "gear")
"""What an entrant takes along from its side. The zone, objectives and the rest stay behind."""


@dataclass(frozen=True)
class Seating:
    """A trial before its first step."""

    header: Header
    kind: GameType
    state: Any
    entrants: Mapping[str, Any]
    """By seat."""


class Arena:
    """Plays trials over one body of content. `aliases` gives other names for some players."""

    def __init__(self, content: Content, aliases: Mapping[str, str] | None = None) -> None:
        self._content = content
        self._aliases = aliases or {}
        self._battles = lru_cache(maxsize=4)(self._battle_kind)
        self._sides: dict[str, list[str]] = {}

    def check(self, trials: Iterable[Trial]) -> None:
        """Refuse unknown players, and any set-up that cannot start."""
        for trial in {repr(replace(each, seed=0)): each for each in trials}.values():
            self.seat(trial)
            for name in player_names(trial):
                if bot_name(name):
                    with redirect_stdout(sys.stderr):
                        computer(name)
                else:
                    temperament_in(self._content, level_of(name)[1])

    def play(self, trial: Trial) -> Outcome:
        seating = self.seat(trial)
        # New players each game, so that no game depends on those that a worker played before.
        player = cache(lambda name: computer(self._aliases.get(name, name)))
        with redirect_stdout(sys.stderr):  # A bot may print, and the output may be JSON.
            named = {seat: player(name) for seat, name in seating.header.players.items()}
            players = defaultdict(lambda: player(COMPUTER), named)
            try:
                played = play_out(seating.kind.rules, Position(seating.state, trial.seed), players)
            except BotFailure as failure:
                raise Refusal(str(failure)) from None
        if isinstance(trial, BattleTrial):
            return _battle_outcome(trial, seating, played)
        return _campaign_outcome(trial, seating, played, self.campaigns)

    def open(self, trial: Trial, name: str | None) -> Session:
        """The trial as a game at its first question, saved if it has a name."""
        seating = self.seat(trial)
        kind = seating.kind
        content = kind.battle_rules.content
        players = {seat: checked_player(it, content) for seat, it in seating.header.players.items()}
        header = replace(seating.header, players=players)
        return begin(header, content, kind, seating.state, trial.seed, name)

    def seat(self, trial: Trial) -> Seating:
        """Refuses a trial that cannot start."""
        if isinstance(trial, BattleTrial):
            return self._seat_battle(trial)
        return self._seat_campaign(trial)

    def sides(self, request: BattleRequest) -> list[str]:
        """The sides that play. An option may seat fewer than the scenario has."""
        key = repr(request)
        if key not in self._sides:
            rules = self._battles(None).battle_rules
            self._sides[key] = list(rules.seats(rules.start(request)))
        return self._sides[key]

    def _seat_battle(self, trial: BattleTrial) -> Seating:
        request = trial.request
        scenario = self._content.get("scenarios", request.scenario, Entry)
        sides = scenario.model_dump(mode="json", round_trip=True, include={"sides"})["sides"]
        seats = self.sides(request)
        for side in (
            *trial.players,
            *request.factions,
            *request.gear,
            *request.armies,
            *trial.extra,
        ):
            if side not in seats:
                raise unknown("side", side, seats)
        entrants = dict(zip(seats, _seated(seats, trial.swapped), strict=True))

        def by_seat(by_entrant: Mapping[str, T]) -> dict[str, T]:
            return {seat: by_entrant[it] for seat, it in entrants.items() if it in by_entrant}

        taken = sides | {
            seat: _taken_by(sides[seat], sides[entrant], trial.extra.get(entrant, {}))
            for seat, entrant in entrants.items()
        }
        kind = self._battles((request.scenario, json.dumps(taken)) if taken != sides else None)
        request = replace(
            request,
            factions=by_seat(request.factions),
            gear=by_seat(request.gear),
            armies=by_seat(request.armies),
        )
        players = dict.fromkeys(seats, COMPUTER) | by_seat(trial.players)
        header = Header(BATTLE, self._content.ruleset, scenario.name, players)
        try:
            return Seating(header, kind, kind.battle_rules.start(request), entrants)
        except Refusal as refusal:
            if not trial.swapped:
                raise
            raise Refusal(f"with the sides swapped, {refusal.message}", refusal.rule) from None

    def _battle_kind(self, change: tuple[str, str] | None) -> GameType:
        """The rules, with a scenario's sides replaced if `change` gives its id and their JSON."""
        content = self._content
        if change:
            id, sides = change
            scenario = content.get("scenarios", id, Entry).model_dump(mode="json", round_trip=True)
            scenario["sides"] = json.loads(sides)
            content = content.with_entries({"scenarios": {id: scenario}})
        return game_type_of(BATTLE, content)

    def _seat_campaign(self, trial: CampaignTrial) -> Seating:
        order = _seated(range(len(trial.warbands)), trial.swapped)
        factions = [trial.warbands[each][0] for each in order]
        state = self.campaigns.start(trial.campaign, factions, trial.options)
        entrants = dict(zip(self.campaigns.factions(state), order, strict=True))
        players = {seat: trial.warbands[each][1] for seat, each in entrants.items()}
        title = self._content.get("campaigns", trial.campaign, Entry).name
        header = Header(CAMPAIGN, self._content.ruleset, title, players)
        return Seating(header, self.campaigns, state, entrants)

    @cached_property
    def campaigns(self) -> CampaignType:
        found = campaign_type(self._content.ruleset)
        assert found, "only a game with campaigns has that kind of content"
        return found(self._content)


def _seated(entrants: Sequence[T], swapped: bool) -> list[T]:
    """The entrants in seat order."""
    return [*entrants[-1:], *entrants[:-1]] if swapped else list(entrants)


def _taken_by(side: Json, entrant: Json, extra: Mapping[str, int]) -> Json:
    taken = side | {key: entrant[key] for key in _WARBAND if key in entrant}
    if extra:
        taken["reinforcements"] = dict(Counter(side.get("reinforcements")) + Counter(extra))
    return taken


def _battle_outcome(trial: BattleTrial, seating: Seating, played: Playout) -> BattleOutcome:
    verdict, entrants = seating.kind.battle_rules.verdict(seating.state), seating.entrants
    return BattleOutcome(
        trial,
        winner=entrants[verdict.winner] if verdict.winner else None,
        first=entrants[verdict.first] if verdict.first else None,
        rounds=verdict.rounds,
        orders=played.orders,
        reason=verdict.reason,
        fumbles=len(played.fumbles),
        raids=ruleset(seating.header.ruleset).raids(seating.state, played.events),
        winners=[entrants[each] for each in verdict.winners],
        scores={entrants[seat]: score for seat, score in verdict.scores.items()},
    )


def _campaign_outcome(
    trial: CampaignTrial, seating: Seating, played: Playout, campaigns: CampaignType
) -> CampaignOutcome:
    state, entrants = seating.state, seating.entrants
    results = campaigns.results(state)
    return CampaignOutcome(
        trial,
        winner=entrants.get(campaigns.winner(state) or ""),
        battles=[entrants.get(winner or "") for winner, _ in results],
        orders=played.orders,
        rounds=sum(rounds for _, rounds in results),
        fumbles=len(played.fumbles),
    )
