"""The editor in Chromium: a drag against 1.2's command, and the time from a key to its picture."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from measure import Contender, compare

ROOT = Path(__file__).resolve().parents[2]
PRISM = ROOT / "samples/optics/prism.glow"
TWO_FRAMES = 2 / 60


def main() -> bool:
    subprocess.run([ROOT / ".ci/setup", "browser"], check=True)
    subprocess.run([ROOT / ".ci/package", "web"], check=True, stdout=subprocess.DEVNULL)
    frame, key = map(float, subprocess.check_output(
        ["node", ROOT / "tests/bench/editor.js", PRISM],
        env={**os.environ, "EDITOR_BROWSER": shutil.which("chromium") or ""}).split())
    command = ["1.2/build/src/gridglow", "draw", str(PRISM), "--size", "640x360", "--png"]
    released = compare([Contender([command])], 15)[0].seconds
    print(f"A drag of the prism shows a frame every {frame * 1e3:.0f} ms, and 1.2 takes "
          f"{released * 1e3:.0f}: {released / frame:.1f} times as often, and should be 3")
    print(f"A table of 8×8 follows a key in {key * 1e3:.0f} ms, and should in "
          f"{TWO_FRAMES * 1e3:.0f}")
    return released / frame >= 3 and key <= TWO_FRAMES


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
