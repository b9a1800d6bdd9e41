"""The wheel and the npm package against a build from source, and against viz.js."""

import subprocess
import sys
from pathlib import Path

from measure import Contender, compare, gridglow

ROOT = Path(__file__).resolve().parents[2]
PRISM = ROOT / "samples/optics/prism.glow"
WHEEL_JOBS = [("snowflake 4", 201), ("crystal --seed 1 --png", 15),
              ("room --random auto --seed 1 --view light --size 3840x2160 --png -q", 9)]


def main() -> bool:
    subprocess.run([ROOT / ".ci/package"], check=True, stdout=subprocess.DEVNULL)
    subprocess.run([sys.executable, "-m", "venv", "--clear", "wheel"], check=True)
    subprocess.run(["wheel/bin/pip", "install", "-q", "--no-index",
                    *ROOT.glob("build/dist/*.whl")], check=True)
    rows = []
    for line, rounds in WHEEL_JOBS:
        wheel, source = compare([Contender([["wheel/bin/gridglow", *line.split()]]),
                                 Contender([gridglow(line)])], rounds)
        rows.append((f"The wheel's `{line}`", wheel.seconds, source.seconds, 1.1))
    table, viz, light = map(float, subprocess.check_output(
        ["node", ROOT / "tests/bench/packages.js", PRISM]).split())
    native = compare([Contender([gridglow(f"draw {PRISM} --threads 1 --size 1280x720 --png")])], 15)
    rows += [("A 20×20 table as SVG in Node, against viz.js", table, viz, 0.5),
             ("The prism at 1280×720 in Node, against one thread", light, native[0].seconds, 2)]
    print("| Job | Time, ms | Ratio | Target |\n|---|---|---|---|")
    for name, ours, theirs, target in rows:
        print(f"| {name} | {ours * 1e3:.1f} / {theirs * 1e3:.1f} | {ours / theirs:.2f} "
              f"| {target}{'' if ours / theirs <= target else ', missed'} |")
    megabytes = next(ROOT.glob("build/dist/*.whl")).stat().st_size / 1e6
    print(f"\nThe wheel is {megabytes:.2f} MB, and should be under 8")
    return megabytes < 8 and all(ours / theirs <= target for _, ours, theirs, target in rows)


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
