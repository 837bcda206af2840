"""The command line: a thin face over `skirmish.play`, with no rules in it.

`commands` declares the commands, and imports the rest only when one runs, so that `--help` is
quick. `loop` plays any game in the terminal, and each ruleset's package draws its own board.

Internal: the public API is in `skirmish` itself.
"""

import io
import os
import sys


def main() -> None:
    if sys.getfilesystemencoding() == "ascii":
        _restart_in_utf8()

    from skirmish.cli.application import cli

    if isinstance(sys.stdin, io.TextIOWrapper) and sys.stdin.encoding == "ascii":
        sys.stdin.reconfigure(encoding="utf-8")
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # A name may not fit the locale's encoding.
    cli(prog_name="skirmish", windows_expand_args=False)  # A name may hold ? or *.


def _restart_in_utf8() -> None:
    """In the C locale Python can read no name but an ASCII one, in an argument or on the disk.

    That is settled as it starts. What is printed stays ASCII, which may be all the terminal shows.
    """
    variables = {"PYTHONIOENCODING": "ascii", **os.environ}
    os.execve(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]], variables)
