"""The command line: a thin face over `skirmish.app`, with no rules in it.

`commands` declares the commands, and imports the rest only when one runs, so that `--help` is
quick. `loop` plays any game in the terminal, and each ruleset's package draws its own board.
"""

import io
import sys


def main() -> None:
    from skirmish.cli.commands import cli

    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # A name may not fit the locale's encoding.
    cli(prog_name="skirmish")
