"""What a worker is sent, and what it does with it.

A kit is JSON text holding the content, mods included, and any bots' source. It travels once, so
a worker needs Skirmish and none of the user's files. Trials and outcomes travel as plain data.
"""

import json
import os
import signal
from collections.abc import Iterable, Sequence
from functools import lru_cache
from multiprocessing.connection import Connection
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock, Thread

from skirmish.ai import bot_name
from skirmish.kernel import Json, Refusal
from skirmish.lab.arena import Arena
from skirmish.lab.trials import dump_outcome, load_trial
from skirmish.packs import Content
from skirmish.packs.decoding import read_text
from skirmish.play import catalogue
from skirmish.version import __version__

_ONE_AT_A_TIME = Lock()
"""A cluster's worker may have threads, and rules keep caches that threads cannot share."""


def pack_kit(content: Content, players: Iterable[str] = ()) -> str:
    """The kit for this content, with the source of those `players` that are bots."""
    bots = {
        name: [read_text(bot.file), bot.class_name] for name in players if (bot := bot_name(name))
    }
    return json.dumps({"version": __version__, "content": content.dump(), "bots": bots})


class _Unpacked:
    def __init__(self, text: str) -> None:
        kit = json.loads(text)
        if kit["version"] != __version__:
            raise Refusal(f"a worker has Skirmish {__version__}; install {kit['version']} there")
        aliases = {}
        if kit["bots"]:
            self._folder = TemporaryDirectory(prefix="skirmish-bots-")  # Lasts as long as this.
            for number, (name, (source, class_name)) in enumerate(kit["bots"].items()):
                file = Path(self._folder.name, f"bot{number}.py")
                file.write_text(source, encoding="utf-8")
                aliases[name] = f"{file}#{class_name}" if class_name else str(file)
        schema = catalogue.schema_of(kit["content"]["ruleset"])
        self.arena = Arena(Content.load(schema, kit["content"]), aliases)


@lru_cache(maxsize=2)
def _unpacked(kit: str) -> _Unpacked:
    return _Unpacked(kit)


def play_chunk(kit: str, trials: Sequence[Json]) -> list[Json]:
    with _ONE_AT_A_TIME:
        arena = _unpacked(kit).arena
        return [dump_outcome(arena.play(load_trial(each))) for each in trials]


def play_chunk_from_file(kit: str, trials: Sequence[Json]) -> list[Json]:
    return play_chunk(_read_once(kit), trials)


@lru_cache(maxsize=1)
def _read_once(file: str) -> str:
    return Path(file).read_text(encoding="utf-8")


def hold_on(lifeline: Connection) -> None:
    """Leave Ctrl-C to the parent process, and end as soon as it lets go of the line, or dies."""

    def end_when_dropped() -> None:
        try:
            lifeline.poll(None)
        finally:
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=end_when_dropped, daemon=True).start()
