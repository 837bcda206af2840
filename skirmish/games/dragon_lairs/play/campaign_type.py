"""The campaign as a session sees it."""

import json
from collections.abc import Callable, Mapping, Sequence
from copy import copy
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, ClassVar, Self

from skirmish.battle import BattleRequest, BattleRules
from skirmish.games.dragon_lairs.campaign import (
    SCHEMA,
    Campaign,
    CampaignRules,
    Definition,
    WarbandFile,
    export_warband,
    fixtures,
    is_secret,
    offers,
    parse_warband,
    single_battle,
    standing,
    with_imports,
)
from skirmish.games.dragon_lairs.campaign.brought_army import army_of
from skirmish.games.dragon_lairs.campaign.corrections import Noted, enter_rollback
from skirmish.games.dragon_lairs.campaign.report_previews import CampQuery, camp_preview
from skirmish.games.dragon_lairs.rules.content import Codex
from skirmish.kernel import Event, Json, Position, Refusal, Reply, Step, dump_position
from skirmish.packs import Content, Schema, validate
from skirmish.packs.decoding import read_text
from skirmish.play import Session
from skirmish.play.fixtures import OpenFixture, Tables
from skirmish.play.starting import as_saved
from skirmish.storage import Holdings


class WholeCampaign:
    """What grows with each battle seldom changes with an order, so its saved form is kept."""

    schema: ClassVar[Schema] = SCHEMA
    undoes_dice: ClassVar[bool] = False
    usual: ClassVar[str] = "dragon-lairs"

    def __init__(self, content: Content) -> None:
        self.rules: CampaignRules = CampaignRules(content)
        self.battle_rules: BattleRules[Any] = self.rules.battle_rules
        self._held: object = None
        self._holdings = Holdings([], [], [])
        self._battles: tuple[object, list[Json]] = ((), [])

    @classmethod
    def suiting(cls, content: Content, warbands: int) -> str:
        definitions = content.entries("campaigns", Definition)
        for id in (cls.usual, *definitions):
            if warbands in definitions[id].suits:
                return id
        counts = sorted({count for each in definitions.values() for count in each.suits})
        choices = ", ".join(map(str, counts))
        raise Refusal(f"no campaign is for {warbands} warbands; choose from {choices}", "K1")

    @classmethod
    def founded(
        cls,
        content: Content,
        campaign: str,
        warbands: Sequence[str | Path | Json],
        options: Mapping[str, Any],
        keep: Mapping[str, str],
    ) -> tuple[Self, Campaign]:
        """`keep` settles what an `ImportClash` asks (K7)."""
        entrants = [_warband(each) for each in warbands]
        entries = {key: it for key, it in keep.items() if "/" in key or key == "all"}
        keepers = {key: it for key, it in keep.items() if key not in entries}
        if files := [each for each in entrants if not isinstance(each, str)]:
            content = with_imports(content, files, entries)
        made = cls(as_saved(content))
        return made, made.rules.start(campaign, entrants, options, keepers)

    @classmethod
    def single_battle_with_camp(
        cls, content: Content, request: BattleRequest
    ) -> tuple[Self, Campaign]:
        made = cls(as_saved(single_battle.with_definition(content, request)))
        return made, single_battle.found(made.rules.codex, request)

    @classmethod
    def armies(
        cls, content: Content, files: Mapping[str, Path | Json], keep: Mapping[str, str]
    ) -> tuple[Content, dict[str, Json]]:
        read = {side: read_warband(it) for side, it in files.items()}
        content = with_imports(content, list(read.values()), keep)
        codex = Codex(content)
        return content, {side: army_of(codex, it).model_dump() for side, it in read.items()}

    def start(self, campaign: str, factions: Sequence[str], options: Mapping[str, Any]) -> Campaign:
        return self.rules.start(campaign, factions, options)

    def factions(self, state: Campaign) -> dict[str, str]:
        return {seat: each.faction for seat, each in state.warbands.items()}

    def seat_names(self, view: Campaign) -> dict[str, str]:
        tables = (it.battle.sides for it in view.fixtures if it.battle)
        sides = {seat: side for each in tables for seat, side in each.items()}
        return {seat: each.name for seat, each in (sides | view.warbands).items()}

    def is_one_battle(self, state: Campaign) -> bool:
        return bool(state.single)

    def results(self, state: Campaign) -> list[tuple[str | None, int]]:
        return [(each.winner, each.rounds) for each in state.battles]

    def standing(self, view: Campaign) -> Json:
        return dict(standing(self.rules, view))

    def camp(self, view: Campaign, seat: str) -> Json:
        return dict(offers(self.rules, view, seat))

    def camp_preview(self, view: Campaign, seat: str | None, query: Json) -> Json | None:
        if query.keys().isdisjoint(CampQuery.model_fields):
            return None
        return dict(camp_preview(self.rules.context(view), seat, query))

    def warband_file(self, view: Campaign, seat: str) -> str:
        return export_warband(self.rules.content, view, seat).model_dump_json(indent=2) + "\n"

    def is_march(self, order: Reply) -> bool:
        return "ready" in order

    def rollback(self, note: str, back_to: int) -> Callable[[Campaign, Step], None]:
        asked = validate(Noted, {"note": note}, "the rollback")
        return partial(enter_rollback, asked=asked, back_to=back_to)

    def battle(self, state: Campaign) -> Any | None:
        return state.battle

    def settled(self, state: Campaign) -> int:
        return len(state.battles)

    def tables(self, state: Campaign) -> Tables:
        listed = enumerate(state.fixtures if state.land else (), len(state.battles) + 1)
        return {number: list(it.posts.values()) for number, it in listed}

    def seasons(self, state: Campaign) -> list[Tables]:
        seasons: dict[int, Tables] = {}
        for it in state.battles:
            if it.where:
                seasons.setdefault(it.where.season, {})[it.number] = [side.id for side in it.sides]
        if state.land and state.fixtures:
            seasons.setdefault(state.land.season, {}).update(self.tables(state))
        return list(seasons.values())

    def at_table(self, state: Campaign, number: int) -> Campaign:
        return fixtures.numbered(state, number)

    def table_due(self, state: Campaign) -> int | None:
        place = self.rules.due(state)
        return None if place is None else len(state.battles) + 1 + place

    def fixtures(self, view: Campaign) -> list[OpenFixture]:
        return [
            {
                "number": number,
                "name": it.where.name,
                "seats": list(it.posts.values()),
                "round": it.battle.round if it.battle else 0,
                "over": it.result is not None,
            }
            for number, it in enumerate(view.fixtures, len(view.battles) + 1)
            if it.where
        ]

    def winner(self, state: Campaign) -> str | None:
        return state.winner

    def hides(self, state: Campaign, line: Event, seat: str | None) -> bool:
        return is_secret(state, line, seat)

    def holdings(self, state: Campaign) -> Holdings:
        held = [copy(each) for each in state.warbands.values()], list(state.artifacts.items())
        if held != self._held:
            self._holdings = holdings_of(state)
        self._held = held
        return self._holdings

    def dump(self, position: Position[Campaign]) -> Json:
        state = position.state
        if self._battles[0] is not state.battles:
            self._battles = state.battles, self.rules.dump(state)["battles"]
        data = dump_position(self.rules, replace(position, state=replace(state, battles=())))
        data["state"]["battles"] = self._battles[1]
        return data


