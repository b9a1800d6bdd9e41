"""gridglow against the fastest other tool for each job.

A peer is handed the finished grid, in the form that it reads fastest; gridglow's time includes
reading and solving.
"""

import marshal
import re
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Callable, Optional

from PIL import Image

from measure import NOWHERE, Pipeline, compare

Image.MAX_IMAGE_PIXELS = None
HERE = Path(__file__).resolve().parent
OURS = Path("ours.png")
THEIRS = Path("theirs.png")


@dataclass
class Job:
    name: str
    peer: str
    ours: Pipeline
    theirs: Pipeline
    time_target: float
    size_target: Optional[float] = None
    peer_output: Path = NOWHERE
    same_pixels: Optional[Callable[[], bool]] = None
    rounds: int = 9


def gridglow(arguments: str) -> list[str]:
    return ["gridglow", *arguments.split()]


def make(arguments: str) -> None:
    subprocess.run(gridglow(arguments), check=True)


def same_in_black_and_white() -> bool:
    with Image.open(OURS) as ours, Image.open(THEIRS) as theirs:
        return bool(ours.convert("L").tobytes() == theirs.convert("L").tobytes())


def same_above_the_legend() -> bool:
    with Image.open(OURS) as ours, Image.open(THEIRS) as theirs:
        margin = (ours.width - theirs.width) // 2
        grid = ours.crop((margin, margin, margin + theirs.width, margin + theirs.height))
        return bool(grid.convert("RGB").tobytes() == theirs.convert("RGB").tobytes())


def snowflake(level: int, cell_size: int) -> Pipeline:
    """Leaves the peer's input in LEVEL.pbm."""
    flat = f"snowflake {level} --view cells --fg black"
    make(f"{flat} --cell-size 1 -o grid.png")
    with Image.open("grid.png") as grid:
        grid.convert("L").point(lambda value: value, "1").save(f"{level}.pbm")
    return [gridglow(f"{flat} --cell-size {cell_size} -o {OURS}")]


def heat() -> Job:
    make("room --random 1000x1000 --seed 1 -o heat.txt")
    make("room heat.txt --view heat --cell-size 1 --margin 0 --no-legend -o heat.png")
    script = (
        "from PIL import Image\n"
        f"Image.open('heat.png').resize((4000, 4000), Image.NEAREST).save('{THEIRS}')"
    )
    ours = [gridglow(f"room heat.txt --view heat --cell-size 4 -o {OURS}")]
    return Job("heat, 1000x1000 at 4 px", "Pillow", ours, [[sys.executable, "-c", script]], 0.35,
               1.1, same_pixels=same_above_the_legend)


def rays() -> Job:
    """cairo draws the shapes of gridglow's own SVG, already parsed, and no lettering."""
    make("room --random 192x108 --seed 1 --candle-count 50 --mirror-density 0.056 -o rays.txt")
    make("room rays.txt --size 3840x2160 -o rays.svg")
    svg = Path("rays.svg").read_text()
    placing = re.findall(r"translate\((\S+) (\S+)\) scale\((\S+)\)", svg)[0]
    paths = []
    for paint, colour, width, data in re.findall(
        r'(fill|stroke)="#(\w{6})"(?: stroke-width="([^"]*)")? d="([^"]*)"/>', svg
    ):
        steps = [(name, [float(number) for number in numbers.split()])
                 for name, numbers in re.findall(r"([A-Za-z])([^A-Za-z]*)", data)]
        paths.append((paint, [byte / 255 for byte in bytes.fromhex(colour)], width, steps))
    Path("rays.shapes").write_bytes(marshal.dumps(([float(part) for part in placing], paths)))
    theirs = [[sys.executable, str(HERE / "cairo_peer.py"), "rays.shapes", str(THEIRS)]]
    ours = [gridglow(f"room rays.txt --size 3840x2160 -o {OURS}")]
    return Job("rays, 3840x2160", "cairo", ours, theirs, 0.5, 1.1)


def jobs() -> list[Job]:
    make("snowflake 2500 -o flake.txt")
    return [
        Job("snowflake 500 at 8 px", "vips", snowflake(500, 8),
            [["vips", "zoom", "500.pbm", f"{THEIRS}[bitdepth=1]", "8", "8"]], 0.10, 1.0,
            same_pixels=same_in_black_and_white),
        Job("snowflake 2500 at 1 px", "pamtopng", snowflake(2500, 1), [["pamtopng", "2500.pbm"]],
            0.25, 1.1, THEIRS, same_in_black_and_white),
        Job("snowflake 4 at 16 px", "netpbm", snowflake(4, 16),
            [["pamenlarge", "16", "4.pbm"], ["pamtopng"]], 1.0, None, THEIRS,
            same_in_black_and_white, rounds=101),
        heat(),
        rays(),
        Job("snowflake 2500 as ASCII", "cat", [gridglow("snowflake 2500"), ["cat"]],
            [["cat", "flake.txt"], ["cat"]], 1.5, rounds=21),
    ]


def main() -> bool:
    print("| Job | Peer | Time, ms | Ratio (target) | Memory, MiB | File, kB | Same pixels |")
    print("|---|---|---|---|---|---|---|")
    all_met = True
    for job in jobs():
        ours, theirs = compare([(job.ours, NOWHERE), (job.theirs, job.peer_output)], job.rounds)
        ratio = ours.seconds / theirs.seconds
        sizes = [path.stat().st_size / 1000 for path in (OURS, THEIRS)]
        is_same = job.same_pixels() if job.same_pixels else None
        is_small = job.size_target is None or sizes[0] <= sizes[1] * job.size_target
        all_met &= ratio <= job.time_target and is_small and is_same is not False
        files = "" if job.peer == "cat" else f"{sizes[0]:.1f} / {sizes[1]:.1f}"
        print(f"| {job.name} | {job.peer} | {ours.seconds * 1e3:.1f} / {theirs.seconds * 1e3:.1f} "
              f"| {ratio:.2f} ({job.time_target}){'' if ratio <= job.time_target else ' MISSED'} "
              f"| {ours.mebibytes:.1f} / {theirs.mebibytes:.1f} "
              f"| {files}{'' if is_small else ' MISSED'} "
              f"| {'' if is_same is None else 'yes' if is_same else 'NO'} |", flush=True)
    return all_met


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
