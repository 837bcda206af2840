"""Play Skirmish from this checkout: `python3 tools/play.py [ARGUMENTS]`.

The first run installs the game in `.venv-play`. Every argument goes to `skirmish`.
"""

import sys

from _environment import prepare, run

if __name__ == "__main__":
    sys.exit(run(prepare(".venv-play") / "skirmish", *sys.argv[1:]))
