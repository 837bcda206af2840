"""One battle or campaign, played many times: its trials, its report and its table of games."""

import csv
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, TextIO, get_args

from skirmish.battle.ruleset import Raid
from skirmish.kernel import Json, derive
from skirmish.lab.arena import Arena
from skirmish.lab.running import Run
from skirmish.lab.statistics import mean, share
from skirmish.lab.trials import (
    BattleOutcome,
    BattleTrial,
    CampaignOutcome,
    CampaignTrial,
    Outcome,
    Trial,
)
from skirmish.packs import Content, Entry
from skirmish.play import BattleRequest, catalogue
from skirmish.play.session_view import COMPUTER
from skirmish.play.starting import as_saved, with_warbands

_SEEDS = 2**48
"""Few enough that a spreadsheet keeps every digit."""


@dataclass(frozen=True)
class Simulation:
    content: Content
    model: Trial
    """What every trial is like. Its seed is the run's, and `swapped` asks for swapping."""
    players: Mapping[str, str]
    """By entrant: its side, or in a campaign its faction, numbered from the second of a kind."""
    title: str

    @classmethod
    def of_battle(
        cls,
        request: BattleRequest,
        players: Mapping[str, str],
        seed: int,
        *,
        swap: bool = True,
        mods: Sequence[Path] = (),
        warbands: Mapping[str, Path | Json] | None = None,
        keep: Mapping[str, str] | None = None,
    ) -> "Simulation":
        """The request's scenario may be an id or a file."""
        content, id = catalogue.find("scenarios", request.scenario, mods)
        scenario = content.get("scenarios", id, Entry)
        content, request = with_warbands(content, replace(request, scenario=id), warbands, keep)
        sides = dict.fromkeys(Arena(content).sides(request), COMPUTER)
        model = BattleTrial(request, players, seed, swap and len(sides) > 1)
        return cls(as_saved(content), model, sides | dict(players), scenario.name)

    @classmethod
    def of_campaign(
        cls,
        source: str,
        entrants: Sequence[tuple[str, str]],
        options: Mapping[str, Any],
        seed: int,
        *,
        swap: bool = True,
        mods: Sequence[Path] = (),
    ) -> "Simulation":
        """With no entrants the computer plays the campaign's own warbands."""
        content, id = catalogue.find("campaigns", source, mods)
        campaigns = Arena(content).campaigns
        ids = campaigns.factions(campaigns.start(id, [it for it, _ in entrants], options))
        entrants = entrants or [(faction, COMPUTER) for faction in ids.values()]
        players = dict(zip(ids, (player for _, player in entrants), strict=True))
        model = CampaignTrial(id, entrants, seed, swap and len(entrants) > 1, options)
        return cls(as_saved(content), model, players, content.get("campaigns", id, Entry).name)

    @property
    def noun(self) -> str:
        return "battle" if isinstance(self.model, BattleTrial) else "campaign"

    def trial(self, number: int) -> Trial:
        """Game `number`, from 1. It is the same game however many are played."""
        seed = derive(self.model.seed, f"trial/{number}") % _SEEDS
        return replace(self.model, seed=seed, swapped=self.model.swapped and number % 2 == 0)

    def trials(self, count: int) -> list[Trial]:
        return [self.trial(number) for number in range(1, count + 1)]

    def winners(self, outcome: Outcome) -> Sequence[str]:
        if isinstance(outcome, BattleOutcome):
            return outcome.winners
        return [] if outcome.winner is None else [list(self.players)[outcome.winner]]

    def report(self, played: Run[Outcome], asked: int) -> Json:
        outcomes = played.outcomes
        wins = Counter(entrant for each in outcomes for entrant in self.winners(each))
        draws = sum(each.winner is None for each in outcomes)
        report = {
            "title": self.title,
            "seed": self.model.seed,
            "players": dict(self.players),
            "swap": self.model.swapped,
            "asked": asked,
            "finished": played.finished,
            f"{self.noun}s": len(outcomes),
            "wins": {entrant: wins[entrant] for entrant in self.players},
            "draws": draws,
            "scores": {it: self._score(wins[it], draws, len(outcomes)) for it in self.players},
            "rounds": sum(each.rounds for each in outcomes),
            "orders": sum(each.orders for each in outcomes),
            "fumbles": sum(each.fumbles for each in outcomes),
        }
        if isinstance(self.model, BattleTrial):
            report |= self._battles([it for it in outcomes if isinstance(it, BattleOutcome)])
        else:
            report |= _campaigns([it for it in outcomes if isinstance(it, CampaignOutcome)])
        return report | {"seconds": round(played.seconds, 3)}

    def write_csv(self, out: TextIO, outcomes: Sequence[Outcome], asked: int) -> None:
        """A row for each game, under the number by which it can be replayed."""
        numbers = {self.trial(number).seed: number for number in range(1, asked + 1)}
        writer = csv.writer(out)
        for at, outcome in enumerate(outcomes):
            row = {self.noun: numbers[outcome.trial.seed]} | self._row(outcome)
            if at == 0:
                writer.writerow(map(_cell, row))
            writer.writerow(map(_cell, row.values()))

    def _row(self, outcome: Outcome) -> Json:
        row = {
            "seed": outcome.trial.seed,
            "swapped": int(outcome.trial.swapped),
            "winner": " ".join(self.winners(outcome)),
            "rounds": outcome.rounds,
            "orders": outcome.orders,
            "fumbles": outcome.fumbles,
        }
        if isinstance(outcome, BattleOutcome):
            row |= {"first": outcome.first, "reason": outcome.reason}
            row |= {f"raid:{lair}": end for lair, end in outcome.raids.items()}
        else:
            names = ["(none)" if it is None else list(self.players)[it] for it in outcome.battles]
            row |= {"battles": len(names), "battle_winners": " ".join(names)}
        return row | {f"player:{entrant}": player for entrant, player in self.players.items()}

    def _score(self, wins: int, draws: int, games: int) -> Json | None:
        """A draw is half a win between two. Alone, or among more, it is no win at all."""
        return _share(wins + draws / 2 * (len(self.players) == 2), games)

    def _battles(self, outcomes: Sequence[BattleOutcome]) -> Json:
        first = sum(each.first in each.winners for each in outcomes)
        draws = sum(each.winner is None for each in outcomes)
        raids: dict[str, dict[str, int]] = {}
        for outcome in outcomes:
            for lair, end in outcome.raids.items():
                raids.setdefault(lair, dict.fromkeys(get_args(Raid), 0))[end] += 1
        return {
            "first_turn_wins": first,
            "first_turn_score": self._score(first, draws, len(outcomes)),
            "rounds_per_battle": _mean(each.rounds for each in outcomes),
            "orders_per_battle": _mean(each.orders for each in outcomes),
            "reasons": dict(Counter(each.reason for each in outcomes).most_common()),
            "raids": raids,
        }


