"""Starting, opening, listing and deleting games."""

import secrets
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from skirmish.battle import BattleRequest, ruleset
from skirmish.kernel import Game, Json, Position, Refusal, Step, unknown
from skirmish.packs import Content, Entry
from skirmish.play import catalogue
from skirmish.play.computers import computer
from skirmish.play.game_types import BATTLE, CAMPAIGN, GameType, campaign_type, game_type_of
from skirmish.play.saved_content import saved_content
from skirmish.play.session import Session
from skirmish.play.session_view import COMPUTER, HUMAN
from skirmish.play.transaction import Head, Transaction
from skirmish.storage import Header, Listing, MemoryStore, Snapshot, Store
from skirmish.storage.folder import free_path


def player_names() -> list[str]:
    """Who can play a seat."""
    from skirmish.ai import PLAYER_NAMES

    return [HUMAN, *PLAYER_NAMES]


def start_battle(
    request: BattleRequest,
    *,
    players: Mapping[str, str] | None = None,
    seed: int | None = None,
    mods: Sequence[Path] = (),
    name: str | None = None,
    real_dice: Sequence[str] = (),
    shop: bool = False,
    warbands: Mapping[str, Path | Json] | None = None,
    keep: Mapping[str, str] | None = None,
) -> Session:
    """One battle, saved if it has a name. The request's scenario may be an id or a file.

    The computer plays every side that `players` does not name. The people in `real_dice`
    type the faces that they roll. With `shop` it begins with income, the auction and the shop.
    """
    content, scenario = catalogue.find("scenarios", request.scenario, mods)
    content, request = with_warbands(content, request, warbands, keep)
    start = _with_camp if shop else _without_camp
    content, kind, state = start(content, replace(request, scenario=scenario))
    seats = dict.fromkeys(kind.rules.seats(state), COMPUTER)
    for side, player in (players or {}).items():
        if side not in seats:
            raise unknown("side", side, seats)
        seats[side] = checked_player(player, content)
    title = content.get("scenarios", scenario, Entry).name
    header = Header(CAMPAIGN if shop else BATTLE, content.ruleset, title, seats)
    return begin(header, content, kind, state, seed, name, real_dice)


def with_warbands(
    content: Content,
    request: BattleRequest,
    files: Mapping[str, Path | Json] | None,
    keep: Mapping[str, str] | None,
) -> tuple[Content, BattleRequest]:
    """Seat warband files, by side. `keep` settles clashes of their definitions with ours."""
    if not files:
        return content, request
    campaigns = campaign_type(content.ruleset)
    if campaigns is None:
        raise Refusal(f"{ruleset(content.ruleset).name} has no warband files")
    for side in files:
        if side in request.factions:
            raise Refusal(f"{side} has both a faction and a warband file; choose one")
    content, armies = campaigns.armies(content, files, keep or {})
    return content, replace(request, armies=armies)


def is_one_battle(session: Session) -> bool:
    """Whether it is a single battle. One that begins with a camp is kept as a campaign is."""
    return session.header.kind == BATTLE or session.campaign.is_one_battle(session.view(None))


def _without_camp(content: Content, request: BattleRequest) -> tuple[Content, GameType, Any]:
    content = as_saved(content)
    kind = game_type_of(BATTLE, content)
    return content, kind, kind.battle_rules.start(request)


def _with_camp(content: Content, request: BattleRequest) -> tuple[Content, GameType, Any]:
    campaigns = campaign_type(content.ruleset)
    if campaigns is None:
        system = ruleset(content.ruleset).name
        raise Refusal(f"{system} has no shop; start '{request.scenario}' without one")
    kind, state = campaigns.single_battle_with_camp(content, request)
    return kind.battle_rules.content, kind, state


def open_game(name: str) -> Session:
    """A saved game of any kind, as it was left. Opening may migrate it, but runs no bot."""
    from skirmish.storage.save import Save

    return resumed(*Save.open(name))


def resumed(save: Store, header: Header, copied: Json, snapshot: Snapshot) -> Session:
    """The session of a save that has just been opened. A refusal closes the save."""
    try:
        content = saved_content(header.ruleset, copied)
        return resumed_as(game_type_of(header.kind, content), save, header, snapshot)
    except BaseException:
        save.close()
        raise


def resumed_as(kind: GameType, save: Store, header: Header, snapshot: Snapshot) -> Session:
    try:
        head = Head.resumed(kind, snapshot)
    except (LookupError, TypeError, ValueError) as error:
        raise Refusal(f"cannot read '{save.name}': its position is damaged") from error
    return Session(header, kind.battle_rules.content, kind, save, head, computer)


def saved_games() -> list[Listing]:
    """Every save, by name. One that cannot be read is listed with its `problem`."""
    from skirmish.storage.save import list_saves

    return list_saves()


def as_saved(content: Content) -> Content:
    """Content as a save gives it back, so that a game plays the same before and after a restart."""
    return replace(Content.load(content.schema, content.dump()), warnings=content.warnings)


def checked_player(name: str, content: Content) -> str:
    """A player's name as a save keeps it. A bot is loaded, so that a bad one is refused now."""
    from skirmish import ai

    if bot := ai.bot_name(name):
        computer(name)
        return f"{bot.file.resolve()}#{bot.class_name or ''}".removesuffix("#")
    ai.temperament_in(content, ai.level_of(name, [HUMAN])[1])
    return name


def begin(
    header: Header,
    content: Content,
    kind: GameType,
    state: Any,
    seed: int | None,
    name: str | Path | None,
    real_dice: Sequence[str] = (),
    first: Callable[[Any, Step], None] | None = None,
) -> Session:
    """A new game at its first question. The seed is random unless given. `name` may be a file.

    `first` is a change with dice and events, made before anything is saved.
    """
    for seat in real_dice:
        if seat not in header.players:
            raise unknown("seat", seat, header.players)
        if header.players[seat] != HUMAN:
            raise Refusal(f"the computer plays {seat}; only a person can roll real dice")
    position = Position(state, secrets.randbits(48) if seed is None else seed)
    position.real_dice = [seat for seat in header.players if seat in real_dice]
    transaction = Transaction(
        kind, Head(Game(kind.rules, position), Snapshot({}, None, 0, 0), None)
    )
    transaction.draw()
    if first:
        transaction.intervene(first)
    transaction.advance()
    change, head = transaction.written(None)
    store: Store
    if name is None:
        store = MemoryStore()
        store.write(change)
    else:
        from skirmish.storage.save import Save

        path = name if isinstance(name, Path) else free_path(name)
        store = Save.create_at(path, header, content.dump(), change)
    return Session(header, content, kind, store, head, computer)
