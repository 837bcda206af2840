"""Build a wheel, install it in a new environment outside the checkout, and play a campaign there.

python3 tools/try_install.py
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        programs = folder / "venv" / ("Scripts" if os.name == "nt" else "bin")
        environment = os.environ | {"SKIRMISH_HOME": str(folder / "home")}

        def run(*command: object) -> str:
            words = [str(word) for word in command]
            done = subprocess.run(
                words, cwd=folder, env=environment, capture_output=True, encoding="utf-8"
            )
            if done.returncode:
                sys.exit(f"{' '.join(words)} failed:\n{done.stdout}{done.stderr}")
            return done.stdout

        pip, skirmish = (programs / "python", "-m", "pip"), programs / "skirmish"
        run(sys.executable, "-m", "venv", folder / "venv")
        run(*pip, "wheel", "--no-deps", ROOT)
        run(*pip, "install", "-c", ROOT / "constraints.txt", *folder.glob("*.whl"))
        run(skirmish, "campaign", "new", "trial", "--warband", "humans:ai", "--warband", "orcs:ai")
        run(skirmish, "campaign", "play", "trial")
        report = json.loads(run(skirmish, "campaign", "show", "trial", "--json"))
        if not report["finished"]:
            sys.exit("The campaign did not finish.")
        print(f"Installed from a wheel, it played {len(report['battles'])} battles.")


if __name__ == "__main__":
    main()