def _campaigns(outcomes: Sequence[CampaignOutcome]) -> Json:
    opened = [each for each in outcomes if each.battles and each.battles[0] is not None]
    kept = sum(each.winner == each.battles[0] for each in opened)
    swept = sum(len(set(each.battles)) == 1 for each in opened)
    return {
        "battles": sum(len(each.battles) for each in outcomes),
        "first_winner_takes_campaign": _share(kept, len(opened)),
        "first_winner_sweeps": _share(swept, len(opened)),
        "battles_per_campaign": _mean(len(each.battles) for each in outcomes),
        "rounds_per_battle": _mean(it.rounds / len(it.battles) for it in outcomes if it.battles),
        "orders_per_battle": _mean(it.orders / len(it.battles) for it in outcomes if it.battles),
    }


def _share(score: float, games: int) -> Json | None:
    return _rounded(share(score, games)._asdict()) if games else None


def _mean(samples: Iterable[float]) -> Json | None:
    return _rounded(mean(listed)._asdict()) if (listed := list(samples)) else None


def _rounded(estimate: Json) -> Json:
    return {key: None if it is None else round(it, 4) for key, it in estimate.items()}


def _cell(value: object) -> object:
    """Text that a spreadsheet would take for a formula gets the mark that keeps it text."""
    if isinstance(value, str) and value.lstrip().startswith(("=", "+", "-", "@")):
        return f"'{value}"
    return value
