"""Warband files (K7): a warband with all that it owns, for another campaign.

A file carries the definitions that it needs, so it works without the mod that they came from.
Importing takes two calls: `with_imports` makes the content, and `CampaignRules.start` seats the
warbands. Either raises `ImportClash` until the user has chosen.
"""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import Field

from skirmish.games.dragon_lairs.campaign.secrecy import as_known
from skirmish.games.dragon_lairs.campaign.state import (
    Basket,
    Campaign,
    Condition,
    HistoryLine,
    Member,
    Piece,
    StoryLine,
)
from skirmish.games.dragon_lairs.rules.content import Codex
from skirmish.games.dragon_lairs.rules.content.armies import Coins
from skirmish.kernel import Refusal, unknown
from skirmish.packs import Content, Entry, Id, Model, validate
from skirmish.packs.art import ART_KINDS
from skirmish.packs.content import named
from skirmish.packs.decoding import CONTROL
from skirmish.packs.pictures import Picture
from skirmish.packs.problems import singular

FILE_VERSION = 1
EVERY_CLASH = "all"
KEEP = ("ours", "theirs")
#: The characters of pictures in one file, which keeps it small enough to import.
MOST_ART = 3_000_000

Name = Annotated[str, Field(min_length=1, max_length=200)]
Count = Annotated[int, Field(ge=0, le=100_000)]
Counters = dict[Name, Annotated[int, Field(ge=0, le=1_000_000)]]


class SavedPiece(Model):
    """A piece of kit. The campaign that imports it gives it a new id."""

    item: Id
    paid: Coins | None = None
    counters: Counters = Field(default_factory=dict)


class SavedFigure(Model):
    unit: Id
    name: Name
    condition: Condition = "fit"
    kills: Count = 0
    battles: Count = 0
    counters: Counters = Field(default_factory=dict)
    xp: Count = 0
    skills: tuple[Id, ...] = ()
    offer: tuple[Id, ...] = ()
    injuries: tuple[Id, ...] = ()
    kit: Annotated[tuple[SavedPiece, ...], Field(max_length=100)] = ()
    story: tuple[StoryLine, ...] = ()


class SavedCaptive(Model):
    """It stays a captive until it is ransomed, or a scenario's own army is beaten (P5)."""

    figure: SavedFigure
    captor: Name


class WarbandFile(Model):
    format: Literal["skirmish-warband"]
    version: Literal[1]
    ruleset: Id
    name: Name
    faction: Id
    coins: Coins = 0
    income: Coins | None = None
    """How many of the coins are income for a battle not yet fought. It is not paid again."""
    level: Annotated[int, Field(ge=0, le=1000)] = 0
    has_plundered: bool = False
    built_cost: Coins | None = None
    """What its figures cost when a player built it. The levy fills it no further (P8)."""
    figures: Annotated[tuple[SavedFigure, ...], Field(min_length=1, max_length=500)]
    dead: tuple[SavedFigure, ...] = ()
    captives: Annotated[tuple[SavedCaptive, ...], Field(max_length=500)] = ()
    stash: Annotated[tuple[SavedPiece, ...], Field(max_length=5000)] = ()
    items: tuple[Id, ...] = ()
    counters: Counters = Field(default_factory=dict)
    pieces: dict[Id, Counters] = Field(default_factory=dict)
    """The counters of its items, by item."""
    cursed: dict[Id, Count] = Field(default_factory=dict)
    """By cursed item, the place of its bearer among `figures`, from 0."""
    history: dict[Id, tuple[HistoryLine, ...]] = Field(default_factory=dict)
    """By artifact."""
    definitions: dict[Id, dict[Id, dict[str, Any]]] = Field(default_factory=dict)
    """By kind and id."""
    art: dict[Id, dict[Id, Picture]] = Field(default_factory=dict)
    """Pictures of the definitions, by kind and id."""


class Clash(NamedTuple):
    """Something that the user must settle, by giving one of `choices` for `key`."""

    key: str
    choices: tuple[str, ...]
    text: str


class ImportClash(Refusal):
    def __init__(self, clashes: Sequence[Clash]) -> None:
        self.clashes = tuple(clashes)
        lines = (f"{it.text}; for {it.key} choose {' or '.join(it.choices)}" for it in clashes)
        super().__init__("\n".join(lines), "K7")