def campaign_rules(session: Session) -> CampaignRules:
    """Refuses a single battle."""
    campaign = session.campaign
    assert isinstance(campaign, WholeCampaign)
    return campaign.rules


def read_warband(given: Path | Json) -> WarbandFile:
    if isinstance(given, dict):
        return parse_warband(json.dumps(given), "the warband file")
    return parse_warband(read_text(given), str(given))


def _warband(given: str | Path | Json) -> str | WarbandFile:
    if not isinstance(given, str):
        return read_warband(given)
    return read_warband(Path(given)) if given.lower().endswith(".json") else given


def holdings_of(state: Campaign) -> Holdings:
    warbands = state.warbands.values()
    return Holdings(
        warbands=[
            _row(each, "id", "name", "faction", "coins", "level", "victories", "gear")
            for each in warbands
        ],
        figures=[
            _row(member, "id", "unit", "name", "kills", "battles")
            | {"warband": each.id, "condition": condition or member.condition}
            for each in warbands
            for members, condition in ((each.roster, None), (each.dead, "dead"))
            for member in members
        ],
        artifacts=[
            _row(it, "place", "holder")
            | {"item": item, "history": [_row(deed, *deed.__slots__) for deed in it.history]}
            for item, it in state.artifacts.items()
        ],
    )


def _row(record: object, *columns: str) -> Json:
    return {column: getattr(record, column) for column in columns}
