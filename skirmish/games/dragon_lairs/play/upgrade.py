"""Moving a saved campaign to newer content: first what would change, then the change itself."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from skirmish import mods
from skirmish.games.dragon_lairs.play.campaign_type import campaign_rules
from skirmish.kernel import Refusal, unknown
from skirmish.packs import Content, read_manifest
from skirmish.play import catalogue
from skirmish.play.session import Session
from skirmish.play.starting import as_saved, is_one_battle

if TYPE_CHECKING:
    from skirmish.games.dragon_lairs.campaign import Campaign


@dataclass(frozen=True)
class Difference:
    kind: str
    id: str
    change: Literal["added", "removed", "renamed", "changed"]
    detail: str = ""


@dataclass(frozen=True)
class Upgrade:
    differences: list[Difference]
    state: "Campaign"
    content: Content


def plan_upgrade(
    session: Session,
    given: Sequence[Path] = (),
    *,
    without: Sequence[str] = (),
    source: Path | None = None,
    keep_owned: bool = False,
) -> Upgrade:
    """What today's shipped content and mods would make of a campaign. Nothing is saved.

    Each mod that it began with is taken from those `given`, or else from the installed ones.
    """
    from skirmish.games.dragon_lairs.campaign.upgrade import renames_between, upgraded

    campaign_rules(session)
    if is_one_battle(session):
        raise Refusal(f"'{session.name}' is one battle, and keeps the content that it began with")
    old = session.content
    files = [("campaigns", source)] if source else []
    fresh = catalogue.load(old.ruleset, _mod_paths(old, given, without), files)
    state, new = upgraded(session.resting_state(), old, as_saved(fresh), keep_owned)
    renames = renames_between(old, fresh)
    before, after = old.dump(), new.dump()
    differences = []
    for kind, entries in after["entries"].items():
        were = {renames.get((kind, id), id): it for id, it in before["entries"][kind].items()}
        differences += [
            Difference(kind, id, "renamed", f"to {to}")
            for (of, id), to in renames.items()
            if of == kind
        ]
        differences += [Difference(kind, id, "removed") for id in were if id not in entries]
        for id, entry in entries.items():
            if id not in were:
                differences.append(Difference(kind, id, "added"))
            else:
                differences += [
                    Difference(kind, id, "changed", it) for it in _changes(were[id], entry, "")
                ]
    others = {key: it for key, it in after.items() if key != "entries" and it != before[key]}
    differences += [Difference("content", key, "changed") for key in others]
    return Upgrade(differences, state, as_saved(new))


def _mod_paths(old: Content, given: Sequence[Path], without: Sequence[str]) -> list[Path]:
    shipped = [pack.id for pack in catalogue.load(old.ruleset).packs]
    used = [pack.id for pack in old.packs if pack.id not in shipped]
    for id in without:
        if id not in used:
            raise unknown("mod of this campaign", id, used)
    offered = mods.available(given)
    for id in used:
        if id not in offered and id not in without:
            raise Refusal(
                f"this campaign uses the mod '{id}', which is not installed; "
                f"give it with --mod PATH, or drop it with --without {id}"
            )
    wanted = dict.fromkeys([*used, *(read_manifest(path).id for path in given)])
    return [offered[id].path for id in wanted if id not in without]


def _changes(old: Any, new: Any, path: str) -> Iterator[str]:
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        old, new = dict(enumerate(old, 1)), dict(enumerate(new, 1))
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old | new:
            yield from _changes(old.get(key), new.get(key), f"{path}.{key}")
    elif old != new:
        yield f"{path[1:]}: {_brief(old)} -> {_brief(new)}"


def _brief(value: object) -> str:
    text = json.dumps(value, ensure_ascii=False)
    return text if len(text) <= 60 else f"{text[:57]}..."