def export_warband(content: Content, view: Campaign, seat: str) -> WarbandFile:
    """The warband as it stands; in a battle, as it went in. A basket is not yet its own."""
    if seat not in view.warbands:
        raise unknown("warband", seat, view.warbands)
    warband, items = view.warbands[seat], view.items_of(seat)
    basket = view.baskets.get(seat, Basket())
    # A rest that was chosen for this campaign's battle does not bind it in another.
    pitched = {it.id: it.condition for it in as_known(warband, basket).roster}
    figures = [
        _saved(replace(it, condition=pitched.get(it.id, it.condition))) for it in warband.roster
    ]
    dead = [_saved(it) for it in warband.dead]
    captives = [
        SavedCaptive(figure=_saved(it.member), captor=it.captor_name) for it in warband.captives
    ]
    recruits = basket.recruits if view.phase == "camp" else ()
    stash = _saved_pieces([*warband.stash, *(it for each in recruits for it in each.kit)])
    everyone = [*figures, *dead, *(it.figure for it in captives)]
    units = [it.unit for it in everyone]
    units += [key for key, it in Codex(content).units.items() if it.faction == warband.faction]
    owned = [("factions", warband.faction), *(("units", it) for it in units)]
    owned += [("items", it) for it in (*items, *(piece.item for piece in stash))]
    for figure in everyone:
        owned += [("items", it.item) for it in figure.kit]
        owned += [("skills", it) for it in figure.skills + figure.offer]
        owned += [("injuries", it) for it in figure.injuries]
    customs = Codex(content).customs
    owned += [("customs", key) for key, it in customs.items() if it.faction == warband.faction]
    definitions: dict[str, dict[str, dict[str, Any]]] = {}
    for entry in dict.fromkeys(owned):
        for kind, id in (entry, *content.references(*entry)):
            definitions.setdefault(kind, {})[id] = _as_json(content.get(kind, id, Entry))
    coins = warband.coins + warband.brought
    return WarbandFile(
        format="skirmish-warband",
        version=1,
        ruleset=content.ruleset,
        name=warband.name,
        faction=warband.faction,
        coins=coins,
        income=None if warband.income is None else min(warband.income, coins),
        level=warband.level,
        has_plundered=warband.has_plundered,
        built_cost=warband.built_cost,
        figures=tuple(figures),
        dead=tuple(dead),
        captives=tuple(captives),
        stash=stash,
        items=items,
        counters=warband.counters,
        pieces=view.pieces_of(seat),
        cursed={
            item: at
            for at, member in enumerate(warband.roster)
            for item in items
            if warband.bearers.get(item) == member.id and Codex(content).items[item].cursed
        },
        history={it: view.artifacts[it].history for it in items if it in view.artifacts},
        definitions=definitions,
        art=_art_of(content, definitions),
    )


def parse_warband(text: str, what: str = "warband file") -> WarbandFile:
    """Read what `WarbandFile.model_dump_json` wrote. `what` names it in a refusal."""
    if not text.strip():
        raise Refusal(f"{what}: the file is empty; export the warband again")
    try:
        data = json.loads(text.removeprefix("\ufeff"), object_pairs_hook=partial(_plain, what))
    except (ValueError, RecursionError) as error:
        raise Refusal(f"{what}: this is not JSON ({error}); export the warband again") from None
    if not isinstance(data, dict) or data.get("format") != "skirmish-warband":
        raise Refusal(f"{what}: this is not an exported warband")
    if isinstance(data.get("version"), int) and data["version"] > FILE_VERSION:
        raise Refusal(f"{what}: a newer Skirmish wrote this; upgrade to import it")
    return validate(WarbandFile, data, what)


