"""What `skirmish` exports: a face for scripts, in plain strings and JSON.

Every signature here is a promise, so none names a class that may change. The module itself is
internal: import these names from `skirmish`.
"""

import secrets
from collections.abc import Mapping, Sequence
from copy import deepcopy
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from skirmish import play
from skirmish.ai import BotPrompt, Hint
from skirmish.ai.bot_prompt import plain
from skirmish.kernel import Json, Question, Refusal
from skirmish.mods import resolve
from skirmish.play import save_names

if TYPE_CHECKING:
    from skirmish.lab.simulation import Simulation

__all__ = [
    "BotPrompt",
    "Game",
    "Hint",
    "Question",
    "Refusal",
    "delete_game",
    "open_game",
    "saved_games",
    "simulate_battles",
    "simulate_campaigns",
    "start_battle",
    "start_campaign",
]


class Game:
    """A battle or a campaign, from `start_battle`, `start_campaign` or `open_game`.

    What it returns is a copy, of what the `seat` may know. With no seat, that is a spectator.
    """

    def __init__(self, session: play.Session) -> None:
        self._session = session

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Let go of the save's file. Every order is already in it."""
        self._session.close()

    @property
    def name(self) -> str | None:
        """The name that it is saved under, if it is saved."""
        return self._session.name

    @property
    def players(self) -> dict[str, str]:
        """Every seat, and who plays it."""
        return self._session.seats()

    @property
    def is_over(self) -> bool:
        return self._session.is_over

    def play(self, *, battles: int | None = None) -> None:
        """Let computers play until a `human` is asked, the game ends, or so many battles do."""
        _require_positive(battles=battles)
        self._session.play_computers(battles=battles)

    def questions(self) -> list[Question]:
        """The questions open to `human` seats."""
        return deepcopy(self._session.questions())

    def answer(self, seat: str, order: Json) -> None:
        """Give a `human` seat's order. Computers reply at the next `play`."""
        self._session.answer(seat, deepcopy(order))

    def hint(self, seat: str) -> Hint:
        """What `normal` would do in a `human` seat's place, and why."""
        found = self._session.hint(seat)
        return found._replace(order=_copy(found.order))

    def scene(self, seat: str | None = None) -> Json | None:
        """The table. None between battles."""
        scene = self._session.scene(seat)
        return None if scene is None else _copy(scene)

    def preview(self, seat: str, query: Json) -> Json:
        """Odds, paths, or what a figure or side can still do. It changes and rolls nothing."""
        return _copy(self._session.preview(seat, query))

    def camp(self, seat: str) -> Json:
        """A warband's shop, purse and roster."""
        return _copy(play.shop_offers(self._session, seat))

    def report(self, seat: str | None = None) -> Json:
        """A battle's log and verdict, or a campaign's standing and ledger."""
        return _copy(play.game_report(self._session, seat))


def start_battle(
    scenario: str | Path,
    *,
    players: Mapping[str, str] | None = None,
    factions: Mapping[str, str] | None = None,
    gear: Mapping[str, Sequence[str]] | None = None,
    options: Mapping[str, Any] | None = None,
    mods: Sequence[str | Path] = (),
    seed: int | None = None,
    name: str | None = None,
    shop: bool = False,
    warbands: Mapping[str, str | Path] | None = None,
    keep: Mapping[str, str] | None = None,
) -> Game:
    """One battle, saved if it has a name. The computer plays every side that is not named.

    With `shop` it begins with income, the auction and the shop, and its report has a `ledger`.
    `warbands` are warband files by side, and `keep` settles their definitions' clashes.
    """
    request = play.BattleRequest(str(scenario), factions or {}, gear or {}, _switches(options))
    return Game(
        play.start_battle(
            request,
            players=players,
            seed=seed,
            mods=resolve(mods),
            name=name,
            shop=shop,
            warbands=_files(warbands),
            keep=keep,
        )
    )


