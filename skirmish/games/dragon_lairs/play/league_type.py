"""The league as a session sees it, and founding one."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import replace
from math import log2
from pathlib import Path
from typing import Any, ClassVar

from skirmish.battle import BattleRules
from skirmish.games.dragon_lairs.campaign import CampaignRules, with_imports
from skirmish.games.dragon_lairs.campaign.league_plan import LeaguePlan, faults_of
from skirmish.games.dragon_lairs.league import members
from skirmish.games.dragon_lairs.league.club import OWN, Club, usual_rounds
from skirmish.games.dragon_lairs.league.report import winner_of
from skirmish.games.dragon_lairs.league.rules import ORGANISER, LeagueRules
from skirmish.games.dragon_lairs.league.state import League
from skirmish.games.dragon_lairs.play.campaign_type import holdings_of
from skirmish.games.dragon_lairs.play.league_fixtures import league_player
from skirmish.games.dragon_lairs.rules.content import Codex, Scenario
from skirmish.games.dragon_lairs.ruleset import RULESET
from skirmish.kernel import Event, Json, Position, Refusal, dump_position
from skirmish.packs import Content, validate
from skirmish.play import HUMAN, LEAGUE, Header, Session, catalogue
from skirmish.play.fixtures import Tables
from skirmish.play.starting import as_saved, begin
from skirmish.storage import Holdings


class WholeLeague:
    """Its chapters are its rounds, so it is backed up after each."""

    undoes_dice: ClassVar[bool] = False

    def __init__(self, content: Content) -> None:
        self.rules = LeagueRules()
        self.campaign_rules = CampaignRules(content)
        self.battle_rules: BattleRules[Any] = self.campaign_rules.battle_rules

    def club(self, state: League) -> Club:
        return Club(self.campaign_rules.codex, state)

    def battle(self, state: League) -> None:
        return None

    def settled(self, state: League) -> int:
        return sum(it.closed for it in state.rounds)

    def tables(self, state: League) -> Tables:
        return {}

    def winner(self, state: League) -> str | None:
        return winner_of(self.club(state))

    def holdings(self, state: League) -> Holdings:
        return holdings_of(state.campaign)

    def dump(self, position: Position[League]) -> Json:
        return dump_position(self.rules, position)

    def hides(self, state: League, line: Event, seat: str | None) -> bool:
        """A fixture's lines come to the league only once its battle is settled."""
        return False

    def seat_names(self, view: League) -> dict[str, str]:
        return {ORGANISER: "The organiser"}


def start_league(
    name: str,
    entries: Sequence[members.Entry],
    *,
    source: str | None = None,
    changes: Mapping[str, Any] | None = None,
    options: Mapping[str, Any] | None = None,
    seed: int | None = None,
    mods: Sequence[Path] = (),
    automatic: bool = True,
) -> Session:
    """A league before its first round. `changes` are fields of its plan, such as `rounds`."""
    if source is None:
        content = catalogue.load(RULESET.id, mods)
        source = next(iter(content.entries("leagues", LeaguePlan)), "")
    else:
        content, source = catalogue.find("leagues", source, mods)
    if files := [it.warband for it in entries if not isinstance(it.warband, str)]:
        content = with_imports(content, files)
    plan = _plan(Codex(content), source, {"name": name.strip(), **(changes or {})}, options or {})
    entries = [it._replace(player=league_player(it.player, content)) for it in entries]
    length = usual_rounds(plan, max(2, len(entries))) + int(log2(plan.knock_out or 1))
    campaign = plan.as_campaign(next(iter(Codex(content).factions)), length)
    content = as_saved(content.with_entries({"leagues": {OWN: plan}, "campaigns": {OWN: campaign}}))
    kind = WholeLeague(content)
    state = members.found(kind.campaign_rules.codex, entries, secrets.token_hex(8))
    header = Header(LEAGUE, content.ruleset, plan.name, {ORGANISER: HUMAN})
    return begin(
        header,
        content,
        kind,
        replace(state, automatic=automatic),
        seed,
        name,
        first=lambda league, step: members.begin(kind.club(league), step),
    )


def _plan(
    codex: Codex, source: str, changes: Mapping[str, Any], options: Mapping[str, Any]
) -> LeaguePlan:
    usual = codex.content.get("leagues", source, LeaguePlan)
    switches = usual.options.model_dump() | codex.options(options, "options").model_dump()
    given = usual.model_dump(mode="json", exclude_unset=True) | dict(changes)
    plan = validate(LeaguePlan, given | {"options": switches}, "the league")
    for scenario in plan.scenarios:
        codex.content.get("scenarios", scenario, Scenario)
    for _, message in faults_of(codex, plan):
        raise Refusal(message)
    return plan