def with_imports(
    content: Content, files: Sequence[WarbandFile], keep: Mapping[str, str] | None = None
) -> Content:
    """The content with the files' definitions in it.

    `keep` says `ours` or `theirs` for each clash, by `kind/id`, or for every one by `all`.
    """
    keep = keep or {}
    for choice in keep.values():
        if choice not in KEEP:
            raise unknown("choice", choice, KEEP)
    clashes: dict[str, Clash] = {}
    for file in files:
        if file.ruleset != content.ruleset:
            raise Refusal(f"{file.name} is a warband for {file.ruleset}, not {content.ruleset}")
        taken: dict[str, dict[str, Entry]] = {}
        for kind, entries in file.definitions.items():
            known = content.entries(kind, Entry)
            for id, data in entries.items():
                key, what = f"{kind}/{id}", f"{singular(kind)} '{id}'"
                theirs = _entry(content, kind, id, data)
                choice = keep.get(key, keep.get(EVERY_CLASH, ""))
                if id not in known or choice == "theirs":
                    taken.setdefault(kind, {})[id] = theirs
                elif not choice and _as_json(theirs) != _as_json(known[id]):
                    clashes[key] = Clash(key, KEEP, f"{file.name} brings a different {what}")
        content = content.with_entries(taken, stored=True).with_art(
            _art_to_take(content, file, taken)
        )
    if clashes:
        raise ImportClash(list(clashes.values()))
    for check in content.schema.checks:
        for fault in check(content):
            raise Refusal(f"with these imports, {fault.kind}/{fault.id}: {fault.message}", "K7")
    return content


def _plain(what: str, pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """A JSON object, unless it says a thing twice or holds text that would steer a terminal."""
    fields: dict[str, Any] = {}
    for key, value in pairs:
        if key in fields:
            raise Refusal(f"{what}: duplicate key {key[:40]!r}; keep only one")
        if control := CONTROL.search(key + _text_in(value)):
            sign = f"the control character U+{ord(control[0]):04X}"
            raise Refusal(f"{what}: {key[:40]!r} holds {sign}; delete it")
        fields[key] = value
    return fields


def _text_in(value: object) -> str:
    """Objects are left out, since each has been looked at by itself."""
    if isinstance(value, list):
        return "".join(map(_text_in, value))
    return value if isinstance(value, str) else ""


def _art_of(
    content: Content, definitions: Mapping[str, Mapping[str, object]]
) -> dict[str, dict[str, str]]:
    art: dict[str, dict[str, str]] = {}
    room = MOST_ART
    for kind, ids in definitions.items():
        for id in ids:
            if (picture := content.art.get(kind, {}).get(id)) and len(picture) <= room:
                art.setdefault(kind, {})[id] = picture
                room -= len(picture)
    return art


def _art_to_take(
    content: Content, file: WarbandFile, taken: Mapping[str, Mapping[str, Entry]]
) -> dict[str, dict[str, str]]:
    """A picture comes with its definition, or fills a gap for one that both sides agree on."""
    art: dict[str, dict[str, str]] = {}
    for kind, pictures in file.art.items():
        for id, picture in pictures.items():
            if kind not in ART_KINDS or id not in file.definitions.get(kind, {}):
                raise Refusal(
                    f"{file.name} brings art for {kind}/{id}, but nothing to draw with it"
                )
            if id in taken.get(kind, {}) or (
                id not in content.art.get(kind, {})
                and _as_json(_entry(content, kind, id, file.definitions[kind][id]))
                == _as_json(content.get(kind, id, Entry))
            ):
                art.setdefault(kind, {})[id] = picture
    return art


def _entry(content: Content, kind: str, id: str, data: Mapping[str, Any]) -> Entry:
    """A field that an older file lacks takes its default, so that it is no clash."""
    what = f"{singular(kind)} '{id}'"
    return named(validate(content.schema.kinds[kind], data, what, stored=True), id)


def _as_json(entry: Entry) -> dict[str, Any]:
    return entry.model_dump(mode="json", round_trip=True)


def _saved(member: Member) -> SavedFigure:
    fields = {key: getattr(member, key) for key in SavedFigure.model_fields}
    return SavedFigure(**fields | {"kit": _saved_pieces(member.kit)})


def _saved_pieces(pieces: Iterable[Piece]) -> tuple[SavedPiece, ...]:
    """What aid has lent is not the warband's own (P7)."""
    return tuple(
        SavedPiece(item=it.item, paid=it.paid, counters=it.counters) for it in pieces if not it.lent
    )