def start_campaign(
    campaign: str | Path,
    *,
    warbands: Sequence[tuple[str, str]] = (),
    options: Mapping[str, Any] | None = None,
    mods: Sequence[str | Path] = (),
    seed: int | None = None,
    name: str | None = None,
) -> Game:
    """A campaign, saved if it has a name. Each warband is a faction and its player.

    With no warbands, a `human` plays the campaign's first against the computer.
    """
    entrants = [play.Entrant(*each) for each in _pairs(warbands)]
    return Game(
        play.start_campaign(
            name,
            entrants,
            source=str(campaign),
            seed=seed,
            mods=resolve(mods),
            options=_switches(options),
        )
    )


def open_game(name: str) -> Game:
    """A saved game, as it was left. Opening runs no bot; playing on does."""
    return Game(play.open_game(name))


def saved_games() -> list[str]:
    """The names of the saved games."""
    return save_names()


def delete_game(name: str) -> None:
    """Delete a saved game. A campaign's backups stay."""
    play.delete_game(name)


def simulate_battles(
    scenario: str | Path,
    count: int,
    *,
    players: Mapping[str, str] | None = None,
    factions: Mapping[str, str] | None = None,
    gear: Mapping[str, Sequence[str]] | None = None,
    options: Mapping[str, Any] | None = None,
    mods: Sequence[str | Path] = (),
    seed: int | None = None,
    swap: bool = True,
    jobs: int = 1,
    warbands: Mapping[str, str | Path] | None = None,
    keep: Mapping[str, str] | None = None,
) -> Json:
    """Play many battles between computers, and report who wins how often."""
    from skirmish.lab.simulation import Simulation

    request = play.BattleRequest(str(scenario), factions or {}, gear or {}, _switches(options))
    plan = Simulation.of_battle(
        request,
        players or {},
        _seed(seed),
        swap=swap,
        mods=resolve(mods),
        warbands=_files(warbands),
        keep=keep,
    )
    return _simulate(plan, count, jobs)


def simulate_campaigns(
    campaign: str | Path,
    count: int,
    *,
    warbands: Sequence[tuple[str, str]] = (),
    options: Mapping[str, Any] | None = None,
    mods: Sequence[str | Path] = (),
    seed: int | None = None,
    swap: bool = True,
    jobs: int = 1,
) -> Json:
    """Play many campaigns between computers, and report who wins how often."""
    from skirmish.lab.simulation import Simulation

    plan = Simulation.of_campaign(
        str(campaign),
        _pairs(warbands),
        _switches(options),
        _seed(seed),
        swap=swap,
        mods=resolve(mods),
    )
    return _simulate(plan, count, jobs)


def _simulate(plan: "Simulation", count: int, jobs: int) -> Json:
    from skirmish.lab.running import run

    _require_positive(count=count, jobs=jobs)
    played = run(plan.content, plan.trials(count), jobs)
    if not played.finished:
        raise KeyboardInterrupt  # A script that runs one simulation after another must stop too.
    return plan.report(played, count)


def _switches(options: Mapping[str, Any] | None) -> Json:
    """A number is read as `--option` reads it, since some switches take a number or dice."""
    return {name: str(it) if type(it) is int else it for name, it in (options or {}).items()}


def _files(warbands: Mapping[str, str | Path] | None) -> dict[str, Path]:
    return {side: Path(file) for side, file in (warbands or {}).items()}


def _seed(given: int | None) -> int:
    return secrets.randbelow(10**9) if given is None else given


def _pairs(warbands: Sequence[tuple[str, str]]) -> list[tuple[str, str]]:
    for each in warbands:
        if isinstance(each, str) or len(each) != 2:
            raise Refusal(f"a warband is a pair (FACTION, PLAYER), not {each!r}")
    return list(warbands)


def _require_positive(**numbers: int | None) -> None:
    for name, number in numbers.items():
        if number is not None and number < 1:
            raise Refusal(f"{name} must be 1 or more, not {number}")


def _copy(value: Json) -> Json:
    copied: Json = plain(value)
    return copied
