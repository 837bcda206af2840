"""Starting a campaign, and carrying warbands from one to the next."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from skirmish.kernel import Refusal
from skirmish.packs import Content
from skirmish.packs.decoding import read_text
from skirmish.play import catalogue
from skirmish.play.game_types import CAMPAIGN, WholeCampaign
from skirmish.play.reports import campaign_rules
from skirmish.play.session import Session
from skirmish.play.session_view import COMPUTER, HUMAN
from skirmish.play.starting import as_saved, begin, checked_player
from skirmish.storage import Header
from skirmish.storage.outputs import write_text

if TYPE_CHECKING:
    from skirmish.games.dragon_lairs.campaign import WarbandFile

USUAL_CAMPAIGN = "dragon-lairs"


class Entrant(NamedTuple):
    """A warband to seat: a faction's id or an exported warband's file, and who plays it."""

    warband: "str | Path | WarbandFile"
    player: str
    real_dice: bool = False


def start_campaign(
    name: str | None,
    entrants: Sequence[Entrant] = (),
    *,
    source: str | None = None,
    seed: int | None = None,
    mods: Sequence[Path] = (),
    options: Mapping[str, Any] | None = None,
    keep: Mapping[str, str] | None = None,
    real_dice: Sequence[str] = (),
) -> Session:
    """A new campaign, saved if it has a name. `source` is a campaign's id or file.

    With no source it is the one that suits that many warbands. With no entrants a person plays
    its first faction against the computer. `keep` settles what an `ImportClash` asks.
    `real_dice` names warbands by id, beside the entrants that ask for them.
    """
    from skirmish.games.dragon_lairs import campaign

    content, definition = catalogue.find("campaigns", source or USUAL_CAMPAIGN, mods)
    if source is None and entrants:
        definition = _suiting(content, len(entrants))
    warbands = [_warband(entrant.warband) for entrant in entrants]
    keep = keep or {}
    entries = {key: it for key, it in keep.items() if "/" in key or key == "all"}
    keepers = {key: it for key, it in keep.items() if key not in entries}
    if files := [each for each in warbands if not isinstance(each, str)]:
        content = campaign.with_imports(content, files, entries)
    content = as_saved(content)
    players = [checked_player(entrant.player, content) for entrant in entrants]
    kind = WholeCampaign(content)
    state = kind.rules.start(definition, warbands, options, keepers)
    players = players or [HUMAN] + [COMPUTER] * (len(state.warbands) - 1)
    title = content.get("campaigns", definition, campaign.Definition).name
    seats = dict(zip(state.warbands, players, strict=True))
    asked = [seat for seat, entrant in zip(seats, entrants, strict=False) if entrant.real_dice]
    header = Header(CAMPAIGN, content.ruleset, title, seats)
    return begin(header, content, kind, state, seed, name, [*real_dice, *asked])


def warband_text(session: Session, seat: str) -> str:
    """A warband's file (K7). A computer's is written as a spectator knows it."""
    from skirmish.games.dragon_lairs import campaign

    with session.lock:
        view = session.view(seat if seat in session.people else None)
        file = campaign.export_warband(campaign_rules(session).content, view, seat)
    return file.model_dump_json(indent=2) + "\n"


def read_warband(text: str, name: str) -> "WarbandFile":
    """A warband's file from its text, for an `Entrant`."""
    from skirmish.games.dragon_lairs.campaign import parse_warband

    return parse_warband(text, name)


def export_warband(session: Session, seat: str, path: Path, *, overwrite: bool = False) -> None:
    """Write a warband to a file (K7)."""
    write_text(path, warband_text(session, seat), overwrite=overwrite)


def _suiting(content: Content, warbands: int) -> str:
    from skirmish.games.dragon_lairs.campaign import Definition

    definitions = content.entries("campaigns", Definition)
    for id in (USUAL_CAMPAIGN, *definitions):
        if warbands in definitions[id].suits:
            return id
    counts = sorted({count for each in definitions.values() for count in each.suits})
    choices = ", ".join(map(str, counts))
    raise Refusal(f"no campaign is for {warbands} warbands; choose from {choices}", "K1")


def _warband(given: "str | Path | WarbandFile") -> "str | WarbandFile":
    if not isinstance(given, str | Path):
        return given
    if isinstance(given, str) and not given.lower().endswith(".json"):
        return given
    return read_warband(read_text(Path(given)), str(given))
